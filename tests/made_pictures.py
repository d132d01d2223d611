"""Seeded pictures as people bring them, each with the silhouette that it should give."""

from random import Random

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from shapely import affinity

from mazeart.core.assets import Asset
from mazeart.grids.outlines import outline_of
from mazeart.grids.shapes.regions import filled, fitted, pieces

from support import encoded

FIGURES = ["star", "heart", "fish", "house", "cat", "christmas-tree", "mushroom", "duck", "rocket", "whale"]
WORDS = ["My", "drawing", "by", "Anna", "Colour", "the", "picture", "age", "7", "Happy", "birthday", "class", "Figure"]
DARK = ["black", "#222", "#235", "#712", "#063"]


class Page:
    def __init__(self, seed):
        self.random = Random(seed)
        self.pick, self.between = self.random.choice, self.random.uniform
        self.width, self.height = self.pick([(800, 800), (700, 990), (1100, 700), (500, 400)])
        self.side = min(self.width, self.height)
        self.picture = Image.new("RGB", (self.width, self.height), self.pick(["white", "white", "#f6f1e4"]))
        self.paper, self.ink = self.picture.getpixel((0, 0)), self.pick(DARK)
        self.draw, self.truth = ImageDraw.Draw(self.picture), None

    def place(self, region, share=None):
        region = fitted(region, *[self.side * (share or self.between(0.45, 0.6))] * 2)
        _, _, right, bottom = region.bounds
        self.truth = affinity.translate(region, (self.width - right) / 2, (self.height - bottom) / 2)
        return self

    def figure(self, share=None):
        return self.place(max(pieces(filled(outline_of(self.pick(FIGURES)).region)), key=shapely.area), share)

    def paint(self, region=None, colour=None):
        for piece in pieces(self.truth if region is None else region):
            self.draw.polygon(piece.exterior.coords, colour or self.ink)
            for hole in piece.interiors:
                self.draw.polygon(hole.coords, self.paper)
        return self

    def trace(self, gaps=(), colour=None, width=None):
        shares = np.arange(601) / 600
        points = shapely.get_coordinates(shapely.line_interpolate_point(self.truth.exterior, shares, normalized=True))
        width = width or self.pick([2, 3, 5, 7])
        for share, start, end in zip(shares, points.tolist(), points[1:].tolist(), strict=False):
            if all((share - at) % 1 > span for at, span in gaps):
                self.draw.line([*start, *end], colour or self.ink, width)
                self.draw.circle(start, (width - 1) / 2, colour or self.ink)
        return self

    def subject(self, share=None):
        self.figure(share)
        return self.trace() if self.pick([0, 1]) else self.paint(colour=self.pick([*DARK, "orange", "#e33"]))

    def write(self, x, y, size, count, colour=None):
        words = " ".join(self.random.sample(WORDS, count))
        self.draw.text((x, y), words, colour or self.ink, ImageFont.load_default(max(size, 8)))

    def frame(self, inset, width, radius=0):
        box = (inset, inset, self.width - 1 - inset, self.height - 1 - inset)
        self.draw.rounded_rectangle(box, radius, outline=self.ink, width=width)
        return self

    def photograph(self, shadow=0.0):
        y, x = np.mgrid[: self.height, : self.width].astype(np.float32) / self.side
        turn = self.between(0, 6.3)
        across = (x - x.mean()) * np.cos(turn) + (y - y.mean()) * np.sin(turn) - self.between(-0.1, 0.3)
        light = (0.82 + 0.1 * x - 0.1 * y) * (1 - shadow * (1 + np.tanh(across * self.pick([15, 60, 300]))) / 2)
        grain = np.random.default_rng(self.random.getrandbits(32)).normal(0, self.between(2, 5), x.shape)
        levels = np.asarray(self.picture) * light[..., None] * (1, 0.97, 0.9) + grain[..., None]
        self.picture = Image.fromarray(np.clip(levels, 0, 255).astype("u1"))
        return self

    def saved(self):
        return Asset("picture", encoded(self.picture, self.pick(["BMP", "JPEG"]), quality=85))


def border(page):
    inset = page.pick([0, 0, 8, 20, 35]) * page.side // 800
    page.frame(inset, page.pick([1, 2, 4, 10, 25]), page.pick([0, 0, 50]))
    return page.subject()


def double_border(page):
    inset, radius = page.pick([0, 10, 20]), page.pick([0, 30])
    return page.frame(inset, page.pick([2, 6]), radius).frame(inset + page.pick([10, 18]), 2, radius).subject()


def dashed_border(page):
    page.frame(20, 4)
    for at in range(30, 1100, 30):
        page.draw.rectangle((at, 0, at + 9, page.height), page.paper)
        page.draw.rectangle((0, at, page.width, at + 9), page.paper)
    return page.subject()


