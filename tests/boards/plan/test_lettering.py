import subprocess
import sys

import numpy as np
import pytest
from boards.plans import SEVEN_POINTS, planned
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart.core.units import POINT, Box
from mazeart.drawing.scene import bounds
from mazeart.drawing.text.breaking import Break, wrappings
from mazeart.drawing.text.fitting import fit_box
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.lettering import lettering

JUMBLE = st.text("漢字々かなカナ《》｜|、。「」っー a1!\n", max_size=30)


def lines_of(text, worst=Break.WORD):
    return [
        ["".join(run.base for run in line) for line in wrapping.lines]
        for wrapping in wrappings(text, 0.7)
        if wrapping.worst <= worst
    ]


@pytest.mark.parametrize(
    ("text", "segments"),
    [
        ("お菓子《かし》を食《た》べる", [("お", ""), ("菓子", "かし"), ("を", ""), ("食", "た"), ("べる", "")]),
        ("東京｜タワー前《まえ》", [("東京", ""), ("タワー前", "まえ")]),
        ("人々《ひとびと》", [("人々", "ひとびと")]),
        ("|3つ《みっつ》", [("3つ", "みっつ")]),
        ("ほんの《なまえ》", [("ほんの《なまえ》", "")]),
        ("漢字《》｜あ", [("漢字《》｜あ", "")]),
        ("漢字《かんじ", [("漢字《かんじ", "")]),
        ("", []),
    ],
)
def test_furigana(text, segments):
    assert parse_furigana(text) == segments


@settings(derandomize=True, deadline=None, max_examples=300)
@given(JUMBLE)
def test_furigana_loses_nothing_but_its_own_signs(text):
    written = "".join(f"{base}《{reading}》" if reading else base for base, reading in parse_furigana(text))
    bars = str.maketrans("", "", "｜|")
    assert written.translate(bars) == text.translate(bars)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(JUMBLE, st.floats(10, 80), st.floats(10, 80))
def test_any_text_is_set_whole_inside_its_box(text, width, height):
    placed = fit_box(text, Box(0, 0, width, height), 6)
    printed = "".join(words.text for words in placed if words.role == "text")
    assert printed.replace(" ", "") == "".join("".join(part.base for part in parse_furigana(text)).split())
    assert all(min(words.box) > -1e-6 and words.box.right < width + 1e-6 for words in placed)
    assert all(words.box.bottom < height + 1e-6 for words in placed)


def test_japanese_breaks_by_phrase():
    ways = lines_of("今日は天気がいいので公園へ行こう", Break.PHRASE)
    assert ["今日は天気がいいので", "公園へ行こう"] in ways or ["今日は天気が", "いいので公園へ行こう"] in ways
    assert all(line[0] in "今天い公行" for lines in ways for line in lines)


@pytest.mark.parametrize(("text", "starts"), [("はやおきできた！", "はで"), ("すきな給食を「3つ」言おう", "す給「言")])
def test_no_line_begins_inside_a_word_that_the_phrase_model_splits(text, starts):
    assert {line[0] for lines in lines_of(text, Break.DOUBTFUL) for line in lines} <= set(starts)


def test_a_japanese_sentence_ends_its_line():
    ways = lines_of("わすれものをした。3マスもどる", Break.PHRASE)
    assert ["わすれものをした。", "3マスもどる"] in ways
    assert all(len(lines) == 1 or any(line.endswith("。") for line in lines) for lines in ways)


def test_a_count_stays_with_its_counter():
    assert lines_of("3マスすすむ", Break.DOUBTFUL) == [["3マスすすむ"], ["3マス", "すすむ"]]


@pytest.mark.parametrize(
    "text", ["『やったー！』と言った。ほんとう？「ちょっと」まって、ね…", "Bravo ! (Go on) , yes ?"]
)
def test_kinsoku_holds_however_narrow_the_square(text):
    lines = [line for way in lines_of(text) for line in way]
    assert len(lines) > 15
    assert not [line for line in lines if line[0] in "』」！？。、っょー…!?,)" or line[-1] in "『「("]


def test_english_breaks_between_words_and_where_the_user_did():
    assert [line.text for line in fit_box("Miss a turn\nSorry", Box(0, 0, 100, 100), 5)] == ["Miss a turn", "Sorry"]
    assert [line.text for line in fit_box("Splendid shortcut", Box(0, 0, 22, 20), 5)] == ["Splendid", "shortcut"]


def test_a_reading_sits_over_its_base_at_seven_points_or_more():
    base, reading, _ = fit_box("給食《きゅうしょく》だ", Box(0, 0, 60, 20), 10 * POINT)
    assert (reading.role, reading.x) == ("furigana", base.x)
    assert reading.box.bottom <= base.box.top
    assert base.size > reading.size >= SEVEN_POINTS


def test_the_ink_of_each_run_stays_in_its_box():
    _, plan = planned("winding", 30, words={"share": 0.6})
    for words in (words for content in plan.contents for words in content.words):
        ink, box = bounds([lettering(words.text, words.x, words.y, words.size, "#000000")]), words.box
        assert (
            max(box.left - ink.left, box.top - ink.top, ink.right - box.right, ink.bottom - box.bottom)
            < 0.12 * words.size
        )


def test_words_are_large_and_of_like_sizes_across_a_board():
    track, plan = planned("winding", 48)
    sizes = [words.size for content in plan.contents[1 : track.goal] for words in content.words if words.role == "text"]
    assert np.median(sizes) >= 10 * POINT
    assert max(sizes) < 2 * min(sizes)


def test_the_phrase_model_loads_only_for_japanese():
    script = (
        "import sys; from mazeart.drawing.text.fitting import text_blocks; "
        "text_blocks('Go on'); print('budoux' in sys.modules); text_blocks('\\u3042'); print('budoux' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stdout.split() == [b"False", b"True"]
