"""Autotiles in the layouts that game makers share: recognising, reading and writing them."""

# fmt: off
LAYOUT_NAMES = (
    "godot", "gamemaker", "tilesetter", "wang", "edges", "a2", "xp", "wolf", "nine", "nine-four", "nine-nine",
    "sixteen", "corners",
)
"""The tables of layouts.toml, the commonest first. They are named here so that options need not read that file."""
# fmt: on

ORDERS = ("godot", "gamemaker", "a2", "corners", "edges")
"""The layouts that we write."""
