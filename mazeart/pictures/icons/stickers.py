from mazeart.colours import WHITE
from mazeart.paths import Path
from mazeart.scene import Shape, Symbol
from mazeart.text.emoji import line_art, silhouette


def sticker(emoji: str, ink: str, tint: str | None, coloured: bool) -> Symbol:
    fill = (tint or "#ffd766") if coloured else WHITE
    return Symbol([Shape(Path.of(silhouette(emoji)), fill), Shape(line_art(emoji), ink)])
