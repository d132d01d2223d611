"""Pictures side by side, and their files."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from tools.manual import IMAGES

BACKDROP, CAPTION_INK = "#e4e7eb", "#24292f"
GAP, CAPTION = 16, 44


def sheet(pictures: Sequence[Image.Image], columns: int, captions: Sequence[str] = ()) -> Image.Image:
    rows = [pictures[first : first + columns] for first in range(0, len(pictures), columns)]
    widths = [sum(each.width + GAP for each in row) + GAP for row in rows]
    heights = [max(each.height for each in row) + (CAPTION if captions else GAP) for row in rows]
    whole = Image.new("RGB", (max(widths), sum(heights) + GAP), BACKDROP)
    pen, font, words = ImageDraw.Draw(whole), ImageFont.load_default(24), iter(captions)
    top = GAP
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = (whole.width - width) // 2 + GAP
        for picture in row:
            whole.paste(picture, (left, top), picture.convert("RGBA"))
            pen.text((left + picture.width / 2, top + height - CAPTION + 4), next(words, ""), CAPTION_INK, font, "ma")
            left += picture.width + GAP
        top += height
    return whole


def enlarged(picture: Image.Image, times: int) -> Image.Image:
    return picture.resize((picture.width * times, picture.height * times), Image.Resampling.NEAREST)


def save(picture: Image.Image, name: str, colours: int | None = 256) -> None:
    """With `colours` of None, every pixel is kept."""
    if colours:
        picture = picture.convert("RGB").quantize(colours, Image.Quantize.MAXCOVERAGE, 3, dither=Image.Dither.NONE)
    picture.save(IMAGES / f"{name}.png", optimize=True)
