"""What users type or bring by mistake, and options that meet in rare ways."""

import pytest

import mazeart
from mazeart.mazes.generate import first_mazes
from tests.support import refusal, run

NOUNS = "right,wrong\ncat,run\ndog,eat\nsun,sit\nkitten,go\n"


@pytest.mark.parametrize("flag", ["--follow", "--quiz", "--inside", "--reveal"])
def test_an_empty_value_is_not_taken_for_a_file(flag, folder):
    assert f"{flag}: It is empty" in refusal("maze", flag, "", "-o", "a.pdf")


@pytest.mark.parametrize("kind", ["maze", "book"])
def test_a_word_that_is_no_picture_points_to_its_own_lettering(kind, folder):
    assert "use --reveal-text for" in refusal(kind, "--reveal", "catt", "-o", "a.pdf")
    assert "use --text for" in refusal(kind, "--shape", "catt", "-o", "a.pdf")


@pytest.mark.parametrize("command", ["maze --size 4 --seed 1", "book --count 1 --size 4 --seed 1", "render saved.json"])
def test_name_line_stands_alone_or_takes_yes_or_no(command, folder):
    mazeart.book(count=1, size=4, seed=1).save("saved.json")
    alone, yes, no = (
        run(*command.split(), "--name-line", *value, "-o", "-", "--format", "pdf") for value in ([], ["yes"], ["no"])
    )
    assert alone.status == no.status == 0
    assert alone.stdout == yes.stdout != no.stdout


def test_a_book_takes_true_or_false_for_its_name_line():
    assert [mazeart.book(count=1, name_line=each).recipe.name_line for each in (True, False)] == ["yes", "no"]


def test_an_option_of_other_commands_names_them(folder):
    assert "--age is an option of maze and book, and not of board" in refusal("board", "--age", "5")


def test_the_fence_round_a_pasted_table_is_no_word(folder):
    (folder / "clean.csv").write_text(NOUNS)
    (folder / "pasted.csv").write_text(f"```csv\n{NOUNS}```\n")
    assert mazeart.maze(follow="pasted.csv", seed=1).labels == mazeart.maze(follow="clean.csv", seed=1).labels


@pytest.mark.parametrize("make", [mazeart.maze, lambda **options: mazeart.book(count=1, **options)])
def test_a_sized_maze_from_a_table_is_drawn_again_without_it(make, folder):
    (folder / "nouns.csv").write_text(NOUNS)
    made = make(follow="nouns.csv", size=12, seed=1)
    assert mazeart.load(made.render("json")).render("pdf") == made.render("pdf")


@pytest.mark.parametrize("kind", ["collect", "avoid"])
def test_scenery_never_repeats_what_a_puzzle_is_about(kind):
    story = {
        "items": ["acorns"],
        "hazards": ["acorns"],
        "backdrops": {"wood": {"obstacles": ["acorns", "rock"], "sprinkles": ["acorns", "grass"]}},
        "episodes": {"first": {"hero": "cow", "goal": "barn"}},
    }
    plain, puzzle = (mazeart.maze(story=story, scene="walls", age=8, seed=1, **more) for more in ({}, {kind: 2}))
    assert "acorns" in {figure["name"] for figure in plain.figures}
    assert "acorns" not in {figure["name"] for figure in puzzle.figures}


@pytest.mark.parametrize("host", ["🐘", "pig"])
def test_a_host_without_a_body_is_refused_in_any_scene(host):
    with pytest.raises(mazeart.InputError, match="big-pig") as caught:
        mazeart.maze(story={"episodes": {"first": {"hero": "cow", "goal": "barn", "host": host}}}, scene="roads")
    assert caught.value.code == "stories.not_a_host"


def test_a_pdf_beside_a_transparent_picture_is_said_to_keep_its_background(folder):
    clear = "maze", "--size", "4", "--transparent", "-o", "a.svg"
    assert "pdf output, which keeps its background" in run(*clear, "-o", "a.pdf").stderr
    assert "background" not in run(*clear).stderr


def test_a_tiny_first_maze_is_not_mended_for_long(monkeypatch):
    tries, mended = [], first_mazes.mended
    monkeypatch.setattr(first_mazes, "mended", lambda *given: tries.append(given[2]) or mended(*given))
    mazeart.maze(age=4, size=(2, 2), seed=1)
    assert 0 < sum(tries) < 1000
