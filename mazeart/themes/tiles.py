from mazeart.themes.values import Colour, Section, key


class TileLook(Section):
    """Tilemaps and tilesets."""

    wall: Colour = key("ink", "The walls.")
    floor: Colour = key("road", "The floor.")
    start: Colour = key("start", "The start.")
    goal: Colour = key("goal", "The goal.")
    solution: Colour = key("accent", "The marks along the solution.")
