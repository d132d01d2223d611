"""A cover's colours: one of ours, or made from a theme's or a landscape's."""

import colorsys
import tomllib
from functools import cache
from typing import NamedTuple

from mazeart.books.covers.options import THEMES
from mazeart.drawing.colours import WHITE, colour_of, contrast, is_grey, luminance, most_legible, rgb
from mazeart.themes.theme import Theme

YELLOW, RED = "#ffd92e", "#ee3b33"
# Of luminances. Text needs this much to be read at a glance.
_LEGIBLE = 4.5


class CoverTheme(NamedTuple):
    field: str
    hot: str
    text: str = WHITE
    bright: str = YELLOW
    walls: tuple[str, ...] = ()
    far: str = ""
    ground: str = ""
    design: str = ""
    """The one for adults that suits it best."""

    @property
    def deep(self) -> str:
        """Nearly black, in the field's hue."""
        return toned(self.field, 0.13, 0.7)

    @property
    def sunny(self) -> str:
        """For letters and badges that have a dark outline."""
        return self.bright if luminance(self.bright) > 0.35 else YELLOW

    @property
    def strong(self) -> str:
        """For white to stand on, and to stand on white."""
        return self.hot if contrast(self.hot, WHITE) >= 3.3 else RED

    def on(self, colour: str) -> str:
        """The colour for words on that one."""
        own = most_legible(colour, self.field, self.text)
        return own if contrast(own, colour) >= _LEGIBLE else most_legible(colour, self.deep, WHITE)

    def for_bare_type(self) -> "CoverTheme":
        """Letters without an outline need a field that they stand out from."""
        if min(contrast(self.field, self.text), contrast(self.field, self.bright)) >= _LEGIBLE:
            return self
        walls = toned(self.field, 0.82), toned(self.field, 0.58), toned(self.hot, 0.62)
        return CoverTheme(self.deep, self.sunny, WHITE, self.sunny, walls)


def toned(colour: str, lightness: float, saturation: float = 0.85) -> str:
    """The same hue. A grey stays grey."""
    hue, _, _ = colorsys.rgb_to_hls(*(channel / 255 for channel in rgb(colour)))
    channels = colorsys.hls_to_rgb(hue, lightness, 0 if is_grey(colour) else saturation)
    return colour_of(255 * channel for channel in channels)


@cache
def families() -> dict[str, dict[str, CoverTheme]]:
    """For adults, for children and for each built-in story."""
    tables = tomllib.loads(THEMES)
    return {
        family: {name: _filled(CoverTheme(**keys)) for name, keys in themes.items()}
        for family, themes in tables.items()
    }


def cover_themes() -> dict[str, CoverTheme]:
    return {name: theme for family in families().values() for name, theme in family.items()}


def _filled(theme: CoverTheme) -> CoverTheme:
    paler = toned(theme.field, 0.82), toned(theme.field, 0.6)
    return theme._replace(walls=tuple(theme.walls) or paler)


def _as_field(colour: str) -> str:
    """Strong, and dark enough for yellow letters. A green or a yellow has to go lower for that than a blue."""
    tones = [toned(colour, lightness / 100, 0.75) for lightness in range(54, 20, -2)]
    return colour if luminance(colour) < 0.2 else next(tone for tone in tones if luminance(tone) < 0.36)


def from_theme(theme: Theme) -> CoverTheme | None:
    """None for a theme in black and white."""
    look, accent = theme.maze, theme.palette.accent
    # The border of a theme's pages says more about it than its accent does.
    base = look.frame_colour if look.frame and not is_grey(look.frame_colour) else accent
    if is_grey(base):
        return None
    field = _as_field(base)
    return _filled(CoverTheme(field, toned(base if is_grey(accent) else accent, 0.46)))


def from_land(sky: str, far: str, ground: str) -> CoverTheme:
    """A page's pale colours, made as strong as a cover needs."""
    field = _as_field(sky)
    return _filled(CoverTheme(field, RED, far=toned(far, 0.4, 0.68), ground=toned(ground, 0.56, 0.72)))
