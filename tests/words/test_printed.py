"""Every printed word exists in every language, with the same values."""

from pathlib import Path
from string import Formatter

import pytest

import mazeart
from mazeart.words import PRINTED_LANGUAGES, Phrase, catalogue
from mazeart.words.languages import Language, printed_areas, printed_catalogue

WORDS = Path(mazeart.__file__).parent / "words"


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES)
def test_each_language_has_every_printed_word_with_the_same_values(lang):
    assert sorted(path.stem for path in (WORDS / "printed" / lang).iterdir()) == list(printed_areas())
    for area in printed_areas():
        english, other = printed_catalogue(area, "en"), printed_catalogue(area, lang)
        assert other.keys() == english.keys(), area
        for key, message in english.items():
            assert fields(other[key]) == fields(message), f"{area}.{key}"


def test_no_code_is_both_a_printed_word_and_a_message():
    for area in printed_areas():
        if (WORDS / "en" / f"{area}.toml").exists():
            assert not printed_catalogue(area, "en").keys() & catalogue(area, "en").keys()


def worded(message, base, **values):
    return Phrase("maze.start", **values).worded(Language(base, {"maze.start": message}).lang)


@pytest.mark.parametrize(
    ("lang", "singular"), [("en", [1]), ("de", [1]), ("es", [1]), ("fr", [0, 1, 1.5]), ("pt", [0, 1, 1.5])]
)
def test_plurals(lang, singular):
    assert [n for n in (0, 1, 1.5, 2, 21) if worded("{n:one|many}", lang, n=n) == "one"] == singular


def test_numbers_take_each_languages_separators():
    found = {lang: worded("{n:,.1f} {p:.0%}", lang, n=12345.67, p=0.25) for lang in ("en", "de", "fr", "pt")}
    assert found == {"en": "12,345.7 25%", "de": "12.345,7 25\xa0%", "fr": "12\xa0345,7 25\xa0%", "pt": "12.345,7 25%"}


@pytest.mark.parametrize(
    ("lang", "items", "listed"),
    [
        ("es", ["sol", "mar", "isla"], "sol, mar e isla"),
        ("es", ["agua", "hielo"], "agua y hielo"),
        ("zh", ["猫", "狗", "鱼"], "猫、狗和鱼"),
        ("ko", ["별", "나무"], "별과 나무"),
        ("ko", ["나무", "별"], "나무와 별"),
    ],
)
def test_lists(lang, items, listed):
    assert worded("{all:and}", lang, all=items) == listed


def test_korean_particles_follow_the_sound_of_the_value():
    found = [worded("{x:을/를} {x:으로/로}", "ko", x=x) for x in ("집", "길", "나무", 3, 2, 7)]
    assert found == ["집을 집으로", "길을 길로", "나무를 나무로", "3을 3으로", "2를 2로", "7을 7로"]


def test_errors_are_in_english_for_a_language_without_them():
    assert Phrase("core.row", file="a", row=1.5).worded("de") == "a, row 1.5"


@pytest.mark.parametrize(
    ("kind", "options"), [("maze", {"size": 5}), ("book", {"count": 1, "size": 5}), ("board", {"squares": 12})]
)
def test_saved_json_is_drawn_again_in_the_words_of_a_file(tmp_path, kind, options):
    file = tmp_path / "mine.toml"
    file.write_text('extends = "es"\n[maze]\ngoal = "FIN"\n')
    made = getattr(mazeart, kind)(seed=1, **options)
    wanted = made.replace(lang={"extends": "es", "maze": {"goal": "FIN"}}).render("json")
    assert made.replace(lang=file).render("json") == wanted != made.render("json")
    assert mazeart.load(made.to_dict(), lang=str(file)).to_dict()["recipe"]["lang"]["maze.goal"] == "FIN"
