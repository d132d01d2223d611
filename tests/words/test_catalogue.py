"""Every message exists in every language, takes the values that it is given, and is used."""

import ast
import pickle
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import mazeart
from mazeart.core.errors import InputError
from mazeart.words import LANGUAGES, OptionName, Phrase, as_flag, catalogue
from mazeart.words.languages import printed_word

PACKAGE = Path(mazeart.__file__).parent
AREAS = sorted(path.stem for path in (PACKAGE / "words" / "en").glob("*.toml"))
CODE = re.compile(rf"({'|'.join(AREAS)})\.[a-z0-9_]+")
# Which argument is the code, and the values that the callee adds.
TAKERS = {
    "InputError": (0, set()),
    "NeedlessOptionError": (0, set()),
    "Phrase": (0, set()),
    "check": (1, {"need", "amount", "most"}),
}


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


@cache
def source_nodes():
    return [(path, node) for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


@pytest.mark.parametrize("lang", LANGUAGES[1:])
@pytest.mark.parametrize("area", AREAS)
def test_each_language_has_every_message_with_the_same_values_and_options(area, lang):
    english, other = catalogue(area, "en"), catalogue(area, lang)
    assert other.keys() == english.keys()
    for key, message in english.items():
        assert fields(other[key]) == fields(message), key
        assert set(re.findall(r"`(--\S+?)[` ]", other[key])) == set(re.findall(r"`(--\S+?)[` ]", message)), key


@pytest.mark.parametrize("area", AREAS)
def test_backticks_hold_options_and_nothing_else(area):
    for lang in LANGUAGES:
        for key, message in catalogue(area, lang).items():
            pieces = message.split("`")
            assert len(pieces) % 2 and all(piece.startswith("--") for piece in pieces[1::2]), key


def test_every_error_has_a_code_and_gives_the_values_that_its_message_takes():
    faults = []
    for path, node in source_nodes():
        name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
        if name not in TAKERS or len(node.args) <= TAKERS[name][0]:
            continue
        code, given = node.args[TAKERS[name][0]], {each.arg for each in node.keywords} | TAKERS[name][1]
        if isinstance(code, ast.Constant):
            area, _, key = code.value.partition(".")
            message = catalogue(area, "en").get(key) if area in AREAS else None
            message = printed_word(code.value, "en") if message is None else message
            if message is None or (None not in given and not fields(message) <= given):
                faults.append(f"{path}:{node.lineno}")
        elif isinstance(code, ast.JoinedStr) and " " in ast.unparse(code):
            faults.append(f"{path}:{node.lineno}")
    assert not faults


def test_every_message_is_used():
    texts = {node.value for _, node in source_nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    # A family of codes is picked by its ending, as in f"core.unit_{unit}".
    families = tuple(text for text in texts if CODE.fullmatch(text) and text.endswith("_"))
    codes = {f"{area}.{key}" for area in AREAS for key in catalogue(area, "en")}
    assert {code for code in codes - texts if not code.startswith(families)} == set()


def test_each_front_end_names_options_its_own_way_and_leaves_the_users_text_alone():
    error = InputError("core.row", file="`--x` {y}.csv", row=OptionName("per_page", "2")).at(OptionName("name_line"))
    assert str(error) == "name_line: `--x` {y}.csv, row per_page=2"
    assert error.worded("en", as_flag) == "--name-line: `--x` {y}.csv, row --per-page 2"
    assert error.worded("ja") == "name_line：`--x` {y}.csv の per_page=2 行目"


def test_an_error_crosses_processes_whole():
    error = InputError("core.place", "size", place=Phrase("core.row", file="a.csv", row=3)).at("b.toml")
    arrived = pickle.loads(pickle.dumps(error))
    assert (arrived.code, arrived.option, str(arrived)) == ("core.place", "size", "b.toml: a.csv, row 3: ")
