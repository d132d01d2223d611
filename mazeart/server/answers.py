"""What a worker hands back: one file, which may be a zip of several."""

import io
import zipfile
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass

_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
    "webp": "image/webp",
    "pdf": "application/pdf",
    "zip": "application/zip",
    **{format: f"text/{format}; charset=utf-8" for format in ("csv", "html", "css")},
    "js": "text/javascript; charset=utf-8",
    **dict.fromkeys(("json", "tmj", "tsj", "ldtk"), "application/json"),
    **dict.fromkeys(("tmx", "tsx"), "application/xml"),
}


@dataclass(frozen=True)
class Answer:
    name: str
    """It goes into a header, so it never holds a user's text."""
    data: bytes
    seed: str = ""

    @property
    def media_type(self) -> str:
        return media_type(self.name.rpartition(".")[2])


def media_type(format: str) -> str:
    return _MEDIA_TYPES.get(format, "text/plain; charset=utf-8")


def data_url(format: str, data: bytes) -> str:
    return f"data:{media_type(format)};base64,{b64encode(data).decode()}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, which keeps the bytes repeatable.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 3)
    return buffer.getvalue()
