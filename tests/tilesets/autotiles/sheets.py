"""Seeded sheets in many artists' manners. Tiles are cut from drawn scenes, so they owe nothing to our quarters."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from mazeart.core.assets import Asset
from mazeart.tilesets.autotiles.layouts import LAYOUTS

AROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
STYLES = ("blob", "outlined", "flush", "road", "fence", "tall", "shore", "rimmed")
SIZES = (8, 12, 16, 16, 16, 24, 32, 32, 48, 64)
HABITS = ("bare", "bare", "clutter", "clutter", "offset", "spaced", "padded", "magenta", "palette", "jpeg", "frames")


class Artist:
    """One terrain, with its own colours, textures and edge."""

    def __init__(self, rng, size, style=None, clear=None):
        self.rng, self.size = rng, size
        self.style = style or rng.choice(STYLES)
        self.clear = rng.random() < 0.5 if clear is None else clear
        self.fill, self.ground, self.rim = self._colours()
        self.grain = rng.choice([0, 0, 3, 8])
        self.specks = rng.choice([0, 0.02, 0.06])
        self.textures = self._texture(), self._texture()
        shares = {"flush": (0, 0), "road": (0.2, 0.3), "fence": (0.34, 0.4), "tall": (0, 0.1), "rimmed": (0, 0.07)}
        self.inset = int(rng.uniform(*shares.get(self.style, (0.07, 0.22))) * size + 0.4)
        self.line = max(1, round(size / rng.choice([8, 16, 16, 32])))
        self.face = int(rng.uniform(0.3, 0.7) * size)
        self.round = rng.random() < 0.6
        wobble = rng.normal(size=(size, size)) * (self.style in ("blob", "shore", "road")) * rng.choice([0, 1])
        wobble = ndimage.gaussian_filter(wobble, size / 10, mode="wrap")
        self.radius = rng.choice([0, size // 4]) * (self.inset < size // 4)
        self.wobble = wobble / (np.abs(wobble).max() + 1e-9) * min(size / 14, self.inset)

    def _colours(self):
        while True:
            colours = self.rng.integers(20, 236, (3, 3)).astype(float)
            if self.rng.random() < 0.4:
                colours[2] = colours[0] * 0.35
            if min(np.linalg.norm(colours[0] - other) for other in colours[1:]) > 60:
                return colours

    def _texture(self):
        rng, size = self.rng, self.size
        y, x = np.indices((size, size))
        course = max(size // 4, 2)
        mortar = (y % course == course - 1) | ((x + y // course % 2 * (size // 4)) % (size // 2) == size // 2 - 1)
        clouds = ndimage.gaussian_filter(rng.normal(size=(size, size)), size / 12, mode="wrap")
        textures = [0 * x, rng.normal(size=(size, size)), clouds / clouds.std(), -2.5 * mortar, (x + y) % 2 * 1.5]
        return textures[rng.integers(len(textures))][..., None] * rng.uniform(4, 16)

    def scene(self, cells, shift=0):
        """RGBA for a grid of walls. With a shift, the tile that starts that far into the first cell."""
        size, cells = self.size, np.array(cells, bool)
        solid = np.kron(cells, np.ones((size, size), bool))
        if self.radius and not solid.all():
            core = ndimage.distance_transform_edt(solid) > self.radius
            solid = solid & (ndimage.distance_transform_edt(~core) <= self.radius + 0.5)
        if solid.all():
            depth = np.full(solid.shape, 99.0)
        elif self.round:
            depth = ndimage.distance_transform_edt(solid)
        else:
            depth = ndimage.distance_transform_cdt(solid).astype(float)
        window = np.s_[shift : shift + size, shift : shift + size]
        depth = depth + np.tile(self.wobble, cells.shape) * solid - self.inset
        inside = depth > 0.5
        below = np.roll(inside, -self.face, axis=0)
        depth, inside, below = depth[window], inside[window], below[window]
        textures = np.roll(self.textures, -shift, axis=(1, 2))
        colour = np.where(inside[..., None], self.fill + textures[0], self.ground + textures[1])
        if self.style == "rimmed":
            colour[depth > size // 3] = self.fill * 0.3
        if self.style in ("tall", "rimmed"):
            colour = np.where((inside & ~below)[..., None], self.fill * 0.55 + textures[1], colour)
        if self.style not in ("blob", "fence"):
            colour[inside & (depth <= self.line + 0.5)] = self.rim
        if self.style == "shore":
            colour[inside & (depth > self.line + 0.5) & (depth <= 2 * self.line + 0.5)] = (self.rim + self.fill) / 2
        return self._finished(colour, inside | (not self.clear))

    def _finished(self, colour, opaque):
        colour = colour + self.rng.normal(size=(*opaque.shape, 1)) * self.grain
        colour += 30 * (self.rng.random((*opaque.shape, 1)) < self.specks)
        return (np.dstack([colour.clip(0, 255), np.full(opaque.shape, 255)]) * opaque[..., None]).astype(np.uint8)

    def wall(self, mask):
        cells = np.zeros((3, 3), bool)
        cells[1, 1] = True
        for bit, (x, y) in enumerate(AROUND):
            cells[1 + y, 1 + x] = mask >> bit & 1
        return self.scene(cells, self.size)

    def dual(self, corners):
        return self.scene([[corners & 1, corners & 2], [corners & 8, corners & 4]], self.size // 2)

    def floor(self):
        return self._finished(self.ground + self.textures[1] + np.zeros(3), np.ones((self.size, self.size), bool))

    def block(self, shape):
        """Of shape (rows, columns, size, size, 4)."""
        if shape.quartered or shape.dual:
            self.face = min(self.face, max(1, self.size // 2 - self.inset - 1))
        tiles = np.zeros((shape.rows, shape.columns, self.size, self.size, 4), np.uint8)
        for row, column, key in shape.held:
            tiles[row, column] = self.dual(key) if shape.dual else self.wall(key)
        if shape.preview is not None:
            tiles[0, 0] = self.wall(0)
        return tiles


def prop(rng, size, ground=None):
    """A sprite, on some ground or none, or a plain opaque tile."""
    picture = Image.new("RGBA", (size, size)) if ground is None else Image.fromarray(ground).copy()
    draw = ImageDraw.Draw(picture)
    if rng.random() < 0.25:
        draw.rectangle((0, 0, size - 1, size - 1), (*rng.integers(0, 256, 3), 255), (30, 20, 20, 255))
    for _ in range(rng.integers(2, 5)):
        box = (*rng.integers(0, size * 0.4, 2), *rng.integers(size * 0.6, size, 2))
        (draw.ellipse, draw.rectangle)[rng.integers(2)](box, (*rng.integers(0, 256, 3), 255), (30, 20, 20, 255))
    return np.asarray(picture)


def joined(tiles, margin=0, spacing=0, gutter=(0, 0, 0, 0)):
    rows, columns, size = tiles.shape[:3]
    pitch = size + spacing
    pixels = np.full((2 * margin + rows * pitch - spacing, 2 * margin + columns * pitch - spacing, 4), gutter, np.uint8)
    for row, column in np.ndindex(rows, columns):
        pixels[margin + row * pitch :, margin + column * pitch :][:size, :size] = tiles[row, column]
    return pixels


def asset(pixels, how="png"):
    picture, file = Image.fromarray(pixels), BytesIO()
    if how == "jpeg":
        picture.convert("RGB").save(file, "JPEG", quality=88)
    else:
        (picture.quantize(64) if how == "palette" else picture).save(file, "PNG", compress_level=1)
    return Asset("sheet.png", file.getvalue())


@dataclass
class Sheet:
    asset: Asset
    layout: str
    size: int
    at: tuple
    style: str
    habit: str
    floor: bool


def sheet(seed, layout=None, habit=None, sizes=SIZES):
    rng = np.random.default_rng(seed)
    layout, habit, size = layout or rng.choice(list(LAYOUTS)), habit or rng.choice(HABITS), int(rng.choice(sizes))
    shapes = LAYOUTS[layout].shapes[:4]
    shape = shapes[rng.integers(len(shapes))]
    artist = Artist(rng, size, clear={"magenta": True, "jpeg": False}.get(habit))
    tiles, at, floor = artist.block(shape), (0, 0), False
    if habit == "frames":
        tiles = np.concatenate([tiles, artist.block(shape), artist.block(shape)], axis=int(shape.columns <= shape.rows))
    if habit in ("clutter", "offset"):
        at = tuple(int(each) for each in rng.integers(0, 3, 2)) if habit == "offset" else at
        right, below = rng.integers(1, 4), rng.integers(0, 3)
        tiles = np.pad(tiles, ((at[1], below), (at[0], right), (0, 0), (0, 0), (0, 0)))
        for row, column in np.ndindex(tiles.shape[:2]):
            within = 0 <= row - at[1] < shape.rows and 0 <= column - at[0] < shape.columns
            if not within and rng.random() < 0.5:
                tiles[row, column] = prop(rng, size, None if artist.clear or rng.random() < 0.5 else artist.floor())
        if floor := bool(rng.random() < 0.6):
            tiles[at[1], at[0] + shape.columns] = artist.floor()
    margin, spacing, gutter = 0, 0, (0, 0, 0, 0)
    if habit == "spaced":
        margin, spacing = [(0, 1), (1, 1), (1, 2), (0, 2), (2, 2)][rng.integers(5)]
        gutter = [(0, 0, 0, 0), (0, 0, 0, 255), (255, 0, 255, 255)][rng.integers(3)]
    if habit == "padded":
        margin = int(rng.integers(1, size // 2))
    pixels = joined(tiles, margin, spacing, gutter)
    if habit == "magenta":
        pixels[pixels[..., 3] == 0] = 255, 0, 255, 255
    return Sheet(asset(pixels, habit), str(layout), size, at, str(artist.style), str(habit), floor)


DECOYS = ("noise", "clouds", "flat", "sprites", "tiles", "level", "shuffled", "drawing", "stripes")


def decoy(seed, kind=None, sizes=SIZES):
    """A picture that holds no autotile, often in the proportions of one."""
    rng = np.random.default_rng(seed)
    kind, size = kind or rng.choice(DECOYS), int(rng.choice(sizes))
    shape = LAYOUTS[rng.choice(list(LAYOUTS))]
    rows, columns = (shape.rows, shape.columns) if rng.random() < 0.6 else rng.integers(3, 13, 2)
    height, width = rows * size, columns * size
    pixels = np.full((height, width, 4), 255, np.uint8)
    if kind in ("noise", "clouds"):
        blur = 0 if kind == "noise" else rng.uniform(1, size)
        field = ndimage.gaussian_filter(rng.normal(size=(height, width, 3)), (blur, blur, 0))
        pixels[..., :3] = (128 + 50 * field / field.std()).clip(0, 255)
    elif kind == "flat":
        pixels[..., :3] = rng.integers(0, 256, 3)
    elif kind == "stripes":
        y, x = np.indices((height, width)) // rng.integers(2, 2 * size)
        pixels[..., :3] = rng.integers(0, 256, (2, 3))[(x * rng.integers(2) + y) % 2]
    elif kind == "drawing":
        pixels = np.asarray(Image.fromarray(prop(rng, 64)).resize((width, height)))
    elif kind == "level":
        artist, rows, columns = Artist(rng, min(size, 24), clear=False), *rng.integers(7, 16, 2)
        cells = np.pad(rng.random((rows, columns)) < rng.uniform(0.3, 0.7), 1)
        tiles = [
            artist.scene(cells[row : row + 3, column : column + 3], artist.size)
            for row, column in np.ndindex(rows, columns)
        ]
        pixels = joined(np.reshape(tiles, (rows, columns, *tiles[0].shape)))
    elif kind == "shuffled":
        tiles = Artist(rng, size).block(LAYOUTS["godot"])
        pixels = joined(rng.permutation(tiles.reshape(48, size, size, 4)).reshape(tiles.shape))
    else:
        tiles = [prop(rng, size) if kind == "sprites" else Artist(rng, size).floor() for _ in range(rows * columns)]
        pixels = joined(np.reshape(tiles, (rows, columns, size, size, 4)))
    return asset(pixels), str(kind)
