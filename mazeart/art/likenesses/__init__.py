"""The pictures of the named shapes: a file for each, drawn as a figure that holds a maze.

Its root names the figures that stand at the start and the goal, in `data-start` and `data-goal`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from mazeart.art.figures.hosts import marked_host
from mazeart.art.figures.model import Figure
from mazeart.art.figures.reading import figure_in
from mazeart.grids.shapes.regions import Region


class Likeness(NamedTuple):
    figure: Figure
    body: Region
    """The plain area that holds the maze, in the figure's heights."""
    colour: str
    """The body's."""
    solid: Region
    """The whole figure."""
    start: str
    goal: str


@cache
def likeness_of(name: str) -> Likeness:
    root = ElementTree.parse(Path(__file__).with_name(f"{name}.svg")).getroot()
    figure, ((body, colour),), solid = marked_host(figure_in(root))
    return Likeness(figure, body, colour, solid, root.attrib["data-start"], root.attrib["data-goal"])
