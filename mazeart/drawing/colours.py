"""Colours as "#rrggbb". There is no transparency, which book printers refuse: mix a tint instead."""

from collections.abc import Iterable

BLACK = "#000000"
WHITE = "#ffffff"


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def colour_of(levels: Iterable[float]) -> str:
    """From red, green and blue of 255."""
    return "#" + bytes(map(round, levels)).hex()


def css_colour(text: str) -> str | None:
    """None unless it is an opaque colour as CSS names or writes one."""
    from PIL import ImageColor

    try:
        levels = ImageColor.getrgb(text)
        return colour_of(levels) if len(levels) == 3 else None
    except ValueError:
        return None


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    return colour_of(a + (b - a) * share for a, b in zip(rgb(colour), rgb(other), strict=True))


def is_grey(colour: str) -> bool:
    return colour[1:3] == colour[3:5] == colour[5:7]


def luminance(colour: str) -> float:
    """Relative luminance, from 0 for black to 1 for white."""
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in rgb(colour))]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one: str, other: str) -> float:
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def most_legible(background: str, *inks: str) -> str:
    return max(inks, key=lambda ink: contrast(ink, background))
