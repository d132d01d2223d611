"""What was dealt automatically, as the rows of a table and the options that give the same result with it."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mazeart.boards.product import BoardProduct
    from mazeart.books.product import BookProduct


def events(board: "BoardProduct") -> dict[str, Any]:
    if board.recipe.events != "auto":
        return {}
    track = board.track
    rows = [
        {"square": square.label, "text": square.text, "effect": square.caption, "icon": _name(square.icon)}
        for at, square in enumerate(track.squares)
        if at not in (0, track.goal) and (square.text or square.effect)
    ]
    return {"events": {"rows": rows, "options": {"squares": str(track.goal)}}}


def _name(icon: object) -> str:
    return icon if isinstance(icon, str) else ""


def pages(book: "BookProduct") -> dict[str, Any]:
    """A row that holds only its number stays in the table, and leaves its maze to the book's options."""
    if book.recipe.pages:
        return {}
    return {"pages": {"rows": [{"no": str(each.number)} for each in book.puzzles], "options": {}}}
