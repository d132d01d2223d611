"""What one request may ask of a worker, which is less than one command line may.

A job at any of these limits takes about half of the service's time, or less. Past one, it is refused before the work.
"""

import gc
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.core.units import INCH
from mazeart.product.option import RASTERS

WORKER_MEMORY = 4 * 2**30
ANSWER_BYTES = limits.Limit(300_000_000, "bytes")
UPLOADED_PIXELS = limits.Limit(2_000_000_000, "pixels")
SCENES = limits.Limit(400, "pictures")
COLOURED_PIXELS = limits.Limit(800_000_000, "pixels")


def confine() -> None:
    """Runs once in each worker."""

    lowered = {
        limits.SQUARE_CELLS: 4_000_000,
        limits.PIXELS: 100_000_000,
        limits.PAGES: 828,
        limits.BOOK_PIXELS: 7_300_000_000,
        limits.JOBS: 1_000,
        limits.FURNISHED_TILES: 1_000_000,
        limits.CAMPAIGN_CELLS: 200_000,
        limits.DECK_CARDS: 2_000,
    }
    for limit, most in lowered.items():
        limit.most = most
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (WORKER_MEMORY, WORKER_MEMORY))
    # At the usual 700, looking for cycles takes a tenth of a board's time.
    gc.set_threshold(20_000)


def checked_uploads(files: Mapping[str, bytes]) -> Uploads:
    """A small file can hold a picture that takes seconds to decode, so their pixels are added up first."""
    if len(files) * limits.PICTURE_PIXELS.most > UPLOADED_PIXELS.most:
        pixels = sum(_pixels_in(Asset(name, data)) for name, data in files.items())
        UPLOADED_PIXELS.check(pixels, "server.uploads_too_large", "files")
    return Uploads(files)


def _pixels_in(file: Asset) -> int:
    from mazeart.drawing.images import is_svg, picture_file

    if not is_svg(file.data):
        with suppress(InputError), picture_file(file) as picture:
            return picture.width * picture.height
    return 0


def check_scenes(recipe: Any) -> None:
    SCENES.check(_scenes_in(recipe), "server.too_many_scenes", "count")


def _scenes_in(recipe: Any) -> int:
    if recipe.kind != "book" or not (recipe.story or recipe.inside or recipe.pages):
        return 0
    from mazeart.books.variety.places import places_of

    return sum(bool(place.recipe.story or place.recipe.inside) for place in places_of(recipe))


def check_pixels(product: Any, formats: Collection[str]) -> None:
    """Of a campaign, a deck or an illustrated book, whose pictures are far slower to pack than black lines."""
    recipe = product.recipe
    if not (rasters := sum(format in RASTERS for format in formats)):
        return
    if recipe.kind == "tilemap" and recipe.levels:
        pixels = sum(each.level.width * each.level.height for each in product.levels) * recipe.tile_size**2
    elif recipe.kind == "deck":
        pixels = sum(_pixels_on(page, recipe.dpi) for page in product.finished_pages())
    elif recipe.kind == "book" and not recipe.puzzle and any(each.recipe.story for each in product.puzzles):
        pixels = product.page_count * _pixels_on(product.finished_page(1), recipe.dpi)
    else:
        return
    COLOURED_PIXELS.check(rasters * pixels, "server.too_many_pixels")


def _pixels_on(page: Any, dpi: int | None) -> float:
    from mazeart.drawing.writers.png import resolution

    return float(page.frame.width * page.frame.height * (resolution(page.frame, dpi) / INCH) ** 2)
