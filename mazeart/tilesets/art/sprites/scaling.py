"""From drawings of 16 by 16 to any size. Shapes are scaled; outline, seams, light and shade are then drawn anew."""

import numpy as np
from numpy.typing import NDArray

from mazeart.tilesets.art.canvas import FINE, UNITS, outline_width
from mazeart.tilesets.art.sprites.materials import (
    CLEAR,
    DARK,
    DARKNESS,
    DEEP,
    EYE,
    LIGHT,
    LINE,
    TONES,
    Inks,
    first_ink,
)

GRID, MINIATURE = UNITS, 8

Mask = NDArray[np.bool_]


def scaled(grids: Inks, size: int, soft: Mask) -> Inks:
    """`soft` marks the grids that are outlined in their own deepest tones, and not in black."""
    if size < MINIATURE:
        return _blots(grids, size)
    inks = grids if size == GRID else _reduced(grids, size) if size < GRID else _enlarged(grids, size)
    pen = outline_width(size)
    if size >= FINE:
        inks = _lit(_thinned(inks, round(size / GRID) - pen), pen)
    return _outlined(inks, pen, soft)


def shadows(inks: Inks) -> Mask:
    """An oval of ground at the foot of each sprite, a little wider than it and further from the light."""
    size = inks.shape[1]
    places = (np.arange(size) + 0.5) * GRID / size
    columns = (inks[:, size // 2 :] != CLEAR).any(axis=1)
    left, right = (np.where(columns, way * places, GRID).min(axis=1)[:, None, None] * way for way in (1, -1))
    middle = np.minimum((left + right) / 2 + 0.7, GRID / 2 + 0.7)
    reach = np.minimum((right - left) / 2 + 1.8, GRID / 2)
    oval = ((places - middle) / reach) ** 2 + ((places[:, None] - 14) / 2.3) ** 2 < 1
    return np.asarray(oval & (inks == CLEAR))


def _neighbours(field: np.ndarray, down: int, right: int) -> np.ndarray:
    """Each pixel's neighbour, that far down and to the right. Unlike `moved`, past the edge it is the pixel itself."""
    size = field.shape[1]
    rows, columns = (slice(max(0, -step), size - max(0, step)) for step in (down, right))
    from_rows, from_columns = (slice(max(0, step), size - max(0, -step)) for step in (down, right))
    moved = field.copy()
    moved[:, rows, columns] = field[:, from_rows, from_columns]
    return moved


def falls_on(size: int) -> NDArray[np.intp]:
    """The pixel of a smaller tile that each row or column of a drawing falls on. The outline keeps its own."""
    inner = (np.arange(GRID - 2) + 0.5) * (size - 2) / (GRID - 2)
    return np.concatenate([[0], 1 + inner.astype(np.intp), [size - 1]])


def _reduced(grids: Inks, size: int) -> Inks:
    """The inks that fall on a pixel vote for it, each for its own material too. Eyes count most, and lines least."""
    first = np.searchsorted(falls_on(size), np.arange(size + 1))
    spans = np.minimum(first[:-1, None] + np.arange(np.diff(first).max()), first[1:, None] - 1)
    spans[size // 2 :] = GRID - 1 - spans[: size - size // 2][::-1]
    voters = np.stack([grids.take(rows, 1).take(columns, 2) for rows in spans.T for columns in spans.T])
    family = _material(voters)
    votes = sum(4 * (family == family[k]) + (voters == voters[k]) for k in range(len(voters)))
    say = np.select([voters == EYE, voters == CLEAR, _is_seam(voters) | (voters == DARKNESS)], [40, 7, 8], 10)
    return np.take_along_axis(voters, (votes * say).argmax(axis=0)[None], axis=0).squeeze(0)


def _blots(grids: Inks, size: int) -> Inks:
    """Too small for a picture: a square of each sprite's commonest colour."""
    commonest = np.array([np.bincount(grid[grid >= TONES]).argmax() for grid in grids], np.uint8)
    margin = (size + 1) // 4
    return np.pad(np.tile(commonest[:, None, None], (1, *[size - 2 * margin] * 2)), ((0, 0), *[(margin, margin)] * 2))


def _enlarged(grids: Inks, size: int) -> Inks:
    """Each pixel becomes a square, less any corner that a slope cuts off."""
    place = (np.arange(size) + 0.5) * GRID / size
    source = place.astype(int)
    within = place - source
    inks = grids.take(source, 1).take(source, 2)
    for down in (-1, 1):
        for right in (-1, 1):
            y, x = (within if down < 0 else 1 - within)[:, None], (within if right < 0 else 1 - within)[None]
            covers = _bits(x + y < 0.499, x + y < 0.501, x / 2 + y < 0.501, x + y / 2 < 0.501)
            slopes, beyond = _slopes(grids, down, right)
            cut = slopes.take(source, 1).take(source, 2) & covers
            np.copyto(inks, beyond.take(source, 1).take(source, 2), where=cut > 0)
    return inks


def _slopes(grids: Inks, down: int, right: int) -> tuple[Inks, Inks]:
    """For one corner of each pixel: the slopes that cut it, and the ink beyond them."""
    above, beside, across = _neighbours(grids, down, 0), _neighbours(grids, 0, right), _neighbours(grids, down, right)
    along, under = _neighbours(grids, down, -right), _neighbours(grids, -down, right)
    behind, below = _neighbours(grids, 0, -right), _neighbours(grids, -down, 0)

    def alike(one: Inks, other: Inks) -> Mask:
        return np.asarray(_material(one) == _material(other))

    between_materials = ~alike(grids, above) & ~alike(grids, beside)
    solid = (above != CLEAR) & (beside != CLEAR)
    meet = np.where(between_materials, alike(above, beside) | (solid & (grids == CLEAR)), above == beside)
    meet &= above != grids

    def ours(ink: Inks) -> Mask:
        same = np.where(between_materials, alike(ink, grids), ink == grids)
        return np.where((above == CLEAR) & (beside == CLEAR), ink != CLEAR, same)

    # Only a step in a slope is cut. A box keeps its corner; a dot, a notch and a thin diagonal stay whole.
    is_along, is_under, is_across, is_behind, is_below = map(ours, (along, under, across, behind, below))
    broad = is_behind & is_below
    step = (is_along | is_under) & np.where(grids == CLEAR, broad, is_behind | is_below)
    # Where two diagonals cross, the one in the broader field gives way.
    cut = meet & step & (~is_across | (broad & (above != CLEAR))) & (grids != EYE) & (above != EYE)
    shallow = cut & is_under & ~is_along & is_behind & ~is_across
    steep = cut & is_along & ~is_under & is_below & ~is_across
    # A pixel exactly on a diagonal goes to one side only. If both sides took theirs, the steps would stay doubled.
    yields = cut & (is_across | (above > grids))
    return _bits(cut, yields, shallow, steep), np.maximum(above, beside)


def _bits(*masks: Mask) -> Inks:
    bits: Inks = np.add.reduce([mask.view(np.uint8) << place for place, mask in enumerate(masks)], dtype=np.uint8)
    return bits


def _material(inks: Inks) -> Inks:
    """The first ink of each one's material. An ink with no material stands for itself."""
    return np.where(inks < TONES, inks, inks // TONES * TONES)


def _is_seam(inks: Inks) -> Mask:
    return np.asarray((inks == LINE) | ((inks >= TONES) & (inks % TONES == DEEP)))


def _thinned(inks: Inks, by: int) -> Inks:
    for _ in range(by):
        for step in ((-1, 0), (0, -1)):
            before, after = _neighbours(inks, *step), _neighbours(inks, -step[0], -step[1])
            inks = np.where(_is_seam(inks) & _is_seam(after) & ~_is_seam(before), before, inks)
    return inks


def _lit(inks: Inks, pen: int) -> Inks:
    """Light catches the top and left of each part, its other edges fall into shade, and eyes gain a glint."""
    part = np.where(_is_seam(inks), 0, inks // TONES)
    tone = inks % TONES
    top, left, bottom, right = (part != _neighbours(part, *way) for way in ((-pen, 0), (0, -pen), (pen, 0), (0, pen)))
    lighter = (part > 0) & (top | left) & ~bottom & ~right & (tone < DARK) & (top | (tone > LIGHT))
    darker = (part > 0) & (bottom | right) & ~top & ~left & (tone < DARK)
    eye = inks == EYE
    glint = eye & ~_neighbours(eye, -pen, 0) & ~_neighbours(eye, 0, -pen) & _neighbours(eye, 2 * pen, 0)
    return np.where(glint, np.uint8(first_ink("white")), inks - lighter + darker)


def _outlined(inks: Inks, pen: int, soft: Mask) -> Inks:
    deepest = np.where(soft[:, None, None] & (inks >= TONES), _material(inks) + DEEP, np.uint8(LINE))
    near = deepest * (inks > LINE)
    # What stands is outlined at its corners too, as boldly as the walls are. A large tile has a finer line.
    bold = ~soft[:, None, None] & (GRID <= inks.shape[1] < FINE)
    for ring in range(pen):
        corners = [_neighbours(near, down, right) * bold for down in (-1, 1) for right in (-1, 1) if ring == 0]
        near = np.maximum.reduce(
            [near, *corners, *(_neighbours(near, *way) for way in ((-1, 0), (1, 0), (0, -1), (0, 1)))]
        )
    return np.where(inks == CLEAR, near, inks)
