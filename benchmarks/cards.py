"""A deck of cards against protograf."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from peers import PROGRAMS, install
from timing import in_turn, mazeart, table

WORDS = (
    "a the and of to your every next again past under over behind before after until with move take give draw keep "
    "lose find follow cross climb trade shuffle discard player turn square card coin bridge river forest tower castle "
    "dragon wizard lantern treasure window garden harbour mountain quickly quietly golden broken secret ancient"
)
PROTOGRAF = """
from protograf import *
Create(filename="peer.pdf", paper="A4", margin=0.6)
Data(filename="cards.csv")
Deck(cards=1, width=6.35, height=8.89, grid_marks=True)
Card(
    "all",
    rectangle(x=0.3, y=0.3, width=5.75, height=8.3, rounding=0.3),
    text(text=T("{{ title }}"), x=3.2, y=1.2, font_size=16),
    text(text=T("{{ text }}"), x=0.6, y=2, width=5.1, height=6, wrap=True, align="centre", font_size=12),
)
Save()
"""


def write_cards(name: str, count: int) -> None:
    """Each is different, with a title and 14 words."""
    rng, words = random.Random(1), WORDS.split()
    with Path(name).open("w", newline="") as file:
        rows = [
            (f"{rng.choice(words).title()} {number}", " ".join(rng.choices(words, k=14)).capitalize() + ".")
            for number in range(1, count + 1)
        ]
        csv.writer(file).writerows([("title", "text"), *rows])


def _rows() -> Iterator[tuple[object, ...]]:
    write_cards("cards.csv", 216)
    Path("peer.py").write_text(PROTOGRAF)
    jobs = {
        "216 cards as PDF, without backs like protograf's": "deck --cards cards.csv --backs none -o ours.pdf",
        "The same with backs": "deck --cards cards.csv --title Chance -o ours.pdf",
    }
    peer, faces, both = in_turn([PROGRAMS / "python", "peer.py"], *map(mazeart, jobs.values()), rounds=5)
    remarks = [f"**{peer.seconds / each.seconds:.1f}×** as fast as protograf ({peer})" for each in (faces, both)]
    yield from zip(jobs, (faces, both), remarks, strict=True)


def run() -> None:
    install()
    table("Cards", ["Job", "mazeart", "Comparison"], _rows())
