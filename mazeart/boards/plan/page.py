"""A page divided between its heading and the road."""

import math
from itertools import pairwise
from typing import NamedTuple

from mazeart.boards.layout.middle_line import Seams
from mazeart.core.assets import Asset
from mazeart.core.units import Box, Paper
from mazeart.drawing.printing.press import Press
from mazeart.drawing.printing.split import plan_split
from mazeart.drawing.scene import Frame
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import LEADING, fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE

HEADING = 0.135
"""The share of the page's shorter side that the title and the rules take."""

# A kerb and a shadow are drawn outside the squares.
_KERB = 0.0105
_OFF_SEAM = 4.0
_TALLEST_HEADING = 110.0


class PageSpec(NamedTuple):
    """What is asked of a board's page. Whatever is None is chosen to suit the board."""

    press: Press = Press()
    paper: Paper | None = None
    landscape: bool | None = None
    split: Paper | None = None
    """The sheets to print it on, if it is to be pasted together."""
    title: str = ""
    rules_line: str = ""
    lettered: bool = True
    """If not, a floor is shown whole and bare. A curved road always has lettering."""
    ladders: bool = False
    typeface: Asset | None = None
    title_face: Typeface = None
    rules_face: Typeface = None


class BoardPage(NamedTuple):
    paper: Paper
    frame: Frame
    seams: Seams
    area: Box
    """What is left for the road."""
    title: Box | None = None
    rules: Box | None = None
    shortfall: float = 0.0
    """Above 1, how many times larger the page must be for its heading."""


def divide(paper: Paper, spec: PageSpec) -> BoardPage:
    frame = spec.press.frame(paper)
    safe = frame.safe
    cut = plan_split(frame, spec.split) if spec.split else None
    seams = (cut.across, cut.down) if cut else spec.press.folds(frame)
    if not spec.lettered:
        return BoardPage(paper, frame, seams, safe)
    side = min(safe.width, safe.height)
    if side < 20:
        return BoardPage(paper, frame, seams, safe, shortfall=2)
    height = min(_TALLEST_HEADING, HEADING * side, *(y - safe.top - _OFF_SEAM for y in seams[1]))
    left, right = _widest_clear(safe, seams[0])
    title_box = _tall_enough(spec.title, spec.title_face, Box(left, safe.top, right, safe.top + 0.76 * height))
    rules_box = _tall_enough(
        spec.rules_line, spec.rules_face, Box(left, title_box.bottom, right, title_box.bottom + 0.24 * height)
    )
    kerb = max(2.5, _KERB * side)
    area = Box(*(round(edge, 2) for edge in safe._replace(top=rules_box.bottom).inset(kerb)))
    most = min([0.4 * safe.height, *(y - safe.top for y in seams[1])])
    # Without a strip its room stays empty, so that taking it off moves no square.
    strip = rules_box if spec.rules_line else None
    return BoardPage(paper, frame, seams, area, title_box, strip, (rules_box.bottom - safe.top) / most)


def cut_to(press: Press, paper: Paper, aspect: float) -> Paper:
    """The paper, cut down until its safe box has this shape."""
    safe = press.frame(paper).safe
    width = math.ceil(paper.width - max(0, safe.width - safe.height * aspect))
    height = math.ceil(paper.height - max(0, safe.height - safe.width / aspect))
    return Paper(f"{width}x{height}mm", width, height)


def _widest_clear(safe: Box, seams: tuple[float, ...]) -> tuple[float, float]:
    """The share of the sheet at the middle of the page, or just left of it."""
    spans = list(pairwise([safe.left - _OFF_SEAM, *seams, safe.right + _OFF_SEAM]))
    left, right = spans[(len(spans) - 1) // 2]
    return left + _OFF_SEAM, right - _OFF_SEAM


def _tall_enough(text: str, typeface: Typeface, box: Box) -> Box:
    """The box, made taller by up to 40 lines until it holds the text at 7 pt."""
    for _ in range(40):
        lines = fit_box(text, box.inset(0.05 * box.width, 0), 2 * LEAST_TYPE, typeface)
        if all(line.size >= LEAST_TYPE for line in lines):
            break
        box = box._replace(bottom=box.bottom + LEADING * LEAST_TYPE)
    return box
