"""Finds the subject of a picture, or the reason why it has none."""

from enum import Enum
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageFilter

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import flattened, open_picture
from mazeart.grids.base import Flags
from mazeart.grids.shapes.clutter import is_text, tidied, without_strays
from mazeart.grids.shapes.colouring import coloured_in
from mazeart.grids.shapes.ink import Ink, find_ink
from mazeart.grids.shapes.pixels import SIDE, Channels, largest_channel, rim_of, scaled
from mazeart.grids.shapes.regions import Region, extent, fitted, holes, moved, pieces, without_specks
from mazeart.grids.shapes.ruling import without_ruling
from mazeart.grids.shapes.surrounds import PixelBox, panels, paper_areas
from mazeart.grids.shapes.tracing import MARGIN, traced

_MOST_PIECES, _MOST_HOLES = 200, 500
_LEAST_HOLE = 0.02**2
"""In the subject's own longer side."""
_MOST_CUTS = 3
_TABLE_SHARE = 0.16
"""How far in from each side of a photo the table may reach."""


class Lack(Enum):
    """Why a picture has no subject, as the code of its error. The more telling reasons come later."""

    BLANK = "shapes.picture_blank"
    SHADING = "shapes.picture_only_shading"
    NOISE = "shapes.picture_only_noise"
    BORDER = "shapes.picture_only_border"
    TEXT = "shapes.picture_only_text"
    BUSY = "shapes.picture_too_busy"


class Subject(NamedTuple):
    region: Region
    """Its longer side is 1."""
    size: float
    """That side in the file's own pixels."""
    touches: tuple[bool, ...]
    """The left, top, right and bottom of the part that was looked at."""
    left_out: tuple[str, ...]
    """Kinds of clutter, each worded as `shapes.clutter_KIND`."""

    @property
    def area(self) -> float:
        return float(self.region.area * self.size**2)

    def without(self, clutter: str) -> "Subject":
        return self._replace(left_out=(clutter, *self.left_out))


def subject_of(picture: Asset) -> Subject:
    found = _search(open_picture(picture, 2 * SIDE), _MOST_CUTS)
    if isinstance(found, Lack):
        raise InputError(found.value, "shape", file=picture.name)
    return found._replace(left_out=tuple(dict.fromkeys(found.left_out)))


def _search(picture: Image.Image, cuts: int) -> Subject | Lack:
    """A panel or a piece of paper counts only if it holds a subject. If not, it may be the subject."""
    view = scaled(picture, SIDE)
    is_cut_out = _is_cut_out(view)
    if cuts and not is_cut_out and (unruled := without_ruling(view)):
        if isinstance(found := _search(unruled, cuts - 1), Lack):
            return found
        return found._replace(size=found.size * max(picture.size) / SIDE).without("ruling")
    if cuts and not is_cut_out and (boxes := panels(view)):
        finds = {box: _search(_cropped(picture, view, box), cuts - 1) for box in boxes}
        if best := _best_panel(finds, view):
            return best.without("bars")
        lacks = [find for find in finds.values() if isinstance(find, Lack)]
        if len(lacks) == len(finds) and {Lack.TEXT, Lack.BUSY} & set(lacks):
            return Lack.BUSY if Lack.BUSY in lacks else Lack.TEXT
    for on_paper in () if is_cut_out else paper_areas(view):
        found = _read(picture, view, on_paper)
        if found is Lack.TEXT:
            return found
        if isinstance(found, Subject) and _is_drawn_on(on_paper, found, picture, view):
            return found.without("surround")
    found = _read(picture, view)
    fills_the_picture = found is Lack.BUSY or (isinstance(found, Subject) and found.size > 0.75 * max(picture.size))
    return (fills_the_picture and not is_cut_out and _on_middle_of_sheet(picture, view)) or found


