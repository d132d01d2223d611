"""How a PDF states colour. Greys and black print from the black plate alone, and RGB never meets CMYK in one file.

Without a profile they are DeviceGray, which a press maps to that plate.
"""

from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.colours import is_grey, rgb
from mazeart.drawing.writers.encoding import numbers

if TYPE_CHECKING:
    from PIL import Image

# Print shops refuse more ink than this on one spot, in full plates.
_MOST_INK = 3.0


class Inks(NamedTuple):
    profile: Asset | None = None
    """The ICC profile through which colours and pictures become CMYK."""
    opaque: bool = False
    """Pictures are cut out along their outline, for printers that refuse transparency."""

    def operator(self, colour: str) -> str:
        """The operator that sets a fill colour; in capitals it sets a stroke colour."""
        return _operator(self, colour)

    def separated(self, picture: "Image.Image") -> "Image.Image":
        """An RGB picture in this mode's colours."""
        from PIL import Image

        if not self.profile:
            # Most pictures show their colour at a glance.
            is_all_grey = _greys(picture.resize((16, 16), Image.Resampling.NEAREST)).all() and _greys(picture).all()
            return picture.getchannel(0) if is_all_grey else picture
        grey = _greys(picture)
        plates = np.array(_transform(self.profile).apply(picture))
        plates[grey] = 0
        plates[grey, 3] = 255 - np.asarray(picture.getchannel(0))[grey]
        allowed = _MOST_INK * 255 - plates[..., 3:].astype(np.float32)
        coloured = plates[..., :3].sum(axis=2, keepdims=True, dtype=np.float32)
        plates[..., :3] = plates[..., :3] * np.minimum(1, allowed / np.maximum(coloured, 1))
        return Image.frombytes("CMYK", picture.size, plates.tobytes())


def _greys(picture: "Image.Image") -> NDArray[np.bool_]:
    red, green, blue = map(np.asarray, picture.split())
    return np.asarray((red == green) & (green == blue))


@lru_cache(maxsize=4096)
def _operator(inks: Inks, colour: str) -> str:
    levels = [level / 255 for level in rgb(colour)]
    if inks.profile:
        from PIL import Image

        plates = inks.separated(Image.new("RGB", (1, 1), colour)).tobytes()
        return f"{numbers([plate / 255 for plate in plates], 4)} k"
    return f"{numbers(levels[:1], 4)} g" if is_grey(colour) else f"{numbers(levels, 4)} rg"


@lru_cache(maxsize=4)
def _transform(profile: Asset) -> Any:
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            ImageCms.ImageCmsProfile(BytesIO(profile.data)),
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        raise InputError("drawing.not_a_cmyk_profile", file=profile.name) from None
