"""How much road a mount hides depends on how the road crosses it, so lengths are set as the road relaxes."""

from collections.abc import Sequence

import numpy as np

from mazeart.boards.layout.curves import Curve
from mazeart.boards.layout.legs import Leg
from mazeart.boards.layout.middle_line import DISC
from mazeart.boards.layout.mounts import ACROSS, NECK, MountSite, to_mount
from mazeart.boards.layout.network import BeadChains

_ALONG_A_LINK = (np.arange(5) + 0.5) / 5
_GAIN, _LEAST, _MOST = 0.6, 0.85, 1.6
# In road widths: what shows beyond the need of the squares, and between two landmarks in a row.
_SPARE, _LINK = 0.08, 0.5
# How much further than it must a junction may reach.
_WIDE_JUNCTION = 0.5


class ShownLengths:
    """Lengthens or shortens each run of links between two landmarks, until as much shows as its squares need."""

    def __init__(
        self, network: BeadChains, legs: Sequence[Leg], sites: Sequence[MountSite], width: float, pace: float
    ) -> None:
        """`pace` is the millimetres of road for each road width of squares."""
        self._network, self._width, self._first = network, width, network.link_lengths.copy()
        runs = []
        wanted: list[float] = []
        for index, (leg, chain) in enumerate(zip(legs, network.chains, strict=True)):
            shares = (np.arange(len(chain) - 1)[:, None] + _ALONG_A_LINK) / (len(chain) - 1)
            runs.append(len(wanted) + np.searchsorted([site.share for site in sites if site.leg == index], shares))
            near, far = (_WIDE_JUNCTION * (0 < reach < DISC and bool(leg.landmarks)) for reach in leg.reaches)
            wanted += np.diff([-near, *(before for _, before in leg.landmarks), leg.total + far]).tolist()
        self._runs = np.concatenate(runs)
        self._wanted = np.maximum(np.array(wanted) * pace + _SPARE * width, _LINK * width)

    def adjust(self, centres: Curve, side: float) -> None:
        network = self._network
        tails = network.beads[network.tails, None]
        spans = network.beads[network.heads, None] - tails
        points = (tails + spans * _ALONG_A_LINK).ravel()
        nearest = centres[np.abs(points[:, None] - centres).argmin(axis=1)]
        ways = np.repeat(spans / np.abs(spans), len(_ALONG_A_LINK))
        shows = to_mount(points - nearest + ACROSS * self._width * ways, side).min(axis=0) > NECK * self._width
        lengths = np.repeat(np.abs(spans), len(_ALONG_A_LINK)) / len(_ALONG_A_LINK)
        shown, whole = (np.bincount(self._runs.ravel(), each, len(self._wanted)) for each in (lengths * shows, lengths))
        growth = 1 + _GAIN * (self._wanted - shown) / np.maximum(whole, 1e-9)
        wanted = network.link_lengths * growth[self._runs].mean(axis=1)
        network.link_lengths = wanted.clip(_LEAST * self._first, _MOST * self._first)
