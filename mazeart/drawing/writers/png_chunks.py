"""The frame of a PNG file, round pixels that are already compressed."""

import struct
import zlib
from collections.abc import Mapping

_COLOUR_TYPES = {"L": 0, "RGB": 2, "P": 3, "RGBA": 6}


def png_file(size: tuple[int, int], mode: str, bits: int, chunks: Mapping[bytes, bytes]) -> bytes:
    """`mode` is as Pillow names it, and `bits` is for each channel. An empty chunk is left out."""
    header = struct.pack(">2I5B", *size, bits, _COLOUR_TYPES[mode], 0, 0, 0)
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, data in (b"IHDR", header), *(chunk for chunk in chunks.items() if chunk[1]), (b"IEND", b""):
        parts += struct.pack(">I", len(data)), kind, data, struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))
    return b"".join(parts)
