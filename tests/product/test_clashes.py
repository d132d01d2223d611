"""Options say what they clash with and what they need, and both the check and the studio follow."""

import pytest

from mazeart import InputError, kinds
from mazeart.core.assets import Folder
from mazeart.product.option import spelt_out, traits
from mazeart.server.studio.form import forms
from mazeart.words import LANGUAGES, Phrase


@pytest.mark.parametrize("kind", kinds.KINDS)
def test_every_rule_names_an_option_and_every_reason_has_words(kind):
    known = {name for each in kinds.KINDS for name in kinds.recipe_class(each).model_fields}
    for field in kinds.recipe_class(kind).model_fields.values():
        own = traits(field)
        named = [*own.displaces, *own.brings, *(each for others in own.clashes.values() for each in others)]
        assert {spelt_out(each)[0] for each in named} <= known
        assert spelt_out(own.needs or "seed")[0] in kinds.recipe_class(kind).model_fields
        assert all(Phrase(reason).worded(lang) for reason in own.clashes for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("kind", "options", "code", "rule"),
    [
        ("maze", {"difficulty": 2, "braid": 1}, "clash", (("difficulty",), ("braid",))),
        (
            "maze",
            {"split": "a4", "printer": "shop"},
            "clash",
            (("split",), ("printer", "kdp", "shop", "gamecrafter", "tabletop")),
        ),
        ("tilemap", {"floor": 0}, "needs", ("sheet",)),
        ("board", {"size": 9}, "size_without_floor", ("layout", "grid", "walk", "cave")),
        ("board", {"fill": True}, "needs", ("events", "events.csv")),
    ],
)
def test_what_is_refused_is_also_a_rule_of_the_studio(kind, options, code, rule):
    with pytest.raises(InputError) as refusal:
        kinds.recipe_class(kind).parse(options, Folder())
    name = next(iter(options))
    assert (refusal.value.code, refusal.value.option) == (f"options.{code}", name)
    assert rule in forms()[kind]["clashes"] or rule == forms()[kind]["needs"][name]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("board", {"minutes": 10, "squares": 30}),
        ("book", {"shape": "cat", "text": "A", "names": ["Anna"], "count": 3, "difficulty": 2, "author": "A"}),
        ("maze", {"weave": 0, "grid": "triangle", "split": "a4", "printer": "home"}),
    ],
)
def test_what_only_the_studio_keeps_apart_is_not_refused(kind, options):
    assert kinds.recipe_class(kind).parse(options, Folder()).saved().keys() >= options.keys()
