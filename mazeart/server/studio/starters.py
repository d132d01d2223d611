"""The gallery's finished things, from starters.toml, and their pictures."""

import io
from functools import cache
from typing import Any

from mazeart.core.assets import toml_beside
from mazeart.kinds import recipe_class
from mazeart.product.option import takes_list
from mazeart.server.answers import Answer
from mazeart.server.jobs import Order
from mazeart.server.studio.products import unchecked_product
from mazeart.words import LANGUAGES

_PIXELS = 560


@cache
def starters() -> dict[str, list[dict[str, Any]]]:
    """By the page's language."""
    listed = toml_beside(__file__, "starters")
    return {lang: [_in_language(name, each, lang) for name, each in listed.items()] for lang in LANGUAGES}


def _in_language(name: str, starter: dict[str, Any], lang: str) -> dict[str, Any]:
    own: dict[str, Any] = starter[lang]
    shared = {key: value for key, value in starter.items() if key not in LANGUAGES}
    tables = {
        option: [dict(zip(columns, line, strict=True)) for line in lines]
        for option, (columns, *lines) in own.get("tables", {}).items()
    }
    return shared | own | {"id": name, "options": starter["options"] | own.get("options", {}), "tables": tables}


def order_for(starter: dict[str, Any], lang: str) -> Order:
    """What the page asks for when it opens the starter."""
    fields, options = recipe_class(starter["kind"]).model_fields, dict(starter["options"])
    if lang != "en" and "lang" in fields:
        options.setdefault("lang", lang)
    for option, rows in starter["tables"].items():
        table = [row["name"] for row in rows] if option == "names" else rows
        options[option] = [table] if takes_list(fields[option]) else table
    return Order(options)


def draw(name: str, lang: str) -> Answer:
    from PIL import Image

    starter = next(each for each in starters()[lang] if each["id"] == name)
    product: Any = unchecked_product(starter["kind"], order_for(starter, lang))
    data = _front(product) if "cover" in starter["options"] else product.preview(_PIXELS)
    file = io.BytesIO()
    picture: Image.Image = Image.open(io.BytesIO(data))
    if starter["kind"] == "tileset":
        picture = picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)
    # A tileset is a long strip, whose top says enough.
    picture.crop((0, 0, picture.width, min(picture.height, round(1.5 * picture.width)))).save(
        file, "WEBP", quality=88, method=2
    )
    return Answer("starter.webp", file.getvalue())


def _front(book: Any) -> bytes:
    from mazeart.core.units import INCH
    from mazeart.drawing.images import encode_png
    from mazeart.drawing.writers.png import rasterise

    page = book.cover_page()
    whole = rasterise(page, _PIXELS * INCH / page.frame.height)
    width = round(_PIXELS * book.interior.trim.width / book.interior.trim.height)
    return encode_png(whole.crop((whole.width - width, 0, whole.width, whole.height)), level=1)
