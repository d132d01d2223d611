from typing import Annotated, Any

from mazeart.core.validation import one_of
from mazeart.themes.drawings import BRIGHTS, FOLIAGE, STONE, WATER, WOOD
from mazeart.themes.story import STORIES, Story
from mazeart.themes.values import LIST, Colour, File, Icon, Section, key

ROADS = ("ribbon", "stones", "tiles")
BANNERS = ("ribbon", "sign", "plaque", "letters", "none")
HORIZONS = ("none", "hills", "woods", "peaks", "dunes", "waves", "wall", "icing", "sunrise")
TEXTURES = ("none", "grass", "dots", "stars", "waves", "ripples", "flagstones", "sprinkles")

Colours = Annotated[tuple[Colour, ...], LIST]
Icons = Annotated[tuple[Icon, ...], LIST]


def _choice(choices: tuple[str, ...], help: str) -> Any:
    return key(choices[0], f"{help}: {', '.join(choices)}.")


def _colours(default: list[str], help: str) -> Any:
    return key(default, help, min_length=1, max_length=12)


def _icons(default: list[str], help: str) -> Any:
    return key(default, help, max_length=40)


class BoardLook(Section):
    """Sugoroku boards. A piece of art is a drawing's name, an emoji or a picture file."""

    story: Story = key(
        "everyday",
        f"The words of automatic events and the default title: {', '.join(STORIES)}, or your own .toml file.",
    )
    flat: bool = key(False, "Draw the whole floor of walk and cave in flat colours, with no text.")
    coloured: bool = key(True, "Colour the icons, jumps and scenery; false leaves outlines to colour in.")

    background: Colour = key("ground", "The page.")
    picture: File = key("", "A picture file that covers the page, behind everything else.")
    texture: Annotated[str, one_of(*TEXTURES)] = _choice(TEXTURES, "Small marks on the ground")
    patches: bool = key(True, "Vary the ground with lighter and darker patches.")
    horizon: Annotated[str, one_of(*HORIZONS)] = _choice(HORIZONS, "The view behind the title")
    sky: Colour = key("#bfe7fa", "The sky above the horizon.")

    banner: Annotated[str, one_of(*BANNERS)] = _choice(BANNERS, "What carries the title")
    banner_colour: Colour = key("accent", "The banner, or the title itself where it has none.")

    road: Annotated[str, one_of(*ROADS)] = _choice(ROADS, "How the squares are laid")
    kerb: Colour = key("paper", "The road's edge.")
    wall: Colour = key("ground", "Between squares that touch but do not follow one another.")
    ink: Colour = key("ink", "Outlines and lettering.")
    squares: Colours = _colours(["road"], "Plain squares take these colours in turn.")
    side_road: Colour = key("#d3f0e4", "Tints the plain squares of a fork.")
    forward: Colour = key("#a9dcf7", "Squares that send a player on.")
    back: Colour = key("#ffb9ad", "Squares that send a player back.")
    skip: Colour = key("#d8c6f5", "Squares that cost a turn.")
    again: Colour = key("#aeeac4", "Squares that give another roll.")
    stop: Colour = key("#ffbc6b", "Squares where everyone stops.")
    card: Colour = key("#86dedb", "Squares where a card is drawn.")
    task: Colour = key("#ffe488", "Squares with words and no effect.")
    start: Colour = key("start", "The start.")
    goal: Colour = key("goal", "The goal.")
    start_icon: Icon = key("cottage", "The art on the start.")
    goal_icon: Icon = key("castle", "The art on the goal.")
    jumps: Annotated[str, one_of("arrows", "ladders")] = key(
        "arrows", "Long moves as arrows, or as ladders (and slides)."
    )

    landmarks: Icons = _icons(["windmill", "pond", "tent"], "Large art for the widest spaces.")
    creatures: Icons = _icons(["rabbit", "butterfly"], "Art that appears here and there, alone.")
    groves: Icons = _icons(["oak", "poplar", "bush"], "Art that stands in groups.")
    details: Icons = _icons(["daisies", "tulips", "pebbles"], "Small art for narrow spaces.")
    aloft: Icons = _icons(["cloud"], "Art above the horizon.")
    foliage: Colours = _colours(list(FOLIAGE), "Leaves in the motifs.")
    brights: Colours = _colours(list(BRIGHTS), "Flowers, tents, sails and planets in the motifs.")
    wood: Colour = key(WOOD, "Wood in the motifs, and ladders.")
    stone: Colour = key(STONE, "Stone in the motifs.")
    water: Colour = key(WATER, "Water in the motifs.")
