"""Putting figures where they touch neither the maze nor each other."""

from collections.abc import Sequence
from itertools import cycle, islice

import numpy as np
import shapely
from numpy.typing import ArrayLike

from mazeart.art.figures.finding import figure_of
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.grids.shapes.regions import Region
from mazeart.kernels.rng import Rng
from mazeart.mazes.illustrated.model import Art, Placed, Stage
from mazeart.stories.story import Backdrop

_TRIES = 700
_BATCHES = [8, 64]


class Props:
    def __init__(self, stage: Stage, maze: Region, margin: float, rng: Rng) -> None:
        """Nothing comes within `margin` of `maze`."""
        self.stage, self.maze, self.margin, self.rng = stage, maze, margin, rng
        shapely.prepare(maze)
        self.placed: list[Placed] = []
        self.taken = [stage.heading]

    def add(self, figure: Placed) -> None:
        self.placed.append(figure._replace(box=Box(*(round(side, 2) for side in figure.box))))
        # One prop just above another would seem to stand on it, and the hero and the goal must stand out.
        across, down = (1.0, 2.6) if figure.role == "prop" else (4.0, 4.0)
        self.taken.append(figure.box.inset(-across * self.stage.scale, -down * self.stage.scale))

    def fit(self, art: Art, side: float, least: float, centres: ArrayLike, within: Box) -> bool:
        """As large as fits a square of `side`, down to `least`, at the first of these places that has room."""
        figure = figure_of(art)
        while side >= least:
            height = figure.fitted(side, side)
            boxes = self._free(np.asarray(centres), height * figure.aspect, height, within)
            if len(boxes):
                self._add_prop(art, boxes[0])
                return True
            side *= 0.92
        return False

    def scatter(self, arts: Sequence[Art], side: float, most: int, apart: float, within: Box) -> None:
        """Takes the art in turn, each about as large as it was drawn but no more than `side`."""
        spots = self._spots(within)
        for art in islice(cycle(self.rng.shuffled(list(arts))), most):
            height = self.height_of(art, side)
            boxes = self._free(spots, height * figure_of(art).aspect, height, within)
            if len(boxes):
                self._add_prop(art, boxes[0])
                chosen = (boxes[0, :2] + boxes[0, 2:]) / 2
                spots = spots[((spots - chosen) ** 2).sum(axis=1) > apart**2]

    def dress(self, backdrop: Backdrop, ground_at: float) -> None:
        """The sky, the skyline, and then whatever room is left on the ground."""
        scale, page = self.stage.scale, self.stage.box.inset(3.5 * self.stage.scale)
        self._skyline(backdrop.skyline, ground_at, page)
        sky = page._replace(bottom=ground_at - 19 * scale)
        corners = self.rng.shuffled([(x, 17 * scale) for x in (16.5 * scale, self.stage.width - 16.5 * scale)])
        for art in backdrop.above[:1]:
            self.fit(art, 22 * scale, 12 * scale, corners, sky)
        self.scatter(backdrop.above[1:], 21 * scale, min(round(sky.height / (18 * scale)), 5), 52 * scale, sky)
        ground = page._replace(top=ground_at + 3 * scale)
        self.scatter(self.unused(backdrop.landmarks), 34 * scale, 2, 70 * scale, ground)
        self.scatter(backdrop.obstacles, 15 * scale, 3, 55 * scale, ground)
        self.scatter(backdrop.sprinkles, 6.5 * scale, 22, 21 * scale, ground)
        if sum(each.art in backdrop.sprinkles for each in self.placed) < 12:
            self.scatter(backdrop.sprinkles, 4.4 * scale, 18, 24 * scale, ground)

    def unused(self, arts: Sequence[Art]) -> list[Art]:
        """In a random order, and without the hero, the goal or anything else that is on the page."""
        return [art for art in self.rng.shuffled(list(arts)) if all(art != each.art for each in self.placed)]

    def height_of(self, art: Art, side: float) -> float:
        figure = figure_of(art)
        return min(figure.fitted(side, side), (figure.height or side) * 1.1 * self.stage.scale)

    def _skyline(self, arts: Sequence[Art], ground_at: float, page: Box) -> None:
        scale = self.stage.scale
        leads = {each.art for each in self.placed if each.role != "prop"}
        # The first is the backdrop's landmark, and stands wherever there is room.
        arts = (
            sorted(self.unused(arts) or [art for art in arts if art not in leads], key=lambda art: art != arts[0]) * 2
        )
        across = np.array(self.rng.shuffled(np.linspace(page.left, page.right, 60).tolist()))
        for place, art in enumerate(arts[: round(page.width / (62 * scale))]):
            figure = figure_of(art)
            height = min(self.height_of(art, 30 * scale), 23.5 * scale, 0.62 * (figure.height or np.inf) * scale)
            # A second one of the same stands farther off.
            height *= 0.75 if art in arts[:place] else 1
            spots = np.stack([across, np.full(len(across), ground_at + 2.4 * scale - height / 2)], axis=1)
            boxes = self._free(spots, height * figure.aspect, height, page)
            if len(boxes):
                self._add_prop(art, boxes[0])
                across = across[np.abs(across - (boxes[0, 0] + boxes[0, 2]) / 2) > 34 * scale]

    def _add_prop(self, art: Art, box: Points) -> None:
        # A picture may have writing on it.
        self.add(Placed("prop", art, Box(*box.tolist()), isinstance(art, str) and self.rng.below(2) == 1))

    def _spots(self, within: Box) -> Points:
        """Random places that are off the maze."""
        shares = np.frombuffer(self.rng.block(2 * _TRIES), "<u4").reshape(-1, 2) / 2**32
        spots = np.asarray(within[:2] + shares * (within.width, within.height))
        return np.asarray(spots[~shapely.dwithin(self.maze, shapely.points(spots), self.margin + 1)])

    def _free(self, centres: Points, width: float, height: float, within: Box) -> Points:
        half = np.array([width, height]) / 2
        low, high = centres - half, centres + half
        left, top, right, bottom = np.array(self.taken).T[:, :, None]
        overlaps = ((low[:, 0] < right) & (low[:, 1] < bottom) & (high[:, 0] > left) & (high[:, 1] > top)).any(axis=0)
        boxes = np.hstack([low, high])[((low >= within[:2]) & (high <= within[2:])).all(axis=1) & ~overlaps]
        # Only the first is used, and distances to the maze are dear.
        for some in np.split(boxes, _BATCHES):
            if len(free := some[~shapely.dwithin(self.maze, shapely.box(*some.T), self.margin)]):
                break
        return np.asarray(free)


def around(centre: ArrayLike, reach: float) -> Points:
    """Places near one, the nearest first."""
    steps = np.array(sorted(np.ndindex(7, 7), key=lambda step: (step[0] - 3) ** 2 + (step[1] - 3) ** 2))
    return np.asarray(centre + (steps - 3) * reach / 3)
