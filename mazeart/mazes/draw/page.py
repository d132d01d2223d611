"""A whole page: the maze, its title, and the theme's border and motifs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance, mix, most_legible
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Item, Page, Shape, Symbol, Use, bounds
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.drawing.text.shaping import face_for
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.drawn import Layers, draw_placed, layered
from mazeart.mazes.draw.keepout import Keepout
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.page_layout import MazePage
from mazeart.mazes.model import Maze
from mazeart.themes.maze import MazeLook

if TYPE_CHECKING:
    from mazeart.drawing.text.fitting import Words

# Places tried for each size of motif.
_TRIES = 500
_PANEL_LINE = 0.6


class PageWords(NamedTuple):
    title: str = ""
    instruction: str = ""
    name: str = ""
    """The pupil's."""
    name_line: bool = False
    word: str = ""
    """To be written in blanks."""


def draw_page(maze: Maze, layout: MazePage, options: DrawOptions, words: PageWords, letters: Mapping[int, str]) -> Page:
    look, safe, scale = options.look, layout.frame.safe, layout.scale
    cell, left, top = layout.transform[0], *layout.transform[4:]
    framed = look.frame and min(left - safe.left, top - safe.top) > 2 * scale + 0.2 * min(cell, 20)
    inside = safe.inset(scale) if framed else safe
    heading = draw_title(words.title, layout.title, options, scale) if words.title else []
    if words.instruction and layout.instruction.height > 0:
        heading += draw_instruction(words.instruction, layout.instruction, options, scale)
    if words.name and not words.name_line:
        plain = look.model_copy(update={"banner": False, "title": look.text})
        heading += draw_title(words.name, layout.name, replace(options, look=plain, title_face=None), scale)
    taken = [ink.inset(-scale) for ink in [bounds(heading)] if ink]
    if words.name_line:
        from mazeart.mazes.draw.name_line import draw_name_line

        line = layout.name_line._replace(top=layout.name_line.top + 2 * scale).inset(6.5 * scale, 0)
        heading += draw_name_line(words.name, line, options)
        taken.append(line)
    if words.word:
        from mazeart.mazes.draw.blanks import draw_blanks

        band = layout.blanks
        band = band._replace(top=band.top + 0.05 * band.height, bottom=band.bottom - 0.25 * band.height)
        blanks = draw_blanks(words.word, band.inset(6.5 * scale, 0), options)
        heading += blanks
        taken += [ink.inset(-scale) for ink in [bounds(blanks)] if ink]
    drawn = draw_placed(maze, layout.transform, inside, options, letters, taken)

    under: Layers = {"frame": [rounded_panel(safe, 5 * scale, look.background, look)] if framed else []}
    if look.motifs:
        drawn.keepout.bounds = inside.inset(scale)
        under["motifs"] = draw_motifs(drawn.keepout, options, scale)
    background = look.frame_colour if framed else look.background
    items = layered([under, drawn.layers, {"title": heading}])
    return Page(layout.frame, items, None if background == WHITE else background)


def draw_title(title: str, band: Box, options: DrawOptions, scale: float) -> list[Item]:
    look = options.look
    box = band._replace(top=band.top + 0.18 * band.height).inset(min(8 * scale, 0.1 * band.width), 0)
    largest = max(0.6 * band.height if look.banner else 0.66 * band.height, LEAST_TYPE)
    room = box.inset(0.5 * box.height, 0.05 * box.height) if look.banner else box
    colour = _on_banner(look) if look.banner and not look.in_outline else look.title
    face = face_for(title, options.title_face or options.typeface)
    lines = _title_lines(title, room, largest * (0.85 if look.banner else 1), face)
    items: list[Item] = [lettering(*line, colour, typeface=face) for line in lines]
    if look.banner and (ink := bounds(items)):
        banner = box._replace(left=ink.left, right=ink.right).inset(-0.5 * box.height, 0)
        items.insert(0, rounded_panel(banner, box.height / 2, look.title, look))
    return options.for_machine(items)


