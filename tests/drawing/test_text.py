from pathlib import Path

import manimgx_fonts
import numpy as np
import pytest

import mazeart
from mazeart import InputError
from mazeart.core.assets import Asset
from mazeart.drawing import paths
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Frame, Page, Shape
from mazeart.drawing.text.breaking import words_left_to_right
from mazeart.drawing.text.emoji import line_art, silhouette
from mazeart.drawing.text.fitting import text_blocks
from mazeart.drawing.text.fonts import CJK, EMOJI, LATIN
from mazeart.drawing.text.language import language_of
from mazeart.drawing.text.shaping import as_typed, characters, is_emoji, shape, width_of
from mazeart.drawing.writers.svg import write_svg

from support import librsvg


def fonts_of(text, **options):
    return [glyph.font.file for glyph in shape(text, **options).glyphs]


def test_each_character_comes_from_a_font_that_has_it():
    assert fonts_of("é🐭ไ") == [LATIN, EMOJI, "NotoSansThai[wght].ttf"]
    assert set(fonts_of("3マス①")) == {CJK}


def test_a_character_that_no_font_has_is_refused():
    with pytest.raises(InputError, match=r"U\+13000"):
        shape("a\U00013000")


def test_right_to_left_words_keep_their_numbers_in_order():
    first, second = (shape(letter).glyphs[0].number for letter in "אב")
    one, two = (shape(digit).glyphs[0].number for digit in "12")
    numbers = [glyph.number for glyph in shape("אב 12").glyphs]
    assert numbers[:2] == [one, two]
    assert numbers[-2:] == [second, first]


def test_characters_as_a_reader_counts_them():
    assert characters("e\u0301👩‍🚀🇯🇵🇫🇷👍🏽") == ["e\u0301", "👩‍🚀", "🇯🇵", "🇫🇷", "👍🏽"]
    assert [is_emoji(text) for text in ("🐭", "❤️", "👩‍🚀", "1", "🐭🐭", "cat", "")] == [True] * 3 + [False] * 4


def test_a_users_font_is_used_as_far_as_it_goes():
    italic = Asset("own.ttf", (Path(manimgx_fonts.__file__).parent / "NotoSans-Italic[wght].ttf").read_bytes())
    assert fonts_of("aあ", typeface=italic) == ["own.ttf", CJK]
    with pytest.raises(InputError, match="not a font"):
        shape("a", typeface=Asset("own.ttf", b"hello"))
    with pytest.raises(InputError, match="only part of a font"):
        shape("a", typeface=Asset("own.ttf", italic.data[:-5000]))


def test_a_silhouette_is_solid_under_its_line_art():
    solid, lines = silhouette("🐭"), line_art("🐭").region()
    assert solid.buffer(0.005).contains(lines)
    assert solid.area > 1.8 * lines.area


@pytest.mark.parametrize("text", ["", "AVAST, go back 3!", "a\tb\nc", "ふりだしへ 12 🎲", "Cafe\u0301 שלום"])
def test_a_measured_line_is_as_wide_as_the_drawn_one(text):
    assert width_of(text, None) == shape(text).width


@pytest.mark.parametrize("character", "B%8i器回鬱あ💗🔔✨🔟")
def test_a_glyphs_region_is_what_a_reader_fills(character):
    outline = shape(character).outline().transformed(placed(10, 80, 70))
    pictures = [
        np.asarray(librsvg(write_svg(Page(Frame.whole(110, 100), [Shape(path, "#000000")]))).convert("L"), int)
        for path in (outline, paths.Path.of(outline.region()))
    ]
    assert (np.abs(pictures[0] - pictures[1]) > 128).sum() < 30


def drawn(text):
    return [(glyph.font.file, glyph.number) for glyph in shape(text).glyphs]


def seen(text, letters):
    """The line from left to right, as those of the letters whose lone glyphs it holds."""
    known = {drawn(letter)[0]: letter for letter in letters if letter != " "}
    return "".join(known.get(glyph, "") for glyph in drawn(text))


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("سنة ١٩٨٤", "١٩٨٤"),
        ("سال ۱۴۰۵", "۱۴۰۵"),
        ("٣٤٥", "٣٤٥"),
        ("אב 25%", "25%בא"),
        ("אב (גד)", "(דג)בא"),
        ("אב [xy] 3.5!", "!3.5[xy]בא"),
        ("xy (אב 12) z", "xy(12בא)z"),
        ("אב 10:30, $4", "$4,10:30בא"),
        ("\u200fxy!", "!xy"),
    ],
)
def test_right_to_left_lines_read_as_they_should(text, left_to_right):
    assert seen(text, left_to_right) == left_to_right


def test_words_drawn_one_by_one_stand_as_in_a_line():
    lines = words_left_to_right("אב גד Big Top 7!", [2, 3])
    assert [[seen(word, "אבגדBigTop7!") for word in line] for line in lines] == [["דג", "בא"], ["!Big", "Top", "7"]]


def test_a_wrapped_line_keeps_its_paragraphs_direction():
    lines = {row.pieces[0].text for block in text_blocks("אבגדה (וזחט xyz) 12345!") for row in block.rows}
    pictures = {as_typed(line): seen(line, "()!xyz12345וזחט") for line in lines}
    assert pictures["(וזחט"] == "טחזו)"
    assert pictures["xyz)"] == "(xyz"
    assert pictures["12345!"] == "!12345"


@pytest.mark.parametrize(
    "text", ["迷路", "双六", "正月双六", "運動会", "森の迷宮", "ﾒｲﾛ", "齋藤 凛", "髙橋翔", "王様", "誕生日"]
)
def test_japanese_is_told_even_without_kana(text):
    assert language_of(text) == "ja"


@pytest.mark.parametrize(
    ("texts", "lang"),
    [("走迷宫 我的迷路 新年快乐 王小明", "zh"), ("미로찾기 迷路찾기", "ko"), ("兒童樂園 生日快樂 ㄇㄧ", "en")],
)
def test_chinese_and_korean_choose_their_language_but_traditional_chinese_gets_english(texts, lang):
    for text in texts.split():
        assert language_of(text) != "ja"
        assert mazeart.maze(title=text, size=4, seed=1).language() == lang


@pytest.mark.parametrize("text", ["聖誕節", "寒假作業", "小兔子回家", "火星之旅", "第一關", "我是小天才"])
def test_chinese_is_told_from_characters_that_japan_has_too(text):
    assert language_of(text) != "ja"


def test_each_language_has_its_own_letter_forms_on_every_line():
    assert len({drawn(text)[0] for text in ("骨と", "骨头", "骨們")}) == 3
    lines = {row.pieces[0].text for block in text_blocks("骨 们们") for row in block.rows}
    assert {drawn(line)[0] for line in lines if "骨" in line} == {drawn("骨头")[0]}
