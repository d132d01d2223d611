"""The user's own PDF pages: checking them, and setting them into a book."""

import logging
import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pypdf
import pypdfium2
from PIL import Image
from pypdf.generic import ContentStream, NameObject

from mazeart.assets import Asset
from mazeart.errors import InputError
from mazeart.scene import Frame
from mazeart.units import INCH, POINT, Box
from mazeart.writers.png import PDFIUM

# pypdf mends small faults by itself, and would tell stderr about each.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

_SAME_SIZE = 1.0
_MARGIN_DPI = 100
_KDP_DPI = 300
_LARGEST_SWATCH = 8


class OwnPage(NamedTuple):
    file: Asset
    place: int

    def __str__(self) -> str:
        return f"Page {self.place + 1} of {self.file.name}"


@contextmanager
def _reading(file: Asset) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:
        # A damaged PDF can make either reader raise almost anything.
        raise InputError(f"{file.name} is damaged, locked or not a PDF; export it again without a password.") from None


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
        bled = f", or with its bleed {_sides(frame.bleed.width, frame.bleed.height)}" if frame.bleed != trim else ""
        raise InputError(
            f"{own} is {_sides(width, height)}; export it at the book's size, {_sides(trim.width, trim.height)}{bled}."
        )
    scale = min(1.0, trim.width / width, trim.height / height)
    return trim.inset((trim.width - width * scale) / 2, (trim.height - height * scale) / 2)


def _sides(width: float, height: float) -> str:
    return f"{width:.0f}×{height:.0f} mm ({round(width / INCH, 3):g}×{round(height / INCH, 3):g} in)"


def picture_of(own: OwnPage, place: Box, dpi: float) -> Image.Image:
    with _reading(own.file), PDFIUM, pypdfium2.PdfDocument(own.file.data) as document:
        page = document[own.place]
        bitmap = page.render(place.width / INCH * dpi / page.get_width(), draw_annots=False, may_draw_forms=False)
        picture: Image.Image = bitmap.to_pil().convert("RGBA")
        return picture


def is_blank(own: OwnPage, place: Box) -> bool:
    return not _ink(own, place).any()


def check_margins(own: OwnPage, place: Box, frame: Frame) -> None:
    rows, columns = np.nonzero(_ink(own, place))
    dot, safe = INCH / _MARGIN_DPI, frame.safe
    x, y = place.left + (columns + 0.5) * dot, place.top + (rows + 0.5) * dot
    if ((x < safe.left - dot) | (x > safe.right + dot) | (y < safe.top - dot) | (y > safe.bottom + dot)).any():
        margin = max(safe.left - frame.trim.left, frame.trim.right - safe.right) / INCH
        raise InputError(
            f"{own} has ink in KDP's margins; keep {margin:.3g} in clear at each edge, or use --bleed 0.125in."
        )


def _ink(own: OwnPage, place: Box) -> Any:
    return np.asarray(picture_of(own, place, _MARGIN_DPI).convert("L")) < 240


def check_fonts(own: OwnPage) -> None:
    with _reading(own.file):
        for holder in _holders(_page(own)):
            # Some writers list a font that they never use.
            data = content.get_data() if (content := _content(holder)) is not None else b""
            for font in _resources(holder, "/Font").values() if b"Tj" in data or b"TJ" in data else ():
                if not _is_embedded(font):
                    name = str(font.get("/BaseFont", "a font")).removeprefix("/")
                    raise InputError(
                        f"{own} uses {name} without embedding it; export it again with its fonts embedded."
                    )


def check_pictures(own: OwnPage) -> None:
    with _reading(own.file), PDFIUM, pypdfium2.PdfDocument(own.file.data) as document:
        for picture in document[own.place].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            matrix, holder = picture.get_matrix(), picture
            while holder := holder.container:
                matrix = matrix.multiply(holder.get_matrix())
            pixels = picture.get_px_size()
            points = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
            dpi = min(72 * count / max(length, 1e-9) for count, length in zip(pixels, points, strict=True))
            # A few pixels stretched over a box are how some programs draw rules and shading.
            if dpi < 0.99 * _KDP_DPI and min(pixels) > _LARGEST_SWATCH:
                raise InputError(
                    f"{own} has a picture at {dpi:.0f} dpi and KDP wants {_KDP_DPI}; place it smaller, "
                    "use a sharper one, or export without reducing pictures."
                )


