"""Draws the manual's pictures. images/NAME.png shows the first of these that there is:

- what the function of that name in `DRAWN_BY_CODE` draws;
- the file NAME.pdf or NAME.png, as a command on the picture's own page writes it;
- that file, or the whole folder NAME, as the recipe files in examples/ write it.
"""

import shutil
from collections.abc import Callable, Collection
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from mazeart import api
from mazeart.batch.plan import Job, plan_jobs
from mazeart.core.assets import Folder
from tools import figures, studio, tile_rooms
from tools.manual import EXAMPLES, PAGES, Step, pictures, steps
from tools.sheets import BACKDROP, GAP, enlarged, save, sheet

DRAWN_BY_CODE: dict[str, Callable[[], None]] = figures.PICTURES | tile_rooms.PICTURES | studio.PICTURES
TAKEN_BY_HAND = {"godot-example", "phaser-example"}

# The text is about 850 points wide, and a good screen has two pixels to a point.
TEXT_PIXELS = 1700
# Without an entry, the first four pages.
CHOSEN_PAGES = {
    "cards": (1,),
    "class": (1, 2, 3, 5),
    "interior": (1, 5, 17, 35, 53),
    "graded": (1, 3, 10, 17, 31),
    "chapters": (1, 3, 6, 10, 14),
    "farm-game": (1, 2, 3),
    "named-shapes": (1, 2, 3, 4, 5, 6),
}
# Without an entry, one row.
COLUMNS = {"board-themes": 3, "board-layouts": 3, "puzzles": 4, "layouts": 2, "named-shapes": 3}
# Wrap-around covers of which the README shows the front, and its shape: 8.5×11 in, with bleed.
FRONTS, FRONT_SHAPE = {"dinosaur-cover", "hard-cover"}, 8.625 / 11.25


@cache
def _example_jobs() -> list[Job]:
    return [job for file in sorted(EXAMPLES.glob("*.toml")) for job in plan_jobs(Folder().read(str(file)), Path())]


def sources(page: Path, name: str) -> list[Step] | list[Job]:
    def writes(job: Job) -> bool:
        return any(name == Path(path.parts[0]).stem for path in (*job.paths, *job.recipe.extra_outputs()))

    return [step for step in steps(page) if step.writes(name)][:1] or list(filter(writes, _example_jobs()))


def _files(page: Path, name: str) -> list[Path]:
    files = []
    for source in sources(page, name):
        if isinstance(source, Step):
            source.run()
        else:
            api.make(source.recipe).save(*source.paths)
            files += [source.paths[0]] * Path(name).is_dir()
    return files or [next(file for end in ("pdf", "png") if (file := Path(f"{name}.{end}")).exists())]


def _printed(files: list[Path], name: str, pixels: int, columns: int | None) -> list[Image.Image]:
    """Pages of one height, so that the widest row fills `pixels`."""
    documents = [pypdfium2.PdfDocument(file) for file in files]
    numbers = CHOSEN_PAGES.get(name, range(1, min(len(documents[0]), 4) + 1))
    pages = [each[0] for each in documents] if len(files) > 1 else [documents[0][number - 1] for number in numbers]
    shapes = [FRONT_SHAPE if name in FRONTS else page.get_width() / page.get_height() for page in pages]
    across = columns or len(pages)
    widest = max(sum(shapes[first : first + across]) for first in range(0, len(pages), across))
    height = round((pixels - GAP * (across - 1)) / widest)
    # Drawn large and then reduced, since PDFium draws no line thinner than a pixel.
    large = [page.render(scale=4 * height / page.get_height()).to_pil().convert("RGB") for page in pages]
    return [
        ImageOps.fit(each, (round(height * shape), height), Image.Resampling.HAMMING, centering=(1, 0))
        for each, shape in zip(large, shapes, strict=True)
    ]


def _draw(files: list[Path], name: str, pixels: int) -> None:
    columns, is_printed = COLUMNS.get(name), files[0].suffix == ".pdf"
    if is_printed:
        parts = _printed(files, name, pixels, columns)
    else:
        parts = [Image.open(file) for file in files]
        times = round(pixels / sum(each.width for each in parts[:columns]))
        parts = [enlarged(each, max(times, 1)) for each in parts]
    if len(parts) > 1:
        whole = sheet(parts, columns or len(parts), [file.stem for file in files] if len(files) > 1 else ())
    else:
        whole = ImageOps.expand(parts[0], 2, BACKDROP) if is_printed else parts[0]
    save(whole, name, 256 if is_printed else None)


def write_pictures(only: Collection[str]) -> None:
    wanted = {name: (page, share) for page in PAGES for name, share in pictures(page).items()}
    for name in only or [name for name in wanted if name not in TAKEN_BY_HAND]:
        if name in DRAWN_BY_CODE:
            DRAWN_BY_CODE[name]()
            continue
        page, share = wanted[name]
        with TemporaryDirectory() as folder, chdir(folder):
            shutil.copytree(EXAMPLES, "examples", ignore=shutil.ignore_patterns("node_modules"))
            _draw(_files(page, name), name, round(TEXT_PIXELS * share))
