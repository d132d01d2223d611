"""The two kinds of id in an LDtk project, made so that the same levels give the same bytes."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import count
from uuid import UUID

from mazeart.levels.layers import TileLayers


class Ids:
    def __init__(self, levels: Sequence[TileLayers]) -> None:
        self.uid = count(1).__next__
        """Gives a new number for a definition or a level."""
        self.tileset = self.uid()
        # Unity finds things by iid across all the projects of a game, so other levels must have other ones.
        project = blake2b()
        for layers in levels:
            project.update(ascii(layers.seed).encode() + layers.level.walls.tobytes())
        self._key = project.digest()

    def iid(self, *path: int | str) -> str:
        return str(UUID(bytes=blake2b(ascii(path).encode(), digest_size=16, key=self._key).digest(), version=4))
