"""The Game Crafter and Tabletop Simulator, which take boards and decks as pictures of exact sizes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mazeart.core.errors import InputError
from mazeart.core.units import INCH, POINT, Box
from mazeart.drawing.scene import Frame, Page

if TYPE_CHECKING:
    from PIL.Image import Image

GAMECRAFTER, TABLETOP = MAKERS = ("gamecrafter", "tabletop")
"""Values of `--printer` for boards and decks only."""
MAKER_FORMATS = ("png", "jpg")
MAKER_DPI = 300
SET_BY_MAKERS = ("dpi", "bleed", "crop_marks", "transparent")
"""The options that a maker leaves no choice in."""

GAMECRAFTER_BLEED = GAMECRAFTER_SAFE = INCH / 8

Sides = tuple[float, float]


def _in_millimetres(parts: Mapping[str, Sides]) -> dict[str, Sides]:
    return {name: (round(width * INCH, 6), round(height * INCH, 6)) for name, (width, height) in parts.items()}


# Width and height as trimmed, each the way round that its picture is uploaded.
GAMECRAFTER_CARDS = _in_millimetres(
    {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5), "tarot": (2.75, 4.75), "square": (3.5, 3.5)}
)
GAMECRAFTER_TOKENS = _in_millimetres({"0.5in": (0.5, 0.5), "0.75in": (0.75, 0.75), "1in": (1, 1)})
GAMECRAFTER_BOARDS = _in_millimetres(
    {"square": (10, 10), "bi-fold": (9, 18), "quad-fold": (18, 18), "six-fold": (27, 18)}
)
GAMECRAFTER_PANEL = 9 * INCH
"""A folding board is made of squares of this side."""

TABLETOP_PIXELS = 4096
"""The longest side of a picture."""
TABLETOP_COLUMNS, TABLETOP_ROWS = 10, 7
"""Of a deck's sheet, whose last place shows in other players' hands."""


def check_maker_format(printer: str, format: str) -> None:
    if printer in MAKERS and format not in (*MAKER_FORMATS, "json"):
        raise InputError("decks.maker_format", "printer", printer=printer, format=format, formats=MAKER_FORMATS)


def gamecrafter_frame(width: float, height: float) -> Frame:
    """Of a part that is trimmed to this size."""
    trim = Box(0, 0, width + 2 * GAMECRAFTER_BLEED, height + 2 * GAMECRAFTER_BLEED).inset(GAMECRAFTER_BLEED)
    bleed = Box(0, 0, trim.right + GAMECRAFTER_BLEED, trim.bottom + GAMECRAFTER_BLEED)
    return Frame(bleed.right, bleed.bottom, trim, bleed, trim.inset(GAMECRAFTER_SAFE), 0.25 * POINT)


def gamecrafter_suffix(side: str, copies: int | None = None) -> str:
    """What ends a file's name so that the uploader files it as a part's "face" or "back"."""
    return f"[{side}]" if copies is None else f"[{side},{copies}]"


def tabletop_dpi(width: float, height: float) -> int:
    """The finest that keeps a picture within bounds. A multiple of four, so that quarter inches are whole pixels."""
    return min(MAKER_DPI, max(1, int(TABLETOP_PIXELS * INCH / max(width, height)) // 4 * 4))


def maker_image(page: Page, maker: str) -> "Image":
    """At the maker's resolution, and in RGB even if it is all grey."""
    from mazeart.drawing.writers.png import rasterise

    dpi = tabletop_dpi(page.frame.width, page.frame.height) if maker == TABLETOP else MAKER_DPI
    image = rasterise(page, dpi).convert("RGB")
    image.info["dpi"] = dpi, dpi
    return image


def maker_picture(page: Page, maker: str, format: str) -> bytes:
    """`maker_image` as a file in one of `MAKER_FORMATS`."""
    from mazeart.drawing.images import encode_png
    from mazeart.drawing.writers.rasters import encoded

    image = maker_image(page, maker)
    dpi = image.info["dpi"][0]
    return encode_png(image, dpi, level=3) if format == "png" else encoded(image, format, dpi)
