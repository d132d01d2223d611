"""The model of a saved rule, and the way from it."""

from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple, NoReturn

import numpy as np
from pydantic import Field, create_model

from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import Count, SavedModel, checked, key
from mazeart.core.validation import one_of
from mazeart.mazes.model import Maze
from mazeart.mazes.own_passages import check_cells, links_between
from mazeart.mazes.puzzles.kinds import PUZZLES, puzzle_kind
from mazeart.mazes.rule import Question, Rule, Thing, Way
from mazeart.mazes.saved_gap import SavedGap, gap_from_json
from mazeart.themes.values import read_icon

Label = Annotated[str, Field(max_length=limits.TEXT_LENGTH.most)]


class SavedWay(SavedModel):
    to: Count = key("The cell next door.")
    label: Label


class SavedQuestion(SavedModel):
    cell: Count
    text: Label
    answer: Label
    ways: list[SavedWay]


class SavedThing(SavedModel):
    type: Literal["key", "door", "item", "hazard"]
    id: Count = key("A key opens the door of its id.")
    cell: Count


class SavedRule(SavedModel):
    kind: Annotated[str, one_of(*PUZZLES)]
    terms: dict[str, Any] = key("What else this kind needs.", {})
    entrances: list[SavedGap] = key("One for each of `starts`.", [])
    art: dict[str, str] = key("Its pictures: a figure's name, an emoji or a data URL.", {})


class RuleKeys(SavedModel):
    labels: list[Label] = key('The text of each cell, "" for none.', [])
    questions: list[SavedQuestion] = key("Each junction's question, and the answers on its ways.", [])
    objects: list[SavedThing] = key("Keys, doors, and things to gather or to avoid.", [])
    starts: list[Count] = key("Where there are several. `start` is the one that arrives.", [])
    rule: SavedRule | None = key("Only in a puzzle that has one.", None)


class _NoTerms(NamedTuple):
    pass


class _Art(dict[str, str | Asset]):
    """Only its kind's drawing knows which pictures a rule needs."""

    def __missing__(self, name: str) -> NoReturn:
        raise InputError("saved.missing").at(f"rule.art.{name}")


def ruled(maze: Maze, saved: RuleKeys, own: SavedRule) -> Maze:
    """The maze with its rule, and the one solution that keeps it."""
    rule = _unsolved(maze, saved, own)
    shown = [name for name in RuleKeys.model_fields if getattr(saved, name)]
    try:
        found = list(islice(puzzle_kind(rule.kind).solutions(replace(maze, rule=rule)), 2))
    except (LookupError, ValueError, ArithmeticError):
        # A kind trusts its keys to agree with each other, as they do when it has made them.
        raise InputError("saved.rule_lacks_parts", kind=rule.kind).at(shown[0]) from None
    if len(found) != 1:
        raise InputError("saved.several_ways" if found else "saved.no_way_by_rule", keys=shown).at(shown[0])
    return replace(maze, rule=replace(rule, solution=tuple(map(int, found[0]))))


def _unsolved(maze: Maze, saved: RuleKeys, own: SavedRule) -> Rule:
    grid = maze.grid
    if saved.labels and len(saved.labels) != grid.cell_count:
        raise InputError("saved.not_one_each", count=grid.cell_count).at("labels")
    cells = [each.cell for each in saved.questions], [each.cell for each in saved.objects], saved.starts
    for name, numbers in zip(("questions", "objects", "starts"), cells, strict=True):
        with blaming(name):
            check_cells(grid, np.array(numbers, np.int64))
    with blaming("questions"):
        links_between(grid, np.array([(each.cell, way.to) for each in saved.questions for way in each.ways], np.int64))
    if len(own.entrances) != len(saved.starts):
        raise InputError("saved.not_one_each", count=len(saved.starts)).at("rule.entrances")
    with blaming("rule.art"):
        art = _Art({name: read_icon(text, Uploads()) for name, text in own.art.items()})
    return Rule(
        own.kind,
        (),
        checked(_with_terms(own.kind), {"rule": {"terms": own.terms}}).rule.terms,
        tuple(saved.labels),
        tuple(
            Question(each.cell, each.text, each.answer, tuple(Way(way.to, way.label) for way in each.ways))
            for each in saved.questions
        ),
        tuple(Thing(each.type, each.id, each.cell) for each in saved.objects),
        tuple(gap_from_json(gap, "starts", grid, cell) for gap, cell in zip(own.entrances, saved.starts, strict=True)),
        art,
    )


@cache
def _with_terms(kind: str) -> Any:
    """Nested as in the file, so that an error has the whole path."""
    terms = getattr(puzzle_kind(kind), "Terms", _NoTerms)
    rule = create_model("Terms", __base__=SavedModel, terms=(terms, ...))
    return create_model("Ruled", __base__=SavedModel, rule=(rule, ...))
