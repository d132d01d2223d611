from mazeart.themes.values import Colour, Section, key


class Palette(Section):
    """Colours that the other tables use by name, so that changing one here changes every output."""

    paper: Colour = key("#ffffff", "The page behind a maze.")
    ink: Colour = key("#000000", "Maze walls, outlines and lettering.")
    accent: Colour = key("#000000", "Titles and solutions.")
    start: Colour = key("#000000", "Whatever marks the start.")
    goal: Colour = key("#000000", "Whatever marks the goal.")
    ground: Colour = key("#ffffff", "The land around a board's road.")
    road: Colour = key("#ffffff", "Floors, corridors and plain squares.")
