import made_pictures as made
import pytest
from made_pictures import Page, overlap

from mazeart.core.errors import InputError
from mazeart.grids.outlines import outline_of


def pages(kind):
    return [kind(Page(f"{kind.__name__} {seed}")) for seed in range(2)]


@pytest.mark.parametrize("kind", made.CLUTTERED)
def test_the_subject_is_found(kind):
    for page in pages(kind):
        assert overlap(outline_of(page.saved()).region, page.truth) > 0.85


@pytest.mark.parametrize(
    ("kind", "seed"),
    [(made.table, 102), (made.table, 106), (made.ruled, 133), (made.pencil, 110), (made.pencil, 162)],
    ids=["sheet as grey as its table", "sheet half in shadow", "stub of a rule", "pencil in shreds", "tip too faint"],
)
def test_the_subject_is_found_in_a_poor_picture(kind, seed):
    page = kind(Page(seed))
    assert overlap(outline_of(page.saved()).region, page.truth) > 0.85


@pytest.mark.parametrize("kind", made.WHOLE)
def test_no_part_of_a_subject_is_lost_or_filled(kind):
    for page in pages(kind):
        outline = outline_of(page.saved())
        assert overlap(outline.region, page.truth) > 0.85
        assert not outline.notes


@pytest.mark.parametrize("kind", made.EMPTY)
def test_a_picture_without_a_subject_is_refused_for_its_true_cause(kind):
    for page in pages(kind):
        with pytest.raises(InputError, match=made.EMPTY[kind]):
            outline_of(page.saved())


def test_what_was_left_out_is_named():
    page = Page(1).frame(20, 3).subject()
    page.write(60, 50, 30, 3)
    assert tuple(map(str, outline_of(page.saved()).notes)) == ("Left out of picture: a border and writing.",)
