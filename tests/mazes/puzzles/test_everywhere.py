"""Every kind of puzzle in saved JSON, in books and class sets, and on story pages."""

import copy
import random
import re
from functools import cache

import pytest
from PIL import Image

import mazeart
from mazeart.core.errors import InputError
from mazeart.core.units import POINT
from mazeart.drawing.scene import Group, walk
from mazeart.mazes.puzzles.kinds import PUZZLES, puzzle_kind
from mazeart.stories.story import load_story

KINDS = {
    "follow": {"follow": "count by 3"},
    "quiz": {"quiz": "add"},
    "reveal": {"reveal": "heart"},
    "keys": {"keys": 2},
    "collect": {"collect": 3},
    "avoid": {"avoid": 3},
    "which": {"which": 3},
}
EVERY_KIND = {name: value for options in KINDS.values() for name, value in options.items()}
PUZZLE_KEYS = ("passages", "start", "goal", "solution", "labels", "questions", "objects", "starts", "rule")
NOUNS, VERBS = (
    ["cat", "dog", "café", "sun", "hat", "pen", "cup", "bed"],
    ["run", "sit", "eat", "hop", "dig", "sing", "read", "swim"],
)
WORDS = "right,wrong\n" + "".join(f"{noun},{verb}\n" for noun, verb in zip(NOUNS, VERBS, strict=True))
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def made(kind, story=None):
    return mazeart.maze(**KINDS[kind], age=8, story=story, seed=1)


@cache
def mixed_book(per_page=1, story=()):
    return mazeart.book(**EVERY_KIND, word="cat", story=story, age=8, count=8, per_page=per_page, seed=1)


def puzzle_in(document):
    return {key: document.get(key) for key in PUZZLE_KEYS}


def refused(call, *arguments, **options):
    with pytest.raises(InputError) as caught:
        call(*arguments, **options)
    return caught.value


def layers_of(page):
    return {item.layer for item in page.items if isinstance(item, Group)}


def text_of(product, page=1):
    """As the SVG's labels give it to a screen reader."""
    svg = list(product.files("page.svg").values())[page - 1].decode()
    return " ".join(re.findall(r'aria-label="([^"]*)"', svg))


def test_every_kind_is_here():
    assert {*KINDS} == {*PUZZLES}


@each_kind
@pytest.mark.parametrize("story", [None, "farm"])
def test_saved_json_gives_the_same_bytes_and_its_recipe_the_same_puzzle(kind, story):
    maze = made(kind, story)
    document = maze.to_dict()
    loaded = mazeart.load(document)
    assert loaded.render("json") == maze.render("json")
    assert loaded.replace(solution=True).render("svg") == maze.replace(solution=True).render("svg")
    assert mazeart.maze(**document["recipe"]).to_dict() == document
    for name in ("labels", "questions", "objects", "starts"):
        assert getattr(loaded, name) == document.get(name, [])


@each_kind
def test_looks_never_change_a_puzzle(kind):
    looks = {"theme": "space", "ink": "outline", "lang": "ja", "style": "rounded", "title": "Mine", "solution": True}
    other = mazeart.maze(**KINDS[kind], age=8, seed=1, instruction="Go!", name_line=True, **looks)
    assert puzzle_in(other.to_dict()) == puzzle_in(made(kind).to_dict())


def test_looks_never_change_a_books_puzzles():
    looks = {"theme": "space", "lang": "ja", "style": "rounded", "title": "Mine", "instruction": "", "answers": "next"}
    other = mazeart.book(**EVERY_KIND, word="cat", age=8, count=8, seed=1, **looks)
    assert [*map(puzzle_in, other.to_dict()["puzzles"])] == [*map(puzzle_in, mixed_book().to_dict()["puzzles"])]


