from mazeart.themes.values import Colour, Section, key


class BoardLook(Section):
    """Sugoroku boards."""

    background: Colour = key("ground", "The page.")
    square: Colour = key("road", "Plain squares.")
