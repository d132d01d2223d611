"""Whatever is typed or saved gives a lesson, problems or a story, or else a refusal."""

import csv
import io
import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart import InputError
from mazeart.core.assets import Asset
from mazeart.mazes.puzzles.follow.mistakes import mistakes
from mazeart.mazes.puzzles.follow.table import table_lesson
from mazeart.mazes.puzzles.follow.typed import typed_lesson
from mazeart.mazes.puzzles.quiz.table import read_problems
from mazeart.stories.story import Backdrop, Episode, Story, load_story

TOKENS = ["count", "by", "from", "to", "down", "odd", "table", "times", "0", "7", "-3", "20", "A", "z", "-", ",", "か"]
WORDS = st.lists(st.text("abcé猫 ,;\"'", min_size=1, max_size=5), min_size=12, max_size=12)
VALUES = st.sampled_from(["cat", "farm", "", "#fff", "🐸", 1, True, [], ["sun"], [["sun"]], [1], {}])
KEYS = [*Story.model_fields, "extends", "format"]
KEYS += [f"episodes.b.{key}" for key in Episode.model_fields] + [f"backdrops.b.{key}" for key in Backdrop.model_fields]


def saved(heading, words, separator):
    """Each word is made unlike the others."""
    cells = [f"w{number}{word}x" for number, word in enumerate(words)]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([heading, *zip(cells[:6], cells[6:], strict=True)])
    return Asset("table.csv", text.getvalue().encode("utf-8-sig")), [" ".join(cell.split()) for cell in cells]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(TOKENS), min_size=1, max_size=6))
def test_a_typed_lesson_is_never_its_own_decoy(tokens):
    with suppress(InputError):
        lesson = typed_lesson(" ".join(tokens))
        steps = lesson.right or lesson.counted(5)
        assert steps[0] not in mistakes(lesson, steps, 0)


@settings(max_examples=40)
@given(WORDS, st.sampled_from(",;\t"))
def test_tables_give_back_their_words(words, separator):
    table, cells = saved(["Right", "Wrong"], words, separator)
    lesson = table_lesson(table, None, False)
    assert [*lesson.right, *lesson.wrong] == cells
    problems = read_problems(saved(["Question", "Answer"], words, separator)[0], None).problems
    assert [each.text for each in problems] + [each.answer for each in problems] == cells


@settings(max_examples=150)
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3))
def test_a_story_with_any_values_is_whole_or_refused(values):
    values = {"episodes.a.hero": "cat", "episodes.a.goal": "barn"} | values
    text = "\n".join(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
    with suppress(InputError):
        story = load_story(Asset("story.toml", text.encode()))
        assert story.episodes["a"].hero == "cat" and story.backdrops and story.title_colours
