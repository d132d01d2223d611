"""The roads of a board of any length."""

from mazeart.boards.game.roads import Roads
from mazeart.boards.layout.catalogue import floor_road, fork_spans
from mazeart.boards.layout.floor_road import FloorRoad
from mazeart.boards.options import BoardRecipe


class RoadFinder:
    """Asks the layout where the forks go on a road of each length."""

    def __init__(self, recipe: BoardRecipe) -> None:
        self.recipe = recipe
        self._on_floor: dict[int | None, FloorRoad] = {}

    def on_floor(self, length: int | None) -> FloorRoad:
        """Without a length, the floor decides it."""
        if length not in self._on_floor:
            recipe = self.recipe
            road = floor_road(recipe.layout, recipe.size, recipe.seed, length, recipe.straightness, recipe.forks)
            self._on_floor[length] = self._on_floor[len(road.tiles) - 1] = road
        return self._on_floor[length]

    def usual_length(self, usual: int) -> int:
        """A route has as many squares as suit its length."""
        if not self.recipe.route:
            return usual
        from mazeart.boards.plan.canvas import suited_squares
        from mazeart.boards.terrain.model import read_terrain

        return suited_squares(read_terrain(self.recipe.route, self.recipe.map))

    def roads(self, length: int) -> Roads:
        recipe = self.recipe
        if not recipe.on_floor:
            return Roads(length, fork_spans(recipe.layout, length, recipe.forks, recipe.seed))
        sides = self.on_floor(length).forks if recipe.forks else ()
        return Roads(length, [(side.leaves, side.rejoins, len(side.tiles)) for side in sides])
