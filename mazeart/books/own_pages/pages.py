"""The user's own PDF pages: where each goes, and what it holds."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

import pypdf
import pypdfium2
from PIL import Image

from mazeart.books.own_pages.cleaning import cleaned_pdf
from mazeart.books.own_pages.layers import entry, listed
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, POINT, Box
from mazeart.drawing.printing.rules import shows_colour
from mazeart.drawing.scene import Frame
from mazeart.drawing.writers.png import PDFIUM
from mazeart.words import Phrase

# pypdf mends small faults by itself, and would tell stderr about each.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

SAME_SIZE = 1.0
"""Lengths that differ by less than so many millimetres."""
GLANCE_DPI = 100
# Anything darker is what some programs write for black.
_GREYS = slice(40, 250)


class OwnPage(NamedTuple):
    file: Asset
    """Cleaned. Every check and picture is of this, so that they agree with what is printed."""
    place: int
    """In that file, from 0."""
    box: Box
    """Where it goes in `frame`."""
    frame: Frame

    @property
    def name(self) -> Phrase:
        return _name(self.file, self.place)

    @contextmanager
    def opened(self) -> Iterator[Any]:
        with _document(self.file) as document:
            yield document[self.place]

    def picture(self, dpi: float = GLANCE_DPI, smooth: bool = True) -> Image.Image:
        rough = dict.fromkeys(("no_smoothtext", "no_smoothpath", "no_smoothimage"), not smooth)
        with self.opened() as page:
            scale = self.box.width / INCH * dpi / page.get_width()
            picture: Image.Image = page.render(scale, draw_annots=False, may_draw_forms=False, **rough).to_pil()
            return picture.convert("RGBA")

    def has_colour(self) -> bool:
        return shows_colour(self.picture())

    def is_black_and_white(self) -> bool:
        picture = self.picture(smooth=False)
        return not (any(picture.convert("L").histogram()[_GREYS]) or shows_colour(picture))

    def has_transparency(self) -> bool:
        with reading(self.file):
            return any(map(_is_see_through, self.parts()))

    def parts(self) -> Iterator[Any]:
        """Every dictionary that it draws with, however deep in forms, patterns, masks and fonts."""
        waiting, seen = [entry(_reader(self.file).pages[self.place], "/Resources")], set()
        while waiting:
            part = waiting.pop()
            if isinstance(part, dict | list) and id(part) not in seen:
                seen.add(id(part))
                waiting += [each.get_object() for each in (part.values() if isinstance(part, dict) else part)]
                if isinstance(part, dict):
                    yield part


@contextmanager
def reading(file: Asset) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except pypdf.errors.LimitReachedError:
        raise InputError("own_pages.page_too_intricate", file=file.name) from None
    except Exception:
        # A damaged PDF can make either reader raise almost anything.
        raise InputError("own_pages.not_a_pdf", file=file.name) from None


def page_count(file: Asset | None) -> int:
    if file is None:
        return 0
    with _document(file) as document:
        return len(document)


def placed_pages(file: Asset, frames: Sequence[Frame], exact: bool) -> list[OwnPage]:
    """Each page of the file in its frame. Unless its size must be `exact`, a larger one is shrunk."""
    with _document(file) as document:
        sizes = [document.get_page_size(place) for place in range(len(frames))]
    boxes = [
        _box(_name(file, place), width * POINT, height * POINT, frames[place], exact)
        for place, (width, height) in enumerate(sizes)
    ]
    return [OwnPage(_cleaned(file), place, box, frames[place]) for place, box in enumerate(boxes)]


def _name(file: Asset, place: int) -> Phrase:
    return Phrase("own_pages.page", number=place + 1, file=file.name)


def _box(name: Phrase, width: float, height: float, frame: Frame, exact: bool) -> Box:
    for box in (frame.trim, frame.bleed, Box(0, 0, frame.width, frame.height)):
        if abs(width - box.width) < SAME_SIZE and abs(height - box.height) < SAME_SIZE:
            return box.inset((box.width - width) / 2, (box.height - height) / 2)
    trim = frame.trim
    if exact:
        code = "own_pages.wrong_size" if frame.bleed == trim else "own_pages.wrong_size_with_bleed"
        wanted, bled = _sides(trim.width, trim.height), _sides(frame.bleed.width, frame.bleed.height)
        raise InputError(code, page=name, size=_sides(width, height), trim=wanted, bleed=bled)
    scale = min(1.0, trim.width / width, trim.height / height)
    return trim.inset((trim.width - width * scale) / 2, (trim.height - height * scale) / 2)


def _sides(width: float, height: float) -> str:
    return f"{width:.0f}×{height:.0f} mm ({round(width / INCH, 3):g}×{round(height / INCH, 3):g} in)"


@contextmanager
def _document(file: Asset) -> Iterator[Any]:
    with reading(file), PDFIUM, pypdfium2.PdfDocument(file.data) as document:
        yield document


# A book has a front and a back.
@lru_cache(maxsize=2)
def _cleaned(file: Asset) -> Asset:
    with reading(file):
        return Asset(file.name, cleaned_pdf(file))


@lru_cache(maxsize=2)
def _reader(file: Asset) -> pypdf.PdfReader:
    return pypdf.PdfReader(BytesIO(file.data))


def _is_see_through(part: Any) -> bool:
    faint = any(isinstance(alpha := entry(part, key), int | float) and alpha < 1 for key in ("/ca", "/CA"))
    masked = entry(part, "/SMask", "/None") != "/None" or entry(part, "/SMaskInData", 0) > 0
    blended = any(mode not in ("/Normal", "/Compatible") for mode in listed(entry(part, "/BM")))
    return faint or masked or blended or entry(part, "/S") == "/Transparency"
