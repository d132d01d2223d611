"""A board to and from its saved JSON, which may have been edited by hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from mazeart.boards.events.effects import Action, effect_of
from mazeart.boards.events.model import blaming
from mazeart.boards.events.table import checked_icon, printable
from mazeart.boards.game.analysis import Analysis
from mazeart.boards.game.roads import Roads, Span
from mazeart.boards.game.track import FINISHES, MOST_DICE, MOST_FACES, MOST_PLAYERS, Effect, Rules, Square, Track
from mazeart.boards.layout.catalogue import FLOORS, LAYOUTS
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError, either, quoted
from mazeart.core.units import Box, Paper
from mazeart.themes.values import icon_text, read_icon

_KINDS = ("forward", "back", "goto", "skip", "again", "stop")
_MOST_CORNERS = 2_000
_LARGEST_FLOOR = 1_000


class SavedBoard(NamedTuple):
    track: Track
    """Read back without captions, which follow from the effects and the language."""
    layout: BoardLayout
    paper: Paper
    title: str
    """The title that the board has without --title."""
    lang: str


def board_to_json(board: SavedBoard, analysis: Analysis, page: tuple[float, float]) -> dict[str, Any]:
    track, layout, rules = board.track, board.layout, board.track.rules
    # A picture is held once, however many squares show it.
    pictures = list(dict.fromkeys(icon_text(each.icon) for each in track.squares if isinstance(each.icon, Asset)))
    return {
        "page_mm": [round(side, 3) for side in page],
        "start": 0,
        "goal": track.goal,
        "rules": {
            "finish": rules.finish,
            "dice": f"{rules.dice}d{rules.faces}",
            "players": rules.players,
            "turn_seconds": rules.turn_seconds,
        },
        "analysis": {
            "mean_turns": analysis.mean_turns,
            "median_turns": analysis.median_turns,
            "p90_turns": analysis.p90_turns,
            "seat_wins": analysis.seat_wins,
            "minutes": analysis.minutes,
            "minutes_to_last": analysis.minutes_to_last,
            "landing": analysis.landing,
        },
        "default_title": board.title,
        "lang": board.lang,
        "squares": [_square_to_json(*both, pictures) for both in zip(track.squares, layout.places, strict=True)],
        "layout": {
            "name": layout.name,
            "paper_mm": [float(board.paper.width), float(board.paper.height)],
            "area": [float(side) for side in layout.area],
            "road_width": float(layout.road_width),
            "floor": layout.floor,
        },
    } | ({"pictures": pictures} if pictures else {})


def _square_to_json(square: Square, place: Place, pictures: list[str]) -> dict[str, Any]:
    effect = square.effect and {name: value for name, value in vars(square.effect).items() if value is not None}
    icon = pictures.index(icon_text(square.icon)) if isinstance(square.icon, Asset) else square.icon
    entry: dict[str, Any] = {"label": square.label, "text": square.text, "effect": effect, "icon": icon}
    entry |= {"writable": True} if square.writable else {}
    entry |= {"next": square.next, "centre": [float(side) for side in place.centre]}
    entry |= {"tile": [int(side) for side in place.tile]} if place.tile else {}
    return entry | {"outline": np.ascontiguousarray(place.outline, np.float64)}


def board_from_json(document: Mapping[str, Any]) -> SavedBoard:
    entries = document["squares"]
    limits.SQUARES.check(len(entries) / 2, "The saved board", "make it again from its recipe")
    roads = _roads(document)
    with blaming("The saved board, pictures"):
        pictures = [checked_icon(read_icon(text, Uploads())) for text in document.get("pictures", ())]
    contents = {}
    for number, entry in enumerate(entries):
        with blaming(f"The saved board, square {roads.labels[number]}"):
            text = printable(_text(entry["text"]))
            effect = _effect(entry["effect"], number, roads)
            if effect and number in (0, roads.goal):
                raise InputError("the start and the goal cannot have an effect; remove it.")
            icon = _icon(entry.get("icon"), pictures)
        writable = bool(entry.get("writable")) and not (text or effect or icon)
        contents[number] = Square("", (), text, effect, icon, writable=writable)
    width, height = _numbers(document["layout"]["paper_mm"], (2,), "paper_mm", least=20).tolist()
    if document["lang"] not in ("en", "ja"):
        raise ValueError("lang is not en or ja")
    return SavedBoard(
        roads.track(_rules(document["rules"]), contents),
        _layout(document["layout"], entries),
        Paper(f"{width:g}x{height:g}mm", width, height),
        printable(_text(document["default_title"])),
        document["lang"],
    )


def _text(value: object) -> str:
    if value is not None and not isinstance(value, str):
        raise InputError(f"{quoted(value)} is not text; put it in quotes.")
    return value or ""


def _whole(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise InputError(f"{name} is {quoted(value)}; make it a whole number from {least} to {most}.")
    return value


def _numbers(value: object, shape: tuple[int, ...], name: str, least: float = 0) -> Any:
    numbers = np.array(value, np.float64)
    if numbers.shape != shape or not (least <= numbers.min() <= numbers.max() <= limits.PAGE_SIDE.most + 100):
        raise ValueError(f"{name} does not hold positions on a page")
    return numbers


def _roads(document: Mapping[str, Any]) -> Roads:
    """The roads that `next` describes, which must be a main road and forks."""
    onward = [tuple(entry["next"]) for entry in document["squares"]]
    with blaming("The saved board"):
        goal = _whole(document["goal"], "goal", 1, min(len(onward) - 1, limits.SQUARES.most))
    leaves = {side: square for square in range(goal) for side in onward[square][1:]}
    spans: list[Span] = []
    first = goal + 1
    for square in range(goal + 1, len(onward)):
        if onward[square] != (square + 1,):
            (rejoins,) = onward[square]
            if type(rejoins) is not int or not leaves.get(first, goal) < rejoins <= goal:
                raise ValueError(f"the fork that ends at square {square} does not leave and rejoin the main road")
            spans.append((leaves[first], rejoins, square + 1 - first))
            first = square + 1
    roads = Roads(goal, spans)
    if document["start"] != 0 or roads.next != onward:
        raise ValueError("start, goal and next do not describe a road with forks")
    return roads


def _effect(entry: Any, square: int, roads: Roads) -> Effect | None:
    if entry is None:
        return None
    kind = entry.get("kind") if isinstance(entry, dict) else None
    if kind not in _KINDS:
        raise InputError(f"{quoted(entry)} is not an effect; give null, or a kind of {either(_KINDS)}.")
    if kind in ("again", "stop"):
        return Effect(kind)
    if kind == "skip":
        return effect_of(Action(kind, _whole(entry.get("turns"), "turns", 0, 10**6)), square, roads)
    to = _whole(entry.get("to"), "to", 0, len(roads) - 1)
    effect = effect_of(Action("goto", target=roads.labels[to]), square, roads)
    if kind != "goto" and roads.steps_to(square, to, kind == "forward") is None:
        raise InputError(f"going {kind} never leads to square {roads.labels[to]}; change to, or use the kind goto.")
    return replace(effect, kind=kind)


def _icon(entry: object, pictures: list[str | Asset]) -> str | Asset | None:
    if entry is None or entry == "":
        return None
    if isinstance(entry, int) and 0 <= entry < len(pictures):
        return pictures[entry]
    if not isinstance(entry, str) or ("." in entry and not entry.startswith("data:")):
        raise InputError(f"{quoted(entry)} is not an icon; give one emoji, or the number of a picture in this file.")
    return checked_icon(read_icon(entry, Uploads()))


def _rules(entry: Mapping[str, Any]) -> Rules:
    with blaming("The saved board, rules"):
        if entry["finish"] not in FINISHES:
            raise InputError(f"finish is {quoted(entry['finish'])}; use {either(FINISHES)}.")
        dice, faces = map(int, entry["dice"].split("d"))
        seconds = float(entry["turn_seconds"])
        if not 0.1 <= seconds <= 3600:
            raise InputError(f"turn_seconds is {seconds:g}; make it 0.1 to 3600.")
        dice, faces = _whole(dice, "the number of dice", 1, MOST_DICE), _whole(faces, "their faces", 2, MOST_FACES)
        return Rules(entry["finish"], dice, faces, _whole(entry["players"], "players", 1, MOST_PLAYERS), seconds)


def _layout(entry: Mapping[str, Any], squares: list[Mapping[str, Any]]) -> BoardLayout:
    import shapely

    if entry["name"] not in LAYOUTS:
        raise ValueError(f"the layout is not {either(LAYOUTS)}")
    floor = _pair(entry["floor"], "floor", (_LARGEST_FLOOR,) * 2, 1) if entry["name"] in FLOORS else None
    area = Box(*_numbers(entry["area"], (4,), "area").tolist())
    road_width = float(_numbers(entry["road_width"], (), "road_width", least=0.05))
    if min(area.width, area.height) < road_width:
        raise ValueError("the area is narrower than the road")
    places = []
    for number, square in enumerate(squares):
        corners = min(max(len(square["outline"]), 3), _MOST_CORNERS)
        outline = _numbers(square["outline"], (corners, 2), f"the outline of square {number}")
        if shapely.Polygon(outline).area < road_width**2 / 100:
            raise ValueError(f"the outline of square {number} holds nothing")
        x, y = _numbers(square["centre"], (2,), f"the centre of square {number}").tolist()
        tile = _pair(square["tile"], f"the tile of square {number}", (floor[0] - 1, floor[1] - 1)) if floor else None
        places.append(Place((x, y), outline, tile))
    return BoardLayout(entry["name"], tuple(places), road_width, area, floor)


def _pair(value: Any, name: str, most: tuple[int, int], least: int = 0) -> tuple[int, int]:
    across, down = value
    with blaming("The saved board"):
        return _whole(across, name, least, most[0]), _whole(down, name, least, most[1])
