"""Questions and spelling lists as teachers and their programs bring them."""

import pytest

import mazeart
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.mazes.puzzles.quiz.table import read_problems, typed_rows

CITIES = [[f"{city}{row}" for city in "xyz"] for row in range(6)]
SPELLINGS = "because,becuase\nfriend,freind\nnecessary,neccessary\nseparate,seperate\nbelieve,beleive\n"
WORDS = ["because", "friend", "people"]


def quiz(headings, rows):
    return Asset("quiz.csv", "\n".join([headings, *(",".join(map(str, row)) for row in rows)]).encode())


def saved(folder, text, name="list.csv"):
    (folder / name).write_text(text, "utf-8")
    return str(folder / name)


def refused(make, *given, **options):
    with pytest.raises(InputError) as caught:
        make(*given, **options)
    return caught.value


@pytest.mark.parametrize("headings", ["A,B,C", "Option 1,Option 2,Option 3", "Choice A,Choice B,Choice C", "1,2,3"])
@pytest.mark.parametrize("marks", ["ABC", "abc", "123", ["(A)", "b)", "Option 3"], None])
def test_the_answer_picks_one_of_the_choices(headings, marks):
    rows = [[f"q{at}", *row, (marks or row)[at % 3]] for at, row in enumerate(CITIES)]
    problems = read_problems(quiz(f"Question,{headings},Answer", rows), None).problems
    assert [each.answer for each in problems] == [row[at % 3] for at, row in enumerate(CITIES)]
    assert [sorted([each.answer, *each.wrong]) for each in problems] == CITIES


def test_options_after_the_first_are_wrong_even_if_an_answer_is_their_number():
    rows = [[f"q{at}", at, at + 10, at + 20] for at in range(6)]
    problems = read_problems(quiz("Question,Answer,Option 2,Option 3", rows), None).problems
    assert problems[2] == ("q2", "2", ("12", "22"))


@pytest.mark.parametrize(
    ("rows", "code", "row"),
    [
        ([["q", "x", "y", "z", "A"], ["r", "x", "y", "z", "D"]], "no_such_choice", 3),
        ([["q", "x", "y", "z", "A"], ["r", "x", "y", "", "C"]], "no_such_choice", 3),
        ([["q", "x", "y", "z", "x"], ["r", "x", "y", "z", "A and B"]], "no_such_choice", 3),
        ([["q", 4, 5, 6, 5], ["r", 7, 8, 9, 9], ["s", 7, 8, 9, 2]], "no_such_choice", 4),
        ([["q", 1, 2, 3, 2], ["r", 2, 3, 1, 3]], "unclear_choice", 3),
    ],
)
def test_a_doubtful_choice_is_refused(rows, code, row):
    error = refused(read_problems, quiz("Question,A,B,C,Answer", rows), None)
    assert error.code == f"quiz.{code}" and f"row {row}" in str(error)


@pytest.mark.parametrize("others", ["A,Notes", "B,Topic", "C,F", "Options,Level", "Optional,Group A", "Wrong,A,B"])
def test_other_columns_are_not_choices(others):
    rows, unread = typed_rows(quiz(f"Question,Answer,{others}", [["q", "A", "x", "y"]]), None)
    assert unread == others.removeprefix("Wrong,").split(",")
    assert rows[0]["answer"] == "A" and "y" not in rows[0].values()


def test_columns_that_were_not_read_are_named(tmp_path):
    asked = [{"question": f"q{at}", "answer": at, "Topic": "sums"} for at in range(8)]
    assert "'Topic'" in str(mazeart.maze(quiz=asked, seed=1).notes()[0])
    words = saved(tmp_path, "Correct spelling,Misspelling,Correct me\n" + SPELLINGS)
    assert "'Correct me'" in str(mazeart.book(follow=words, count=1, seed=1).notes()[-1])


