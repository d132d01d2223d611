"""An error as an HTTP response: its status, and its words in the request's language and with the request's keys."""

import json
import re

from fastapi import Request, Response

from mazeart.batch.keys import keys_as_written, with_keys
from mazeart.core.errors import InputError
from mazeart.server.studio.messages import for_page
from mazeart.words import LANGUAGES

# Any other error gets 400.
_STATUSES = {
    "server.unknown_host": 403,
    "server.cross_site": 403,
    "server.not_found": 404,
    "server.unknown_theme": 404,
    "server.wrong_method": 405,
    "server.body_too_large": 413,
    "server.not_marked_json": 415,
    "server.internal_fault": 500,
    "server.busy": 503,
    "server.stopping": 503,
    "server.worker_stopped": 503,
}
_LANGUAGE_RANGE = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)


def language_of(request: Request) -> str:
    ranges = map(_LANGUAGE_RANGE.fullmatch, request.headers.get("accept-language", "").lower().split(","))
    known = [(found[1], float(found[2] or 1)) for found in ranges if found and found[1] in LANGUAGES]
    return max([("en", 0.0), *known], key=lambda each: each[1])[0]


def refusal(request: Request, error: InputError) -> Response:
    status, lang = _STATUSES.get(error.code, 400), language_of(request)
    keys = keys_as_written(getattr(request.state, "keys", ()))
    body = {"detail": with_keys(error, keys).worded(lang), "code": error.code, "option": error.option}
    for_studio = {"parts": for_page(error, lang)} if "x-mazeart-studio" in request.headers else {}
    headers = {"Content-Language": lang, "Vary": "Accept-Language"}
    if status == 405:
        headers["Allow"] = ", ".join(error.values["methods"])
    if status == 503:
        headers["Retry-After"] = "2"
    # The sentence may quote text that is not valid Unicode, which only escapes can carry.
    return Response(json.dumps(body | for_studio), status, headers, media_type="application/json")
