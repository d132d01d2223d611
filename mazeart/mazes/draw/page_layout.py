"""The page for one maze: its paper, and where the maze and the title go. No theme changes any of it."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Box, Paper
from mazeart.drawing.paths import Transform
from mazeart.drawing.printing.press import Press
from mazeart.drawing.scene import Frame
from mazeart.mazes.catalogue import LEAST_CELL
from mazeart.mazes.draw.placing import Extent, cell_to_fit, centred, overhang
from mazeart.words import Phrase

# The largest square mazes need a little less than LEAST_CELL to fit the largest page.
_LEAST_ON_LARGEST_PAGE = 0.9
# Inside its safe margins.
_A4_WIDTH = 197.3
_LARGEST_SCALE = 5.0
_LEAST_TITLE, _LEAST_FOOT = 5.0, 6.0
_BLANKS_A_ROW = 18
# Against the title's height.
_NAME_SHARE, _INSTRUCTION_SHARE, _NAME_LINE_SHARE = 0.7, 0.65, 0.8
_TITLE_SHARES = (0.0, 1.0, 1.6, 2.1)
"""By the number of its lines."""
_WIDE = 1.15
_SLACK = 1e-5


class _Margins(NamedTuple):
    """Inside the safe box, in millimetres."""

    title: float
    ends: float
    sides: float
    scale: float
    foot: float = 0.0


class _Fit(NamedTuple):
    cell: float
    frame: Frame
    margins: _Margins


class MazePage(NamedTuple):
    frame: Frame
    transform: Transform
    """From cell units to the page."""
    title: Box
    """Of no height if there is no title."""
    scale: float
    """The size of the page's furniture, against that on A4."""
    name: Box
    """Under the title and the instruction; of no height if there is no pupil, or a line for the name."""
    instruction: Box
    name_line: Box
    """At the top of the page."""
    blanks: Box
    """Under the maze; of no height if there is no word to write."""


