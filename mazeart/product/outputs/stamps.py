"""A line inside a file that says what it was written as, and shows whether it has changed since."""

import re
import struct
import zlib
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

KEY = "mazeart_stamp"
_STAMP = re.compile(rb"mazeart:([0-9a-f]{8}):([0-9a-f]{24})")
_PNG_HEADER = 33


class FileStamp(NamedTuple):
    role: bytes
    content: bytes

    def __bytes__(self) -> bytes:
        return b"mazeart:%b:%b" % self


class _Syntax(NamedTuple):
    comment: Callable[[bytes], bytes]
    place: Callable[[bytes], int]
    is_text: bool = True
    measured: Callable[[bytes], bytes] = bytes
    """Puts right a length that the file states, once a comment has come or gone."""


def _png_text(text: bytes) -> bytes:
    chunk = b"tEXtmazeart\0" + text
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))


def _jpeg_comment(text: bytes) -> bytes:
    return b"\xff\xfe" + struct.pack(">H", len(text) + 2) + text


def _riff_chunk(text: bytes) -> bytes:
    return b"mzrt" + struct.pack("<I", len(text)) + text + bytes(len(text) % 2)


def _riff_measured(data: bytes) -> bytes:
    return data[:4] + struct.pack("<I", max(0, len(data) - 8)) + data[8:]


_XML = _Syntax(lambda text: b"<!-- %b -->\n" % text, lambda data: data.index(b"\n") + 1)
_JSON = _Syntax(lambda text: b'\n "%b": "%b",' % (KEY.encode(), text), lambda data: 1)
# Godot has comments, but other readers of its files do not.
_GODOT = _Syntax(lambda text: b'metadata/%b = "%b"\n' % (KEY.encode(), text), len)
_SYNTAXES = {
    "png": _Syntax(_png_text, lambda data: _PNG_HEADER, is_text=False),
    # JFIF's own segment has to come first.
    **dict.fromkeys(("jpg", "jpeg"), _Syntax(_jpeg_comment, lambda data: 4 + int.from_bytes(data[4:6]), is_text=False)),
    "webp": _Syntax(_riff_chunk, len, is_text=False, measured=_riff_measured),
    # A comment is not metadata, which KDP forbids. After the trailer it moves no object.
    "pdf": _Syntax(lambda text: b"%% %b\n" % text, lambda data: data.rindex(b"startxref"), is_text=False),
    **dict.fromkeys(("svg", "tmx", "tsx"), _XML),
    **dict.fromkeys(("json", "tmj", "tsj"), _JSON),
    **dict.fromkeys(("tscn", "tres"), _GODOT),
}


def _syntax(name: str) -> _Syntax | None:
    return _SYNTAXES.get(name.rpartition(".")[2].lower())


def _role_digest(role: str) -> bytes:
    return sha256(role.casefold().encode(errors="replace")).hexdigest()[:8].encode()


def _content_digest(data: bytes) -> bytes:
    return sha256(data).hexdigest()[:24].encode()


def stamped(name: str, data: bytes, role: str) -> bytes:
    """A format with no room for a comment, such as CSV, stays as it is."""
    if not (syntax := _syntax(name)):
        return data
    place, stamp = syntax.place(data), FileStamp(_role_digest(role), _content_digest(data))
    return syntax.measured(b"".join([memoryview(data)[:place], syntax.comment(bytes(stamp)), memoryview(data)[place:]]))


def stamp_in(data: bytes) -> FileStamp | None:
    found = _STAMP.search(data)
    return FileStamp(found[1], found[2]) if found else None


def unstamped(name: str, data: bytes) -> bytes:
    syntax, stamp = _syntax(name), stamp_in(data)
    if syntax and syntax.is_text:
        # Git on Windows changes the line ends of files that nobody has edited.
        data = data.replace(b"\r\n", b"\n")
    return syntax.measured(data.replace(syntax.comment(bytes(stamp)), b"", 1)) if syntax and stamp else data


def is_stamped_as(data: bytes, role: str) -> bool:
    stamp = stamp_in(data)
    return stamp is not None and stamp.role == _role_digest(role)


def is_untouched(name: str, data: bytes, role: str) -> bool:
    """Whether mazeart wrote exactly this, in this role."""
    return stamp_in(data) == (_role_digest(role), _content_digest(unstamped(name, data)))
