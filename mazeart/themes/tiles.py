from typing import Annotated

from mazeart.core.validation import one_of
from mazeart.themes.values import Colour, Section, key, modules_in

_FIRST_LOOKS = ("blocks", "dungeon", "hedge", "wood", "ice", "station", "sandstone", "island", "cake", "temple")
LOOKS = (*modules_in("tilesets/art/looks", order=_FIRST_LOOKS), "flat")
SPRITES = (
    "airlock", "boat", "chest", "cupcake", "daruma", "flag", "gem", "house", "igloo", "lighthouse",
    "pawn", "portal", "stairs", "tent", "toadstool", "torii"
)  # fmt: skip
Sprite = Annotated[str, one_of(*SPRITES)]


class TileLook(Section):
    """Tilemaps and tilesets."""

    look: Annotated[str, one_of(*LOOKS)] = key(
        "blocks", f"How tiles are drawn: {', '.join(LOOKS)}. All but flat add light and shade."
    )
    wall: Colour = key("ink", "The top of the walls.")
    face: Colour | None = key(None, "The front of the walls. Without it, a shade of their top.")
    floor: Colour = key("road", "The floor.")
    trim: Colour = key("accent", "Details: moss, blossom, autumn leaves, crystals, lights, paint or an island's grass.")
    start: Colour = key("start", "The start.")
    goal: Colour = key("goal", "The goal.")
    solution: Colour = key("accent", "The marks along the solution.")
    start_sprite: Sprite | None = key(
        None, f"What stands at the start: {', '.join(SPRITES)}. Without it, the look's own."
    )
    goal_sprite: Sprite | None = key(None, "What stands at the goal. Without it, the look's own.")
    decorations: float = key(0.06, "The share of the floor that has something lying on it.", ge=0, le=0.9)
    pixel: int | None = key(
        None, "The size of one pixel of the art: 3 with --tile 48 gives 16 px art, three times as large.", ge=1, le=16
    )
