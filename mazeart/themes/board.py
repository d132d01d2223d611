from typing import Literal

from mazeart.themes.values import Colour, Section, key


class BoardLook(Section):
    """Sugoroku boards."""

    background: Colour = key("ground", "The page.")
    square: Colour = key("road", "Plain squares.")
    story: str = key("meadow", "The deck from which automatic events take their words.")
    flat: bool = key(False, "Draw the whole floor of walk and cave in flat colours, with no text.")
    jumps: Literal["arrows", "ladders"] = key("arrows", "How jumps are drawn: arrows, or ladders and slides.")