@pytest.mark.parametrize("make", [mazeart.maze, mazeart.book])
def test_a_table_is_not_needed_to_draw_again(make, tmp_path):
    table = tmp_path / "nouns.csv"
    table.write_bytes(WORDS.encode("cp1252"))
    product = make(follow=table, encoding="cp1252", seed=1, **{"count": 1} if make is mazeart.book else {})
    table.unlink()
    assert "café" in product.render("json").decode()
    assert mazeart.load(product.render("json")).render("pdf") == product.render("pdf")


@pytest.mark.parametrize("make", [mazeart.maze, mazeart.book])
def test_a_quiz_keeps_its_pictures_and_its_language_without_its_files(make, tmp_path):
    Image.new("RGB", (40, 40), "teal").save(tmp_path / "teal.png")
    rows = ["問題,答え,まちがい", "teal.png,teal,red", *(f"{number}+1,{number + 1},{number}" for number in range(8))]
    (tmp_path / "quiz.csv").write_text("\n".join(rows), "utf-8")
    product = make(quiz=tmp_path / "quiz.csv", seed=1, **{"count": 1} if make is mazeart.book else {})
    for file in tmp_path.iterdir():
        file.unlink()
    assert product.language() == "ja" and b"data:;base64" in product.render("json")
    assert mazeart.load(product.render("json")).render("pdf") == product.render("pdf")


def test_a_mixed_book_keeps_kdps_rules():
    book = mazeart.book(quiz="times", follow="A-Z", age="8-9", count=20, printer="kdp", seed=1)
    assert all(book.finished_page(number).items for number in range(20, book.page_count + 1))


@pytest.mark.parametrize("make", [mazeart.maze, mazeart.book])
def test_an_encoding_needs_a_text_table_and_a_guessed_one_is_noted(make, tmp_path):
    assert refused(make, follow="A-Z", encoding="cp1252").code.endswith("encoding_without_table")
    table = tmp_path / "words.csv"
    table.write_bytes(
        "right,wrong\nねこ,はしる\nいぬ,たべる\nうみ,およぐ\nそら,あるく\nやま,うたう\nかわ,わらう\n".encode("cp932")
    )
    assert [note.code for note in make(follow=table, seed=1).notes()].count("core.encoding_guessed") == 1
    assert "core.encoding_guessed" not in [note.code for note in make(follow=table, encoding="sjis", seed=1).notes()]


@pytest.mark.parametrize(
    ("kind", "edit", "place"),
    [
        ("follow", lambda saved: saved["labels"].pop(), "labels"),
        ("follow", lambda saved: saved["labels"].__setitem__(saved["solution"][3], "1000"), "labels"),
        ("follow", lambda saved: saved["rule"].update(terms={}), "rule.terms"),
        ("follow", lambda saved: saved.pop("rule"), "recipe"),
        ("quiz", lambda saved: saved["questions"][0].update(cell=10**6), "questions"),
        ("quiz", lambda saved: saved["questions"][0]["ways"][0].update(to=saved["questions"][0]["cell"]), "questions"),
        ("keys", lambda saved: saved["objects"][0].update(type="cake"), "objects[0].type"),
        ("keys", lambda saved: saved.update(objects=[x for x in saved["objects"] if x["type"] == "door"]), "objects"),
        ("avoid", lambda saved: saved.update(objects=[]), "rule"),
        ("collect", lambda saved: saved["objects"][0].update(cell=10**6), "objects"),
        ("which", lambda saved: saved["starts"].pop(), "rule.entrances"),
        ("which", lambda saved: saved["rule"]["art"].update(goal="/etc/goal.png"), "rule.art"),
        ("reveal", lambda saved: saved["rule"].update(kind="sudoku"), "rule.kind"),
    ],
)
def test_a_damaged_rule_is_refused_by_its_key(kind, edit, place):
    document = made(kind).to_dict()
    edit(document)
    assert place in str(refused(mazeart.load, document))


