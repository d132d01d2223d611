"""Putting figures where they touch neither the maze nor each other."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.grids.arrays import dot
from mazeart.grids.shapes.regions import Region
from mazeart.kernels.berths import Berths
from mazeart.kernels.graph import NONE
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import to_vec
from mazeart.mazes.illustrated.model import Placed, Stage, may_flip
from mazeart.stories.story import Backdrop

_TRIES = 700
# Places are judged in so many steps to the millimetre, against points of the maze's outline so many millimetres apart.
_STEPS, _OUTLINE_POINTS = 1000, 0.6


class Props:
    def __init__(self, stage: Stage, maze: Region, margin: float, rng: Rng) -> None:
        """Nothing comes within `margin` of `maze`."""
        self.stage, self.rng = stage, rng
        parts = shapely.get_parts(maze)
        self._solid = shapely.multipolygons(parts[shapely.area(parts) > 0])
        shapely.prepare(self._solid)
        outline = shapely.get_coordinates(shapely.segmentize(maze, _OUTLINE_POINTS * stage.scale))
        self._berths = Berths(to_vec(outline * _STEPS), *_in_steps(margin, max(stage.width, stage.height)))
        self._berths.take(*_in_steps(*stage.heading))
        # An instruction may run to the heading's very sides.
        self._berths.take(*_in_steps(*stage.heading.inset(-2.5 * stage.scale, 0)._replace(top=29 * stage.scale)))
        self.placed: list[Placed] = []

    def add(self, figure: Placed) -> None:
        self.placed.append(figure._replace(box=Box(*(round(side, 2) for side in figure.box))))
        # One prop just above another would seem to stand on it, and the hero and the goal must stand out.
        across, down = (1.0, 2.6) if figure.role == "prop" else (4.0, 4.0)
        self._berths.take(*_in_steps(*figure.box.inset(-across * self.stage.scale, -down * self.stage.scale)))

    def fit(self, art: Art, side: float, least: float, centres: ArrayLike, within: Box) -> None:
        """As large as fits a square of `side`, down to `least`, at the first of these places that has room."""
        figure, spots = figure_of(art), self._off_the_maze(np.asarray(centres))
        while side >= least and not self._put(art, figure.fitted(side, side), spots, within):
            side *= 0.92

    def scatter(self, arts: Sequence[Art], side: float, most: int, apart: float, within: Box) -> None:
        """Takes the art in turn, each about as large as it was drawn but no more than `side`."""
        shares = np.frombuffer(self.rng.block(2 * _TRIES), "<u4").reshape(-1, 2) / 2**32
        spots = self._off_the_maze(within[:2] + shares * (within.width, within.height))
        heights = {art: self.height_of(art, side) for art in arts}
        for art in islice(cycle(self.rng.shuffled(list(arts))), most):
            if art not in heights:
                continue
            if box := self._put(art, heights[art], spots, within):
                away = spots - box.centre
                spots = spots[dot(away, away) > apart**2]
            else:
                # Room only shrinks.
                del heights[art]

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
        # None is so large that it would be taken for the goal.
        goal = max((max(each.box.width, each.box.height) for each in self.placed if each.role == "goal"), default=0)
        self.scatter(
            self.unused(backdrop.landmarks), min(max(0.72 * goal, 18 * scale), 34 * scale), 2, 70 * scale, ground
        )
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
            if box := self._put(art, height, self._off_the_maze(spots), page):
                across = across[np.abs(across - box.centre[0]) > 34 * scale]

    def _off_the_maze(self, spots: Points) -> Points:
        return np.asarray(spots[~shapely.contains_xy(self._solid, spots[:, 0], spots[:, 1])])

    def _put(self, art: Art, height: float, spots: Points, within: Box) -> Box | None:
        """At the first of these places that has room."""
        across, down = height * figure_of(art).aspect / 2, height / 2
        spot = self._berths.first_free(
            to_vec(spots * _STEPS), round(across * _STEPS), round(down * _STEPS), _in_steps(*within)
        )
        if spot == NONE:
            return None
        x, y = spots[spot].tolist()
        box = Box(x - across, y - down, x + across, y + down)
        self.add(Placed("prop", art, box, may_flip(art) and self.rng.below(2) == 1))
        return box


def _in_steps(*lengths: float) -> Any:
    return tuple([round(length * _STEPS) for length in lengths])


def around(centre: ArrayLike, reach: float) -> Points:
    """Places near one, the nearest first."""
    steps = np.array(sorted(np.ndindex(7, 7), key=lambda step: (step[0] - 3) ** 2 + (step[1] - 3) ** 2))
    return np.asarray(centre + (steps - 3) * reach / 3)
