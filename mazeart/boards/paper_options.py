"""The options that say what a board is printed on."""

from mazeart.product.printed_options import SplitRecipe


class PaperOptions(SplitRecipe):
    pass