@each_kind
def test_no_edit_to_a_rule_gives_anything_but_a_page_or_a_message(kind):
    rng, whole = random.Random(kind), made(kind).to_dict()
    refusals = 0
    for _ in range(12):
        parent = document = copy.deepcopy(whole)
        key = rng.choice([key for key in PUZZLE_KEYS[4:] if key in document])
        while parent[key] and isinstance(parent[key], dict | list) and rng.random() < 0.8:
            parent = parent[key]
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if rng.random() < 0.4:
            del parent[key]
        else:
            parent[key] = rng.choice([0, 1, -1, 99, "", "x", [], {}, None])
        try:
            mazeart.load(document).replace(solution=True).pages()
        except InputError:
            refusals += 1
    assert refusals


@each_kind
def test_a_solved_page_states_the_answer(kind):
    maze = made(kind)
    own = puzzle_kind(kind)
    assert str(own.instruction(maze.maze)) in text_of(maze)
    assert str(own.answer(maze.maze) or own.instruction(maze.maze)) in text_of(maze.replace(solution=True))


@pytest.mark.parametrize("story", [(), "ocean"])
def test_kinds_take_turns_in_a_book_with_their_instructions_and_answers(story):
    book = mixed_book(story=story)
    document = book.to_dict()
    assert [each.get("rule", {}).get("kind") for each in document["puzzles"]] == [*KINDS, None]
    pages = [" ".join(re.findall(r'aria-label="([^"]*)"', svg.decode())) for svg in book.files("page.svg").values()]
    for each, entry in zip(book.puzzles, document["puzzles"], strict=True):
        assert entry["instruction"] and entry["instruction"] in pages[each.page - 1]
        answer = puzzle_kind(each.maze.rule.kind).answer(each.maze) if each.maze.rule else "cat"
        assert str(answer or "") in pages[each.answer_page - 1]
        assert puzzle_in(mazeart.maze(**entry["recipe"]).to_dict()) == puzzle_in(entry)
    assert mazeart.load(document).render("json") == book.render("json")
    assert ["blanks" in layers_of(page) for page in book.pages()][:8] == [False] * 7 + [True]


def test_several_on_a_page_each_have_their_instruction():
    book = mixed_book(per_page=2)
    assert all(each.instruction in text_of(book) for each in book.puzzles[:2])
    assert book.puzzles[0].instruction != book.puzzles[1].instruction


@each_kind
def test_every_pupil_gets_another_puzzle_of_the_same_level(kind):
    book = mazeart.book(**KINDS[kind], names=["Ada", "Ben", "Cy"], difficulty=2, seed=1)
    assert len({tuple(each.solution) for each in book.puzzles}) == 3
    assert len({(each.level, len(each.cells)) for each in book.puzzles}) == 1


@pytest.mark.parametrize("story", [{}, {"story": "farm"}])
@pytest.mark.parametrize("kind", [{"follow": "count by 125"}, {"quiz": "add"}])
def test_labels_keep_11_pt_on_the_fullest_worksheet(kind, story):
    looks = {"title": "Monday", "bleed": "3mm"} | ({} if story else {"markers": "icons"})
    book = mazeart.book(**kind, **story, **looks, names=["Ada"], age=11, seed=1)
    (maze,) = book.puzzles
    labels = {*maze.labels, *(each["text"] for each in maze.questions)} - {""}
    for page in book.finished_page(1), book.maze(1).replace(name_line=True).pages()[0]:
        sizes = [at[3] for item, at in walk(page.items) if isinstance(item, Group) and item.text in labels]
        assert len(sizes) >= 6 and min(sizes) > 10.99 * POINT


def test_too_many_on_a_page_is_refused_with_the_number_that_fits():
    error = refused(mazeart.book, quiz="add", age=9, per_page=9, count=1, seed=1)
    assert error.code == "books.too_many_a_page"
    assert mazeart.book(quiz="add", age=9, per_page=error.values["most"], count=1, seed=1).puzzles[0].questions


def test_a_cover_shows_puzzles_too_small_to_solve():
    assert mazeart.book(quiz="add", keys=2, count=4, paper="a5", seed=1).cover().startswith(b"%PDF")


