"""How much room a question or an answer takes. The cells are sized by it, and the drawing keeps to it."""

from math import hypot

from mazeart.core.units import POINT
from mazeart.drawing.text.fitting import Block, text_blocks

LEAST_LABEL = 11 * POINT
PLATE = 0.41
"""From the middle of a plate to its edge, in cells. The rest is for the walls, and for the arrows between plates."""
TEXT_SHARE = 0.9
"""Of a plate's width."""
_BETWEEN_LINES = 0.25


def span(block: Block, is_square: bool) -> float:
    """In ems, the side of the square or the diameter of the circle that holds it."""
    height = block.height - _BETWEEN_LINES
    return max(block.width, height, 0.8 * hypot(block.width, height)) if is_square else hypot(block.width, height)


def settings(text: str, is_sum: bool = False) -> list[Block]:
    """The ways to set a text without breaking a word, fewest lines first. A sum stays on one line."""
    blocks = sorted(text_blocks(text), key=lambda block: len(block.rows))
    best = max(block.quality for block in blocks)
    return blocks[:1] if is_sum else [block for block in blocks if block.quality >= 0.8 * best]


def least_plate(text: str, is_square: bool, is_sum: bool = False) -> float:
    """In millimetres, from its middle to its edge."""
    return LEAST_LABEL * min(span(block, is_square) for block in settings(text, is_sum)) / TEXT_SHARE / 2
