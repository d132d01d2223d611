"""From a recipe to a maze and the picture around it."""

from collections.abc import Callable
from importlib import import_module
from math import inf

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box, plain
from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import AGES, age_for_level
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.generate.specks import without_specks
from mazeart.mazes.illustrated.model import Art, Illustration, Land, Stage
from mazeart.mazes.illustrated.request import Scene, SceneRequest, Share
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.stories.story import Backdrop, Episode, Story, load_story

DEFAULT_AGE = 6
