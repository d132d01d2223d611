"""How a maze is to be drawn: the theme's choices with the recipe's laid over them."""

from dataclasses import dataclass

from mazeart.core.assets import Asset
from mazeart.drawing.colours import mix
from mazeart.drawing.scene import Item
from mazeart.drawing.text.faces import Typeface
from mazeart.themes.maze import MazeLook


@dataclass(frozen=True)
class DrawOptions:
    look: MazeLook
    style: str = "line"
    markers: str = "none"
    marks_centre: bool = True
    """Whether a goal with no exit is marked even without markers."""
    solution: bool = False
    answer_key: bool = False
    """Whether it is only there to show its solution, perhaps very small and in black and white."""
    machine: str | None = None
    lang: str = "en"
    typeface: Asset | None = None
    title_face: Typeface = None
    """Without it, `typeface`."""
    seed: int | str = 0
    """For what looks drawn by hand, and for motifs."""
    shaped: bool = False
    wall_width: float | None = None
    """In millimetres. Without it, in proportion to the corridors."""
    exact_walls: bool = False
    """Whether thick and hollow walls take that width too, and a width that closes a corridor is refused."""
    corridor: float = 0.0
    """The millimetres that each style keeps clear, as far as the cells allow."""
    instruction_face: Typeface = None
    chosen: frozenset[str] = frozenset()
    """The keys of `look` that a named shape would replace, had the user not set them."""

    @property
    def floor(self) -> str:
        """The colour around the walls, or around the pipes."""
        look = self.look
        if self.style == "road":
            return look.floor
        # Pipes have no outer wall, so the tint alone shows their shape.
        tint = min(look.tint * (2.5 if self.style == "pipe" else 1), 1)
        return mix(look.floor, look.tint_colour, tint) if self.shaped else look.floor

    @property
    def underfoot(self) -> str:
        """The colour of the way itself."""
        return self.look.pipe if self.style == "pipe" else self.floor

    def for_machine(self, items: list[Item]) -> list[Item]:
        """Lettering and markers as the machine takes them. Without a machine, they stay as they are."""
        if not self.machine:
            return items
        from mazeart.mazes.draw.machines import flattened

        return flattened(items, self.machine)
