"""The report and the kit in each language, on the smallest paper."""

from itertools import combinations

import pytest
from page_words import lettered, printed

import mazeart
from mazeart.drawing.scene import bounds
from mazeart.words import PRINTED_LANGUAGES

# Every fine point of the rules arises.
EVENTS = b"square,effect\n3,+4\n5,stop\n8,-2\n9,+5\n10,again\n12,skip\n21,+3\n15,card\n"
CARDS = [{"text": "6 × 7", "answer": "42", "effect": "+2"}]


@pytest.fixture(scope="module")
def board():
    rules = {"forks": 1, "finish": "bounce", "dice": "2d7", "squares": 24, "cards": CARDS}
    return mazeart.board(seed=3, events=EVENTS, report=True, kit=True, paper="a5", portrait=True, **rules)


@pytest.mark.parametrize("lang", PRINTED_LANGUAGES[1:])
def test_no_english_is_left_and_no_words_collide_or_leave_the_page(board, lang):
    other = board.replace(lang=lang)
    english = {text for text in printed(board) if any(map(str.islower, text))} - {"Start", "minutes"}
    assert len(english) > 40 and english.isdisjoint(printed(other))
    for page in other.finished_pages()[1:-2]:
        layers = [layer for layer in page.items if layer.layer not in ("title", "dice", "pawns")]
        texts = [each for each in lettered(layers) if sum(map(str.isalpha, each.text)) > 2 and each.text != other.title]
        boxes = {each.text: bounds([each]) for each in texts}
        for text, box in boxes.items():
            assert page.frame.safe.left < box.left and box.right < page.frame.safe.right - 1, text
        for (text, one), (_, two) in combinations(boxes.items(), 2):
            assert min(one.right, two.right) < max(one.left, two.left) or min(one.bottom, two.bottom) < max(
                one.top, two.top
            ), text


def test_figures_take_the_languages_decimal_mark(board):
    mean = f"{board.analysis.mean_turns:.1f}"
    assert mean in printed(board) and mean.replace(".", ",") in printed(board.replace(lang="de"))
