"""Setting the user's own pages into a book's PDF, as vectors."""

from collections.abc import Mapping
from io import BytesIO

import pypdf

from mazeart.books.own_pages.pages import OwnPage, reading
from mazeart.core.units import POINT
from mazeart.drawing.writers.pdf import reidentified


def merged(book: bytes, pages: Mapping[int, OwnPage]) -> bytes:
    """`pages` are by the number of the empty page that awaits each."""
    files = dict.fromkeys(own.file for own in pages.values())
    # Pages from one copy of a file still share its fonts and pictures.
    copies = {
        file: pypdf.PdfWriter(clone_from=BytesIO(file.data))
        for file in dict.fromkeys(own.file for own in pages.values())
    }
    book = reidentified(book, b"".join(file.data for file in files))
    writer = pypdf.PdfWriter(clone_from=BytesIO(book))
    for number, own in pages.items():
        with reading(own.file):
            page = copies[own.file].pages[own.place]
            if page.rotation:
                page.transfer_rotation_to_content()
            crop = page.cropbox
            scale = own.box.width / POINT / float(crop.width)
            x = own.box.left / POINT - scale * float(crop.left)
            y = (own.frame.height - own.box.bottom) / POINT - scale * float(crop.bottom)
            target = writer.pages[number - 1]
            target.merge_transformed_page(page, (scale, 0, 0, scale, x, y))
            target.compress_content_streams()
    writer.compress_identical_objects()
    writer.pdf_header = book[: book.index(b"\n")].strip()
    buffer = BytesIO()
    writer.write(buffer)
    return buffer.getvalue()
