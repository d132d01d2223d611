from pathlib import Path

import fontpkg_cinzel
import pytest

from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.text.faces import FACES
from mazeart.drawing.text.fitting import fit_box
from mazeart.drawing.text.fonts import CJK, EMOJI, LATIN
from mazeart.drawing.text.shaping import shape
from mazeart.themes.theme import changed_theme, load_theme, theme_from_tables

FILES = Uploads({"own.ttf": (Path(fontpkg_cinzel.__file__).parent / FACES["cinzel"].file).read_bytes()})


def fonts_of(text, typeface):
    return {glyph.font.file for glyph in shape(text, typeface=typeface).glyphs}


@pytest.mark.parametrize("face", FACES)
def test_every_face_sets_western_european_text(face):
    assert fonts_of("Zoë’s café, señor · 12 größer!", face) == {face}


@pytest.mark.parametrize(
    ("text", "fonts"),
    [
        ("Głodny żółw", {"baloo-2"}),
        ("Maze 1: Λαβύρινθος", {"noto-sans-bold"}),
        ("Лабиринт ABC", {"noto-sans-bold"}),
        ("ABC の めいろ 2", {CJK}),
        ("Hungry 🐰 Rabbit ❤️", {"lilita-one", EMOJI}),
        ("Cafe\u0301", {"lilita-one"}),
    ],
)
def test_a_line_falls_back_as_a_whole(text, fonts):
    assert fonts_of(text, "lilita-one") == fonts


def test_the_lines_of_a_wrapped_title_share_a_face():
    lines = fit_box("Maze\nЛабиринт", Box(0, 0, 100, 40), 15, "lilita-one")
    assert [fonts_of(line.text, line.typeface) for line in lines] == [{"noto-sans-bold"}] * 2


def test_an_own_title_font_falls_back_by_line_and_an_own_font_by_character():
    theme = load_theme("paper", ["text.font=own.ttf", "text.title_font=own.ttf"], FILES)
    assert fonts_of("A Ж", theme.text.font) == {"own.ttf", LATIN}
    assert fonts_of("A", theme.text.title_face) == {"own.ttf"}
    assert fonts_of("A Ж", theme.text.title_face) == {LATIN}
    again = theme_from_tables(theme.tables(), "saved").text.title_face
    assert again.data == FILES.files["own.ttf"]
    assert fonts_of("A Ж", again) == {LATIN}


def test_an_own_font_wins_over_inherited_faces_but_not_over_those_beside_it():
    file = Asset("mine.toml", b'extends = "meadow"\n[text]\nfont = "own.ttf"', FILES)
    for theme in (
        load_theme(file),
        load_theme("meadow", ["text.font=own.ttf"], FILES),
        changed_theme(load_theme("meadow"), ["text.font=own.ttf"], FILES),
    ):
        for text in (theme.text, theme_from_tables(theme.tables(), "saved").text):
            assert text.title_face.data == text.instruction_face.data == FILES.files["own.ttf"]
    both = load_theme("meadow", ["text.title_font=Baloo 2", "text.font=own.ttf"], FILES)
    assert both.text.title_face == "baloo-2"


def test_an_unknown_face_is_refused_with_the_nearest():
    with pytest.raises(InputError, match="nearest is fredoka"):
        load_theme("paper", ["text.title_font=fredokka"])