class PageRequest(NamedTuple):
    """What the options ask of the page."""

    press: Press
    paper: Paper | None
    default_paper: Paper
    landscape: bool | None
    cell: float | None
    comfortable_cell: float
    """Without a paper or a cell, smaller cells than this get a bigger page."""
    title_lines: int
    """As the user broke it, or 0."""
    marked: bool
    sideways: bool
    """Whether the entrance or the exit may face left or right."""
    young: bool = False
    """Whether to leave room for a small child's large icons."""
    named: bool = False
    least_cell: float = 0.0
    """What an age needs. No words may make the cells smaller."""
    crowded: bool = False
    """Whether the markers give up the room that a name takes."""
    instructed: bool = False
    long_instruction: bool = False
    """Whether it cannot be read in the usual room."""
    name_line: bool = False
    wall: float = 0.0
    """The width of the walls, if it is asked for."""
    blanks: int = 0
    """How many letters there are to write under the maze."""
    lettered: bool = False
    """Whether its cells are sized for type, so that the page lies the way that makes them largest."""
    spares_instruction: bool = False
    """Whether the instruction is the word's own, not the user's."""

    def room_to_fill(self, aspect: float | None) -> Box:
        """The box for a maze without a size.

        No word or look changes it, so that a maze and its titled answer are the same maze: it is that of a page with
        a title and markers, and no bleed or crop marks.
        """
        nominal = self._replace(press=Press(self.press.printer), title_lines=1, marked=True, named=False)
        nominal = nominal._replace(instructed=bool(self.least_cell), name_line=False, wall=0.0, blanks=0)
        frame = nominal._frames(self.paper or self.default_paper, aspect or 1)[0]
        return _inner(frame, nominal._roomy(_scale(frame)))

    def page_for(self, extent: Extent) -> MazePage:
        frames = self._frames(self.paper or self.default_paper, extent[0] / extent[1])
        if self.lettered:
            frames.sort(key=lambda frame: -_fit(extent, frame, self._roomy(_scale(frame))).cell)
        needed = self.cell or (LEAST_CELL if self.paper else self.comfortable_cell)
        fits = [_fit(extent, frame, kind(_scale(frame))) for kind in (self._roomy, self._tight) for frame in frames]
        if (self.title_lines > 1 or self.long_instruction) and fits[0].cell < max(needed, self.least_cell) - _SLACK:
            # The lines share the room of one, rather than narrow the corridors too far.
            return self._replace(title_lines=min(self.title_lines, 1), long_instruction=False).page_for(extent)
        if fits[0].cell < self.least_cell - _SLACK and not self.crowded:
            return self._replace(crowded=True).page_for(extent)
        for fit in fits:
            if fit.cell >= needed - _SLACK:
                return self._placed(fit, extent)
        if self.blanks and (plainer := self._plainer(extent, needed)):
            return plainer
        if not self.paper:
            return self._on_bigger_page(extent, needed)
        raise self._too_big(extent, needed, max(fits, key=lambda fit: fit.cell))

    def _plainer(self, extent: Extent, needed: float) -> MazePage | None:
        """A word's own instruction, and then its blanks, give way to a maze that fits its paper only without them."""
        unworded = self._replace(instructed=self.instructed and not self.spares_instruction)
        for request in (unworded, unworded._replace(blanks=0)):
            for frame in self._frames(self.paper or self.default_paper, extent[0] / extent[1]):
                if (fit := _fit(extent, frame, request._tight(_scale(frame)))).cell >= needed - _SLACK:
                    return request._placed(fit, extent)
        return None

    def _on_bigger_page(self, extent: Extent, needed: float) -> MazePage:
        """Margins grow with the page, unless even the largest page needs the room."""
        scale = min(max(min(extent) * needed / _A4_WIDTH, 1), _LARGEST_SCALE)
        side = limits.PAGE_SIDE.most
        largest = self.press.frame(Paper("", side, side))
        fit = _fit(extent, largest, self._roomy(scale))
        if fit.cell < (self.cell or LEAST_CELL):
            fit = _fit(extent, largest, self._roomy(1))
        least = self.cell or _LEAST_ON_LARGEST_PAGE
        if fit.cell < least:
            raise self._too_big(extent, least, fit)

        cell, margins = min(needed, fit.cell - _SLACK), fit.margins
        width = extent[0] * cell + 2 * max(margins.sides, overhang(cell))
        height = extent[1] * cell + 2 * max(margins.ends, overhang(cell)) + margins.title + margins.foot
        frame = self.press.frame(self.press.paper_for(width, height, self.default_paper, self.landscape))
        return self._placed(_fit(extent, frame, margins), extent)

    def _too_big(self, extent: Extent, cell: float, fit: _Fit) -> InputError:
        box = _inner(fit.frame, fit.margins)
        width, height = (max(0.0, side - 2 * overhang(cell)) for side in (box.width, box.height))
        across, down = int(width / cell), int(height / cell)
        cures = []
        if self.cell and fit.cell >= LEAST_CELL:
            cures.append(Phrase("mazes.cure_cell", cell=math.floor(fit.cell * 100) / 100))
        if min(across, down) > 0:
            cures.append(Phrase("mazes.cure_fewer_corridors", across=across, down=down))
        facts = {"cell": cell, "width": extent[0] * cell, "height": extent[1] * cell}
        facts |= {"room_width": int(width), "room_height": int(height)}
        option = "cell" if self.cell else "size"
        if self.paper:
            cures.append(Phrase("mazes.cure_bigger_paper"))
            return InputError("mazes.too_big_for_paper", option, paper=str(self.paper), cures=cures, **facts)
        cures = cures or [Phrase("mazes.cure_smaller_cell")]
        return InputError(
            "mazes.too_big_for_any_page", option, metres=limits.PAGE_SIDE.most / 1000, cures=cures, **facts
        )

    def _frames(self, paper: Paper, aspect: float) -> list[Frame]:
        """The ways the page may lie, the one that suits the maze first. KDP's pages are bound upright."""
        is_wide = aspect > _WIDE
        free = [False] if self.press.printer == "kdp" else [is_wide, not is_wide]
        return [self.press.frame(paper.turned(way)) for way in (free if self.landscape is None else [self.landscape])]

    def _roomy(self, scale: float) -> _Margins:
        ends, sides = (29.0, 18.0) if self.young else (16.5, 12.0)
        sides = (sides if self.marked and self.sideways else 6.5) * scale
        ends = ends * scale if self.marked else sides
        foot = self._foot(19 * scale)
        if self.crowded and self.marked:
            line, _, _, name = self._bands
            ends -= max(15 * scale, _LEAST_TITLE) * (line + name) / 2
            ends = max(ends - foot / 2, min(ends, 4.0))
        return _Margins(self._title(15 * scale), max(ends, self.wall / 2), max(sides, self.wall / 2), scale, foot)

    def _tight(self, scale: float) -> _Margins:
        room = 4.0 * self.marked
        title, foot = self._title(min(12, 15 * scale)), self._foot(min(12, 19 * scale))
        return _Margins(title, room + self.wall / 2, room * self.sideways + self.wall / 2, scale, foot)

    def _foot(self, height: float) -> float:
        return max(height, _LEAST_FOOT) * (1.4 if self.blanks > _BLANKS_A_ROW else bool(self.blanks))

    def _title(self, height: float) -> float:
        return max(height, _LEAST_TITLE) * sum(self._bands)

    @property
    def _bands(self) -> tuple[float, float, float, float]:
        """From the top: the heights of the name line, the title, the instruction and the name, against a title's."""
        name = _NAME_SHARE * (self.named and not self.name_line)
        title = _TITLE_SHARES[min(self.title_lines, len(_TITLE_SHARES) - 1)]
        instruction = _INSTRUCTION_SHARE * self.instructed * (1 + self.long_instruction)
        return _NAME_LINE_SHARE * self.name_line, title, instruction, name

    def _placed(self, fit: _Fit, extent: Extent) -> MazePage:
        cell = self.cell or math.floor((fit.cell + _SLACK) * 1e4) / 1e4
        box, safe, title = _inner(fit.frame, fit.margins), fit.frame.safe, fit.margins.title
        # With height to spare, the title comes down toward the maze.
        drop = 0.25 * max(0.0, box.height - extent[1] * cell) if title else 0.0
        transform = centred(extent, box._replace(top=box.top + drop / 2), cell)
        edges = [safe.top + drop + title * (share / (sum(self._bands) or 1)) for share in accumulate((0, *self._bands))]
        line, heading, instruction, name = (safe._replace(top=top, bottom=bottom) for top, bottom in pairwise(edges))
        line = line._replace(top=safe.top, bottom=line.bottom - drop)
        foot = safe._replace(top=safe.bottom - fit.margins.foot - drop, bottom=safe.bottom - drop)
        return MazePage(fit.frame, transform, heading, fit.margins.scale, name, instruction, line, foot)


def _fit(extent: Extent, frame: Frame, margins: _Margins) -> _Fit:
    below_title = _inner(frame, margins._replace(ends=0, sides=0))
    return _Fit(cell_to_fit(extent, _inner(frame, margins), below_title), frame, margins)


def _scale(frame: Frame) -> float:
    return min(min(frame.safe.width, frame.safe.height) / _A4_WIDTH, _LARGEST_SCALE)


def _inner(frame: Frame, margins: _Margins) -> Box:
    between = frame.safe._replace(top=frame.safe.top + margins.title, bottom=frame.safe.bottom - margins.foot)
    return between.inset(margins.sides, margins.ends)
