"""Surfaces that differ from tile to tile, yet agree along every edge, so that any two tiles join."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.canvas import UNITS, Canvas, Field, dark_rim, lit_rim, moved


def noise(canvas: Canvas, across: int, down: int, edge: float | None = None) -> Field:
    """Smooth values from 0 to 1, with so many bumps each way. `edge` is the value at the tile's border."""
    lattice = canvas.random(down, across)
    if down > 1:
        lattice[:, 0] = lattice[0, 0] if edge is None else edge
    if across > 1:
        lattice[:, :, 0] = lattice[0, :, 0] if edge is None else edge
    field: Field = _blend(canvas.size, down) @ lattice @ _blend(canvas.size, across).T
    return field


def _blend(size: int, knots: int) -> Field:
    """Each pixel's share of each knot, in 256ths so that the sums are exact."""
    place = (np.arange(size) + 0.5) * knots / size
    before, part = np.divmod(place, 1)
    share = np.rint(part * part * (3 - 2 * part) * 256)[:, None] / 256
    knot = np.eye(knots)
    weights: Field = knot[before.astype(int)] * (1 - share) + knot[(before.astype(int) + 1) % knots] * share
    return weights


def mottle(canvas: Canvas, scale: float) -> Field:
    """Like `noise`, but ragged and drawn out sideways, as patches of ground are when seen at a slant."""
    broad = noise(canvas, max(2, canvas.repeats(scale)), canvas.repeats(scale * 1.8), edge=0.5)
    mixed: Field = broad * 0.75 + noise(canvas, canvas.repeats(scale * 2), canvas.repeats(scale * 3.6)) * 0.25
    return mixed


def tufts(canvas: Canvas, odds: float) -> Field:
    """Blades of grass: 1 at the root and 2 at the tip."""
    tuft = canvas.by_size("1", "2.2 .1.", "..2..2 2.1.1. .1.11.", "....2.... 2...2...2 .2..1..2. .11.1.11. ..11111..")
    return scatter(canvas, tuft, canvas.repeats(2.4), odds)


def scatter(canvas: Canvas, pattern: str, count: int, odds: float = 1.0) -> Field:
    """Up to `count` copies of a small pattern in each tile. Its rows are words; 1 to 9 are kept and "." is 0."""
    stamp = np.array([[int(mark) for mark in row.replace(".", "0")] for row in pattern.split()])
    rows, columns = np.nonzero(stamp)
    room = np.maximum(canvas.size + 1 - np.array(stamp.shape), 1)
    draws = canvas.random(count, 3)
    # One band of the tile for each copy keeps them from piling up.
    draws[:, :, 0] = (draws[:, :, 0] + np.arange(count)) / count
    tiles, copies = np.nonzero(draws[:, :, 2] < odds)
    top, left = (draws[tiles, copies, :2] * room).astype(int).T[:, :, None]
    marks = np.zeros(canvas.ink.shape, np.int16)
    marks[tiles[:, None], (top + rows) % canvas.size, (left + columns) % canvas.size] = stamp[rows, columns]
    return marks