def has_transparency(own: OwnPage) -> bool:
    with _reading(own.file):
        for holder in _holders(_page(own)):
            for state in _resources(holder, "/ExtGState").values():
                faint = any(float(state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
                if faint or state.get("/SMask", "/None") != "/None" or state.get("/BM", "/Normal") != "/Normal":
                    return True
            if any("/SMask" in art or "/Group" in art for art in _resources(holder, "/XObject").values()):
                return True
    return False


def merged(book: bytes, pages: Mapping[int, tuple[OwnPage, Box, Frame]]) -> bytes:
    """The book with each own page, by the number of the empty page that awaits it, kept as vectors."""
    writer = pypdf.PdfWriter(clone_from=BytesIO(book))
    for number, (own, place, frame) in pages.items():
        with _reading(own.file):
            source = _page(own)
            # Links and comments would point into a file that is no longer there, and printers refuse them.
            source.pop("/Annots", None)
            page = pypdf.PdfWriter().add_page(source)
            page.transfer_rotation_to_content()
            for holder in _holders(page):
                _print_greys_in_black(holder)
            crop = page.cropbox
            scale = place.width / POINT / float(crop.width)
            x = place.left / POINT - scale * float(crop.left)
            y = (frame.height - place.bottom) / POINT - scale * float(crop.bottom)
            target = writer.pages[number - 1]
            target.merge_transformed_page(page, (scale, 0, 0, scale, x, y))
            target.compress_content_streams()
    writer.compress_identical_objects()
    buffer = BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def _page(own: OwnPage) -> Any:
    return pypdf.PdfReader(BytesIO(own.file.data)).pages[own.place]


def _resources(holder: Any, kind: str) -> dict[str, Any]:
    resources = holder["/Resources"] if "/Resources" in holder else {}  # noqa: SIM401 (only [] follows a reference)
    return {name: value.get_object() for name, value in resources[kind].items()} if kind in resources else {}


def _holders(page: Any) -> list[Any]:
    """The page, and every form that it draws."""
    found = [page]
    for holder in found:
        forms = [art for art in _resources(holder, "/XObject").values() if art.get("/Subtype") == "/Form"]
        found += [form for form in forms if not any(form is known for known in found)]
    return found


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return _is_embedded(font["/DescendantFonts"][0].get_object())
    descriptor = font["/FontDescriptor"] if "/FontDescriptor" in font else {}  # noqa: SIM401
    return font.get("/Subtype") == "/Type3" or any(key.startswith("/FontFile") for key in descriptor)


def _content(holder: Any) -> Any:
    return holder.get_contents() if isinstance(holder, pypdf.PageObject) else ContentStream(holder, None)


def _print_greys_in_black(holder: Any) -> None:
    """Word processors write black as RGB, which a press would print in four inks."""
    content = _content(holder)
    if content is None:
        return
    content.operations = list(_with_plain_greys(content.operations))
    if isinstance(holder, pypdf.PageObject):
        holder.replace_contents(content)
    else:
        holder.pop("/DecodeParms", None)
        if "/Filter" in holder:
            holder[NameObject("/Filter")] = NameObject("/FlateDecode")
        holder.set_data(content.get_data())


def _with_plain_greys(operations: Iterable[tuple[Any, bytes]]) -> Iterator[tuple[Any, bytes]]:
    """Capital operators are for strokes. Setting a grey also sets a colour space, so `sc` names its own again."""
    saved: list[dict[bool, tuple[Any, bytes]]] = [{}]
    for operands, operator in operations:
        spaces, strokes, verb = saved[-1], operator.isupper(), operator.lower()
        if verb == b"q":
            saved = saved[:-1] or [{}] if strokes else [*saved, dict(spaces)]
        elif verb in (b"cs", b"rg", b"g", b"k"):
            spaces[strokes] = operands, operator
        is_rgb = verb in (b"rg", b"sc", b"scn") and len(operands) == 3 and not isinstance(operands[-1], str)
        if is_rgb and len(set(map(float, operands))) == 1:
            yield operands[:1], b"G" if strokes else b"g"
            continue
        if verb in (b"sc", b"scn") and strokes in spaces:
            yield spaces[strokes]
        yield operands, operator
