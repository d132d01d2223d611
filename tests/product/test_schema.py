"""The published JSON Schema is current, and a validator that we did not write agrees with it."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import mazeart
from mazeart.kinds import saved_schema

TESTS = Path(__file__).parents[1]
PUBLISHED = (TESTS.parent / "docs" / "reference" / "saved.schema.json").read_text("utf-8")
SCHEMA = json.loads(PUBLISHED)
VALIDATOR = Draft202012Validator(SCHEMA)
MADE = [
    ("maze", {"cell": "20mm", "ends": "centre", "set": "palette.ink=navy"}),
    ("maze", {"size": 5, "grid": "circle", "weave": 1, "word": "GO"}),
    ("tilemap", {"size": 6, "rooms": 1}),
    ("board", {"squares": 14, "forks": 1}),
    ("board", {"squares": 10, "layout": "walk", "events": "none"}),
    ("book", {"count": 2, "size": 4, "difficulty": "1-2", "answers": "none"}),
]


def test_the_published_schema_is_current():
    assert saved_schema() == PUBLISHED, "run python docs/make.py"
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", sorted(TESTS.glob("stored/*/*.json")), ids=lambda path: path.name)
def test_stored_files_fit(path):
    VALIDATOR.validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize(("kind", "options"), MADE, ids=str)
def test_what_we_write_fits_and_has_no_key_that_is_not_described(kind, options):
    closed = {
        name: part | {"additionalProperties": name == "SavedPuzzleRecipe"} for name, part in SCHEMA["$defs"].items()
    }
    Draft202012Validator(SCHEMA | {"$defs": closed}).validate(getattr(mazeart, kind)(seed=1, **options).to_dict())


@pytest.mark.parametrize("change", [{"walls": [[0, 2]]}, {"start": [1]}, {"kind": "maze"}, {"solution": 3}], ids=str)
def test_damage_does_not_fit(change):
    assert not VALIDATOR.is_valid(mazeart.tilemap(size=2, seed=1).to_dict() | change)
