"""What a user waits for at the command line."""

from pathlib import Path

from timing import in_turn, mazeart, table

JOBS = {
    "An everyday maze page": "maze -o out.pdf",
    "The same as PNG at 300 dpi": "maze -o out.png",
    "A shaped maze at level 5": "maze --shape cat --difficulty 5 -o out.pdf",
    "1000×1000 maze as SVG": "maze --size 1000 -o out.svg",
    "An illustrated page": "maze --story dinosaurs --age 5 -o out.pdf",
    "A times-table quiz": "maze --quiz times -o out.pdf",
    "A 200×200 hidden picture": "maze --reveal cat --size 200 -o out.pdf",
    "A board": "board -o out.pdf",
    "A board tuned to 25 minutes": "board --minutes 25 --players 4 -o out.pdf",
    "A board of 200 squares": "board --squares 200 -o out.pdf",
    "A cave of 688 squares": "board --layout cave --squares 688 -o out.pdf",
    "A board as PNG at 300 dpi": "board -o out.png",
    "An autotiled 100×100 level at 16 px": "tilemap --size 100 --tile 16 -o out.png",
    "The same for Tiled": "tilemap --size 100 --tile 16 -o out.tmx",
    "A graded book of 160 puzzles with answers": "book --count 160 --difficulty 1-5 -o out.pdf",
}


def _job(name: str, line: str) -> tuple[object, ...]:
    (cost,) = in_turn(mazeart(line))
    return name, cost, f"{Path(line.split()[-1]).stat().st_size / 1e6:.2f} MB"


def _batch() -> tuple[object, ...]:
    Path("batch.toml").write_text('[[maze]]\nseeds = "1..500"\nout = "batch/{seed}.svg"')
    (cost,) = in_turn(mazeart("build batch.toml"))
    return (
        "`build`: 500 everyday mazes as SVG",
        cost,
        f"{sum(f.stat().st_size for f in Path('batch').iterdir()) / 1e6:.2f} MB",
    )


def run() -> None:
    rows = (_job(*job) if job else _batch() for job in (*JOBS.items(), None))
    table("Whole processes", ["Job", "Cost", "Output"], rows)
