"""An answer as an HTTP response."""

from hashlib import blake2b
from urllib.parse import quote

from fastapi import Request, Response

from mazeart.server.answers import Answer

_FILE_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def respond(request: Request, answer: Answer, repeatable: bool = False, policy: str = _FILE_POLICY) -> Response:
    headers = {
        "Content-Disposition": f'inline; filename="{answer.name}"',
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    if answer.media_type == "application/pdf":
        # Browsers' PDF viewers do not start under that policy.
        del headers["Content-Security-Policy"]
    if answer.seed:
        headers["X-Mazeart-Seed"] = quote(answer.seed, safe="")
    if repeatable and request.method != "POST":
        tag = f'"{blake2b(answer.data, digest_size=16).hexdigest()}"'
        headers |= {"ETag": tag, "Cache-Control": "no-cache"}
        known = [each.strip().removeprefix("W/") for each in request.headers.get("if-none-match", "").split(",")]
        if tag in known or "*" in known:
            return Response(status_code=304, headers=headers)
    return Response(answer.data, media_type=answer.media_type, headers=headers)
