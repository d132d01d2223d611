"""What a program gives in place of a file. Each becomes an Asset here, so the rest of mazeart knows only files."""

import csv
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from typing import Any

from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver
from mazeart.core.errors import InputError
from mazeart.product.option import parse_text
from mazeart.themes.values import file_text


class Polygons(Asset):
    """An outline as WKB. Unlike a picture, it is taken as it is."""


class Tables(Asset):
    """A theme's tables as JSON."""

    def toml(self) -> dict[str, Any]:
        return dict(json.loads(self.data))


@dataclass(frozen=True)
class Names(Asset):
    """Exactly these names. Unlike a class list, it has no headings to leave out."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class _PicturesInTable:
    """The pictures within a table, before the files that it names."""

    others: Resolver
    own: dict[str, Asset] = field(default_factory=dict)

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> Asset:
        return self.own.get(name) or self.others.read(name, limit)


def _bytes(value: object, _: Resolver | None = None) -> Asset | None:
    if not isinstance(value, bytes | bytearray):
        return None
    limits.FILE_BYTES.check(len(value), "options.too_many_bytes")
    return Asset("given.bin", bytes(value))


def _picture(value: Any, _: Resolver | None = None) -> Asset | None:
    if not getattr(value, "ndim", 0) and not hasattr(value, "getbands"):
        return None
    import numpy as np
    from PIL import Image

    file = BytesIO()
    try:
        image = value if isinstance(value, Image.Image) else Image.fromarray(np.asarray(value))
        limits.PICTURE_PIXELS.check(image.width * image.height, "options.too_many_pixels")
        if image.mode in ("F", "I"):
            # Nothing says which number is white.
            raise ValueError
        kept = image if image.mode in ("1", "L", "LA", "P", "RGB", "RGBA", "I;16") else image.convert("RGBA")
        kept.save(file, "PNG", compress_level=1, exif=image.getexif())
    except InputError:
        raise
    except (TypeError, ValueError, OSError, SystemError):
        raise InputError("options.not_a_picture") from None
    return Asset("image.png", file.getvalue())


def _outline(value: Any, _: Resolver) -> Asset | None:
    """From a polygon, its corners, or a mask that is true inside."""
    if not isinstance(value, list | tuple) and not hasattr(value, "ndim") and not hasattr(value, "__geo_interface__"):
        return None
    import numpy as np
    import shapely

    try:
        if hasattr(value, "__geo_interface__"):
            region = shapely.geometry.shape(value)
        elif (array := np.asarray(value)).ndim == 2 and array.shape[1] == 2 and array.dtype != bool:
            region = shapely.Polygon(np.asarray_chkfinite(array, float))
        elif array.ndim == 2 and np.isin(array, (0, 1)).all():
            region = _traced(array == 1)
        else:
            return None
        if region is None or not np.isfinite(shapely.get_coordinates(region)).all():
            raise ValueError
        parts = shapely.get_parts(shapely.get_parts(shapely.make_valid(region, method="structure")))
    except (TypeError, ValueError, shapely.errors.ShapelyError):
        raise InputError("options.not_an_outline") from None
    parts = parts[shapely.area(parts) > 0]
    if not len(parts):
        raise InputError("options.not_an_outline")
    return Polygons("outline.wkb", shapely.union_all(parts).wkb)


def _traced(mask: Any) -> Any:
    import numpy as np
    from PIL import Image

    from mazeart.grids.shapes.pixels import SIDE
    from mazeart.grids.shapes.tracing import traced

    width, height = (max(round(side * SIDE / max(*mask.shape, 1)), 1) for side in mask.shape[::-1])
    return traced(np.asarray(Image.fromarray(mask).resize((width, height), Image.Resampling.NEAREST)))


def as_json(value: object) -> str:
    """With pictures embedded, as a theme holds them."""

    def simpler(each: Any) -> object:
        if picture := _bytes(each) or _picture(each):
            return file_text(picture)
        return dict(each) if isinstance(each, Mapping) else each.item() if hasattr(each, "item") else str(each)

    return json.dumps(value, ensure_ascii=False, default=simpler)


def _tables(value: object, resolver: Resolver) -> Asset | None:
    return (
        Tables("theme.json", as_json(value).encode(errors="replace"), resolver) if isinstance(value, Mapping) else None
    )


def _csv(rows: Sequence[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _records(value: object, resolver: Resolver) -> Asset | None:
    if not isinstance(value, list | tuple) or not value or not all(isinstance(row, Mapping) for row in value):
        return None
    pictures = _PicturesInTable(resolver)

    def cell(given: object) -> object:
        if picture := _bytes(given) or _picture(given):
            name = f"picture-{len(pictures.own) + 1}.png"
            pictures.own[name] = picture
            return name
        if isinstance(given, list | tuple | set | frozenset | Mapping):
            raise InputError("options.not_text", typed=given)
        return given

    # A list is several cells, each under the same heading.
    rows: list[dict[tuple[object, int], object]] = [{} for _ in value]
    for row, record in zip(rows, value, strict=True):
        for heading, given in record.items():
            items = given if isinstance(given, list | tuple) else [given]
            limits.ROW_CELLS.check(len(items), "options.too_many_in_record")
            row |= {(heading, place): cell(each) for place, each in enumerate(items)}
    columns = list(dict.fromkeys(column for row in rows for column in row))
    headings = [heading for heading, _ in columns]
    return Asset("list.csv", _csv([headings, *([row.get(each) for each in columns] for row in rows)]), pictures)


def _names(value: object, _: Resolver) -> Asset | None:
    if not isinstance(value, list | tuple):
        return None
    names = tuple(map(parse_text, value))
    if not names or not all(names):
        raise InputError("options.empty_name")
    return Names("list.csv", _csv([[name] for name in ("name", *names)]), names=names)


READERS: dict[str, Callable[[Any, Resolver], Asset | None]] = {
    "bytes": _bytes,
    "picture": _picture,
    "outline": _outline,
    "tables": _tables,
    "records": _records,
    "names": _names,
}
"""By the word that an option's `takes` has. Each gives None for a value that is not of its kind."""
