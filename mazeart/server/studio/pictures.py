"""A picture inside a JSON answer."""

from base64 import b64encode

from mazeart.server.jobs import media_type


def data_url(format: str, data: bytes) -> str:
    return f"data:{media_type(format)};base64,{b64encode(data).decode()}"
