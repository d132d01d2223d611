"""Every option, choice and label has its words in both languages, in mazeart/server/static/words/."""

import json
import re
from pathlib import Path

import pytest

import mazeart.server
from mazeart.server.studio.drawings import groups
from mazeart.server.studio.form import forms

STATIC = Path(mazeart.server.__file__).parent / "static"
WORDS = {lang: json.loads((STATIC / "words" / f"{lang}.json").read_text("utf-8")) for lang in ("en", "ja")}
JAPANESE = re.compile("[ぁ-ヶ一-龥]")


def choices_shown(form, name):
    single = form["options"][name].get("items", form["options"][name])
    listed = form["pictured"].get(name) or single.get("enum") or single.get("examples", []) * (name in form["named"])
    return [str(each) for each in listed]


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize("kind", forms())
def test_every_option_has_its_words(kind, lang):
    """In English, a choice may go by its own name."""
    words, form, lacking = WORDS[lang], forms()[kind], []
    options, is_worded = words["options"], JAPANESE.search if lang == "ja" else bool
    for name, schema in form["options"].items():
        own = options.get(name, {}) | options.get(f"{kind}.{name}", {})
        lenders = [*own.get("choicesOf", "").split(), name, f"{kind}.{name}"]
        choices = {choice for each in lenders for choice in options.get(each, {}).get("choices", ())}
        lacking += [f"{name}: {part}" for part in ("label", "help") if not is_worded(own.get(part, ""))]
        lacking += [f"{name}: {each}" for each in choices_shown(form, name) if lang == "ja" and each not in choices]
        lacking += [f"group {group}" for group in [schema["x-mazeart"]["group"]] if group not in words["groups"]]
    lacking += [f"format {format}" for format in form["formats"] if format not in words["formats"]]
    for name, table in form["tables"].items():
        columns = [each for each in (*table["columns"], *table["more"]) if each not in options]
        lacking += [
            key for key in (f"tableHelp.{name}", *(f"column.{each}" for each in columns)) if key not in words["page"]
        ]
    assert not lacking, f"add {lacking} to mazeart/server/static/words/{lang}.json"


def test_no_words_are_left_for_an_option_that_is_gone():
    known = {key for kind, form in forms().items() for name in form["options"] for key in (name, f"{kind}.{name}")}
    assert set(WORDS["en"]["options"]) <= set(WORDS["ja"]["options"]) <= {*known, "encoding"}


def test_the_page_has_the_same_words_and_blanks_in_both_languages():
    def blanks(lang):
        page = WORDS[lang]["page"]
        return {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in page.items() if not key.endswith("1")}

    assert blanks("en") == blanks("ja")
    own = [path for path in STATIC.rglob("*.*") if path.suffix in (".js", ".html")]
    assert {f"drawings.{group}" for group in groups()} <= set(blanks("ja"))
    source = "".join(path.read_text("utf-8") for path in own)
    assert set(re.findall(r'(?:say\(|data-word=|data-label=)"([\w.]+)"', source)) <= set(blanks("ja"))
