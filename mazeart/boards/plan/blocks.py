"""The ways of arranging what a square shows: its number and icon above its words, and the caption below."""

from functools import lru_cache

from mazeart.core.assets import Asset
from mazeart.drawing.text.fitting import LEADING, Block, Piece, Stacks, TextRow, text_blocks
from mazeart.drawing.text.shaping import width_of

# The size of an icon or a number in ems, and what a square is worth with it.
_ICONS = {3.3: 1.04, 2.7: 1.0, 2.1: 0.9, 1.5: 0.74}
_LONE_ICONS = {4.2: 1.0, 3.0: 0.9, 1.5: 0.7}
_END_ICONS = {3.2: 1.0, 2.2: 0.85, 1.3: 0.7}
_NUMBERS = {1.7: 1.0, 1.3: 0.96, 1.0: 0.92}
_BESIDE_ICON, _UNDER_ICON = 0.3, 0.15


@lru_cache(maxsize=4096)
def square_blocks(label: str | None, text: str, caption: str, icon: bool, typeface: Asset | None) -> Stacks:
    """The start and the goal have no label, and room for the theme's icon, which goes first when room is short."""
    worded = bool(text.strip() or caption.strip())
    if label is None:
        heads = [Block((_icon(side),), worth) for side, worth in _END_ICONS.items()]
        heads += [Block((), 0.5)] if worded and not icon else []
    elif icon and worded:
        heads = [Block((_number_and_icon(label, side, typeface),), worth) for side, worth in _ICONS.items()]
    elif icon:
        heads = [Block((_number(label, 1, typeface), _icon(side)), worth) for side, worth in _LONE_ICONS.items()]
    elif worded:
        heads = [Block((_number(label, size, typeface),), worth) for size, worth in _NUMBERS.items()]
    else:
        heads = [Block((_number(label, 1, typeface),))]
    return Stacks(heads, worded_blocks(text, caption, typeface))


@lru_cache(maxsize=4096)
def worded_blocks(text: str, caption: str, typeface: Asset | None) -> list[Block]:
    return [
        # Fewer lines read better, above all in a caption.
        Block(
            words.rows + effect.rows,
            words.quality * effect.quality * _per_line(words, 0.99) * _per_line(effect, 0.88),
            words.splits_a_word or effect.splits_a_word,
        )
        for words in text_blocks(text, "text", typeface)
        for effect in text_blocks(caption, "caption" if text else "text", typeface)
    ]


def _per_line(block: Block, share: float) -> float:
    return share ** max(0, len(block.rows) - 1)


def _number(label: str, size: float, typeface: Asset | None) -> TextRow:
    width = size * width_of(label, typeface)
    return TextRow((Piece(label, "number", 0, 0, size, width),), width, size + LEADING - 1)


def _icon(side: float) -> TextRow:
    return TextRow((Piece("", "icon", 0, 0, side, side),), side, side + _UNDER_ICON)


def _number_and_icon(label: str, side: float, typeface: Asset | None) -> TextRow:
    number = width_of(label, typeface)
    width = number + _BESIDE_ICON + side
    left = Piece(label, "number", (number - width) / 2, 0, 1, number)
    right = Piece("", "icon", (width - side) / 2, 0, side, side)
    return TextRow((left, right), width, max(LEADING, side + _UNDER_ICON))
