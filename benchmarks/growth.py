"""What ten times the job costs, for each thing that can grow."""

import math
import random
import sys
from collections.abc import Callable
from pathlib import Path

from cards import WORDS, write_cards
from timing import in_turn, mazeart, table


def _lines(name: str, heading: str, line: Callable[[int, str], str]) -> Callable[[int], str]:
    def write(count: int) -> str:
        rng = random.Random(1)
        rows = (line(number, " ".join(rng.choices(WORDS.split(), k=2)).title()) for number in range(1, count + 1))
        Path(name).write_text("\n".join([heading, *rows]))
        return name

    return write


def _cards(count: int) -> str:
    write_cards("cards.csv", count)
    return "cards.csv"


def _own_map(side: int) -> str:
    in_turn(mazeart(f"tilemap --size {side} -o map.csv"), rounds=1)
    return "map.csv"


def _photo(side: int) -> str:
    # In a process of its own, since a child's peak memory starts from its parent's.
    picture = f"Image.effect_mandelbrot(({side * 4 // 3}, {side}), (-2, -1, 0.7, 1), 60).convert('RGB')"
    in_turn([sys.executable, "-c", f"from PIL import Image; {picture}.save('photo.jpg')"], rounds=1)
    return "photo.jpg"


def _route(points: int) -> str:
    turns = [4 * math.pi * step / points for step in range(points)]
    spiral = (f"{(3 + turn) * math.cos(turn):.3f},{(3 + turn) * math.sin(turn):.3f}" for turn in turns)
    line = f'<polyline fill="none" stroke="red" points="{" ".join(spiral)}"/>'
    Path("route.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 40 40">{line}</svg>')
    return "route.svg"


_NAMES = _lines("class.csv", "name", lambda number, words: f"{words} {number}")
_PAGES = _lines("pages.csv", "title,difficulty", lambda number, words: f"{words},{number % 3 + 1}")
_EVENTS = _lines("events.csv", "square,text", lambda number, words: f"{2 * number},{words}")

# The command, the small and the large value for its {}, and what turns such a value into a file to name there.
TENFOLD: dict[str, tuple[str, int, int] | tuple[str, int, int, Callable[[int], str]]] = {
    "A maze's side, as SVG": ("maze --size {} -o out.svg", 1000, 3162),
    "The same as PDF": ("maze --size {} -o out.pdf", 1000, 3162),
    "An illustrated maze's side": ("maze --story castle --scene walls --size {} --paper a0 -o out.pdf", 60, 190),
    "`--follow`, side": ("maze --follow A-Z --size {} -o out.pdf", 60, 190),
    "`--quiz`, side": ("maze --quiz times --size {} --cell 15mm -o out.pdf", 15, 48),
    "`--reveal`, side": ("maze --reveal cat --size {} -o out.pdf", 150, 474),
    "`--keys`, side": ("maze --keys 4 --size {} --cell 5mm -o out.pdf", 95, 300),
    "`--collect`, side": ("maze --collect 8 --size {} -o out.pdf", 60, 190),
    "`--avoid`, side": ("maze --avoid 8 --size {} -o out.pdf", 60, 190),
    "`--which`, side": ("maze --which 4 --size {} -o out.pdf", 95, 300),
    "Plain pages": ("book --count {} --size 30x40 --answers none -o out.pdf", 200, 2000),
    "Illustrated pages": ("book --count {} --story dinosaurs --age 4-8 -o out.pdf", 100, 1000),
    "Pupils": ("book --names {} --quiz add --age 7 -o out.pdf", 30, 300, _NAMES),
    "Rows of `--pages`": ("book --pages {} -o out.pdf", 50, 500, _PAGES),
    "A cover's photo, height": ("book --title Mazes --cover-art {} --cover cover.pdf -o out.pdf", 1900, 6000, _photo),
    "A tilemap's side": ("tilemap --size {} --tile 1 --theme plain -o out.png", 1580, 5000),
    "A dungeon's side, for Tiled": ("tilemap --layout dungeon --size {} -o out.tmx", 158, 500),
    "A cave's side, for Godot": ("tilemap --layout cave --size {} -o out.tscn", 158, 500),
    "An arena's side, for LDtk": ("tilemap --layout arena --size {} -o out.ldtk", 100, 316),
    "Levels of a campaign": ("tilemap --layout dungeon --levels {} --difficulty 1-5 -o game/out.tmj", 9, 90),
    "Your own map's side": ("tilemap --walls {} -o own.tmx", 158, 500, _own_map),
    "A tile's side, in a palette": ("tileset --tile {} --palette #000,#555,#aaa,#fff -o tiles.png", 40, 128),
    "Board squares": ("board --squares {} -o out.pdf", 200, 2000),
    "Events, with a kit": ("board --events {} --kit -o out.pdf", 40, 400, _EVENTS),
    "A grid board's side": ("board --layout grid --size {0}x{0} -o out.pdf", 10, 32),
    "Points of a route": ("board --route {} -o out.pdf", 2000, 20_000, _route),
    "A board's map, height": ("board --map {} -o out.pdf", 1900, 6000, _photo),
    "Cards": ("deck --cards {} --title Chance -o out.pdf", 216, 2160, _cards),
}


def _row(name: str, line: str, small: int, large: int, value: Callable[[int], str] = str) -> tuple[object, ...]:
    first, second = (in_turn(mazeart(line.format(value(size))), rounds=1)[0] for size in (small, large))
    memory = f"{second.megabytes / first.megabytes:.1f}×" if first.megabytes else ""
    return name, f"{small}: {first}", f"{large}: {second}", f"{second.seconds / first.seconds:.1f}×", memory


def run() -> None:
    rows = (_row(name, *job) for name, job in TENFOLD.items())
    table("Ten times the job", ["What grows", "Small", "Large", "Time", "Memory"], rows)