def rounded_panel(box: Box, radius: float, colour: str, look: MazeLook) -> Shape:
    """A rounded area of colour or, in outline, the line around it."""
    if look.in_outline:
        return Shape(Path.rectangle(box.inset(_PANEL_LINE), radius), WHITE, look.wall, _PANEL_LINE)
    return Shape(Path.rectangle(box, radius), colour)


def holds_instruction(layout: MazePage, text: str, options: DrawOptions) -> bool:
    band = layout.instruction
    return band.height <= 0 or _instruction_lines(text, band, options, layout.scale) is not None


def _instruction_lines(text: str, band: Box, options: DrawOptions, scale: float) -> "list[Words] | None":
    """None if they would be too small to read."""
    from mazeart.drawing.text.fitting import fit_box

    box = band.inset(min(8 * scale, 0.1 * band.width), 0)._replace(top=band.top + 0.1 * band.height)
    lines = fit_box(text, box, max(0.55 * band.height, LEAST_TYPE), options.instruction_face or options.typeface)
    return None if any(line.size < LEAST_TYPE - 1e-6 for line in lines) else lines


def draw_instruction(text: str, band: Box, options: DrawOptions, scale: float) -> list[Item]:
    if (lines := _instruction_lines(text, band, options, scale)) is None:
        raise InputError("mazes.instruction_too_long", "instruction", instruction=text)
    return options.for_machine([line.drawn(options.look.text) for line in lines])


def _on_banner(look: MazeLook) -> str:
    # Large bold white reads well on a bright colour, though by the numbers dark ink has more contrast.
    return WHITE if luminance(look.title) < 0.35 else most_legible(look.title, look.background, look.text)


def _title_lines(title: str, box: Box, largest: float, typeface: Typeface) -> list[tuple[str, float, float, float]]:
    size = size_to_fit(title, box.width, largest, typeface=typeface)
    if size >= max(0.55 * largest, LEAST_TYPE) and "\n" not in title:
        return [(title, *box.centre, size)]
    from mazeart.drawing.text.fitting import fit_box

    lines = [(words.text, words.x, words.y, words.size) for words in fit_box(title, box, largest, typeface)]
    if min(line[3] for line in lines) < LEAST_TYPE - 1e-6:
        raise InputError("mazes.title_too_long", "title", title=title)
    return lines


def draw_motifs(keepout: Keepout, options: DrawOptions, scale: float) -> list[Item]:
    """Large ones first, then smaller ones between them."""
    look, rng, area = options.look, Rng(options.seed, "motifs"), keepout.bounds
    symbols = [_motif(motif, look.motif_colour, look.background) for motif in look.motifs]
    keepout.margin += 2 * scale
    keepout.taken = [box.inset(-2.5 * scale) for box in keepout.taken]
    items: list[Item] = []
    places: list[complex] = []
    for side, apart in ((14 * scale, 36 * scale), (8.5 * scale, 27 * scale)):
        shares = np.frombuffer(rng.block(2 * _TRIES), "<u4").reshape(2, -1) / 2**32
        centres = area.left + area.width * shares[0] + 1j * (area.top + area.height * shares[1])
        for centre in centres[keepout.allows(centres, complex(0.6, 0.6) * side)].tolist():
            if all(abs(centre - other) > apart for other in places):
                symbol = symbols[len(places) % len(symbols)]
                places.append(centre)
                items.append(Use(symbol, placed(centre.real, centre.imag, side, rng.uniform(-0.25, 0.25))))
    return items


def _motif(motif: str | Asset, colour: str, background: str) -> Symbol:
    if isinstance(motif, Asset):
        from mazeart.art.icons import icon_symbol

        return icon_symbol(motif, colour)
    from mazeart.art.icons import line_art, silhouette

    return Symbol([Shape(Path.of(silhouette(motif)), mix(background, colour, 0.3)), Shape(line_art(motif), colour)])
