"""The model of a saved board, which may have been edited by hand, and the board that it holds."""

from dataclasses import replace
from typing import Annotated, Literal, get_args

import numpy as np
from pydantic import Field, SkipValidation, StrictInt

from mazeart.boards.events.cards import Pack
from mazeart.boards.events.table import checked_icon, printable
from mazeart.boards.game.actions import PLAIN_KINDS, effect_of
from mazeart.boards.game.roads import Roads, Span
from mazeart.boards.game.track import (
    FINISHES,
    MOST_DICE,
    MOST_FACES,
    MOST_PLAYERS,
    RIGHT_ANSWERS,
    Action,
    Effect,
    Kind,
    Rules,
    Square,
    read_dice,
)
from mazeart.boards.layout.catalogue import FLOORS, LAYOUTS
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.boards.to_json import PlacedBoard
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import Count, SavedModel, derived, key
from mazeart.core.units import Box, Paper
from mazeart.core.validation import one_of
from mazeart.decks.saved import SavedRows, deck_from_json
from mazeart.product.language import read_language
from mazeart.product.saved import SavedFile
from mazeart.themes.values import read_icon, saved_icon
from mazeart.words import PRINTED_LANGUAGES

_Length = Annotated[float, Field(ge=0, le=limits.PAGE_SIDE.most + 100)]
_PaperSide = Annotated[_Length, Field(ge=20)]
_FloorSide = Annotated[int, Field(strict=True, ge=1, le=1000)]


class SavedEffect(SavedModel):
    kind: Annotated[Kind, one_of(*get_args(Kind))]
    to: Count | None = key("For forward, back and goto: the index of the square to move to.", None)
    turns: Count | None = key("For skip: the turns missed.", None, le=10**6)


class SavedSquare(SavedModel):
    label: SkipValidation[str] = derived("Its printed number, such as 12, or A1 on a fork.")
    text: str | None = key("Its words, with furigana as 漢字《かんじ》.")
    effect: SavedEffect | None
    icon: str | StrictInt | None = key("An emoji, or an index into pictures.", None)
    writable: bool = key("Whether it is left empty, to be written in.", False)
    large: bool = key("Whether it is a landmark, with room for a photo.", False)
    next: list[Count] = key("The index of each square that follows, the main road first.")
    centre: tuple[_Length, _Length]
    tile: tuple[Count, Count] | None = key("Its column and row, on a floor of tiles.", None)
    outline: list[tuple[_Length, _Length]] = Field(min_length=3, max_length=2000)


class SavedRules(SavedModel):
    finish: Annotated[str, one_of(*FINISHES)]
    dice: str = key("How many dice, and their faces, as in 2d6, or the numbers on one die, as in 1,1,2,2,3,3.")
    players: StrictInt = Field(ge=1, le=MOST_PLAYERS)
    turn_seconds: float = Field(ge=0.1, le=3600)
    right_answers: float = key("The per cent of the cards' questions that count as right.", RIGHT_ANSWERS, ge=0, le=100)


class SavedAnalysis(SavedModel):
    mean_turns: float = key("For one player, as are the median and the 90th percentile.")
    median_turns: int
    p90_turns: int
    seat_wins: list[float] = key("Each player's chance to win, in the order of play.")
    minutes: float = key("Until the first player finishes.")
    minutes_to_last: float
    landing: list[float] = key("For each square, how many of one player's rolls end on it in a game.")


class SavedLayout(SavedModel):
    name: Annotated[str, one_of(*LAYOUTS)]
    paper_mm: tuple[_PaperSide, _PaperSide]
    area: tuple[_Length, _Length, _Length, _Length] = key("The left, top, right and bottom of the road's room.")
    road_width: _Length = Field(ge=0.05)
    floor: tuple[_FloorSide, _FloorSide] | None = key("The columns and rows of a floor of tiles.", None)


class SavedBoard(SavedFile):
    kind: Literal["board"]
    page_mm: SkipValidation[tuple[float, float]] = derived("The page's width and height.")
    start: Count = key("Always 0.")
    goal: Count = key("The index of the main road's last square. The squares of forks follow it.", ge=1)
    rules: SavedRules
    analysis: SkipValidation[SavedAnalysis] = derived("How the game plays.")
    default_title: str | None = key("The title that it has unless one is given.")
    lang: Annotated[str, one_of(*PRINTED_LANGUAGES)]
    squares: list[SavedSquare]
    layout: SavedLayout
    pictures: list[str] = key("The user's pictures, as data: addresses.", [])
    cards: SavedRows | None = key("The deck that card squares draw from.", None)


