"""Doors and keys on a plain graph, which may have loops and rooms. A door stands on a node, and so does a key.

The locks form a chain: each key lies behind the door of the key before it, and the goal behind the last door. So every
key is needed, and they can be fetched in only one order.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from mazeart.kernels.rng import Rng
from mazeart.mazes.puzzles.neighbours import Branches, Neighbours, spread, way_back

# A chain of 8 locks on 100,000 nodes has at most 900,000.
_MOST_STATES = 1_000_000
# Of the best places for a key, one is picked by chance.
_SHORTLIST = 3
# A door moves up to so many steps to avoid an awkward node.
_AWKWARD = 6


class Lock(NamedTuple):
    key: int
    door: int


class LockSpec(NamedTuple):
    detour: int
    """How many steps from the direct way a key should lie."""
    side_doors: int = 0
    """How many doors should stand off the direct way, and guard only a key. Fewer do where there is no room."""


class LockSite:
    """What a graph offers for locks. Nothing stands on a node that is `unfit`, and doors avoid `awkward` ones."""

    def __init__(
        self, neighbours: Neighbours, start: int, goal: int, unfit: Container[int] = (), awkward: Container[int] = ()
    ) -> None:
        self.neighbours, self.goal, self.awkward = neighbours, goal, awkward
        self.before = spread(neighbours, [start])
        self.way = way_back(self.before, goal)[::-1]
        branches = Branches(neighbours, self.way)
        self.detour, self.turning = branches.depth, branches.turning
        usable = [node for node in self.before if node not in (start, goal) and node not in unfit]
        cuts = _cut_nodes(neighbours, start)
        self.gates = {node for node in usable if len(neighbours[node]) == 2 and node in cuts}
        """Corridors that cannot be walked round."""
        self.nooks = [node for node in usable if self._is_nook(node)]
        """Dead ends, and the far corners of rooms and loops."""

    def _is_nook(self, node: int) -> bool:
        return 0 < self.detour[node] >= max(self.detour[other] for other in self.neighbours[node])

    def chain(self, count: int, spec: LockSpec, rng: Rng) -> list[Lock] | None:
        """In the order in which they open, or None if this try found no room. It works back from the goal."""
        aside = set(rng.shuffled(list(range(count - 1)))[: spec.side_doors])
        locks: list[Lock] = []
        nooks, guarded, frontier = self.nooks, self.goal, len(self.way)
        for left in range(count, 0, -1):
            door = self._side_door(guarded, locks, rng) if left - 1 in aside else None
            if door is None:
                door = self._way_door(guarded, locks, (len(self.way) * left) // (count + 1), nooks, left)
                if door is None:
                    return None
                frontier = min(frontier, self.turning[door])
            behind = self._behind(door)
            nooks = [node for node in nooks if node not in behind]
            # The doors still to come need the way before this key, unless the next stands aside.
            earliest = 0 if left - 2 in aside else frontier * (left - 1) // left
            key = self._key(nooks, door, locks, earliest, spec.detour, rng)
            if key is None:
                return None
            locks.append(Lock(key, door))
            nooks.remove(key)
            guarded = key
        return locks[::-1]

    def _gates_before(self, node: int, locks: Sequence[Lock]) -> list[int]:
        """Those that are not next to anything placed."""
        taken = {near for lock in locks for place in lock for near in (place, *self.neighbours[place])}
        return [each for each in way_back(self.before, node) if each in self.gates and each not in taken]

    def _side_door(self, key: int, locks: Sequence[Lock], rng: Rng) -> int | None:
        gates = [gate for gate in self._gates_before(key, locks) if self.detour[gate]]
        gates = [gate for gate in gates if gate not in self.awkward] or gates
        return rng.choice(gates[: (len(gates) + 1) // 2]) if gates else None

    def _way_door(self, guarded: int, locks: Sequence[Lock], aim: int, nooks: Sequence[int], left: int) -> int | None:
        """As near to step `aim` as leaves a turning before it for each key that is `left`."""
        turnings = sorted({self.turning[node] for node in nooks})[:left]
        gates = [gate for gate in self._gates_before(guarded, locks) if not self.detour[gate]]
        gates = [gate for gate in gates if turnings and self.turning[gate] > turnings[-1]]
        return min(
            gates, key=lambda gate: abs(self.turning[gate] - aim) + _AWKWARD * (gate in self.awkward), default=None
        )

    def _key(
        self, nooks: Sequence[int], door: int, locks: Sequence[Lock], earliest: int, detour: int, rng: Rng
    ) -> int | None:
        free = [node for node in nooks if door not in self.neighbours[node]]
        late = [node for node in free if self.turning[node] >= earliest]
        if not late:
            return max(free, key=lambda node: (self.turning[node], self.detour[node]), default=None)
        # A side way of its own, if there is a deep one.
        used = {self.turning[lock.key] for lock in locks}
        late = [node for node in late if self.turning[node] not in used and 3 * self.detour[node] > detour] or late
        best = sorted(rng.shuffled(late), key=lambda node: abs(self.detour[node] - detour))[:_SHORTLIST]
        return rng.choice([node for node in best if 3 * self.detour[node] >= 2 * min(self.detour[best[0]], detour)])

    def _behind(self, gate: int) -> set[int]:
        found, stack = {gate, self.before[gate]}, [gate]
        while stack:
            fresh = [other for other in self.neighbours[stack.pop()] if other not in found]
            found.update(fresh)
            stack += fresh
        return found - {self.before[gate]}


def _cut_nodes(neighbours: Neighbours, start: int) -> set[int]:
    """Those without which some node could not be reached from the start (Hopcroft and Tarjan)."""
    order, low, cuts = {start: 0}, {start: 0}, set()
    stack = [(start, iter(neighbours[start]))]
    while stack:
        node, others = stack[-1]
        other = next(others, None)
        if other is None:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                low[parent] = min(low[parent], low[node])
                if low[node] >= order[parent]:
                    cuts.add(parent)
        elif other in order:
            low[node] = min(low[node], order[other])
        else:
            order[other] = low[other] = len(order)
            stack.append((other, iter(neighbours[other])))
    return cuts - {start}


def shortest_walks(
    neighbours: Neighbours, start: int, goal: int, keys: Mapping[int, int], doors: Mapping[int, int]
) -> Iterator[tuple[int, ...]]:
    """`keys` and `doors` give the id on each node that has one. A search that outgrows its bound finds none."""
    bits = {id: 1 << place for place, id in enumerate({*keys.values(), *doors.values()})}
    gives, needs = ({node: bits[id] for node, id in things.items()} for things in (keys, doors))
    first = (start, gives.get(start, 0))
    earlier: dict[tuple[int, int], list[tuple[int, int]]] = {first: []}
    front = [first]
    while front and len(earlier) < _MOST_STATES and all(node != goal for node, _ in front):
        reached: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for node, held in front:
            for other in neighbours[node]:
                state = (other, held | gives.get(other, 0))
                if not needs.get(other, 0) & ~held and state not in earlier:
                    reached.setdefault(state, []).append((node, held))
        earlier |= reached
        front = list(reached)

    walk: list[int] = []
    stack = [(state, 0) for state in front if state[0] == goal]
    while stack:
        state, depth = stack.pop()
        walk[depth:] = [state[0]]
        stack += [(each, depth + 1) for each in earlier[state]]
        if state == first:
            yield tuple(reversed(walk))