def test_a_book_of_sums_rises_in_order():
    book = mazeart.book(quiz="add", keys=1, difficulty="1-3", count=6, seed=1)
    assert [(each.level, each.recipe.difficulty) for each in book.puzzles] == [(n, n) for n in (1, 1, 2, 2, 3, 3)]


def recipes(count, *names, **options):
    book = mazeart.book(count=count, seed=1, **options)
    assert mazeart.load(book.to_dict()).recipe.saved() == book.recipe.saved()
    return [tuple(getattr(each.recipe, name) for name in names) for each in book.puzzles]


def test_details_go_with_their_own_values():
    assert recipes(2, "follow", "decoys", follow=["b", "m"], decoys=["d, p", "n w"]) == [("b", "d, p"), ("m", "n w")]
    assert recipes(2, "quiz", "numbers", quiz="add,times", numbers="1-20,2-5") == [("add", "1-20"), ("times", "2-5")]
    assert recipes(2, "keys", keys="0,2") == [(None,), (2,)]
    assert refused(mazeart.book, quiz="add,times,divide", numbers="1-20,2-5").code == "books.unpaired"


def test_a_kind_passes_over_a_grid_that_it_cannot_use():
    mixed = recipes(4, "puzzle_name", "grid", reveal="heart", keys=1, grid="hex,square")
    assert {*mixed} == {("reveal", "square"), ("keys", "square"), ("keys", "hex")}


def test_words_give_way_where_the_places_are_small():
    for options, note in [({"word": "cat", "paper": "a5"}, "blanks"), ({"keys": 1, "story": "farm"}, "instructions")]:
        book = mazeart.book(**options, per_page=9, count=1, seed=1)
        assert f"books.no_room_for_{note}" in [each.code for each in book.notes()]
        assert "blanks" not in layers_of(book.finished_page(1)) and not book.puzzles[0].instruction


def test_commas_in_a_rule_are_never_guessed_at():
    assert recipes(2, "follow", follow="A-Z,count by 2") == [("A-Z",), ("count by 2",)]
    assert recipes(1, "follow", follow="7,, 14,, 21,, 28") == [("7, 14, 21, 28",)]
    for typed in ("7,14,21,28", "7, 14, 21, 28", "cat,dog,pig"):
        assert refused(mazeart.book, follow=typed).code.startswith("options.text_or")


def test_records_are_one_table_in_a_book():
    rows = [{"right": noun, "wrong": verb} for noun, verb in zip(NOUNS, VERBS, strict=True)]
    book = mazeart.book(follow=rows, count=2, seed=1)
    assert all({each.labels[cell] for cell in each.solution} <= {*NOUNS} for each in book.puzzles)
    assert book.replace(theme="forest").puzzles[0].labels == book.puzzles[0].labels


def test_a_story_lends_its_figures():
    story = load_story("farm")
    assert {*made("collect", "farm").maze.rule.art.values()} <= {*story.items}
    assert {*made("avoid", "farm").maze.rule.art.values()} <= {*story.hazards}


@each_kind
def test_any_seed_finds_a_scene_that_holds_the_puzzle(kind):
    for seed in range(3):
        maze = mazeart.maze(**KINDS[kind], story="garden", age=6, seed=seed)
        assert list(puzzle_kind(kind).solutions(maze.maze)) == [tuple(maze.solution)]


def test_roads_keep_the_cells_of_a_rule():
    document = mazeart.maze(keys=2, story="farm", scene="roads", age=7, seed=1).to_dict()
    assert len(document["objects"]) == 4
    assert mazeart.load(document).to_dict() == document


def test_a_scene_that_cannot_hold_the_puzzle_is_refused():
    assert refused(mazeart.maze, reveal="heart", story="farm", scene="roads").code == "puzzles.scene_cannot_hold"


def test_a_story_page_has_blanks_for_its_word():
    maze = mazeart.maze(story="farm", word="cow", seed=1)
    assert "blanks" in layers_of(maze.pages()[0])
    assert "blanks" not in layers_of(maze.replace(instruction="").pages()[0])
