"""How much room a question or an answer takes. The cells are sized by it, and the drawing keeps to it."""

from math import hypot

from mazeart.drawing.text.fitting import Block, text_blocks
from mazeart.mazes.puzzles.request import LEAST_LABEL

LEAST_PICTURE = 2 * LEAST_LABEL
PLATE = 0.42
"""From the middle of a plate to its edge, in cells. The rest is for the walls, and for the arrows between plates."""
TEXT_SHARE = 0.88
"""Of a plate's width."""
NARROWEST = 0.78
"""Letters that would not fit keep their height, and are narrowed as far as those of a condensed typeface."""
_BETWEEN_LINES = 0.25


def span(block: Block, is_square: bool, narrowed: float = 1.0) -> float:
    """In ems, the side of the square or the diameter of the circle that holds it."""
    width, height = narrowed * block.width, block.height - _BETWEEN_LINES
    return max(width, height, 0.76 * hypot(width, height)) if is_square else hypot(width, height)


def settings(text: str, is_sum: bool = False) -> list[Block]:
    """The ways to set a text without breaking a word, fewest lines first. A sum stays on one line."""
    blocks = sorted(text_blocks(text), key=lambda block: len(block.rows))
    best = max(block.quality for block in blocks)
    return blocks[:1] if is_sum else [block for block in blocks if block.quality >= 0.5 * best]


def least_plate(text: str, is_square: bool, is_sum: bool = False, narrowed: float = NARROWEST) -> float:
    """In millimetres, from its middle to its edge."""
    return LEAST_LABEL * min(span(block, is_square, narrowed) for block in settings(text, is_sum)) / TEXT_SHARE / 2
