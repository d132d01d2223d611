"""The page for one maze: its paper, and where the maze and the title go. No theme changes any of it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from mazeart import limits
from mazeart.errors import InputError
from mazeart.paths import Transform
from mazeart.pictures.maze.placing import Extent, cell_to_fit, centred, overhang
from mazeart.printing.press import Press
from mazeart.scene import Frame
from mazeart.units import PAPERS, Box, Paper

LEAST_CELL = 1.0
# The largest square mazes need a little less than that to fit the largest page.
_LEAST_ON_LARGEST_PAGE = 0.9


class _Margins(NamedTuple):
    """Inside the safe box, in millimetres."""

    title: float
    ends: float
    sides: float


class Sheet(NamedTuple):
    frame: Frame
    transform: Transform
    """From cell units to the page."""
    title: Box
    """Of no height if there is no title."""
    scale: float
    """The size of the page's furniture, against that on A4."""


@dataclass(frozen=True)
class Wishes:
    """What the options ask of the page."""

    press: Press
    paper: Paper | None
    default_paper: Paper
    landscape: bool | None
    cell: float | None
    comfortable_cell: float
    """Without a paper or a cell, smaller cells than this get a bigger page."""
    titled: bool
    marked: bool
    sideways: bool
    """Whether the entrance or the exit may face left or right."""

    def room_to_fill(self, aspect: float | None) -> Box:
        """The box for a maze without a size. A title has room in it whether or not there is one, so that a maze and
        its titled answer are the same maze."""
        paper = self.paper or self.default_paper
        frames = self._frames(paper)
        boxes = [_inner(frame, self._roomy(_scale(frame), True, True)) for frame in frames]
        return max(boxes, key=lambda box: min(box.width / aspect, box.height)) if aspect else boxes[0]

    def sheet(self, extent: Extent) -> Sheet:
        if self.paper:
            return self._on(self.paper, extent)
        needed = self.cell or self.comfortable_cell
        sheet = self._best(self._frames(self.default_paper), extent, None, needed, squeeze=False)
        return sheet or self._on_bigger_page(extent, needed)

    def _on(self, paper: Paper, extent: Extent) -> Sheet:
        frames, needed = self._frames(paper), self.cell or LEAST_CELL
        if sheet := self._best(frames, extent, None, needed, squeeze=True):
            return sheet
        cell, box = max(
            (self._cell(frame, extent, self._tight(frame)), _inner(frame, self._tight(frame))) for frame in frames
        )
        across, down = (max(0, int((side - 2 * overhang(needed)) / needed)) for side in (box.width, box.height))
        cures = [f"at most {across}x{down} cells"] if across and down else []
        if self.cell and cell >= LEAST_CELL:
            cures.insert(0, f"--cell {math.floor(cell * 100) / 100:g}mm")
        raise InputError(
            f"With cells of {needed:g} mm this maze is {extent[0] * needed:,.0f}×{extent[1] * needed:,.0f} mm, and "
            f"{paper} has room for {box.width:.0f}×{box.height:.0f} mm; use {', '.join(cures)}{' or ' * bool(cures)}a bigger --paper."
        )

    def _on_bigger_page(self, extent: Extent, needed: float) -> Sheet:
        frame = self.press.frame(PAPERS["a4"])
        for scale in (min(max(min(extent) * needed / 200, 1), _LARGEST_SCALE), 1.0):
            margins = self._roomy(scale, self.titled, self.marked)
            beside, above = (
                2 * max(margins.sides, overhang(needed)),
                2 * max(margins.ends, overhang(needed)) + margins.title,
            )
            spare = (
                limits.PAGE_SIDE.most
                - max(frame.trim.width - frame.safe.width, frame.trim.height - frame.safe.height)
                - 1
            )
            most = min((spare - beside) / extent[0], (spare - above) / extent[1])
            cell = self.cell or min(needed, most)
            if _LEAST_ON_LARGEST_PAGE <= cell <= most:
                width, height = extent[0] * cell + beside, extent[1] * cell + above
                frame = self.press.frame(self.press.paper_for(width, height, self.default_paper, self.landscape))
                sheet = self._best([frame], extent, scale, cell, squeeze=True)
                assert sheet
                return sheet
        cell = self.cell or _LEAST_ON_LARGEST_PAGE
        cure = f"--cell {math.floor(most * 100) / 100:g}mm, or " if self.cell and most >= LEAST_CELL else ""
        raise InputError(
            f"With cells of {cell:g} mm this maze is {max(extent) * cell:,.0f} mm long, and a page is at most "
            f"{limits.PAGE_SIDE.most:,} mm a side; use {cure}at most {int(max(extent) * most / cell):,} cells a side."
        )

    def _frames(self, paper: Paper) -> list[Frame]:
        """The ways the page may lie, upright first."""
        ways = (
            [self.landscape]
            if self.landscape is not None
            else [False]
            if self.press.printer == "kdp"
            else [False, True]
        )
        return [self.press.frame(paper.turned(way)) for way in ways]

    def _best(
        self, frames: list[Frame], extent: Extent, scale: float | None, needed: float, squeeze: bool
    ) -> Sheet | None:
        """The way of lying that gives the largest cells, with the widest margins that leave them as large as needed."""
        for tight in (False, True)[: 1 + squeeze]:
            choices = [
                (frame, self._tight(frame) if tight else self._roomy(scale or _scale(frame), self.titled, self.marked))
                for frame in frames
            ]
            frame, margins = max(choices, key=lambda choice: round(self._cell(choice[0], extent, choice[1]), 6))
            cell = self._cell(frame, extent, margins)
            if cell >= needed - 1e-5:
                return _placed(
                    frame, margins, extent, self.cell or math.floor(cell * 1e4 + 1e-3) / 1e4, scale or _scale(frame)
                )
        return None

    def _roomy(self, scale: float, titled: bool, marked: bool) -> _Margins:
        sides = 12.0 if marked and self.sideways else 6.5
        return _Margins(15 * scale * titled, (16.5 if marked else sides) * scale, sides * scale)

    def _tight(self, frame: Frame) -> _Margins:
        room = 4.0 * self.marked
        return _Margins(min(12, 15 * _scale(frame)) * self.titled, room, room * self.sideways)

    def _cell(self, frame: Frame, extent: Extent, margins: _Margins) -> float:
        return cell_to_fit(extent, _inner(frame, margins), _inner(frame, _Margins(margins.title, 0, 0)))


_LARGEST_SCALE = 5.0


def _scale(frame: Frame) -> float:
    return min(min(frame.safe.width, frame.safe.height) / 197.3, _LARGEST_SCALE)


def _inner(frame: Frame, margins: _Margins) -> Box:
    return frame.safe._replace(top=frame.safe.top + margins.title).inset(margins.sides, margins.ends)


def _placed(frame: Frame, margins: _Margins, extent: Extent, cell: float, scale: float) -> Sheet:
    box, safe = _inner(frame, margins), frame.safe
    # With height to spare, the title comes down toward the maze.
    drop = 0.3 * max(0.0, box.height - extent[1] * cell) if margins.title else 0.0
    transform = centred(extent, box._replace(top=box.top + drop / 2), cell)
    return Sheet(frame, transform, safe._replace(top=safe.top + drop, bottom=safe.top + drop + margins.title), scale)
