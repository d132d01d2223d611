"""The names of our drawings: figures, which are files, and motifs, which code draws in a theme's colours."""

from functools import cache
from pathlib import Path

FOLIAGE = ("#5fae4e", "#8bc34a", "#3f9a5c")
BRIGHTS = ("#ef6a4c", "#ffcb3d", "#b58ae0", "#5bb8e8")
WOOD, STONE, WATER = "#a9723f", "#aeb2bf", "#6cc4e8"

# By the module of art/motifs that draws them.
FAMILIES = {
    "plants": "oak apple-tree blossom-tree poplar birch pine snowy-pine palm cactus prickly-pear bush daisies tulips "
    "sunflowers fern toadstools reeds",
    "land": "rocks pebbles pond oasis lava ice-hole mountains snowdrift dune mesa crystals stalagmites",
    "buildings": "cabin chalet field fence campfire tent pyramids adobe urn pillar gate torch coins potion bones "
    "treasure",
    "sea": "island lighthouse ship sailing-boat coral seaweed sponges fishes shell bubbles",
    "sky": "giant-planet small-planet moon saucer satellite asteroid constellation bright-star sparkle snowflake "
    "cloud balloon",
    "sweets": "lollipop candy-cane candy-floss ice-cream cupcake gumdrops bonbon doughnut cake pudding",
    "japan": "fuji torii kadomatsu daruma mochi garden-pine plum-tree bamboo plum-blossom fan kite spinning-top mist",
    "creatures": "penguins turtle slime lucky-cat crane",
}
FAMILY_OF = {name: family for family, names in FAMILIES.items() for name in names.split()}


@cache
def figure_files() -> dict[str, Path]:
    """By name. A name is used once among all figures and motifs."""
    return {path.stem: path for path in sorted((Path(__file__).parents[1] / "art/figures").glob("*/*.svg"))}


def is_drawing(art: object) -> bool:
    return isinstance(art, str) and art.isascii() and (art in FAMILY_OF or art in figure_files())
