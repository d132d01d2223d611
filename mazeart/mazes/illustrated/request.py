"""What a scene is asked for, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeart.art import Art
from mazeart.art.figures.model import Figure
from mazeart.core.units import Box, Size
from mazeart.drawing.paths import Transform
from mazeart.grids.base import Grid
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.model import Placed, Stage
from mazeart.mazes.illustrated.props import Props
from mazeart.mazes.model import Maze
from mazeart.mazes.places import Share
from mazeart.stories.story import Backdrop
from mazeart.words import Phrase


@dataclass(frozen=True)
class SceneRequest:
    stage: Stage
    seed: int | str
    grid: str
    size: Size | None
    """Cells across and down before the figures take theirs. Without it, `corridor` decides."""
    corridor: float
    wall: float
    most_cells: float
    hero: Art | None
    goal: Art | None
    """Only a picture without a story has neither."""
    host: Art | None
    backdrop: Backdrop
    start_at: Share
    goal_at: Share
    dig: Callable[[Grid, Ends], Maze]
    islands: bool = True
    """Whether scenery may stand among the walls."""

    def cell_in(self, box: Box, area: float) -> float:
        """For a walled maze in this box."""
        if self.size:
            across, down = self.size.sides
            return min(box.width / across, box.height / down)
        return max(self.corridor + self.wall, (area / self.most_cells) ** 0.5)


class Scene(NamedTuple):
    maze: Maze
    transform: Transform
    props: Props
    """With the hero, the goal and the large props in place."""
    ground_at: float
    clearings: Sequence[Box] = ()
    host: Placed | None = None
    notes: Sequence[Phrase] = ()


def lead_height(figure: Figure, stage: Stage) -> float:
    """Of a hero or a goal."""
    return figure.fitted(54 * stage.scale, 42 * stage.scale)
