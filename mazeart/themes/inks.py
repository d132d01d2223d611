"""A theme as it is drawn in grey or in outline: dark on light, whatever its own colours are."""

from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from mazeart.drawing.colours import BLACK, WHITE, luminance, mix
from mazeart.themes.board import BoardLook
from mazeart.themes.maze import MazeLook
from mazeart.themes.theme import Theme

_MAZE_LINES = ("wall", "text", "title", "start", "goal")
_MAZE_PAPER = ("background", "floor")
_MAZE_AREAS = ("thick_wall", "pipe", "ground", "frame_colour", "tint_colour")
_EVENTS = ("forward", "back", "skip", "again", "stop", "card", "task", "start", "goal")
_BOARD_AREAS = ("background", "sky", "kerb", "wall", "side_road", *_EVENTS)
# Light enough to be left white, while the darker shades that edge a banner and its letters are inked.
_HOLLOW = "#484848"


class _OutlineMaze(MazeLook):
    in_outline: ClassVar[bool] = True


class _OutlineBoard(BoardLook):
    in_outline: ClassVar[bool] = True


class _GreyBoard(BoardLook):
    in_grey: ClassVar[bool] = True


@lru_cache(maxsize=32)
def theme_in(ink: str, theme: Theme) -> Theme:
    """What it saves as its tables is still the theme in colour."""
    return _in_outline(theme) if ink == "outline" else _in_grey(theme)


def _in_outline(theme: Theme) -> Theme:
    maze = dict(theme.maze) | dict.fromkeys((*_MAZE_LINES, "solution", "motif_colour"), BLACK)
    maze |= dict.fromkeys((*_MAZE_PAPER, *_MAZE_AREAS), WHITE) | {"tint": 0}
    board = dict(theme.board) | dict.fromkeys(_BOARD_AREAS, WHITE)
    board |= {"ink": BLACK, "squares": (WHITE,), "coloured": False, "patches": False}
    board |= {"road": "ribbon", "brights": (WHITE,)}
    board["banner_colour"] = BLACK if theme.board.banner == "none" else _HOLLOW
    return replace(theme, maze=_OutlineMaze.unchecked(maze), board=_OutlineBoard.unchecked(board))


def _in_grey(theme: Theme) -> Theme:
    maze: dict[str, object] = {**dict.fromkeys(_MAZE_LINES, BLACK), **dict.fromkeys(_MAZE_PAPER, WHITE)}
    maze |= {
        "solution": "#646464",
        "pipe": WHITE,
        "ground": "#e5e5e5",
        "frame_colour": "#dcdcdc",
        "motif_colour": "#b4b4b4",
    }
    maze |= {"thick_wall": "#d2d2d2", "tint_colour": BLACK}
    maze |= {"tint": 0.1 if theme.maze.tint else 0, "title": "#505050" if theme.maze.banner else BLACK}

    own = theme.board
    board = dict(own) | {"ink": BLACK, "squares": (WHITE,), "side_road": "#c8c8c8"}
    board |= dict.fromkeys(_EVENTS, "#dcdcdc" if own.coloured else WHITE)
    board |= {"background": WHITE, "sky": "#e5e5e5", "patches": False}
    board |= {"kerb": _no_darker(own.kerb, 0.3)}
    if luminance(own.ink) > 0.3:
        # Art that is made to shine at night would vanish on white.
        board["coloured"] = False
    if own.flat:
        board |= {"background": "#e5e5e5", "start": "#aaaaaa", "goal": "#646464"}
    board["banner_colour"] = BLACK if own.banner == "none" else _no_darker(own.banner_colour, 0.1)
    return replace(theme, maze=theme.maze.model_copy(update=maze), board=_GreyBoard.unchecked(board))


def _no_darker(colour: str, least: float) -> str:
    tints = (mix(colour, WHITE, step / 20) for step in range(21))
    return next(tint for tint in tints if luminance(tint) >= least)
