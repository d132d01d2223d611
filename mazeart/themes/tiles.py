from typing import Annotated

from mazeart.core.validation import one_of
from mazeart.themes.values import Colour, Section, key, modules_in

_FIRST_LOOKS = ("blocks", "dungeon", "hedge", "wood", "ice", "station", "sandstone", "island", "cake", "temple")
LOOKS = (*modules_in("tilesets/art/looks", order=_FIRST_LOOKS), "flat")
SPRITES = (
    "airlock", "boat", "chest", "cupcake", "daruma", "flag", "gem", "house", "igloo", "lighthouse",
    "pawn", "portal", "stairs", "tent", "toadstool", "torii"
)  # fmt: skip
POOLS = {
    "water": "#3f9fdc",
    "lava": "#f2622a",
    "slime": "#78b83a",
    "coolant": "#35c98f",
    "chocolate": "#84482f",
    "deep": "#23589e",
    "pit": "#2a2438",
}
"""Each kind of second terrain, and its usual colour."""
Sprite = Annotated[str, one_of(*SPRITES)]


class TileLook(Section):
    """Tilemaps and tilesets."""

    look: Annotated[str, one_of(*LOOKS)] = key(
        "blocks", f"How tiles are drawn: {', '.join(LOOKS)}. All but flat add light and shade."
    )
    wall: Colour = key("ink", "The top of the walls.")
    face: Colour | None = key(None, "The front of the walls. Without it, a shade of their top.")
    rock: Colour | None = key(None, "What lies behind thick walls. Without it, a dark shade of their front.")
    height: Annotated[str, one_of("tall", "low")] = key(
        "tall", "The front of the walls: tall, or low for half a tile, which can be cut into quarters."
    )
    floor: Colour = key("road", "The floor.")
    pool: Annotated[str, one_of(*POOLS)] | None = key(
        None, f"The second terrain: {', '.join(POOLS)}. Without it, the look's own."
    )
    liquid: Colour | None = key(None, "The colour of the second terrain. Without it, its usual one.")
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
