"""What a theme may name as scenery: one of our drawings, an emoji or a picture."""

from typing import Annotated

from pydantic import ValidationInfo

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, nearest, quoted
from mazeart.core.units import plain
from mazeart.core.validation import Parsed
from mazeart.themes.values import icon_text, read_icon

# By the module of pictures/board/motifs that draws them.
FAMILIES = {
    "plants": "oak apple-tree blossom-tree poplar birch pine snowy-pine palm cactus prickly-pear bush daisies "
    "tulips sunflowers fern toadstools stump log reeds",
    "land": "rocks pebbles pond oasis lava ice-hole mountains iceberg snowdrift dune mesa crystals stalagmites",
    "buildings": "cottage cabin chalet barn windmill field haystack fence campfire tent castle igloo snowman pyramids "
    "adobe urn pillar gate torch barrel coins potion bones treasure",
    "sea": "island lighthouse ship sailing-boat whale coral seaweed sponges fishes starfish shell bubbles",
    "sky": "ringed-planet giant-planet small-planet earth moon sun rocket saucer satellite comet asteroid "
    "constellation bright-star sparkle snowflake cloud balloon",
    "sweets": "lollipop candy-cane candy-floss ice-cream cupcake gumdrops bonbon doughnut cake gingerbread-house "
    "pudding",
    "japan": "fuji torii kadomatsu daruma mochi garden-pine plum-tree bamboo plum-blossom fan kite spinning-top mist",
    "creatures": "sheep cow rabbit hen butterfly fox bear polar-bear owl hedgehog penguins seal camel snake crab "
    "octopus turtle ghost bat slime dragon astronaut gingerbread-man lucky-cat crane",
}
FAMILY_OF = {name: family for family, names in FAMILIES.items() for name in names.split()}


def _piece(typed: object, info: ValidationInfo) -> str | Asset:
    name = plain(typed).replace("_", "-").replace(" ", "-")
    if name in FAMILY_OF:
        return name
    if str(typed).isascii() and "." not in name and not name.startswith("data:"):
        raise InputError(
            f"{quoted(typed)} is not a drawing (the nearest is {nearest(name, FAMILY_OF)}); "
            "give a drawing's name, an emoji or a picture file."
        )
    resolver = (info.context or {}).get("resolvers", {}).get(info.field_name)
    return read_icon(typed, resolver) if resolver else str(typed)


Piece = Annotated[str | Asset, Parsed(_piece, {"type": "string"}, with_info=True, dump=icon_text)]
