"""What the page needs for editing on the picture. Its other half is in ../../static/canvas."""

from typing import Any


def for_preview(product: Any, page: int) -> dict[str, Any]:
    """What goes with each preview, under the key `canvas`. Places are shares of the picture, from its top left."""
    match product.recipe.kind:
        case "board":
            from mazeart.server.studio.canvas.squares import of_board

            return of_board(product, page)
        case "maze" | "tilemap" as kind:
            from mazeart.server.studio.canvas.ends import of_level, of_maze

            return of_maze(product, page) if kind == "maze" else of_level(product)
        case "book":
            from mazeart.server.studio.canvas.pages import of_book

            return of_book(product)
    return {}
