"""Every option, choice and label has its words in both languages, in mazeart/server/static/words/."""

import json
import re
from pathlib import Path

import pytest

import mazeart.server
from mazeart import InputError
from mazeart.server.jobs import Order
from mazeart.server.studio.form import forms
from mazeart.server.studio.preview import preview

STATIC = Path(mazeart.server.__file__).parent / "static"
WORDS = {lang: json.loads((STATIC / "words" / f"{lang}.json").read_text("utf-8")) for lang in ("en", "ja")}
JAPANESE = re.compile("[ぁ-ヶ一-龥]")


def choices_shown(schema):
    single = schema.get("items", schema)
    is_typed = schema["x-mazeart"]["metavar"] in ("SEED", "LENGTH", "WxH", "OUT.pdf")
    return [] if is_typed else [str(each) for each in single.get("enum", single.get("examples", []))]


@pytest.mark.parametrize("kind", forms())
def test_every_option_has_its_japanese_words(kind):
    """English falls back on the schema's own words."""
    words, form, lacking = WORDS["ja"], forms()[kind], []
    for name, schema in form["options"].items():
        own = words["options"].get(name, {}) | words["options"].get(f"{kind}.{name}", {})
        choices = words["options"].get(own.get("choicesOf"), own).get("choices", {})
        lacking += [f"{name}: {part}" for part in ("label", "help") if not JAPANESE.search(own.get(part, ""))]
        lacking += [f"{name}: choice {each}" for each in choices_shown(schema) if each not in choices]
        lacking += [f"group {group}" for group in [schema["x-mazeart"]["group"]] if group not in words["groups"]]
    lacking += [f"format {format}" for format in form["formats"] if format not in words["formats"]]
    assert not lacking, "add these to mazeart/server/static/words/ja.json"


def test_no_words_are_left_for_an_option_that_is_gone():
    known = {key for kind, form in forms().items() for name in form["options"] for key in (name, f"{kind}.{name}")}
    assert set(WORDS["en"]["options"]) <= set(WORDS["ja"]["options"]) <= known


def test_the_page_has_the_same_words_and_blanks_in_both_languages():
    def blanks(lang):
        page = WORDS[lang]["page"]
        return {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in page.items() if not key.endswith("1")}

    assert blanks("en") == blanks("ja")
    source = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.*") if path.suffix in (".js", ".html"))
    assert set(re.findall(r'(?:say\(|data-word=|data-label=)"([\w.]+)"', source)) <= set(blanks("ja"))


def table(rows, **options):
    return "board", {"events": "e.csv", "squares": 20} | options, {"e.csv": f"square,text,effect,icon\n{rows}"}


MISTAKES = [
    ("maze", {"dpi": 3}),
    ("maze", {"dpi": "3.5"}),
    ("maze", {"size": "0x3"}),
    ("maze", {"size": 9000}),
    ("maze", {"size": 2, "shape": "cat"}),
    ("maze", {"size": 300, "paper": "a6"}),
    ("maze", {"size": 3, "word": "abcdefghijklmnopqrstuvwxyz"}),
    ("maze", {"shape": "hart"}),
    ("maze", {"shape": "a.png"}, {"a.png": "x"}),
    ("maze", {"paper": "foo"}),
    ("maze", {"cell": "abc"}),
    ("maze", {"cell": "0.2mm"}),
    ("maze", {"title": "\ue000"}),
    ("maze", {"set": "palette.inc=red"}),
    ("book", {"count": 5000}),
    ("book", {"count": 2, "printer": "kdp"}),
    ("book", {"paper": "a3", "printer": "kdp"}),
    ("book", {"count": 1, "puzzle": 50}),
    ("tilemap", {"rooms": 100}),
    ("tilemap", {"tile": 3}),
    ("tilemap", {"corridor": 2000}),
    ("board", {"squares": 3}),
    ("board", {"squares": 20, "forks": 9}),
    ("board", {"squares": 300, "paper": "a5", "events": "none"}),
    ("board", {"squares": 20, "minutes": 900}),
    ("board", {"minutes": 0}),
    ("board", {"dice": "x"}),
    ("board", {"events": "e.csv"}, {"e.csv": "a,b"}),
    *map(table, ["3,hi,fly", "x,hi", "3,hi,,a.png", "3,hi,,abc", "3,a\n3,b", "90,a", "3,forward 2,back 1"]),
    table("\n".join(f"{square},,start" for square in range(10, 16))),
    *map(table, ["3,a", "2,a\n10,a\n18,a"]),
]


def sentence_for(kind, options, files=None):
    uploads = {name: text.encode() for name, text in (files or {}).items()}
    try:
        (note,) = json.loads(preview(kind, 1, Order(options | {"seed": 1}, uploads)).data)["notes"]
    except InputError as error:
        return re.sub(r"^(--[a-z-]+|e\.csv, row \d+(, cell \w+)?): ", "", str(error))
    return note


def test_the_japanese_sentences_still_match_what_the_service_says():
    sentences = [sentence_for(*mistake) for mistake in MISTAKES]
    patterns = [pattern for pattern, _ in WORDS["ja"]["sentences"]]
    untranslated = [each for each in sentences if not any(re.search(pattern, each) for pattern in patterns)]
    unused = [pattern for pattern in patterns if not any(re.search(pattern, each) for each in sentences)]
    assert (untranslated, unused) == ([], []), "mend the patterns in mazeart/server/static/words/ja.json"
