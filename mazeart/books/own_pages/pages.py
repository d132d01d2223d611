"""The user's own PDF pages: checking them, and setting them into a book."""

import logging
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pypdf
import pypdfium2
from PIL import Image

from mazeart.books.own_pages.cleaning import cleaned_page
from mazeart.books.own_pages.layers import entry, listed
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, POINT, Box
from mazeart.drawing.printing.rules import shows_colour
from mazeart.drawing.scene import Frame
from mazeart.drawing.writers.pdf import reidentified
from mazeart.drawing.writers.png import PDFIUM
from mazeart.words import Phrase

# pypdf mends small faults by itself, and would tell stderr about each.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

_SAME_SIZE = 1.0
_MARGIN_DPI = 100
_KDP_DPI = 300
_LARGEST_SWATCH = 8
_KDP_LEAST_POINTS = 7
_LONGEST_SUPERSCRIPT = 4


class OwnPage(NamedTuple):
    file: Asset
    place: int

    @property
    def name(self) -> Phrase:
        return Phrase("own_pages.page", number=self.place + 1, file=self.file.name)


@contextmanager
def _reading(file: Asset) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:
        # A damaged PDF can make either reader raise almost anything.
        raise InputError("own_pages.not_a_pdf", file=file.name) from None


@lru_cache(maxsize=64)
def _cleaned(own: OwnPage) -> bytes:
    """Every check and picture is of this, so that they agree with what is printed."""
    with _reading(own.file):
        return cleaned_page(own.file.data, own.place)


@contextmanager
def _opened(own: OwnPage) -> Iterator[Any]:
    data = _cleaned(own)
    with _reading(own.file), PDFIUM, pypdfium2.PdfDocument(data) as document:
        yield document[0]


def page_count(file: Asset | None) -> int:
    if file is None:
        return 0
    with _reading(file), PDFIUM, pypdfium2.PdfDocument(file.data) as document:
        return len(document)


def place_of(own: OwnPage, frame: Frame, exact: bool) -> Box:
    """Where the page goes: centred at its own size if that fits the book, else shrunk, unless it must be `exact`."""
    with _reading(own.file), PDFIUM, pypdfium2.PdfDocument(own.file.data) as document:
        width, height = (side * POINT for side in document[own.place].get_size())
    for box in (frame.trim, frame.bleed, Box(0, 0, frame.width, frame.height)):
        if abs(width - box.width) < _SAME_SIZE and abs(height - box.height) < _SAME_SIZE:
            return box.inset((box.width - width) / 2, (box.height - height) / 2)
    trim = frame.trim
    if exact:
        code = "own_pages.wrong_size" if frame.bleed == trim else "own_pages.wrong_size_with_bleed"
        wanted, bled = _sides(trim.width, trim.height), _sides(frame.bleed.width, frame.bleed.height)
        raise InputError(code, page=own.name, size=_sides(width, height), trim=wanted, bleed=bled)
    scale = min(1.0, trim.width / width, trim.height / height)
    return trim.inset((trim.width - width * scale) / 2, (trim.height - height * scale) / 2)


def _sides(width: float, height: float) -> str:
    return f"{width:.0f}×{height:.0f} mm ({round(width / INCH, 3):g}×{round(height / INCH, 3):g} in)"


def picture_of(own: OwnPage, place: Box, dpi: float) -> Image.Image:
    with _opened(own) as page:
        bitmap = page.render(place.width / INCH * dpi / page.get_width(), draw_annots=False, may_draw_forms=False)
        picture: Image.Image = bitmap.to_pil().convert("RGBA")
        return picture


def is_blank(own: OwnPage, place: Box) -> bool:
    return not _ink(own, place).any()


def has_colour(own: OwnPage, place: Box) -> bool:
    return shows_colour(picture_of(own, place, _MARGIN_DPI))


def check_margins(own: OwnPage, place: Box, frame: Frame) -> None:
    rows, columns = np.nonzero(_ink(own, place))
    dot, safe = INCH / _MARGIN_DPI, frame.safe
    x, y = place.left + (columns + 0.5) * dot, place.top + (rows + 0.5) * dot
    if ((x < safe.left - dot) | (x > safe.right + dot) | (y < safe.top - dot) | (y > safe.bottom + dot)).any():
        margin = max(safe.left - frame.trim.left, frame.trim.right - safe.right) / INCH
        raise InputError("own_pages.ink_in_margins", page=own.name, inches=margin)


def _ink(own: OwnPage, place: Box) -> Any:
    return np.asarray(picture_of(own, place, _MARGIN_DPI).convert("L")) < 240


