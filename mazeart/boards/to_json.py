"""A board as the keys that saved.py describes."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mazeart.boards.game.analysis import Analysis
from mazeart.boards.game.track import Square, Track
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.core.assets import Asset
from mazeart.core.units import Paper
from mazeart.themes.values import icon_text
from mazeart.words import base_language

if TYPE_CHECKING:
    from mazeart.boards.events.cards import Pack

_FIGURES = ("mean_turns", "median_turns", "p90_turns", "seat_wins", "minutes", "minutes_to_last", "landing")


class PlacedBoard(NamedTuple):
    track: Track
    """Read back without captions, which follow from the effects and the language."""
    layout: BoardLayout
    paper: Paper
    title: str
    """The title that the board has without --title."""
    lang: str
    pack: "Pack | None" = None


def board_to_json(board: PlacedBoard, analysis: Analysis, page: tuple[float, float]) -> dict[str, Any]:
    track, layout, rules = board.track, board.layout, board.track.rules
    # A picture is held once, however many squares show it.
    pictures = list(dict.fromkeys(icon_text(each.icon) for each in track.squares if isinstance(each.icon, Asset)))
    return {
        "page_mm": page,
        "start": 0,
        "goal": track.goal,
        "rules": {
            "finish": rules.finish,
            "dice": rules.dice_text,
            "players": rules.players,
            "turn_seconds": rules.turn_seconds,
            **({"right_answers": rules.right_answers} if board.pack else {}),
        },
        "analysis": {name: getattr(analysis, name) for name in _FIGURES},
        "default_title": board.title,
        "lang": base_language(board.lang),
        "squares": [_square_to_json(*both, pictures) for both in zip(track.squares, layout.places, strict=True)],
        "layout": {
            "name": layout.name,
            "paper_mm": [float(board.paper.width), float(board.paper.height)],
            "area": [float(side) for side in layout.area],
            "road_width": float(layout.road_width),
            "floor": layout.floor,
        },
        **({"pictures": pictures} if pictures else {}),
        **_cards_to_json(board.pack),
    }


def _cards_to_json(pack: "Pack | None") -> dict[str, Any]:
    if not pack:
        return {}
    from mazeart.decks.to_json import deck_to_json

    return {"cards": deck_to_json(pack.deck)}


def _square_to_json(square: Square, place: Place, pictures: list[str]) -> dict[str, Any]:
    effect = square.effect and {name: value for name, value in vars(square.effect).items() if value is not None}
    icon = pictures.index(icon_text(square.icon)) if isinstance(square.icon, Asset) else square.icon
    entry: dict[str, Any] = {"label": square.label, "text": square.text, "effect": effect, "icon": icon}
    entry |= {"writable": True} if square.writable else {}
    entry |= {"large": True} if square.large else {}
    entry |= {"next": square.next, "centre": [float(side) for side in place.centre]}
    entry |= {"tile": [int(side) for side in place.tile]} if place.tile else {}
    return entry | {"outline": np.ascontiguousarray(place.outline, np.float64)}
