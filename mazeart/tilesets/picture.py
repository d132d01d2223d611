"""A product whose picture is made of tiles."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from mazeart.product.base import NOTEBOOK_PIXELS, Product, R

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazeart.tilesets.mosaic import Mosaic


class TileProduct(Product[R]):
    @abstractmethod
    def mosaic(self) -> "Mosaic": ...

    def picture_file(self, format: str) -> bytes:
        mosaic = self.mosaic()
        if format == "png":
            return mosaic.png()
        from mazeart.drawing.writers.rasters import check_side, encoded

        check_side(format, mosaic.longer_side, "drawing.tiles_too_long_for_format", "tile")
        return encoded(mosaic.picture().convert("RGBA"), format)

    def preview(self, pixels: int = NOTEBOOK_PIXELS) -> bytes:
        """A PNG with at most this many pixels on its longer side. It grows by whole factors only, to stay sharp."""
        return self.mosaic().preview(pixels)

    def image(self) -> "Image":
        """The pixels of its PNG, in RGBA."""
        return self.mosaic().picture().convert("RGBA")
