from types import SimpleNamespace

import pytest

import mazeart
from mazeart.books.covers.facts import contradictions


@pytest.mark.parametrize(
    ("title", "codes"),
    [
        ("50 Mazes for Kids Ages 4-8", ["other_ages", "other_count"]),
        ("４〜８さいの めいろ", ["other_ages"]),
        ("30 Mazes, ages 5 to 9", []),
        ("Mazes 2027: Volume 12", []),
        ("100% Fun", []),
        ("Round the World in 80 Days: 30 Mazes", []),
    ],
)
def test_numbers_in_a_title_are_held_to_the_book(title, codes):
    found = contradictions(title, SimpleNamespace(count=30, ages=(5, 9)))
    assert [each.code.removeprefix("covers.") for each in found] == codes


def test_the_summary_says_so_and_names_the_cheaper_ink():
    options = {"title": "50 Mazes", "count": 24, "size": 5, "printer": "kdp", "seed": 1}
    summary = mazeart.book(cover="cover.pdf", **options).summary()
    assert "say 50, and the book has 24 mazes" in summary
    assert "costs less" in summary
    assert "costs less" not in mazeart.book(ink="outline", **options).summary()
