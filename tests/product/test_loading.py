"""Saved JSON after edits: added keys stay, damage gets a sentence, and our own faults are not blamed on the file."""

import json
from functools import cache
from pathlib import Path

import pytest

import mazeart
from mazeart import kinds

from support import restored

OPTIONS = {
    "maze": {"size": 3, "set": "palette.ink=navy"},
    "tilemap": {"size": 3},
    "board": {"squares": 10},
    "book": {"count": 1, "size": 3},
}
each_kind = pytest.mark.parametrize("kind", OPTIONS)


@cache
def saved(kind):
    return getattr(mazeart, kind)(seed=1, **OPTIONS[kind]).render("json")


def places(value, place=()):
    """Every key, and the first members of each list."""
    yield place
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(2, len(value))):
            yield from places(value[key], (*place, key))


def at(document, place):
    return at(document[place[0]], place[1:]) if place else document


@each_kind
@pytest.mark.parametrize("options", [{}, {"set": "palette.accent=red"}], ids=["same", "changed"])
def test_an_added_key_is_kept_or_refused_by_name(kind, options):
    for place in places(json.loads(saved(kind))):
        document = json.loads(saved(kind))
        if not isinstance(table := at(document, place), dict):
            continue
        table["memo"] = {"by": ["Mia", 2]}
        try:
            again = json.loads(restored(document, **options).render("json"))
        except mazeart.InputError as error:
            assert place[0] in ("recipe", "theme") and "memo" in str(error)
        else:
            assert at(again, place)["memo"] == table["memo"]


def test_a_key_of_ours_that_an_option_drops_stays_dropped():
    again = json.loads(restored(json.loads(saved("maze")) | {"memo": 1}, theme="ice").render("json"))
    assert "theme" not in again and "set" not in again["recipe"] and again["memo"] == 1


def test_a_key_that_cannot_be_written_is_refused_by_name():
    with pytest.raises(mazeart.InputError, match="added key 'memo'"):
        restored(json.loads(saved("maze")) | {"memo": 10**30}).render("json")


@each_kind
def test_any_damage_loads_or_gets_a_sentence(kind):
    refused = 0
    for place in list(places(json.loads(saved(kind))))[1:]:
        if place[0] == "theme" and len(place) > 2:
            continue
        for value in ..., None, "x", -1, 1e300, [[]], {"a": 1}:
            document = json.loads(saved(kind))
            table = at(document, place[:-1])
            table[place[-1]] = value
            if value is ...:
                del table[place[-1]]
            try:
                restored(document)
            except mazeart.InputError as error:
                refused += 1
                assert "\n" not in str(error) + error.worded("ja")
    assert refused > 50


@pytest.mark.parametrize(
    ("kind", "place", "value", "code", "key"),
    [
        ("maze", ("exit", "middle"), ..., "saved.missing", "exit.middle"),
        ("maze", ("grid", "size", 1), ..., "saved.missing", "grid.size[1]"),
        ("maze", ("passages", 1), [1], "saved.not_rows_of", "passages"),
        ("maze", ("recipe",), [], "saved.not_an_object", "recipe"),
        ("tilemap", ("walls", 2, 1), 2, "saved.not_whole_numbers", "walls"),
        ("board", ("squares", 3, "next"), 4, "saved.not_a_list", "squares[3].next"),
        ("book", ("puzzles", 0, "recipe", "seed"), ..., "saved.missing", "puzzles[0].recipe.seed"),
        ("book", ("puzzles", 0, "goal"), 9, "product.no_such_cell", "puzzles[0]: goal"),
    ],
)
def test_damage_is_named_by_its_key(kind, place, value, code, key):
    document = json.loads(saved(kind))
    at(document, place[:-1])[place[-1]] = value
    if value is ...:
        del at(document, place[:-1])[place[-1]]
    with pytest.raises(mazeart.InputError) as raised:
        restored(document)
    assert raised.value.code == code
    assert str(raised.value).removeprefix("saved.json: ").startswith(f"{key}: ")


def test_a_fault_of_ours_inside_a_model_is_raised_as_itself(monkeypatch):
    monkeypatch.setattr("mazeart.core.saved._array", lambda *_, **__: int("ours"))
    with pytest.raises(ValueError, match="ours") as raised:
        restored(json.loads(saved("tilemap")))
    assert raised.type is ValueError


@each_kind
@pytest.mark.parametrize("fault", [KeyError, TypeError, ValueError])
def test_a_fault_of_ours_is_raised_as_itself(folder, monkeypatch, kind, fault):
    def fail(*_):
        raise fault("ours")

    Path("a.json").write_bytes(saved(kind))
    monkeypatch.setattr(kinds.product_class(kind), "__init__", fail)
    with pytest.raises(fault) as raised:
        mazeart.load("a.json")
    assert raised.type is fault
