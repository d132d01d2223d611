"""Illustrated books, and the ages, places and instructions that any book takes."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pdf_reading
import pytest
from page_words import words_on
from PIL import Image, ImageDraw

import mazeart
from mazeart.books.options import BookRecipe
from mazeart.books.place import BookPlace
from mazeart.books.variety.dealing import dealt
from mazeart.books.variety.places import places_of
from mazeart.core.assets import Uploads
from mazeart.drawing.scene import Shape, bounds, scale_of, walk
from mazeart.mazes.options import MazeRecipe
from mazeart.stories import story_names
from mazeart.stories.story import load_story
from mazeart.words import Phrase

INCH, DPI = 25.4, 40


@pytest.fixture(scope="module")
def book():
    return mazeart.book(story="dinosaurs", age="4-8", count=20, printer="kdp", title="Dinosaur Mazes", seed=3)


def words(page):
    return " ".join(words_on(page))


def same(one, other):
    return (one.passages.tobytes(), one.start, one.goal, one.puzzle.illustration) == (
        other.passages.tobytes(),
        other.start,
        other.goal,
        other.puzzle.illustration,
    )


@pytest.mark.parametrize("story", story_names())
def test_episodes_rest_and_scenes_change(story):
    one = MazeRecipe.parse({"story": story}, Uploads())
    places = [BookPlace(one.model_copy(update={"seed": place, "age": 3 + place // 6})) for place in range(60)]
    pages = [each.recipe for each in dealt(places, story)]
    assert all(len({each.episode for each in pages[first : first + 7]}) == 7 for first in range(54))
    # From the age of 11, every scene has walls.
    assert all(len({each.scene for each in pages[first : first + 3]}) > 1 for first in range(46))
    uses = Counter(each.episode for each in pages).values()
    assert max(uses) - min(uses) <= 2


def test_ages_rise_and_backdrops_change(book):
    assert [each.recipe.age for each in book.puzzles] == [age for age in range(4, 9) for _ in range(4)]
    assert all(one.puzzle.illustration.land != other.puzzle.illustration.land for one, other in pairwise(book.puzzles))
    efforts = [each.stats.effort for each in book.puzzles]
    assert np.mean(efforts[:4]) < np.mean(efforts[8:12]) < np.mean(efforts[16:])


def test_a_story_book_keeps_kdps_rules(book):
    pdf = book.render("pdf")
    assert pdf_reading.fonts(pdf) == {}
    assert not re.search(rb"/(SMask|ExtGState|Group)", pdf_reading.expanded(pdf))
    for number, page in enumerate(pdf_reading.pages(pdf, DPI, "L"), 1):
        least = np.array([0.375, 0.25, 0.25, 0.25] if number % 2 else [0.25, 0.25, 0.375, 0.25]) * INCH
        assert (pdf_reading.margins(page, DPI) >= least - INCH / DPI).all(), number
    for item, transform in walk([*book.finished_page(1).items, *book.finished_page(25).items]):
        if isinstance(item, Shape) and item.stroke:
            assert item.width * scale_of(transform) >= 0.75 * INCH / 72


def test_with_bleed_the_land_reaches_the_edges_and_the_words_do_not(book):
    for number in (1, 2):
        page = book.replace(bleed="0.125in", name_line="yes").finished_page(number)
        layers = {each.layer: bounds([each]) for each in page.items}
        assert layers["land"] == pytest.approx(page.frame.bleed)
        for name in ("words", "strips", "title", "figures", "walls"):
            inside = np.subtract(layers[name], page.frame.safe) * (1, 1, -1, -1)
            assert (inside >= 0).all(), name


def test_each_page_has_its_own_words(book):
    saved = book.to_dict()["puzzles"]
    assert len({each["story"]["episode"] for each in saved[:7]}) == 7
    assert saved[0]["title"] in words(book.finished_page(1))
    assert saved[0]["instruction"] in words(book.finished_page(1))
    assert saved[0]["story"] == book.puzzles[0].story == {"name": "dinosaurs", "episode": saved[0]["recipe"]["episode"]}
    other = book.replace(instruction="Go on, try.")
    assert all((each.instruction == "Go on, try.") == (not each.maze.rule) for each in other.puzzles)
    assert "Go on, try." in words(other.finished_page(3))


def test_a_puzzle_comes_back_by_every_way(book):
    saved = book.to_dict()
    loaded = mazeart.load(saved)
    assert loaded.render("pdf") == book.render("pdf")
    for number in (1, 2, 20):
        entry, each = saved["puzzles"][number - 1], book.puzzles[number - 1]
        for again in (mazeart.maze(**entry["recipe"]), mazeart.load(entry), loaded.maze(number)):
            assert same(again, each)
        assert entry["title"] in words(book.replace(puzzle=number).finished_page(1))


@pytest.mark.parametrize("per_page", [2, 4, 6, 9])
def test_several_a_page_keep_apart(per_page):
    made = mazeart.book(story="ocean,space", age=5, count=per_page, per_page=per_page, seed=1)
    assert [each.story["name"] for each in made.puzzles[:2]] == ["ocean", "space"]
    spans = [(*each.cells.min(axis=0), *each.cells.max(axis=0)) for each in made.puzzles]
    assert all(one[2] < other[0] or one[3] < other[1] for one, other in pairwise(spans))
    assert all(each.title in words(made.finished_page(1)) for each in made.puzzles)
    assert all(each.instruction for each in made.puzzles) == (per_page < 9) == ("titles only" not in made.summary())
    assert per_page < 6 or "where age 5 has 12 mm" in made.summary()


def test_a_class_has_one_age_and_a_maze_each():
    made = mazeart.book(story="farm/" + mazeart.maze(story="farm").story["episode"], age=3, names=["Ana", "Bo", "Cy"])
    assert len({each.passages.tobytes() for each in made.puzzles}) == 3
    assert "Bo" in words(made.finished_page(2))
    assert "Bo" in words(made.replace(puzzle=2).finished_page(1))


def test_users_own_files_are_saved_whole(folder):
    picture = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(picture).ellipse((10, 10, 390, 390), "gold", "black", 5)
    picture.save("ball.png")
    Path("mine.toml").write_text('[episodes.first]\nhero = "ball.png"\ngoal = "🏠"\ntitle = "Roll home"\n')
    books = [mazeart.book(count=2, age=7, seed=1, **own) for own in ({"story": "mine.toml"}, {"inside": "ball.png"})]
    saved = [(each.to_dict(), each.render("pdf")) for each in books]
    assert same(mazeart.maze(**saved[0][0]["puzzles"][1]["recipe"]), books[0].puzzles[1])
    Path("ball.png").unlink()
    Path("mine.toml").unlink()
    assert all(mazeart.load(document).render("pdf") == pdf for document, pdf in saved)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"age": "8-4"}, "books.not_an_age"),
        ({"age": 13}, "books.not_an_age"),
        ({"age": "4-8", "names": ["Ana"]}, "options.clash"),
        ({"age": 5, "difficulty": 2}, "options.clash"),
        ({"story": "farm", "shape": "cat"}, "options.clash"),
        ({"story": "farm/nowhere"}, "stories.unknown_episode"),
        ({"story": "farm", "style": "road"}, "books.roads_are_a_scene"),
        ({"story": "farm", "cell": "20mm", "per_page": 6}, "books.cell_too_wide_for_scene"),
        ({"scene": "roads"}, "options.needs"),
    ],
)
def test_refusals(options, code):
    with pytest.raises(mazeart.InputError) as caught:
        mazeart.book(**options)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2,3", ["2,3"]),
        ((2, 3), ["2,3"]),
        ("left, 2,3, top right,(0, 1)", ["left", "2,3", "top-right", "0,1"]),
        ([(2, 3), "left"], ["2,3", "left"]),
        ("0,1,2,3", ["0,1", "2,3"]),
    ],
)
def test_a_cells_comma_does_not_part_a_list(typed, read):
    made = mazeart.book(start=typed, size=6, count=len(read), seed=1)
    assert made.to_dict()["recipe"]["start"] == read
    for each, place in zip(made.puzzles, read, strict=True):
        if "," in place:
            assert each.start == int(place[0]) + 6 * int(place[2])


def test_a_plain_book_rises_through_ages_with_its_instruction():
    options = {"age": "3-12", "count": 5, "style": "line,road", "wall_width": "1mm,2mm", "goal": "top", "seed": 1}
    made = mazeart.book(instruction="Find the way, slowly.", **options)
    cells = [len(each.cells) for each in made.puzzles]
    assert cells == sorted(set(cells))
    assert "Find the way, slowly." in words(made.finished_page(5))
    saved = made.to_dict()
    assert mazeart.load(saved).render("pdf") == made.render("pdf")
    for each, entry in zip(made.puzzles, saved["puzzles"], strict=True):
        assert same(mazeart.maze(**entry["recipe"]), each)


def test_no_title_heads_two_pages_and_a_spare_one_suits_its_puzzle(book):
    titles = {each.title for each in book.puzzles}
    own = {episode.title["en"] for episode in load_story("dinosaurs").episodes.values()}
    assert len(titles) == 20 and len(own & titles) >= 8
    for entry, each in zip(book.to_dict()["puzzles"], book.puzzles, strict=True):
        assert entry.get("spare_title", "any.").split(".")[0] in ("any", each.recipe.puzzle_name)


def test_a_spare_title_is_saved_translated_and_kept_on_a_page_of_its_own(book):
    saved = book.to_dict()
    entry = next(each for each in saved["puzzles"] if "spare_title" in each)
    german = mazeart.load(saved, lang="de")
    title = german.puzzles[entry["number"] - 1].title
    assert title == Phrase("titles." + entry["spare_title"]).worded("de") != entry["title"]
    assert title in words(german.maze(entry["number"]).finished_page(1))


def spare_titles(**options):
    return [place.spare_title for place in places_of(BookRecipe.parse({"seed": 1} | options, Uploads()))]


def test_a_class_set_and_an_episode_that_was_asked_for_keep_their_titles():
    assert not any(spare_titles(story="farm", names=[f"Pupil {number}" for number in range(20)]))
    assert not any(spare_titles(story="garden/hungry-rabbit", count=3))


def test_a_row_changes_no_other_pages_title():
    usual = spare_titles(story="farm", count=30)
    edited = spare_titles(story="farm", count=30, pages=[{"keys": 2}, {"story": "space"}, {"title": "Mine"}])
    assert edited[3:] == usual[3:] and edited[:2] == ["", ""]
