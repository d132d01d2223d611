"""Where a big page is cut to fit home sheets."""

import math
from dataclasses import dataclass

from mazeart.core.units import Paper
from mazeart.drawing.printing.press import HOME_MARGIN
from mazeart.drawing.scene import Frame

OVERLAP = 10.0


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


def two_sheets(sheet: Paper, landscape: bool = True) -> Paper:
    """The page whose safe box fills two sheets exactly."""
    short, long = sorted((sheet.width, sheet.height))
    return Paper(f"two {sheet} sheets", 2 * short - 2 * HOME_MARGIN - OVERLAP, long).turned(landscape)


def plan_split(frame: Frame, sheet: Paper) -> Split:
    """The fewest sheets that hold the page's safe box, each carrying an equal share."""

    def seams(start: float, length: float, side: float) -> tuple[float, ...]:
        count = max(1, math.ceil((length - OVERLAP) / (side - 2 * HOME_MARGIN - OVERLAP) - 1e-6))
        step = (length - OVERLAP) / count
        return tuple(start + OVERLAP / 2 + step * index for index in range(1, count))

    safe = frame.safe
    plans = [
        Split(turned, seams(safe.left, safe.width, turned.width), seams(safe.top, safe.height, turned.height))
        for turned in (sheet.turned(False), sheet.turned(True))
    ]
    return min(plans, key=lambda plan: plan.count)
