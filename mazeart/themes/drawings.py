"""The names of our drawings, and the colours that they have unless a theme gives others."""

FOLIAGE = ("#5fae4e", "#8bc34a", "#3f9a5c")
BRIGHTS = ("#ef6a4c", "#ffcb3d", "#b58ae0", "#5bb8e8")
WOOD, STONE, WATER = "#a9723f", "#aeb2bf", "#6cc4e8"

# By the module of art/motifs that draws them.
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
