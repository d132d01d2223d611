"""mazeart against other tools that do the same job, as whole processes."""

import os
import subprocess
import venv
from collections.abc import Iterator
from pathlib import Path

from timing import in_turn, mazeart, table

PEERS = ["ctrlgrid==0.12.*", "labmaze==1.0.6", "mazelib==0.9.16", "pillow", "protograf==0.5.2"]
SCRATCH = Path(__file__).parent.resolve() / ".peers"
PROGRAMS = SCRATCH / ("Scripts" if os.name == "nt" else "bin")

CTRLGRID_MAZE = """
version: 1
page: {format: a4, margin: 12mm}
generator: maze
cells: {x: 30, y: 40}
algorithm: backtracker
"""
LABMAZE = """
import labmaze, numpy
from PIL import Image
maze = labmaze.RandomMaze(4001, 4001, max_rooms=0, simplify=False, random_seed=1)
Image.fromarray(numpy.asarray(maze.entity_layer) != "*").save("peer.png")
"""
MAZELIB = """
from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from PIL import Image
maze = Maze(1)
maze.generator = BacktrackingGenerator(300, 300)
maze.generate()
Image.fromarray(maze.grid == 0).save("peer.png")
"""


def install() -> None:
    if not SCRATCH.exists():
        venv.create(SCRATCH, with_pip=True)
    subprocess.run([PROGRAMS / "python", "-m", "pip", "install", "-q", *PEERS], check=True, capture_output=True)


def _rows() -> Iterator[tuple[object, ...]]:
    Path("maze.yaml").write_text(CTRLGRID_MAZE)
    ctrlgrid = [PROGRAMS / "ctrlgrid", "-d", "maze.yaml", "--seed", 1, "--force", "-o", "peer.pdf", "--pages"]
    python = [PROGRAMS / "python", "-c"]
    pixels = "--tile 1 --theme plain -o ours.png"
    races = [
        ("One 30×40 maze as PDF", "maze --size 30x40 -o ours.pdf", "ctrlgrid", [*ctrlgrid, 1], 15),
        (
            "200 pages of them",
            "book --count 200 --size 30x40 --answers none -o ours.pdf",
            "ctrlgrid",
            [*ctrlgrid, 200],
            3,
        ),
        (
            "100 illustrated pages against ctrlgrid's 100 plain ones",
            "book --story dinosaurs --age 4-8 --count 100 -o ours.pdf",
            "ctrlgrid",
            [*ctrlgrid, 100],
            3,
        ),
        ("300×300 tilemap, a pixel a tile", f"tilemap --size 300 {pixels}", "mazelib", [*python, MAZELIB], 3),
        ("2000×2000, the same", f"tilemap --size 2000 {pixels}", "labmaze (C++)", [*python, LABMAZE], 3),
    ]
    for job, line, peer, command, rounds in races:
        ours, theirs = in_turn(mazeart(line), command, rounds=rounds)
        sizes = [f"{Path(name + line[-4:]).stat().st_size / 1000:,.0f}" for name in ("ours", "peer")]
        yield job, ours, peer, theirs, f"**{theirs.seconds / ours.seconds:.1f}×**", " / ".join(sizes)


def run() -> None:
    install()
    table("Against peers", ["Job", "mazeart", "Peer", "Its cost", "Speed ratio", "Files, kB"], _rows())
