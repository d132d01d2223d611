"""The option that dresses a board in a story."""

from mazeart.product.printed_options import SplitRecipe


class DressOptions(SplitRecipe):
    pass