def board_from_json(saved: SavedBoard) -> PlacedBoard:
    limits.SQUARES.check(max(saved.goal, len(saved.squares) / 2), "saved.too_big", key="squares")
    roads = _roads(saved)
    with blaming("pictures"):
        pictures = [_icon(text) for text in saved.pictures]
    with blaming("cards"):
        pack = Pack(deck_from_json(saved.cards)) if saved.cards else None
    contents = {}
    for number, square in enumerate(saved.squares):
        with blaming(f"squares[{number}]"):
            text, icon = printable(square.text or ""), saved_icon(square.icon, pictures, _icon)
            effect = _effect(square.effect, number, roads) if square.effect else None
            if effect and effect.kind == "card" and not pack:
                raise InputError("cards.no_saved_deck")
        writable = square.writable and not (text or effect or icon)
        contents[number] = Square("", (), text, effect, icon, writable=writable, large=square.large)
    width, height = saved.layout.paper_mm
    return PlacedBoard(
        roads.track(_rules(saved.rules, pack), contents),
        _layout(saved.layout, saved.squares),
        Paper(f"{width:g}x{height:g}mm", width, height),
        printable(saved.default_title or ""),
        _language(saved),
        pack,
    )


def _language(saved: SavedBoard) -> str:
    """The one that its squares are written in. A user's own words are in the recipe."""
    own = saved.recipe.get("lang")
    return read_language(own, Uploads()) if isinstance(own, dict) else saved.lang


def _roads(saved: SavedBoard) -> Roads:
    """The roads that `next` describes, which must be a main road and forks."""
    goal, onward = saved.goal, [tuple(square.next) for square in saved.squares]
    leaves = {side: square for square, sides in enumerate(onward[:goal]) for side in sides[1:]}
    spans: list[Span] = []
    first = goal + 1
    for square in range(goal + 1, len(onward)):
        if onward[square] != (square + 1,):
            if len(onward[square]) != 1 or not leaves.get(first, goal) < onward[square][0] <= goal:
                raise InputError("saved.fork_leads_nowhere").at(f"squares[{square}].next")
            spans.append((leaves[first], onward[square][0], square + 1 - first))
            first = square + 1
    roads = Roads(goal, spans)
    if saved.start != 0 or roads.next != onward:
        raise InputError("saved.not_a_road")
    return roads


def _effect(saved: SavedEffect, square: int, roads: Roads) -> Effect:
    kind, to = saved.kind, saved.to
    if square in (0, roads.goal):
        raise InputError("saved.effect_at_an_end")
    if kind in PLAIN_KINDS:
        return Effect(kind)
    if kind == "skip":
        if saved.turns is None:
            raise InputError("saved.missing").at("effect.turns")
        return effect_of(Action(kind, saved.turns), square, roads)
    if to is None or to >= len(roads):
        raise InputError("saved.no_such_square", last=len(roads) - 1).at("effect.to")
    effect = effect_of(Action("goto", target=roads.labels[to]), square, roads)
    if kind != "goto" and roads.steps_to(square, to, kind == "forward") is None:
        raise InputError("saved.never_leads_there", kind=kind, label=roads.labels[to]).at("effect.to")
    return replace(effect, kind=kind)


def _icon(saved: str) -> str | Asset:
    return checked_icon(read_icon(saved, Uploads()))


def _rules(saved: SavedRules, pack: Pack | None) -> Rules:
    try:
        dice = read_dice(saved.dice)
    except InputError:
        error = InputError("saved.not_dice", typed=saved.dice, dice=MOST_DICE, faces=MOST_FACES)
        raise error.at("rules.dice") from None
    draws = pack.draws(saved.right_answers) if pack else ()
    return replace(
        dice, draws=draws, **saved.model_dump(include={"finish", "players", "turn_seconds", "right_answers"})
    )


def _layout(saved: SavedLayout, squares: list[SavedSquare]) -> BoardLayout:
    import shapely

    area, floor = Box(*saved.area), saved.floor if saved.name in FLOORS else None
    if saved.name in FLOORS and not floor:
        raise InputError("saved.missing").at("layout.floor")
    if min(area.width, area.height) < saved.road_width:
        raise InputError("saved.area_too_narrow").at("layout.area")
    places = []
    for number, square in enumerate(squares):
        outline, tile = np.array(square.outline), square.tile if floor else None
        if shapely.Polygon(outline).area < saved.road_width**2 / 100:
            raise InputError("saved.outline_holds_nothing").at(f"squares[{number}].outline")
        if floor and not (tile and tile[0] < floor[0] and tile[1] < floor[1]):
            raise InputError("saved.tile_off_the_floor", columns=floor[0], rows=floor[1]).at(f"squares[{number}].tile")
        places.append(Place(square.centre, outline, tile))
    return BoardLayout(saved.name, tuple(places), saved.road_width, area, floor)
