"""Where a big page is cut to fit home sheets."""

import math
import re
from dataclasses import dataclass

from mazeart.core.errors import InputError
from mazeart.core.units import Paper, plain
from mazeart.drawing.printing.press import HOME_MARGIN
from mazeart.drawing.scene import Frame

OVERLAP = 10.0
# What a sheet loses of each side: its two margins, and an overlap.
_RIM = 2 * HOME_MARGIN + OVERLAP


@dataclass(frozen=True)
class Sheets:
    count: int
    across: int | None = None
    """If it was said how they lie."""

    def __str__(self) -> str:
        return f"{self.across}x{self.count // self.across}" if self.across else str(self.count)


def parse_sheets(typed: object) -> Sheets:
    text = "x".join(map(str, typed)) if isinstance(typed, list | tuple) else typed
    match = re.fullmatch(r"([1-9][0-9]{0,2})(?: *[x×*] *([1-9][0-9]?))?", plain(text))
    if not match:
        raise InputError("printing.not_sheets", typed=str(typed))
    first = int(match[1])
    return Sheets(first * int(match[2]), first) if match[2] else Sheets(first)


@dataclass(frozen=True)
class Split:
    sheet: Paper
    """Turned as it is printed."""
    across: tuple[float, ...]
    """The x of each seam, on the big page. A seam runs down the middle of an overlap."""
    down: tuple[float, ...]

    @property
    def count(self) -> int:
        return (len(self.across) + 1) * (len(self.down) + 1)

    @property
    def filled(self) -> Paper:
        """The page whose safe box fills these sheets exactly."""
        return joined(self.sheet, len(self.across) + 1, len(self.down) + 1)


def joined(sheet: Paper, across: int, down: int) -> Paper:
    """The page whose safe box fills these sheets exactly, each lying as `sheet` does."""
    width, height = (count * (side - _RIM) + _RIM for count, side in ((across, sheet.width), (down, sheet.height)))
    return Paper(f"{across * down}×{sheet}", round(width, 6), round(height, 6))


def filling(sheets: Sheets, sheet: Paper, landscape: bool | None = None) -> Paper | None:
    """Of the pages that fill the sheets, the one most like a sheet of paper in shape. None if none lies that way."""
    count = sheets.count
    pages = [
        joined(sheet.turned(way), across, count // across)
        for across in ([sheets.across] if sheets.across else range(1, count + 1))
        for way in (True, False)
        if count % across == 0
    ]
    fitting = [page for page in pages if landscape in (None, page.width > page.height)]

    def unlikeness(page: Paper) -> tuple[float, bool]:
        return round(abs(abs(math.log2(page.width / page.height)) - 0.5), 6), page.width < page.height

    return min(fitting, key=unlikeness, default=None)


def whole_sheets(sheet: Paper, width: float, height: float) -> Paper:
    """The page that fills the fewest sheets and has a safe box of at least this size."""
    return plan_split(Frame.whole(width, height), sheet).filled


def two_sheets(sheet: Paper) -> Paper:
    """The page whose safe box fills two sheets exactly."""
    short, long = sorted((sheet.width, sheet.height))
    return Paper(f"two {sheet} sheets", 2 * short - 2 * HOME_MARGIN - OVERLAP, long).turned(True)


def plan_split(frame: Frame, sheet: Paper) -> Split:
    """The fewest sheets that hold the page's safe box, each carrying an equal share."""

    def seams(start: float, length: float, side: float) -> tuple[float, ...]:
        count = max(1, math.ceil((length - OVERLAP) / (side - _RIM) - 1e-6))
        step = (length - OVERLAP) / count
        return tuple(start + OVERLAP / 2 + step * index for index in range(1, count))

    safe = frame.safe
    plans = [
        Split(turned, seams(safe.left, safe.width, turned.width), seams(safe.top, safe.height, turned.height))
        for turned in (sheet.turned(False), sheet.turned(True))
    ]
    return min(plans, key=lambda plan: plan.count)
