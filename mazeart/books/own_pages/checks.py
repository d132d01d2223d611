"""A book's own pages, held to its printer's rules."""

import math
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from mazeart.books.interior import Interior
from mazeart.books.own_pages.layers import entry
from mazeart.books.own_pages.pages import GLANCE_DPI, SAME_SIZE, OwnPage, placed_pages, reading
from mazeart.core.errors import InputError
from mazeart.core.units import INCH
from mazeart.drawing.scene import Frame
from mazeart.words import Phrase

_KDP_DPI, _KDP_LEAST_POINTS, _KDP_MOST_BLANK = 300, 7, 2
_LARGEST_SWATCH = 8
_LONGEST_SUPERSCRIPT = 4


def checked_pages(interior: Interior) -> dict[int, OwnPage]:
    """By their numbers in the book."""
    recipe, pages = interior.recipe, dict[int, OwnPage]()
    for role in ("front", "back"):
        if frames := {leaf.number: interior.frame(leaf) for leaf in interior.leaves if leaf.role == role}:
            placed = placed_pages(getattr(recipe, role), list(frames.values()), exact=recipe.printer != "home")
            pages.update(zip(frames, placed, strict=True))
    if recipe.printer == "home":
        return pages
    blanks = set()
    for number, own in pages.items():
        _check_fonts(own)
        if recipe.printer != "kdp":
            continue
        _check_pictures(own)
        _check_type(own)
        ink = np.asarray(own.picture().convert("L")) < 240
        if not recipe.bleed:
            _check_margins(own, ink)
        if not ink.any():
            blanks.add(number)
            if blanks >= set(range(number - _KDP_MOST_BLANK, number)):
                raise InputError("own_pages.third_blank", page=own.name)
    return pages


def _check_margins(own: OwnPage, ink: NDArray[np.bool_]) -> None:
    rows, columns = np.nonzero(ink)
    dot, safe = INCH / GLANCE_DPI, own.frame.safe
    x, y = own.box.left + (columns + 0.5) * dot, own.box.top + (rows + 0.5) * dot
    if ((x < safe.left - dot) | (x > safe.right + dot) | (y < safe.top - dot) | (y > safe.bottom + dot)).any():
        raise InputError("own_pages.ink_in_margins", page=own.name, inches=_margin(own.frame))


def _margin(frame: Frame) -> float:
    """The wider of the two at its sides, in inches."""
    return max(frame.safe.left - frame.trim.left, frame.trim.right - frame.safe.right) / INCH


def _check_fonts(own: OwnPage) -> None:
    with reading(own.file):
        for part in own.parts():
            if entry(part, "/Type") == "/Font" and not _is_embedded(part):
                name = entry(part, "/BaseFont", "").removeprefix("/") or Phrase("own_pages.unnamed_font")
                raise InputError("own_pages.font_not_embedded", page=own.name, font=name)


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return _is_embedded(font["/DescendantFonts"][0].get_object())
    descriptor = entry(font, "/FontDescriptor", {})
    return entry(font, "/Subtype") == "/Type3" or any(key.startswith("/FontFile") for key in descriptor)


def _check_pictures(own: OwnPage) -> None:
    with own.opened() as page:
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


def _check_type(own: OwnPage) -> None:
    """Pictures may run into the bleed, but words keep inside the margins."""
    raw, box, frame = pypdfium2.raw, own.box, own.frame
    safe, small = frame.safe.inset(-SAME_SIZE / 2), 0
    with own.opened() as page:
        text, matrix = page.get_textpage(), raw.FS_MATRIX()
        to_page = pypdfium2.PdfPosConv(page, (0, 0, round(box.width * 100), round(box.height * 100), 0))
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            if chr(raw.FPDFText_GetUnicode(text, index)).isspace() or left == right:
                continue
            for corner in ((left, top), (right, bottom)):
                x, y = (start + at / 100 for start, at in zip(box, to_page.to_bitmap(*corner), strict=False))
                if not (safe.left <= x <= safe.right and safe.top <= y <= safe.bottom) and frame.bleed != frame.trim:
                    raise InputError("own_pages.words_in_margins", page=own.name, inches=_margin(frame))
            raw.FPDFText_GetMatrix(text, index, matrix)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
            # A Type 3 font may state any size, so the letter itself must be small too.
            small = small + 1 if max(size, top - bottom) < _KDP_LEAST_POINTS - 0.05 else 0
            if small > _LONGEST_SUPERSCRIPT:
                raise InputError("own_pages.small_type", page=own.name, points=size)
