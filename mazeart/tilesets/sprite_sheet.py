"""Frames cut from a user's plain sheet of tiles."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import open_picture
from mazeart.tilesets.pixels import cut_up
from mazeart.tilesets.tileset import Pixels, Weighted
from mazeart.words import OptionName


@dataclass(frozen=True)
class SpriteSheet:
    asset: Asset
    tile: int
    margin: int
    spacing: int
    frames: tuple[tuple[str, str, tuple[int, ...]], ...]
    """Each part, such as floor or key, the option that names its frames, and those."""

    @property
    def name(self) -> str:
        return self.asset.name

    @property
    def weights(self) -> dict[str, Counter[int]]:
        """For each part, how often each frame was named."""
        return {part: Counter(frames) for part, _, frames in self.frames}

    def pictures(self) -> dict[str, Weighted]:
        for part, option, frames in self.frames:
            for frame in frames:
                self._check(frame, OptionName(option, f"{part}={frame}" if option == "sprite" else str(frame)))
        pictures = {
            part: [(self._frame(frame), float(weight)) for frame, weight in weights.items()]
            for part, weights in self.weights.items()
        }
        floors, walls = ({picture.tobytes() for picture, _ in pictures.get(part, ())} for part in ("floor", "wall"))
        if floors & walls:
            raise InputError("tilesets.floor_same_as_wall", "wall", file=self.name)
        return dict(pictures)

    def _frame(self, number: int) -> Pixels:
        return np.asarray(self.tiles[divmod(number, self.tiles.shape[1])])

    def _check(self, frame: int, given: OptionName) -> None:
        count = self.tiles.shape[0] * self.tiles.shape[1]
        if frame >= count:
            facts = {"count": count, "size": self.tile, "last": count - 1}
            raise InputError("tilesets.frame_past_end", given.name, frame=given, file=self.name, **facts)
        if not self._frame(frame)[..., 3].any():
            raise InputError("tilesets.frame_blank", given.name, frame=given, file=self.name)

    @cached_property
    def pixels(self) -> Pixels:
        """Without any spare pixels below the last row of tiles and its share of the gap."""
        pixels = read_pixels(self.asset)
        (height, width), pitch = pixels.shape[:2], self.tile + self.spacing
        # A width that does not come out even would number every row wrongly. Spare rows below do no harm.
        across, down = ((side - self.margin - self.tile) % pitch for side in (width, height))
        if min(width, height) < self.margin + self.tile or across > self.margin + self.spacing:
            raise InputError(
                "tilesets.sheet_uneven", "sheet_tile", file=self.name, width=width, height=height, size=self.tile
            )
        return pixels[: height - down + self.spacing // 2]

    @cached_property
    def tiles(self) -> Pixels:
        """(rows, columns, size, size, 4)."""
        return cut_up(self.pixels[self.margin :, self.margin :], self.tile, self.spacing)


def read_pixels(asset: Asset) -> Pixels:
    pixels = np.array(open_picture(asset))
    # Editors leave colours under clear pixels, which would use up the palette.
    pixels.view(np.uint32)[pixels[..., 3] == 0] = 0
    return pixels
