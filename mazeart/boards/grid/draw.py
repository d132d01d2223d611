"""A grid in its theme: the page of any board, with a chequered road and snakes and ladders for its jumps."""

from dataclasses import replace

import numpy as np

from mazeart.art.brush import darker
from mazeart.boards.draw.fills import dark_ink, square_fills
from mazeart.boards.draw.page import draw_board, draw_plates
from mazeart.boards.game.track import Track
from mazeart.boards.grid.bodies import LANDING, OUTLINE
from mazeart.boards.grid.ladders import draw_ladder
from mazeart.boards.grid.snakes import draw_snakes
from mazeart.boards.options import BoardRecipe
from mazeart.boards.plan.model import Jump, Plan
from mazeart.drawing.colours import colour_of, luminance, mix, rgb
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Page, Shape
from mazeart.themes.board import BoardLook

# How far apart the two colours of plain squares are at least, in the channel where they differ most.
_CHEQUER = 44


def draw_grid(recipe: BoardRecipe, track: Track, plan: Plan, title: str, rules_line: str) -> Page:
    look = _chequered(recipe.look.board)
    theme = replace(recipe.look, board=look)
    fills, ink = square_fills(track, look), dark_ink(look)
    jumps = [
        *(_landing(jump, look, fills[jump.source]) for jump in plan.jumps if not jump.forward),
        *(draw_ladder(jump, look.wood, ink, look.coloured) for jump in plan.jumps if jump.forward),
        *draw_snakes([jump for jump in plan.jumps if not jump.forward], ink, look.coloured, recipe.seed),
        *draw_plates(plan, fills, 0.07, ink),
    ]
    return draw_board(track, plan, theme, title=title, rules_line=rules_line, seed=recipe.seed, jumps=jumps)


def _chequered(look: BoardLook) -> BoardLook:
    """Odd and even numbers lie like a chessboard's two colours. A road's faint stripes are deepened for it."""
    if not look.coloured or len(look.squares) > 2:
        return look
    dark, light = (pick(look.squares, key=luminance) for pick in (min, max))
    steps = np.subtract(rgb(dark), rgb(light))
    if not steps.any():
        dark = mix(light, look.task, 0.5)
    elif (gap := np.abs(steps).max()) < _CHEQUER:
        dark = colour_of(np.clip(rgb(light) + steps * _CHEQUER // gap, 0, 255))
    # It must not come to look like the square at a ladder's foot or under a snake's head.
    to_foot, to_head = (np.abs(np.subtract(rgb(dark), rgb(end))).max() for end in (look.forward, look.back))
    if to_foot < _CHEQUER or to_head < _CHEQUER / 2:
        dark = mix(dark, light, 0.45)
    return look.model_copy(update={"squares": (light, dark)})


def _landing(jump: Jump, look: BoardLook, fill: str) -> Shape:
    """A spot under a snake's tail, in the colour of its head's square."""
    x, y = jump.points[-1].tolist()
    spot = Path.ellipse(x, y, (LANDING - OUTLINE) * jump.width)
    return Shape(spot, fill, darker(fill, 0.3) if look.coloured else look.ink, 0.6 * OUTLINE * jump.width)