def check_fonts(own: OwnPage) -> None:
    with _reading(own.file):
        for part in _parts(own):
            if entry(part, "/Type") == "/Font" and not _is_embedded(part):
                name = entry(part, "/BaseFont", "").removeprefix("/") or Phrase("own_pages.unnamed_font")
                raise InputError("own_pages.font_not_embedded", page=own.name, font=name)


def check_pictures(own: OwnPage) -> None:
    with _opened(own) as page:
        for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            matrix, holder = picture.get_matrix(), picture
            while holder := holder.container:
                matrix = matrix.multiply(holder.get_matrix())
            pixels = picture.get_px_size()
            points = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
            dpi = min(72 * count / max(length, 1e-9) for count, length in zip(pixels, points, strict=True))
            # A few pixels stretched over a box are how some programs draw rules and shading.
            if dpi < 0.99 * _KDP_DPI and min(pixels) > _LARGEST_SWATCH:
                raise InputError("own_pages.coarse_picture", page=own.name, dpi=dpi, least=_KDP_DPI)


def check_type(own: OwnPage, place: Box, frame: Frame) -> None:
    """Pictures may run into the bleed, but words keep inside the margins."""
    raw, safe, small = pypdfium2.raw, frame.safe.inset(-_SAME_SIZE / 2), 0
    with _opened(own) as page:
        text, matrix = page.get_textpage(), raw.FS_MATRIX()
        to_page = pypdfium2.PdfPosConv(page, (0, 0, round(place.width * 100), round(place.height * 100), 0))
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            if chr(raw.FPDFText_GetUnicode(text, index)).isspace() or left == right:
                continue
            for corner in ((left, top), (right, bottom)):
                x, y = (start + at / 100 for start, at in zip(place, to_page.to_bitmap(*corner), strict=False))
                if not (safe.left <= x <= safe.right and safe.top <= y <= safe.bottom) and frame.bleed != frame.trim:
                    margin = max(frame.safe.left - frame.trim.left, frame.trim.right - frame.safe.right) / INCH
                    raise InputError("own_pages.words_in_margins", page=own.name, inches=margin)
            raw.FPDFText_GetMatrix(text, index, matrix)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
            # A Type 3 font may state any size, so the letter itself must be small too.
            small = small + 1 if max(size, top - bottom) < _KDP_LEAST_POINTS - 0.05 else 0
            if small > _LONGEST_SUPERSCRIPT:
                raise InputError("own_pages.small_type", page=own.name, points=size)


def has_transparency(own: OwnPage) -> bool:
    with _reading(own.file):
        return any(map(_is_see_through, _parts(own)))


def _is_see_through(part: Any) -> bool:
    faint = any(isinstance(alpha := entry(part, key), int | float) and alpha < 1 for key in ("/ca", "/CA"))
    masked = entry(part, "/SMask", "/None") != "/None" or entry(part, "/SMaskInData", 0) > 0
    blended = any(mode not in ("/Normal", "/Compatible") for mode in listed(entry(part, "/BM")))
    return faint or masked or blended or entry(part, "/S") == "/Transparency"


def merged(book: bytes, pages: Mapping[int, tuple[OwnPage, Box, Frame]]) -> bytes:
    """The book with each own page, by the number of the empty page that awaits it, kept as vectors."""
    book = reidentified(book, b"".join(_cleaned(own) for own, *_ in pages.values()))
    writer = pypdf.PdfWriter(clone_from=BytesIO(book))
    for number, (own, place, frame) in pages.items():
        with _reading(own.file):
            page = pypdf.PdfWriter().add_page(_page(own))
            page.transfer_rotation_to_content()
            crop = page.cropbox
            scale = place.width / POINT / float(crop.width)
            x = place.left / POINT - scale * float(crop.left)
            y = (frame.height - place.bottom) / POINT - scale * float(crop.bottom)
            target = writer.pages[number - 1]
            target.merge_transformed_page(page, (scale, 0, 0, scale, x, y))
            target.compress_content_streams()
    writer.compress_identical_objects()
    writer.pdf_header = book[: book.index(b"\n")].strip()
    buffer = BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def _page(own: OwnPage) -> Any:
    return pypdf.PdfReader(BytesIO(_cleaned(own))).pages[0]


def _parts(own: OwnPage) -> Iterator[Any]:
    """Every dictionary that the page draws with, however deep in forms, patterns, masks and fonts."""
    waiting, seen = [entry(_page(own), "/Resources")], set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict | list) and id(part) not in seen:
            seen.add(id(part))
            waiting += [each.get_object() for each in (part.values() if isinstance(part, dict) else part)]
            if isinstance(part, dict):
                yield part


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return _is_embedded(font["/DescendantFonts"][0].get_object())
    descriptor = entry(font, "/FontDescriptor", {})
    return entry(font, "/Subtype") == "/Type3" or any(key.startswith("/FontFile") for key in descriptor)