@pytest.mark.parametrize(
    "text",
    [
        "because\nfriend\n\npeople\n",
        "Week 3 spellings\nbecause\nfriend\npeople",
        "1. because\n2. friend\n3. people",
        "because, friend, people",
    ],
)
def test_a_book_hides_the_words_of_a_file(tmp_path, text):
    book = mazeart.book(word=saved(tmp_path, text, "list.txt"), count=3, seed=1)
    assert book.to_dict() == mazeart.book(word=WORDS, count=3, seed=1).to_dict()


def test_the_name_of_a_file_is_never_the_word(tmp_path):
    assert refused(mazeart.maze, word="spell.TXT").code == "options.file_for_word"
    assert refused(mazeart.book, word="spell.docx").code == "options.file_for_word"
    assert refused(mazeart.book, word=tmp_path / "missing.txt").code == "core.cannot_read"
    assert refused(mazeart.book, word=saved(tmp_path, SPELLINGS)).code == "options.not_a_word_list"
    assert refused(mazeart.maze, follow=saved(tmp_path, "\n".join(WORDS))).code == "follow.no_columns"


def test_a_list_in_a_record_is_several_cells():
    listed = [{"question": f"q{at}", "answer": at, "wrong": [at + 10, at + 20]} for at in range(8)]
    apart = [{"question": f"q{at}", "answer": at, "wrong": at + 10, "wrong 2": at + 20} for at in range(8)]
    assert mazeart.maze(quiz=listed, seed=1).render("svg") == mazeart.maze(quiz=apart, seed=1).render("svg")
    assert refused(mazeart.maze, quiz=[{"question": "q", "answer": [1, 2]}]).code == "quiz.repeated_column"
    assert refused(mazeart.maze, quiz=[{"question": "q", "answer": {"a": 1}}]).code == "options.not_text"
    refused(mazeart.deck, cards=[{"title": ["one", "two"]}])
    refused(mazeart.board, events=[{"square": 3, "text": ["one", "two"]}])
    refused(mazeart.book, pages=[{"title": ["one", "two"]}])


@pytest.mark.parametrize("make", [mazeart.maze, lambda **options: mazeart.book(count=1, **options)])
def test_a_list_of_numbers_is_one_rule(make):
    assert make(follow=[2, 4, 6, 8, 10, 12], seed=1).to_dict() == make(follow="2 4 6 8 10 12", seed=1).to_dict()


def test_a_pair_of_numbers_is_two_tables():
    questions = mazeart.maze(quiz="times", numbers=(2, 5), seed=1).to_dict()["questions"]
    assert {each["text"].split()[-1] for each in questions} == {"2", "5"}
    assert refused(mazeart.maze, quiz="add", numbers=(2, 5)).code == "quiz.bad_numbers"


def test_long_words_get_a_real_maze_in_a_story_or_are_refused(tmp_path):
    options = {"follow": saved(tmp_path, "right,wrong\n" + SPELLINGS), "story": "ocean", "age": 8, "seed": 1}
    maze = mazeart.maze(**options)
    assert len(maze.to_dict()["labels"]) >= 25 and maze.pages()
    assert refused(mazeart.maze, grid="circle", **options).code == "follow.page_too_small"
    assert refused(mazeart.maze, paper="a5", **options).code == "follow.page_too_small"


@pytest.mark.parametrize(("kind", "options"), [("maze", {}), ("book", {"count": 2})])
def test_a_saved_word_that_looks_like_a_file_still_opens(kind, options):
    saved = getattr(mazeart, kind)(word="abtxt", size=8, seed=1, **options).render("json").replace(b"abtxt", b"a.txt")
    assert mazeart.load(saved).render("pdf").startswith(b"%PDF")


def test_an_empty_file_of_words_is_refused_as_such(folder):
    (folder / "words.txt").write_bytes(b"")
    with pytest.raises(mazeart.InputError, match="not one list of words"):
        mazeart.book(word="words.txt")
