"""Lengths, sizes, papers and boxes. Lengths are millimetres everywhere past this module."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from mazeart.core import limits
from mazeart.core.errors import InputError, nearest

INCH = 25.4
POINT = INCH / 72

_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "m": 1000.0, "in": INCH, '"': INCH, "pt": POINT}
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{0,20})?|\.[0-9]{1,20}"
_UNIT = "|".join(_MILLIMETRES)
_BY = r" *[x×*] *"


class Size(NamedTuple):
    """Cells across and down. One typed number leaves `height` to the grid or the shape."""

    width: int
    height: int | None = None

    def __str__(self) -> str:
        return str(self.width) if self.height is None else f"{self.width}x{self.height}"

    @property
    def sides(self) -> tuple[int, int]:
        return self.width, self.height or self.width


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    def __str__(self) -> str:
        return self.name

    def turned(self, landscape: bool) -> "Paper":
        short, long = sorted((self.width, self.height))
        return Paper(self.name, long, short) if landscape else Paper(self.name, short, long)


class Box(NamedTuple):
    """A rectangle, y down."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def square(cls, x: float, y: float, radius: float) -> "Box":
        return cls(x - radius, y - radius, x + radius, y + radius)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        left, top, right, bottom = zip(*boxes, strict=True)
        return cls(min(left), min(top), max(right), max(bottom))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def within(self, other: "Box") -> "Box":
        """The part that lies in the other. If there is none, its width or its height is negative."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


PAPERS = {
    name: Paper(name, width, height)
    for name, (width, height) in {
        "a0": (841, 1189),
        "a1": (594, 841),
        "a2": (420, 594),
        "a3": (297, 420),
        "a4": (210, 297),
        "a5": (148, 210),
        "a6": (105, 148),
        "jis-b3": (364, 515),
        "jis-b4": (257, 364),
        "jis-b5": (182, 257),
        "jis-b6": (128, 182),
        "iso-b3": (353, 500),
        "iso-b4": (250, 353),
        "iso-b5": (176, 250),
        "iso-b6": (125, 176),
        "letter": (215.9, 279.4),
        "legal": (215.9, 355.6),
        "tabloid": (279.4, 431.8),
    }.items()
}
_LEAST_PAGE_SIDE = 20


def plain(typed: object) -> str:
    """What was typed, without full-width forms, capitals or stray spaces."""
    return unicodedata.normalize("NFKC", str(typed)).strip().lower()


def parse_length(typed: object) -> float:
    text = plain(typed)
    if text == "0":
        return 0.0
    match = re.fullmatch(rf"({_NUMBER}) *({_UNIT})", text)
    if not match:
        raise InputError("core.not_a_length", value=str(typed))
    millimetres = round(float(match[1]) * _MILLIMETRES[match[2]], 6)
    limits.PAGE_SIDE.check(millimetres, "core.length_too_long", value=str(typed))
    return millimetres


def format_length(millimetres: float) -> str:
    return f"{millimetres:.6f}".rstrip("0").rstrip(".") + "mm"


def parse_size(typed: object) -> Size:
    text = "x".join(str(side) for side in typed if side is not None) if isinstance(typed, tuple | list) else typed
    match = re.fullmatch(rf"([0-9]{{1,18}})(?:{_BY}([0-9]{{1,18}}))?", plain(text))
    sides = [int(side) for side in match.groups() if side] if match else [0]
    if 0 in sides:
        raise InputError("core.not_a_size", value=str(text))
    return Size(*sides)


def parse_paper(typed: object) -> Paper:
    text = plain(typed)
    name = re.sub(r"[ _]+", "-", text)
    if name in PAPERS:
        return PAPERS[name]
    if standards := [paper for key, paper in PAPERS.items() if key.endswith(f"-{name}")]:
        meanings = [f"{paper} ({paper.width}×{paper.height} mm)" for paper in standards]
        raise InputError("core.ambiguous_paper", value=str(typed), choices=meanings)
    match = re.fullmatch(rf"({_NUMBER}) *({_UNIT})?{_BY}({_NUMBER}) *({_UNIT})", text)
    if not match:
        raise InputError("core.not_a_paper", value=str(typed), nearest=nearest(name, PAPERS))
    width, height = parse_length(match[1] + (match[2] or match[4])), parse_length(match[3] + match[4])
    if min(width, height) < _LEAST_PAGE_SIDE:
        raise InputError("core.paper_too_small", value=str(typed), least=_LEAST_PAGE_SIDE)
    return Paper(text.replace(" ", ""), width, height)


def column_letters(index: int) -> str:
    """A to Z, then AA, as spreadsheets name their columns."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
