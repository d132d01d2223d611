"""Every option, choice and label has its words in both languages, in mazeart/server/static/words/."""

import json
import re
from pathlib import Path

import pytest

import mazeart.server
from mazeart.server.studio.form import forms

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
