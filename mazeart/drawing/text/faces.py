"""The typefaces that a theme or a story may choose."""

from typing import NamedTuple, TypeAlias

from mazeart.core.assets import Asset


class Face(NamedTuple):
    package: str
    file: str
    weight: int
    """Of a variable font. A face has this one weight."""
    second: str | None = None
    """The face to try for a text that this one cannot set."""


FACES = {
    "lilita-one": Face("fontpkg_lilita_one", "files/LilitaOne-Regular.ttf", 400, "baloo-2"),
    "baloo-2": Face("fontpkg_baloo_2", "files/Baloo2[wght].ttf", 800, "noto-sans-bold"),
    "fredoka": Face("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf", 600, "baloo-2"),
    "cinzel": Face("fontpkg_cinzel", "files/Cinzel[wght].ttf", 900, "noto-sans-bold"),
    "anton": Face("fontpkg_anton", "files/Anton-Regular.ttf", 400, "noto-sans-bold"),
    "league-spartan": Face("fontpkg_league_spartan", "files/LeagueSpartan[wght].ttf", 800, "noto-sans-bold"),
    "varela-round": Face("fontpkg_varela_round", "files/VarelaRound-Regular.ttf", 400, "noto-sans-medium"),
    "noto-sans-bold": Face("manimgx_fonts", "NotoSans[wght].ttf", 700),
    "noto-sans-medium": Face("manimgx_fonts", "NotoSans[wght].ttf", 500),
}


class OwnFace(Asset):
    """A user's font that, like a built-in face, sets a whole text or none of it."""


Typeface: TypeAlias = str | Asset | None
"""One of `FACES`, a user's font, or None for Noto. A plain `Asset` sets each character that it has."""
