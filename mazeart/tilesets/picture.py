"""A product whose picture is made of tiles."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from mazeart.product.base import Product, R

if TYPE_CHECKING:
    from mazeart.tilesets.mosaic import Mosaic

_NOTEBOOK_PIXELS = 900


class TileProduct(Product[R]):
    @abstractmethod
    def mosaic(self) -> "Mosaic": ...

    def preview(self, pixels: int = _NOTEBOOK_PIXELS) -> bytes:
        """A PNG with at most this many pixels on its longer side. It grows by whole factors only, to stay sharp."""
        return self.mosaic().preview(pixels)

    def _repr_png_(self) -> bytes:
        return self.preview()
