import numpy as np
import pytest
from scipy import ndimage

from mazeart.core.errors import InputError
from mazeart.core.units import POINT, Box
from mazeart.drawing.scene import Frame, Group, Page, scale_of, walk
from mazeart.drawing.writers.png import rasterise
from mazeart.mazes.illustrated.heading import draw_heading

A4, A6 = Box(10, 10, 149, 48), Box(10, 10, 74, 27.5)
SIXTY = "The Very Hungry Rabbit and the Great Big Garden Carrot Hunt!"
LONG = "Help the little rabbit find the way to the carrots, and do not wake the sleeping fox on the way."


def heading(title, instruction, box=A4, face="lilita-one"):
    return draw_heading(title, instruction, box, "#ff0000", face, "varela-round")


def pixels(items):
    """Five to the millimetre."""
    return np.asarray(rasterise(Page(Frame.whole(160, 60), items), 127).convert("RGB"))


def lines(items):
    return [(item.text, scale_of(at)) for item, at in walk(items) if isinstance(item, Group) and item.text]


@pytest.mark.parametrize("box", [A4, A6])
@pytest.mark.parametrize("face", ["lilita-one", "cinzel"])
@pytest.mark.parametrize("title", ["Moo", SIXTY, "W" * 60, "ỄỆ\njÅg 🐰", "恐竜《きょうりゅう》", "متاهة الأرنب"])
def test_ink_stays_in_the_box(title, face, box):
    rows, columns = np.nonzero(pixels(heading(title, "Find the way, quickly.", box, face)).min(axis=2) < 200)
    assert 5 * box.left - 1 <= columns.min() < columns.max() <= 5 * box.right + 1
    assert 5 * box.top - 1 <= rows.min() < rows.max() <= 5 * box.bottom + 1


@pytest.mark.parametrize(("instruction", "least"), [("Help the rabbit find the carrots.", 14), (LONG, 11)])
def test_a_long_title_leaves_the_instruction_its_size(instruction, least):
    found = lines(heading(SIXTY, instruction))
    assert " ".join(text for text, _ in found) == f"{SIXTY} {instruction}"
    assert found[0][1] > 1.5 * found[-1][1] >= 1.5 * least * POINT


def test_counters_stay_open():
    paper = pixels(heading("Baboo", "")).min(axis=2) > 230
    assert ndimage.label(paper)[1] >= 1 + 6


@pytest.mark.parametrize(("title", "pieces"), [("Little", 6), ("Peek-a-Boo", 10), ("لحم", 1)])
def test_letters_stand_apart_unless_they_are_joined_up(title, pieces):
    assert ndimage.label(pixels(heading(title, "")).min(axis=2) < 128)[1] == pieces


def test_the_instruction_is_as_far_from_a_title_without_descenders():
    def drop(title):
        first, second = (at[5] for item, at in walk(heading(title, "Go.")) if isinstance(item, Group) and item.text)
        return second - first

    assert drop("Hoot") == pytest.approx(drop("Hop"), abs=0.5)


def test_either_may_be_empty():
    assert [text for text, _ in lines(heading("Moo", " ") + heading("", "Go."))] == ["Moo", "Go."]
    assert heading("", "") == []


@pytest.mark.parametrize(
    ("title", "instruction", "option"), [(SIXTY * 9, "Go.", "title"), ("Moo", LONG * 9, "instruction")]
)
def test_text_below_seven_points_is_refused(title, instruction, option):
    with pytest.raises(InputError) as refusal:
        heading(title, instruction, A6)
    assert refusal.value.option == option
