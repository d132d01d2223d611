"""A board's squares and its road: where each lies, and the cells of the events table that stand for it."""

from typing import Any

import numpy as np
import shapely

from mazeart.boards.game.actions import GOAL
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Square
from mazeart.boards.game.wording import caption, end_words
from mazeart.boards.product import BoardProduct
from mazeart.boards.terrain.values import is_points, points_of
from mazeart.core.assets import Asset
from mazeart.server.studio.canvas.shares import shares, shows_it_whole

# In road widths, how far an outline, and the line that a route starts from, may stray.
_OUTLINE_SLACK, _LINE_SLACK = 0.015, 0.22


def of_board(board: BoardProduct, page: int) -> dict[str, Any]:
    if not (shows_it_whole(board.recipe, page) and board.recipe.lettered):
        return {}
    roads, rows, slack = Roads.of(board.track), _rows(board), _OUTLINE_SLACK * board.plan.layout.road_width
    lines = shapely.simplify([shapely.LineString(square.outline) for square in board.squares], slack)
    squares = [
        {
            "label": square.label,
            "centre": shares(square.centre, board.page_mm),
            "outline": shares(shapely.get_coordinates(line), board.page_mm),
            "cells": _cells(square, number, roads, board.language()),
            "effect": _effect(square, number, roads),
            "row": rows.get(number),
        }
        for number, (square, line) in enumerate(zip(board.squares, lines, strict=True))
    ]
    return {"squares": squares, "goal": board.goal, "keeping": _keeping(board), "route": _route(board)}


def _cells(square: Square, number: int, roads: Roads, lang: str) -> dict[str, str]:
    is_usual = square.text == end_words(roads.goal, lang).get(number)
    cells = {
        "text": "" if is_usual else square.text,
        "effect": caption(square.effect, number, roads, lang) if square.effect else "",
        "icon": str(square.icon or ""),
        "size": "large" * square.large,
    }
    return {column: cell for column, cell in cells.items() if cell}


def _effect(square: Square, number: int, roads: Roads) -> dict[str, Any]:
    if not (effect := square.effect):
        return {"kind": ""}
    if effect.to is None:
        return {"kind": effect.kind, "amount": effect.turns}
    if effect.kind == "goto":
        return {"kind": "goto", "target": roads.labels[effect.to]}
    return {"kind": effect.kind, "amount": roads.steps_to(number, effect.to, effect.kind == "forward")}


def _rows(board: BoardProduct) -> dict[int, int]:
    """For each square that has one, its row in the page's table, from 0."""
    if not isinstance(board.recipe.events, Asset):
        return {}
    from mazeart.boards.events.table import read_events

    squares, events = board.track.squares, read_events(board.recipe.events, board.recipe.encoding).events
    numbers = {square.label: number for number, square in enumerate(squares)} | {GOAL: board.goal}
    rows = {numbers[event.place]: event.row - 2 for event in events if event.place}
    for event in (event for event in events if not event.place):
        alike = [
            number
            for number, square in enumerate(squares)
            if (square.text, square.icon, square.large) == (event.text, event.icon, event.large)
            and (square.effect and square.effect.kind) == (event.action and event.action.kind)
            and number not in rows
        ]
        rows |= dict.fromkeys(alike[:1], event.row - 2)
    return rows


def _keeping(board: BoardProduct) -> dict[str, str]:
    """The options that give this same board once each event has its row and its square."""
    recipe, lang = board.recipe, board.language()
    options = {"minutes": "", "fill": "", "squares": str(board.goal)}
    return options | ({"lang": lang} if not recipe.lang and lang != "en" else {})


def _route(board: BoardProduct) -> dict[str, Any]:
    """`box` is what a route's points are shares of, and `road` a route that is much like the road as it lies."""
    recipe, plan = board.recipe, board.plan
    box = plan.layout.area if recipe.map or is_points(recipe.route) else plan.frame.trim
    middle = shapely.LineString([square.centre for square in board.squares[: board.goal + 1]])
    corners = shapely.get_coordinates(middle.simplify(_LINE_SLACK * plan.layout.road_width))
    return {
        "box": shares([box[:2], (box.width, box.height)], board.page_mm),
        "points": points_of(str(recipe.route)) if is_points(recipe.route) else [],
        "road": np.clip(shares(corners - box[:2], (box.width, box.height)), 0, 1).round(3).tolist(),
    }
