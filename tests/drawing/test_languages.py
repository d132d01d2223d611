"""Each language's letters and line breaks."""

import pytest
from page_words import lettered

import mazeart
from mazeart.drawing.text.breaking import Break, wrappings
from mazeart.drawing.text.faces import FACES
from mazeart.drawing.text.language import page_language
from mazeart.drawing.text.shaping import face_for, shape
from mazeart.product.language.built_in import all_words
from mazeart.words import PRINTED_LANGUAGES


def test_every_word_has_its_letters_and_every_face_has_the_latin_ones():
    for lang in PRINTED_LANGUAGES:
        letters = "".join(sorted({*"".join(all_words(lang).values())}))
        assert len(shape(letters).glyphs) > 40
        if lang not in ("ja", "zh", "ko"):
            text = letters + letters.upper() + "¿¡ß«»œŒ"
            assert [face_for(text, face) for face in FACES] == list(FACES), lang


def outlines(product, text):
    [item] = [each for each in lettered(product.finished_pages()[0].items) if each.text == text]
    return [use.symbol.items[0].path.points.tobytes() for use in item.items]


@pytest.mark.parametrize("more", [{"size": 4}, {"story": "farm", "age": 4}], ids=["plain", "story"])
def test_han_that_could_be_anyones_takes_the_pages_forms(more):
    maze = mazeart.maze(title="直角平和", seed=1, **more)
    forms = [outlines(maze.replace(lang=lang), "直角平和") for lang in ("ja", "zh", "ko", "en")]
    assert forms[0] != forms[1] != forms[2] != forms[0] == forms[3]
    kana = [outlines(maze.replace(lang=lang, title="直角です"), "直角です") for lang in ("ja", "zh", "ko")]
    assert kana[0] == kana[1] == kana[2]


def test_the_pages_forms_do_not_reach_a_maze_in_the_shape_of_a_letter():
    mazes = [mazeart.maze(text="直", seed=1, lang=lang) for lang in ("zh", "ja")]
    assert mazes[0].render("svg") and mazes[0].to_dict()["cells"] == mazes[1].to_dict()["cells"]


@pytest.mark.parametrize(
    ("title", "words", "lang"),
    [
        ("", ["张伟", "林一", "刘洋"], "zh"),
        ("", ["佐藤", "鈴木", "张伟"], "ja"),
        ("", ["陳大文", "李明", "王小明"], "en"),
        ("Maze", ["김민준", "이서연"], "ko"),
        ("めいろ", ["김민준", "이서연"], "ja"),
        ("Laberinto", [], "en"),
    ],
)
def test_the_users_texts_choose_the_language(title, words, lang):
    assert page_language(title, words) == lang


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Lis-le, « mon ami » !", ["Lis-le,", "« mon", "ami » !"]),
        ("Bravo\u00a0! 100\u00a0%", ["Bravo\u00a0!", "100\u00a0%"]),
        ("„Hallo“ ruft »Tim« im U-Boot", ["„Hallo“", "ruft", "»Tim«", "im", "U-Boot"]),
        ("¡ Hola ! ¿Qué tal?", ["¡ Hola !", "¿Qué", "tal?"]),
        ("앞으로 3칸 가세요", ["앞으로", "3칸", "가세요"]),
    ],
)
def test_good_breaks_fall_only_between_these_pieces(text, pieces):
    good = [each.lines for each in wrappings(text, 0) if each.worst == Break.PHRASE]
    allowed = {" ".join(pieces[first:last]) for last in range(len(pieces) + 1) for first in range(last)}
    assert max(map(len, good)) > 1 and {line[0].base for lines in good for line in lines} <= allowed
