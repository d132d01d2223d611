"""Our drawings, for the page's gallery of pictures that a table can name."""

from mazeart.server.answers import Answer
from mazeart.themes.drawings import FAMILIES, figure_files

_SIDE, _MARGIN = 24, 1


def groups() -> dict[str, list[str]]:
    """Their names, by the world of a figure and the family of a motif."""
    worlds: dict[str, list[str]] = {}
    for name, path in figure_files().items():
        worlds.setdefault(path.parent.name, []).append(name)
    for family, names in FAMILIES.items():
        worlds.setdefault(family, []).extend(names.split())
    return worlds


def draw(name: str) -> Answer:
    from mazeart.art.icons import icon_symbol
    from mazeart.art.pieces import fitted
    from mazeart.drawing.scene import Frame, Page
    from mazeart.drawing.writers.svg import write_svg

    frame = Frame.whole(_SIDE, _SIDE, _MARGIN)
    return Answer("drawing.svg", write_svg(Page(frame, [fitted(icon_symbol(name, "#33261f"), frame.safe)])))