def _on_middle_of_sheet(picture: Image.Image, view: Image.Image) -> Subject | None:
    """In a photo, a shadow can hide where the sheet meets the table. One drawing with bare paper all round shows it."""
    if not _is_photo(view):
        return None
    middle = np.zeros(view.size[::-1], np.bool_)
    left, top = (round(_TABLE_SHARE * side) for side in view.size)
    middle[top : view.height - top, left : view.width - left] = True
    ground = np.median(np.asarray(flattened(view))[rim_of(middle)], axis=0)
    if ground.min() < 100 or np.ptp(ground) > 0.25 * ground.max():
        return None
    found = _read(picture, view, middle)
    if isinstance(found, Lack) or any(found.touches) or found.left_out or len(pieces(found.region)) > 1:
        return None
    return found.without("surround") if found.size > 0.3 * min(picture.size) else None


def _is_cut_out(view: Image.Image) -> bool:
    return bool(np.asarray(view.getchannel("A")).mean() < 0.7 * 255)


def _is_photo(view: Image.Image) -> bool:
    return bool(np.median(_roughness(scaled(flattened(view), 80))) > 0)


def _cropped(picture: Image.Image, view: Image.Image, box: PixelBox) -> Image.Image:
    left, top, right, bottom = np.multiply(box, np.divide(picture.size, view.size).tolist() * 2)
    left, top = (min(int(np.ceil(each)), most - 1) for each, most in zip((left, top), picture.size, strict=True))
    return picture.crop((left, top, max(int(right + 1e-6), left + 1), max(int(bottom + 1e-6), top + 1)))


def _best_panel(finds: dict[PixelBox, Subject | Lack], view: Image.Image) -> Subject | None:
    """None if the edge is the subject's own: it goes on beyond it, or is cropped close and ends at it."""
    subjects = {box: find for box, find in finds.items() if isinstance(find, Subject)}
    at_a_cut = 0
    for box, subject in subjects.items():
        is_cut, touches = np.not_equal(box, (0, 0, *view.size)), np.array(subject.touches)
        if (is_cut & touches).any():
            at_a_cut += 1
            if at_a_cut > 1 or (is_cut.sum() == 1 and touches.sum() >= 3):
                return None
    return max(subjects.values(), key=lambda subject: subject.area, default=None)


def _is_drawn_on(on_paper: Flags, found: Subject, picture: Image.Image, view: Image.Image) -> bool:
    """Not the hole in a square ring, the spots of a domino or the knob of a door."""
    if any(found.touches):
        return False
    side = np.sqrt(on_paper.sum()) * max(picture.size) / SIDE
    if _is_photo(view) or on_paper.mean() > 0.7:
        return bool(found.size > 0.12 * side)
    main = max(pieces(found.region), key=lambda piece: piece.area)
    is_plain = main.area > 0.95 * main.convex_hull.area and main.area > 0.75 * main.envelope.area
    is_white = np.median(np.asarray(view.convert("L"))[on_paper]) > 200
    is_hole = is_plain and (not is_white or main.area > 0.95 * main.envelope.area)
    return bool(found.size > 0.25 * side and main.area > 0.5 * found.region.area and not is_hole)


