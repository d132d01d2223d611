"""Each printer's page boxes. Pictures ask for a frame and draw inside its safe box."""

import math
from typing import NamedTuple

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, PAPERS, POINT, Box, Paper
from mazeart.drawing.printing.makers import GAMECRAFTER, GAMECRAFTER_PANEL, gamecrafter_frame
from mazeart.drawing.scene import Frame

PRINTERS = ("home", "kdp", "shop")
HOME_MARGIN = 0.25 * INCH
KDP_BLEED = 0.125 * INCH
CROP_MARK = 6.0

_SHOP_BLEED = _SHOP_SAFE = 3.0
# The inner margin, in inches, for books of up to this many pages.
_KDP_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_LEAST_LINE = {"kdp": 0.75 * POINT, "shop": 0.25 * POINT}


class Press(NamedTuple):
    printer: str = "home"
    bleed: float | None = None
    crop_marks: bool = False

    @property
    def bleed_width(self) -> float:
        return (_SHOP_BLEED if self.printer == "shop" else 0.0) if self.bleed is None else self.bleed

    def frame(self, paper: Paper, number: int = 1, count: int = 1) -> Frame:
        """The boxes of page `number` (from 1) of `count`, trimmed to `paper` as it is turned."""
        limits.PAGE_SIDE.check(max(paper.width, paper.height), "printing.page_too_big")
        if self.printer == "kdp":
            return self._kdp_frame(paper, number, count)
        if self.printer == GAMECRAFTER:
            return gamecrafter_frame(paper.width, paper.height)
        around = self.bleed_width + (CROP_MARK + 1 if self.crop_marks else 0)
        trim = Box(around, around, around + paper.width, around + paper.height)
        safe = trim.inset(_SHOP_SAFE if self.printer == "shop" else HOME_MARGIN)
        bleed = trim.inset(-self.bleed_width)
        return Frame(trim.right + around, trim.bottom + around, trim, bleed, safe, _LEAST_LINE.get(self.printer, 0.0))

    def folds(self, frame: Frame) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The x of each upright fold of a made board, and the y of each level one."""

        def between_panels(start: float, length: float) -> tuple[float, ...]:
            panels = round(length / GAMECRAFTER_PANEL) if self.printer == GAMECRAFTER else 1
            return tuple(start + length * index / panels for index in range(1, panels))

        return between_panels(frame.trim.left, frame.trim.width), between_panels(frame.trim.top, frame.trim.height)

    def _kdp_frame(self, paper: Paper, number: int, count: int) -> Frame:
        bleed = self.bleed_width
        outer = (0.375 if bleed else 0.25) * INCH
        inner = next((gutter for most, gutter in _KDP_GUTTERS.items() if count <= most), 0.875) * INCH
        # Odd pages are right-hand pages, bound on their left. The bound edge has no bleed.
        left, margins = (0.0, (inner, outer)) if number % 2 else (bleed, (outer, inner))
        trim = Box(left, bleed, left + paper.width, bleed + paper.height)
        safe = Box(trim.left + margins[0], trim.top + outer, trim.right - margins[1], trim.bottom - outer)
        media = Box(0, 0, paper.width + bleed, paper.height + 2 * bleed)
        return Frame(media.width, media.height, trim, media, safe, _LEAST_LINE["kdp"])

    def paper_for(self, width: float, height: float, least: Paper, landscape: bool | None = None) -> Paper:
        """The smallest of `least`, the A sizes above it and a page cut to measure whose safe box holds this."""
        safe = self.frame(least).safe
        width, height = width + least.width - safe.width, height + least.height - safe.height
        larger = [PAPERS[name] for name in ("a4", "a3", "a2", "a1", "a0")]
        for paper in [
            least,
            *(paper for paper in larger if paper.width * paper.height > least.width * least.height),
        ]:
            paper = paper.turned(width > height if landscape is None else landscape)
            if width <= paper.width + 1e-6 and height <= paper.height + 1e-6:
                return paper
        if max(width, height) > limits.PAGE_SIDE.most:
            raise InputError("printing.needs_too_big_a_page", width=width, height=height, most=limits.PAGE_SIDE.most)
        if landscape is not None:
            width, height = (max(width, height), height) if landscape else (width, max(width, height))
        return Paper(f"{math.ceil(width)}x{math.ceil(height)}mm", math.ceil(width), math.ceil(height))