def worksheet(page):
    page.frame(page.side // 14, 3).subject(0.5)
    page.write(page.width / 3, 2, page.side // 22, 3)
    page.write(page.width / 6, page.height - page.side / 7, page.side // 28, 2)
    return page


def screenshot(page):
    page.subject()
    top, bottom, left = (page.side * page.between(0.04, 0.15) for _ in range(3))
    bars = [(0, 0, left, page.height), (0, 0, page.width, top), (0, page.height - bottom, page.width, page.height)]
    for box in [bar for bar in bars if page.pick([0, 1])] or bars[1:]:
        colour, text = page.pick([("#202124", "white"), ("#dee1e6", "#333"), ("#1a73e8", "white"), ("#f4f4f4", "#000")])
        page.draw.rectangle(box, colour)
        page.draw.ellipse((box[0] + 3, box[1] + 3, box[0] + 13, box[1] + 13), text)
        if box[2] == page.width:
            page.write(60, box[1] + 2, int(box[3] - box[1]) // 2, 4, text)
    return page


def letterbox(page):
    inner = page.subject(0.8).picture
    size = page.pick([(page.width, page.height * 3), (page.width * 3 // 2, page.height), (1300, 1200)])
    page.picture = Image.new("RGB", size, page.pick(["black", "#333"]))
    page.picture.paste(inner, ((size[0] - page.width) // 2, (size[1] - page.height) // 2))
    return page


def strips(page):
    corners = np.array([(0, 0), (page.width, 0), (page.width, page.height), (0, page.height)])
    for side in page.random.sample(range(4), page.pick([1, 1, 2, 3])):
        start, end = corners[side - 1], corners[side]
        inward = np.sign(end - start)[::-1] * (-1, 1)
        end = start + (end - start) * page.pick([1, 1, 0.6])
        depth = page.side * page.between(0.005, 0.06)
        strip = [start, end, end + inward * depth * page.pick([1, 0.5, 0]), start + inward * depth]
        page.draw.polygon(np.ravel(strip).tolist(), page.pick(["black", "#555", "#aaa", "#742"]))
    return page.subject()


def table(page):
    page.subject(0.45)
    sheet = shapely.box(0, 0, page.width, page.height)
    sheet = affinity.rotate(affinity.scale(sheet, *[page.between(0.75, 0.95)] * 2), page.between(-9, 9))
    wood = np.sin(np.arange(page.height) / page.between(2, 9))[:, None, None] * np.ones((1, page.width, 1))
    colour = page.pick([(110, 70, 40), (200, 160, 110), (50, 50, 55), (150, 155, 160)])
    top = Image.fromarray((colour + wood * page.pick([0, 8, 20])).astype("u1"))
    ImageDraw.Draw(top).polygon(affinity.translate(sheet, 7, 9).exterior.coords, tuple(each // 2 for each in colour))
    mask = Image.new("1", top.size)
    ImageDraw.Draw(mask).polygon(sheet.exterior.coords, 1)
    page.picture = Image.composite(page.picture, top, mask)
    return page.photograph(page.pick([0, 0.25, 0.35]))


def shadow(page):
    return page.subject().photograph(page.between(0.2, 0.45))


def pencil(page):
    grey = tuple(each - page.pick([28, 40, 55]) for each in page.paper)
    page.figure().trace(colour=grey, width=2)
    if page.pick([0, 1]):
        page.write(20, page.height - 50, 24, 2)
    return page.photograph() if page.pick([0, 1, 1]) else page


def ruled(page):
    slope, step = page.pick([0, 0, page.between(-0.1, 0.1)]), page.side // 20
    for y in range(-100, page.height + 100, step):
        page.draw.line((0, y, page.width, y + slope * page.width), "#9bd", 2)
    for x in range(0, page.width * page.pick([0, 1]), step):
        page.draw.line((x, 0, x - slope * page.height, page.height), "#9bd", 2)
    return page.subject()


def wide_gap(page):
    return page.figure(0.8).trace([(page.between(0, 1), page.between(0.04, 0.08))])


def several_gaps(page):
    first, count = page.between(0, 1), page.pick([2, 3, 4])
    return page.figure(0.8).trace([(first + each / count, page.between(0.03, 0.045)) for each in range(count)])


def caption(page):
    page.subject()
    y = page.pick([page.truth.bounds[3] + page.side / 25, page.side / 30])
    page.write(page.width / 4, y, page.side // page.pick([12, 20, 40]), page.pick([2, 3]))
    return page


def signature(page):
    along, size = np.linspace(0, 30, 300), page.side / 40
    x, y = along / 4 + 0.7 * np.cos(along), np.sin(along) * (1 + 0.5 * np.sin(along / page.between(2, 4)))
    page.draw.line((np.stack([x - 9, y - 3], 1) * size + page.picture.size).ravel().tolist(), page.ink, 2)
    return page.subject()


CLUTTERED = [
    border, double_border, dashed_border, worksheet, screenshot, letterbox, strips, table, shadow, pencil, ruled,
    wide_gap, several_gaps, caption, signature,
]  # fmt: skip


def rectangle(page):
    page.place(shapely.box(0, 0, 1, page.between(0.4, 1)), page.between(0.4, 0.7))
    return page.pick([page.paint, page.trace])()


def ring(page):
    outer = page.pick([shapely.Point(0, 0).buffer(1), shapely.box(-0.8, -1, 0.8, 1)])
    if page.pick([0, 1]):
        page.paint(shapely.box(0, 0, page.width, page.height))
        page.paper, page.ink = page.ink, "white"
    return page.place(outer - outer.buffer(-page.between(0.2, 0.45)), page.between(0.6, 0.85)).paint()


def letter_c(page):
    band = shapely.Point(0, 0).buffer(1) - shapely.Point(0, 0).buffer(page.between(0.5, 0.75))
    gap = page.between(0.2, 0.5)
    return page.place(affinity.rotate(band - shapely.box(0, -gap, 2, gap), page.between(0, 360))).paint()


def _cropped_close(page):
    page.picture = page.picture.crop(np.rint(page.truth.bounds).astype(int).tolist())
    return page


def cropped_close(page):
    return _cropped_close(page.subject(0.9))


def own_bar(page):
    stem = page.between(0.03, 0.15)
    parts = [shapely.box(-1, 0, 1, page.between(0.15, 0.4)), shapely.box(-stem, 0, stem, 1.2)]
    lamp = shapely.union_all([*parts, shapely.Point(0, 1.4).buffer(0.5)])
    return _cropped_close(page.place(affinity.rotate(lamp, page.pick([0, 90, 180])), 0.9).paint())


def two_colours(page):
    page.place(shapely.Polygon([(5, 0), (10, 4), (8, 4), (8, 9), (2, 9), (2, 4), (0, 4)]), 0.9).paint(colour="#e94")
    left, top, right, _ = page.truth.bounds
    return _cropped_close(page.paint(page.truth & shapely.box(left, top, right, top + 0.4 * (right - left))))


def sun(page):
    rays = [affinity.rotate(shapely.box(1.35, -0.08, 2, 0.08), turn, (0, 0)) for turn in range(0, 360, 45)]
    page.place(shapely.union_all([shapely.Point(0, 0).buffer(1), *rays]), page.pick([0.7, 0.99]))
    return page.paint()


def paw(page):
    toes = shapely.buffer(shapely.points([(-1.2, -1), (-0.45, -1.6), (0.45, -1.6), (1.2, -1)]), 0.35)
    return page.place(shapely.union_all([shapely.Point(0, 0).buffer(1), *toes])).paint()


def envelope(page):
    left, top, right, bottom = page.place(shapely.box(0, 0, 3, 2), page.between(0.6, 0.95)).trace().truth.bounds
    page.draw.line([left, top, (left + right) / 2, (top + bottom) / 2, right, top], page.ink, 3)
    return page


def domino(page):
    spots = shapely.buffer(shapely.points([(1, 1), (3, 3), (5, 1), (5, 3)]), 0.5)
    return page.place(shapely.box(0, 0, 6, 4) - shapely.union_all(spots), page.between(0.6, 0.9)).paint()


def comb(page):
    teeth = [shapely.box(x, 0, x + 0.12, 4) for x in range(6)]
    return page.place(shapely.union_all([shapely.box(0, 0, 5.12, 2), *teeth]), 0.8).paint()


WHOLE = [rectangle, ring, letter_c, cropped_close, own_bar, two_colours, sun, paw, envelope, domino, comb]


def _random_pixels(page, cell):
    shape = (page.height // cell, page.width // cell, 3)
    levels = np.random.default_rng(page.random.getrandbits(32)).integers(0, 256, shape, "u1")
    page.picture = Image.fromarray(levels).resize(page.picture.size, Image.Resampling.BICUBIC)
    return page


def noise(page):
    _random_pixels(page, 1)
    page.picture = page.picture.convert(page.pick(["RGB", "L"]))
    return page


def gradient(page):
    blend = page.pick([Image.linear_gradient, Image.radial_gradient])("L").resize(page.picture.size)
    page.picture.paste(page.pick(["red", "#06c", "black"]), mask=blend)
    return page


def frame_alone(page):
    return page.frame(page.pick([0, 10, 25]), page.pick([2, 5, 12]), page.pick([0, 40]))


def bars_alone(page):
    page.draw.rectangle((0, 0, page.width, page.side * page.between(0.02, 0.1)), page.ink)
    return page


def text(page):
    size = page.side // page.pick([18, 30, 50])
    for y in range(40, page.height - 60, size * 3 // 2):
        page.write(30, y, size, page.pick([4, 5]))
    return page


def colourful(page):
    return _random_pixels(page, page.pick([12, 30, 80]))


def crowd(page):
    for _ in range(page.pick([60, 300])):
        place = (page.between(0, page.width), page.between(0, page.height))
        page.draw.circle(place, page.between(15, 90), tuple(page.random.choices(range(256), k=3)))
    page.picture = page.picture.filter(ImageFilter.GaussianBlur(page.pick([0, 2])))
    return page


EMPTY = {
    noise: "only noise",
    gradient: "only smooth shading",
    frame_alone: "only a border",
    bars_alone: "only a border or bars",
    text: "only text",
    colourful: "too busy",
    crowd: "too busy",
}


def overlap(region, expected):
    expected = fitted(expected, 1, 99)
    return region.intersection(expected).area / region.union(expected).area
