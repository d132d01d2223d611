"""Mounts as bodies among the beads of a relaxing road: each is tied to one link, and pushes all else out of its way."""

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers
from mazeart.boards.layout.middle_line import DISC, VERGE, RoadSpec
from mazeart.boards.layout.mounts import MOUNT_GAP, MountSite, rim_of, slack_of, slot_of, to_mount, upright_distance
from mazeart.boards.layout.network import BeadChains
from mazeart.boards.layout.shown_lengths import ShownLengths

_MOMENTUM = 0.8
# How strong each force is.
_TIE, _CENTRING, _PUSH, _WALL_PUSH, _SEAM_PUSH = 0.25, 0.002, 0.16, 0.4, 0.02
# In millimetres: what is asked beyond what is needed, since springs give.
_SPARE = 1.6
# Mounts start as small as the road is wide, and are full grown when this share of the steps is done.
_GROWN = 0.4
_STEPS_A_MEASURE = 20


class MountForces:
    def __init__(
        self,
        network: BeadChains,
        sites: list[MountSite],
        side: float,
        width: float,
        spec: RoadSpec,
        shown: ShownLengths,
    ) -> None:
        self._network, self._side, self._width, self._spec = network, side, width, spec
        self._shown, self._steps = shown, 0
        self._squares = list(dict.fromkeys(site.square for site in sites))
        # For each mount: the length of road to each bead on its legs, and the link that it is tied to, and where.
        self._along = np.full((len(self._squares), len(network.beads)), np.inf)
        self._links = np.zeros((2, len(self._squares)), np.intp)
        self._shares = np.zeros(len(self._squares))
        starts = np.cumsum([0, *(len(chain) - 1 for chain in network.chains)])
        for site in sites:
            chain, row = network.chains[site.leg], self._squares.index(site.square)
            place = site.share * (len(chain) - 1)
            link = min(int(place), len(chain) - 2)
            self._along[row, chain] = np.abs(np.arange(len(chain)) - place) * network.link_lengths[starts[site.leg]]
            self._links[:, row], self._shares[row] = chain[link : link + 2], place - link
        self._centres = self._anchors(network.beads)
        self._speed = np.zeros_like(self._centres)
        self._clearance = np.full(len(network.beads), (0.5 + VERGE) * width + _SPARE)
        for end in (0, network.goal):
            if self._along[:, end].min() > 1e-6:
                self._clearance[end] += (DISC - 0.5) * width
                self._along[:, end] = np.inf

    def _anchors(self, beads: Curve) -> Curve:
        return np.asarray(beads[self._links[0]] * (1 - self._shares) + beads[self._links[1]] * self._shares)

    @property
    def centres(self) -> dict[int, complex]:
        return dict(zip(self._squares, self._centres.round(2).tolist(), strict=True))

    def step(self, done: float) -> Curve:
        """Moves the mounts, and gives their force on each bead. `done` runs from 0 to 1."""
        beads, centres = self._network.beads, self._centres
        side = self._width + (self._side - self._width) * min(1, done / _GROWN)
        if self._steps % _STEPS_A_MEASURE == 0:
            self._near = self._near_pairs()
        self._steps += 1
        if _GROWN / 2 < done < 0.92 and self._steps % _STEPS_A_MEASURE == 0:
            self._shown.adjust(centres, self._side)
        mount, bead = self._near
        # A mount's own road runs out from under it, and from there on keeps off like any other.
        wanted = np.minimum(self._clearance[bead], 0.75 * (self._along[mount, bead] - slot_of(side, self._width) / 2))
        offsets = beads[bead] - centres[mount]
        pushes = _PUSH * np.maximum(0, wanted - to_mount(offsets, side)) * _outward(offsets, side)
        on_beads, force = np.zeros_like(beads), np.zeros_like(centres)
        np.add.at(on_beads, bead, pushes)
        np.subtract.at(force, mount, pushes)

        apart = centres[:, None] - centres
        overlaps = np.maximum(0, side + MOUNT_GAP + _SPARE - upright_distance(apart))
        pressed = np.nonzero(overlaps)
        np.add.at(force, pressed[0], 1.5 * _PUSH * overlaps[pressed] * _outward(apart[pressed], 2 * side))
        force += self._off_edges(side + _SPARE)

        tie = self._tie(beads, side)
        np.add.at(on_beads, self._links, [tie * (1 - self._shares), tie * self._shares])
        speed = _MOMENTUM * self._speed + force - tie
        self._speed = speed / np.maximum(1, np.abs(speed) / (0.05 * self._network.pitch))
        self._centres = centres + self._speed
        return np.asarray(on_beads)

    def _near_pairs(self) -> tuple[np.ndarray, ...]:
        """Each mount and bead that may press on each other before they are measured again."""
        reach = self._side / 2 + self._clearance + self._network.pitch
        return np.nonzero(upright_distance(self._network.beads - self._centres[:, None]) < reach)

    def _tie(self, beads: Curve, side: float) -> Curve:
        """The pull of each mount on its link. It is slack sideways."""
        ways = beads[self._links[1]] - beads[self._links[0]]
        ways /= np.abs(ways) + 1e-9
        offsets = (self._centres - self._anchors(beads)) * ways.conjugate()
        slack = slack_of(side, self._width)
        return np.asarray(ways * (_TIE * (offsets - 1j * offsets.imag.clip(-slack, slack)) + _CENTRING * offsets))

    def _off_edges(self, side: float) -> Curve:
        spec, centres = self._spec, self._centres
        area = spec.area.inset(side / 2)
        inside = centres.real.clip(area.left, area.right) + 1j * centres.imag.clip(area.top, area.bottom)
        force = _WALL_PUSH * (inside - centres)
        if spec.land:
            rim = centres[:, None] + rim_of(side)
            force += _PUSH * (np.maximum(0, -spec.land.depth(rim)) * spec.land.inward(rim)).sum(axis=1)
        for normal, seams in zip((1, 1j), spec.seams, strict=True):
            for seam in seams:
                across: Numbers = (centres / normal).real - seam
                force += _SEAM_PUSH * normal * np.sign(across) * np.maximum(0, side / 2 + _SPARE - np.abs(across))
        return np.asarray(force)


def _outward(offsets: Curve, side: float) -> Curve:
    """The way out of a mount. Its corners count as round, so that things slide past them."""
    core = 0.36 * side
    beyond = offsets - offsets.real.clip(-core, core) - 1j * offsets.imag.clip(-core, core) + 0.02 * offsets
    return np.asarray(beyond / (np.abs(beyond) + 1e-9))
