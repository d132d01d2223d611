from typing import Annotated

from mazeart.core.validation import one_of
from mazeart.themes.values import LIST, Colour, Icon, Section, key, modules_in

STYLES = modules_in("mazes/draw/styles", order=("line", "rounded", "inset", "pipe", "road", "sketch"))
MARKERS = ("arrows", "labels", "icons", "none")


class MazeLook(Section):
    """Line mazes and books."""

    style: Annotated[str, one_of(*STYLES)] = key("line", f"Without --style: {', '.join(STYLES)}.")
    markers: Annotated[str, one_of(*MARKERS)] = key("labels", f"Without --markers: {', '.join(MARKERS)}.")
    background: Colour = key("paper", "The page. White is left unpainted.")
    floor: Colour = key("road", "The corridors, and the roads.")
    tint: float = key(0.12, "How strongly a shape and the hollow walls of a weave are tinted.", ge=0, le=1)
    tint_colour: Colour = key("accent", "The colour that tints a shape.")
    wall: Colour = key("ink", "The walls.")
    wall_weight: float = key(1.0, "Makes lines thinner or thicker: 1 is usual.", ge=0.25, le=2)
    thick_wall: Colour = key("ink", "The inside of the inset style's thick walls.")
    pipe: Colour = key("road", "The inside of the pipe style's pipes.")
    ground: Colour = key("ground", "The land between the road style's roads.")
    solution: Colour = key("accent", "The way through. It is lightened if it is the colour of the walls.")
    start: Colour = key("start", "The arrow at the entrance, or the dot on a start inside the maze.")
    goal: Colour = key("goal", "The arrow at the exit, or the star on a goal inside the maze.")
    start_icon: Icon = key("🐭", "A drawing, an emoji or a picture file, for --markers icons.")
    goal_icon: Icon = key("🧀", "A drawing, an emoji or a picture file, for --markers icons.")
    coloured_icons: bool = key(True, "Whether drawings and emoji are filled with colour, or left as line art.")
    text: Colour = key("ink", "Labels, and the letters of --word.")
    title: Colour = key("accent", "The title.")
    banner: bool = key(False, "Whether the title stands on a banner of its colour.")
    frame: bool = key(False, "Whether the page has a coloured border.")
    frame_colour: Colour = key("ground", "That border.")
    motifs: Annotated[tuple[Icon, ...], LIST] = key([], "Icons scattered faintly around the maze.", max_length=200)
    motif_colour: Colour = key("ground", "The colour of those icons, unless they are picture files.")
