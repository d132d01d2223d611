from mazeart.themes.values import Colour, Section, key


class MazeLook(Section):
    """Line mazes and books."""

    background: Colour = key("paper", "The page.")
    wall: Colour = key("ink", "The walls.")
