"""Blanks for a name and a date."""

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.fonts import REGULAR
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.options import DrawOptions
from mazeart.words import Phrase

_RULE = 0.3


def draw_name_line(name: str, box: Box, options: DrawOptions) -> list[Item]:
    """A pupil's `name` is written in its blank."""
    look, typeface, space = options.look, options.typeface, 0.2 * box.height
    size, ink = max(0.38 * box.height, LEAST_TYPE), look.text
    items: list[Item] = []
    if luminance(look.background) < 0.3:
        # A pencil leaves no mark on a dark page.
        items.append(Shape(Path.rectangle(box, space), WHITE))
        box, ink = box.inset(1.5 * space, 0), look.background
    divide, y = box.left + 0.64 * box.width, box.top + 0.56 * box.height
    parts = box._replace(right=divide - 2.5 * space), box._replace(left=divide)
    labels = Phrase("maze.name").worded(options.lang), Phrase("maze.date").worded(options.lang)
    for label, part, written in zip(labels, parts, (name, ""), strict=True):
        left, rule = part.left + shape(label, REGULAR, typeface).width * size + space, y + 0.7 * size
        items.append(lettering(label, part.left, y, size, ink, anchor="start", weight=REGULAR, typeface=typeface))
        items.append(Shape(Path.rectangle(Box(left, rule, max(part.right, left), rule + _RULE)), ink))
        if written:
            em = size_to_fit(written, part.right - left - 2 * space, 1.5 * size, typeface=typeface)
            if em < LEAST_TYPE:
                raise InputError("mazes.name_too_long", name=written)
            items.append(lettering(written, left + space, rule - 0.7 * em, em, ink, anchor="start", typeface=typeface))
    return options.for_machine(items)
