"""How many tiles a level has. Light to import, so that a recipe can check it before any work."""


def tiles_across(cells: int, corridor: int, wall: int, border: int) -> int:
    """A corridor for each cell, a wall on either side of each corridor, and the border at both ends."""
    return cells * (corridor + wall) + wall + 2 * border