def _read(picture: Image.Image, view: Image.Image, on_paper: Flags | None = None) -> Subject | Lack:
    ink = find_ink(view, SIDE // max(picture.size), on_paper)
    pixel = max(picture.size) / SIDE
    if not ink.is_on_plain_ground or _is_scene(ink.firm, view, on_paper):
        lack = _emptiness(view)
        if ink.firm.mean() < 0.01:
            return lack
        # Heavy grain is still a plain ground.
        if lack is not Lack.NOISE:
            return Lack.BUSY
    box = Image.fromarray(ink.firm).getbbox()
    if box and on_paper is None and (side := max(box[2] - box[0], box[3] - box[1])) <= SIDE / 2:
        # A small subject gets a closer look.
        around = (np.array(box) + np.array([-1, -1, 1, 1]) * (side / 6 + 2)) * pixel
        left, top, right, bottom = np.clip(np.add(around, (0, 0, 1, 1)), 0, picture.size * 2).astype(int).tolist()
        close = picture.crop((left, top, right, bottom))
        found = _among(find_ink(scaled(close, SIDE), SIDE // max(close.size)).firm, max(close.size) / SIDE, None)
    else:
        found = _among(ink.firm, pixel, on_paper)
    if ink.faint is not None and isinstance(pencilled := _among(ink.faint, pixel, on_paper), Subject):
        # Creases and the grain of a table are faint lines too, but they run off the page or enclose nothing.
        is_drawing = not any(pencilled.touches) and pencilled.region.area > 0.02 * pencilled.region.length
        if is_drawing and (found in (Lack.BLANK, Lack.BORDER, Lack.TEXT) or _outgrows(pencilled, found, ink)):
            return pencilled
    return _emptiness(view) if found is Lack.BLANK else found


def _outgrows(pencilled: Subject, found: Subject | Lack, ink: Ink) -> bool:
    return isinstance(found, Subject) and pencilled.area > (0.9 if ink.is_in_shreds else 1.3) * found.area


def _among(marks: Flags, pixel: float, on_paper: Flags | None) -> Subject | Lack:
    """`pixel` is the width of one of the marks' pixels in the file's own."""
    if (region := traced(marks)) is None:
        return Lack.BUSY
    if region.is_empty:
        return Lack.BLANK
    if on_paper is None:
        page = shapely.box(0, 0, marks.shape[1] - 1, marks.shape[0] - 1)
    else:
        page = shapely.multipoints(np.argwhere(rim_of(on_paper))[:, ::-1]).convex_hull.simplify(1)
    page = moved(page, MARGIN, MARGIN)
    if is_text(region, page):
        return Lack.TEXT
    whole = region
    region, left_out = tidied(region, page)
    if region.is_empty:
        return Lack.BORDER
    if is_text(region, page) or (len(pieces(whole)) > 40 and left_out and extent(region) < 0.1 * SIDE):
        return Lack.TEXT
    parts = pieces(region)
    is_scattered = len(parts) > 12 and shapely.dwithin(parts, page.exterior, 1).sum() > 5
    if len(parts) > _MOST_PIECES or len(holes(region)) > _MOST_HOLES:
        return Lack.BUSY
    shape, size = coloured_in(fitted(region, 1, 1)), extent(region)
    if is_scattered and shapely.area(pieces(shape)).max() < 0.3 * shape.area:
        return Lack.BUSY
    placed = moved(shapely.transform(shape, lambda points: points * size), *region.bounds[:2])
    if (rest := without_strays(placed, bool(left_out))) is not None:
        placed, shape, size, left_out = rest, fitted(rest, 1, 1), extent(rest), [*left_out, "marks"]
    touches = np.abs(np.subtract(placed.bounds, page.bounds)) < 2
    touches |= on_paper is not None and placed.dwithin(page.exterior, 2)
    return Subject(without_specks(shape, 0, _LEAST_HOLE), size * pixel, tuple(touches.tolist()), tuple(left_out))


def _is_scene(marks: Flags, view: Image.Image, on_paper: Flags | None) -> bool:
    """Things of many colours run off its edges. A subject that is cropped close has few, or leaves more paper."""
    if _is_cut_out(view):
        return False
    coarse = scaled(flattened(view), 80)
    area = np.asarray(Image.fromarray(np.ones_like(marks) if on_paper is None else on_paper).resize(coarse.size))
    is_smooth = np.median(_roughness(coarse)[area & ~rim_of(area, 2) & rim_of(area, 8)].tolist() or 0) <= 4
    if is_smooth and marks[rim_of(np.ones_like(marks))].mean() < 0.35:
        return False
    counts = np.sort(np.bincount(np.asarray(coarse)[area] // 32 @ (64, 8, 1)))
    return bool(counts[-5:].sum() < 0.65 * counts.sum())


def _roughness(colours: Image.Image) -> Channels:
    return largest_channel(np.abs(np.asarray(colours, np.int16) - np.asarray(colours.filter(ImageFilter.BoxBlur(2)))))


def _emptiness(view: Image.Image) -> Lack:
    """What a picture has, when nothing stands out in it."""
    colours = flattened(view)
    coarse = scaled(colours, 40)
    spread = np.ptp(np.percentile(np.asarray(coarse), (2, 98), axis=(0, 1)), axis=0).max()
    if spread > 40 and np.median(_roughness(coarse)) > 4:
        return Lack.BUSY
    if np.median(_roughness(colours)) > 12:
        return Lack.NOISE
    return Lack.SHADING if spread > 40 else Lack.BLANK