def cracks(canvas: Canvas, length: float, odds: float) -> Field:
    """A wandering line in some of the tiles."""
    steps = canvas.thick(length)
    start = canvas.random(3)
    lean = np.where(start[:, 2:] < 0.5, 1, -1)
    run = max(1, canvas.size // 12)
    sideways = (canvas.random(steps) < 0.6).repeat(run, 1)[:, :steps]
    x = (canvas.size * (0.5 - lean * 0.3 * start[:, :1])).astype(int) + lean * np.cumsum(sideways, 1)
    y = 1 + (start[:, 1:2] * (canvas.size - steps - 2)).astype(int) + np.arange(steps)
    drawn = np.zeros(canvas.ink.shape, bool)
    drawn[canvas.number[:, 0], y, x.clip(1, canvas.size - 2)] = True
    return drawn & canvas.chance(odds)


class Stones(NamedTuple):
    joint: Field
    lit: Field
    dark: Field
    luck: Field
    """A number from 0 to 1 for each stone; 0.5 for those that go on into the next tile."""


def masonry(canvas: Canvas, top: int, bottom: int, courses: Sequence[Sequence[float]], jitter: float = 0) -> Stones:
    """Rows of stones between two rows of pixels. Each course lists where its stones end; 16 is the tile's edge."""
    joint, luck = np.zeros(canvas.ink.shape, bool), np.full(canvas.ink.shape, 0.5)
    beds = [top + (bottom - top) * row // len(courses) for row in range(len(courses) + 1)]
    for ends, first, last in zip(courses, beds, beds[1:], strict=False):
        places = np.array(ends) + (canvas.random(len(ends)) - 0.5) * 2 * jitter * (np.array(ends) < UNITS)
        columns = np.rint(places * canvas.size / UNITS)[:, :, None] - 1
        draws = canvas.random(len(ends) + 1)
        if ends[-1] < UNITS:
            draws[:, [0, -1]] = 0.5
        luck[:, first:last] = np.take_along_axis(draws, (canvas.x > columns).sum(1), 1)[:, None]
        joint[:, first:last] = (canvas.x == columns).any(1)[:, None]
        joint[:, last - 1] = True
    return _bevelled(canvas, joint, luck)


def _bevelled(canvas: Canvas, joint: Field, luck: Field) -> Stones:
    # The joints of the tiles above and to the left are needed too.
    padded = np.pad(joint, ((0, 0), (4, 4), (4, 4)), "wrap")
    for _ in range(canvas.size // 56):
        padded |= moved(padded, -1, 0) | moved(padded, 0, -1)
    if canvas.fine:
        padded |= (moved(padded, 1, 0) | moved(padded, -1, 0)) & (moved(padded, 0, 1) | moved(padded, 0, -1))
    lit, dark = lit_rim(~padded, canvas.line), dark_rim(~padded, canvas.line)
    return Stones(padded[:, 4:-4, 4:-4], lit[:, 4:-4, 4:-4], (dark & ~lit)[:, 4:-4, 4:-4], luck)


def bond(courses: int, bricks: int) -> list[list[float]]:
    """Courses for `masonry` in which each brick lies across the joint below."""
    return [[(brick + 0.3 + row % 2 / 2) * UNITS / bricks for brick in range(bricks)] for row in range(courses)]


class Leaves(NamedTuple):
    light: Field
    """-1 in a gap or under a leaf, 1 on its lit side, otherwise 0."""
    x: Field
    y: Field
    """The centre of the leaf that each pixel belongs to."""
    luck: Field

    def drawn_in(self, canvas: Canvas, share: float) -> tuple[Field, Field]:
        """Each pixel moved towards its leaf's centre. A shape cut out at these places has a leafy edge."""
        return canvas.x + (self.x - canvas.x) * share, canvas.y + (self.y - canvas.y) * share


def leaves(canvas: Canvas, across: int) -> Leaves:
    """Round leaves, `across` to a row, each lying over those below it."""
    size, shape = canvas.size, canvas.ink.shape
    rows = across + across % 2
    pitch, drop = size / across, size / rows
    radius = pitch * 0.66
    draws = canvas.random(rows, across, 3)
    # Every tile has its outer leaves in the same places. Their luck differs, or the eye would find the grid.
    draws[:, [0, -1], :, :2] = draws[:1, [0, -1], :, :2]
    draws[:, :, [0, -1], :2] = draws[:1, :, [0, -1], :2]
    found = Leaves(np.full(shape, -1), canvas.x + np.zeros(shape), canvas.y + np.zeros(shape), np.zeros(shape))
    for below in (1, 0, -1):
        row = (canvas.y // drop).astype(int) + below
        for beside in (0, 1):
            column = np.floor(canvas.x / pitch - row % 2 / 2 - 0.25).astype(int) + beside
            nudge_x, nudge_y, luck = np.moveaxis(draws[:, row[0] % rows, column[0] % across], 3, 0)
            x = np.rint((column + row % 2 / 2 + nudge_x * 0.5) * pitch)
            y = np.rint((row + 0.2 + nudge_y * 0.5) * drop)
            dx, dy = (canvas.x - x) / radius, (canvas.y - y) / radius
            on = dx * dx + dy * dy <= 1
            lit = (dx + 0.15) ** 2 + (dy + 0.05) ** 2 < 0.28
            under = (dx + 0.15) ** 2 + (dy + 0.35) ** 2 > 1.0
            for field, value in zip(found, (lit.astype(int) - under, x, y, luck), strict=True):
                np.copyto(field, value, where=on)
    return found
