"""A model of a person solving a maze, and moving walls until it finds the maze as hard as was asked.

Everything off the solution is a decoy: a tree that hangs from one cell of the solution. The solver leans toward
its target, and never enters a branch whose end it can see. Once in a decoy it tries all the rest, so a decoy costs
a wrong turn for each of its tips that was out of sight. Each such tip has exactly one cell from which its end is
just out of sight, so counting cells by the depth below them counts the wrong turns.
"""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazeart.kernels.flood import flood
from mazeart.kernels.graph import NONE, ROOT, Graph
from mazeart.kernels.rng import Rng

DEEP: Final = 8
"""A decision is deep when a wrong turn there runs this many cells."""

# The model is the mean of seven solvers, who see this many cells ahead; a maze tuned to one would be easy for another.
SIGHTS: Final = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 5 | 1 << 6 | 1 << 8 | 1 << 10
BEYOND_SIGHT: Final = 12
"""Depths are counted no further."""
TURN: Final = 7 * 100
"""One wrong turn in the units of `forward` and `backward`: seven solvers, and chances in percent."""

SWEEPS: Final = 56
# Slack and costs are in the units of TURN.
FIRST_SLACK: Final = 250
# Without these the solution would have far more junctions than the decoys, which would give it away.
JUNCTION_COST: Final = 50
DEAD_END_COST: Final = 55
# A move this far from the solution is not tried, so that each move takes a bounded time.
FARTHEST_MOVE: Final = 200


def _apart(one: i64, other: i64) -> i64:
    return max(one - other, other - one)


def _out_of_sight(depth: i64) -> i64:
    """1 if this depth is just more than one of the solvers sees."""
    return (SIGHTS >> (depth - 1)) & 1


def _promise(depth: i64) -> i64:
    """What a decoy of this depth is worth on the way to a deep decision."""
    if depth >= DEEP:
        return TURN
    return depth * depth * depth * 3 // 4


@final
class Aim:
    """What `Decoys.improve` works toward. Effort is in the units of TURN."""

    def __init__(self, effort: i64, deep_decisions: i64, dead_ends: i64) -> None:
        self.effort: Final = effort
        self.deep_decisions: Final = deep_decisions
        self.dead_ends: Final = dead_ends


@final
class Decoys:
    """`places` holds x and y for each cell in turn; a lattice needs none."""

    def __init__(self, graph: Graph, way: vec[i32], places: vec[i32]) -> None:
        self.graph: Final = graph
        self.way: Final = way
        self.places: Final = places
        # A spare row lets a lattice look past its edge, where it finds no child.
        self.parent: Final = vec[i32]([NONE] * (graph.count + graph.width))
        """The next cell toward the solution. For a cell of the solution, -1 minus its place in `way`."""
        self.depth: Final = vec[u8]([1] * (graph.count + graph.width))
        """The longest run of cells from here away from the solution; on the solution, that of its deepest decoy."""
        self.tips: Final = vec[i32]([0] * graph.count)
        """The wrong turns from here on, summed over the seven solvers."""
        self.weighed_at: Final = vec[i32]([NONE] * graph.count)
        """For the first cell of a decoy, the junction for which its two chances were last worked out."""
        self.forward_chance: Final = vec[u8]([0] * graph.count)
        self.backward_chance: Final = vec[u8]([0] * graph.count)
        self.forward: i64 = 0
        self.backward: i64 = 0
        self.deep_decisions: i64 = 0
        self.promise: i64 = 0
        self.junctions: i64 = 0
        """Cells of the solution that have a decoy."""
        self.dead_ends: i64 = 0

    def measure(self) -> None:
        graph, parent, depth = self.graph, self.parent, self.depth
        length: i64 = len(self.way)
        order = flood(graph, self.way, NONE, False)
        for place in range(length):
            parent[i64(self.way[place])] = i32(-1 - place)
            depth[i64(self.way[place])] = 0
        for index in range(i64(len(order)) - 1, length - 1, -1):
            cell = i64(order[index])
            above = graph.behind(cell)
            parent[cell] = i32(above)
            self.dead_ends += i64(depth[cell] == 1)
            self.tips[cell] += i32(_out_of_sight(i64(depth[cell])))
            if graph.trail[above] == ROOT:
                self._count(cell, above, i64(self.tips[cell]))
                self._set_deepest(above, max(i64(depth[above]), i64(depth[cell])))
            else:
                self.tips[above] += self.tips[cell]
                depth[above] = u8(max(i64(depth[above]), min(i64(depth[cell]) + 1, BEYOND_SIGHT)))

    def _count(self, mouth: i64, junction: i64, tips: i64) -> None:
        """Adds wrong turns in the decoy that begins at `mouth`, by the chance that each end's solver enters it."""
        if i64(self.weighed_at[mouth]) != junction:
            self._weigh(mouth, junction)
        self.forward += tips * i64(self.forward_chance[mouth])
        self.backward += tips * i64(self.backward_chance[mouth])

    def _weigh(self, mouth: i64, junction: i64) -> None:
        way, last = self.way, i64(len(self.way)) - 1
        place = -1 - i64(self.parent[junction])
        self.weighed_at[mouth] = i32(junction)
        self.forward_chance[mouth] = self.backward_chance[mouth] = 0
        if place < last:
            self.forward_chance[mouth] = u8(self._chance(junction, mouth, i64(way[place + 1]), i64(way[last])))
        if place > 0:
            self.backward_chance[mouth] = u8(self._chance(junction, mouth, i64(way[place - 1]), i64(way[0])))

    def _chance(self, junction: i64, wrong: i64, right: i64, target: i64) -> i64:
        """That the wrong way is tried first: even when both lean alike toward the target, and at most 9 in 10."""
        x, y = self._place(junction)
        target_x, target_y = self._place(target)
        lead = self._lean(wrong, x, y, target_x - x, target_y - y) - self._lean(right, x, y, target_x - x, target_y - y)
        return max(i64(10), min(i64(90), 50 + lead * 2 // 5))

    def _lean(self, cell: i64, x: i64, y: i64, aim_x: i64, aim_y: i64) -> i64:
        """The cosine between a step and an aim, in hundredths. Every platform rounds a square root alike."""
        step_x, step_y = self._place(cell)
        step_x, step_y = step_x - x, step_y - y
        lengths = sqrt(float(step_x * step_x + step_y * step_y) * float(aim_x * aim_x + aim_y * aim_y))
        return i64(float(100 * (step_x * aim_x + step_y * aim_y)) / max(lengths, 1.0))

    def _place(self, cell: i64) -> tuple[i64, i64]:
        width = self.graph.width
        if width:
            return cell % width, cell // width
        return i64(self.places[2 * cell]), i64(self.places[2 * cell + 1])

    def _set_deepest(self, junction: i64, depth: i64) -> None:
        before = i64(self.depth[junction])
        self.depth[junction] = u8(depth)
        self.deep_decisions += i64(depth >= DEEP) - i64(before >= DEEP)
        self.junctions += i64(depth > 0) - i64(before > 0)
        self.promise += _promise(depth) - _promise(before)

    def _deepest_child(self, cell: i64) -> i64:
        graph = self.graph
        deepest: i64 = 0
        for side in range(graph.sides(cell)):
            other = graph.beyond(cell, side)
            # Multiplying spares a branch that the processor cannot predict.
            deepest = max(deepest, i64(self.depth[other]) * i64(i64(self.parent[other]) == cell))
        return deepest

    def _pass_up(self, child: i64, cell: i64, tips: i64) -> None:
        """After `child` was hung from `cell` or cut from it, brings everything nearer the solution up to date."""
        parent = self.parent
        is_hung = parent[child] != NONE
        while parent[cell] >= 0:
            before = i64(self.depth[cell])
            # Only a cut needs a look at the other children.
            below = max(before - 1, i64(self.depth[child])) if is_hung else self._deepest_child(cell)
            depth = min(below + 1, BEYOND_SIGHT)
            if depth == before:
                break
            self.depth[cell] = u8(depth)
            self.dead_ends += i64(depth == 1) - i64(before == 1)
            tips += _out_of_sight(depth) - _out_of_sight(before)
            self.tips[cell] += i32(tips)
            child, cell = cell, i64(parent[cell])
        else:
            self._set_deepest(cell, self._deepest_child(cell))
        if tips:
            self._pass_up_tips(child, cell, tips)

    def _pass_up_tips(self, child: i64, cell: i64, tips: i64) -> None:
        parent, totals, more = self.parent, self.tips, i32(tips)
        while (above := i64(parent[cell])) >= 0:
            totals[cell] += more
            child, cell = cell, above
        self._count(child, cell, tips)

    def _hang(self, cell: i64, new_parent: i64) -> None:
        old_parent, tips = i64(self.parent[cell]), i64(self.tips[cell])
        self.parent[cell] = NONE
        self._pass_up(cell, old_parent, -tips)
        self.parent[cell] = i32(new_parent)
        self._pass_up(cell, new_parent, tips)

    def _can_hang(self, cell: i64, new_parent: i64) -> bool:
        for _step in range(i64(FARTHEST_MOVE)):
            if new_parent == cell:
                return False
            new_parent = i64(self.parent[new_parent])
            if new_parent < 0:
                return True
        return False

    def _cost(self, aim: Aim, pull: i64) -> i64:
        """How far the maze is from the aim. `pull` says whether deeper decoys are wanted (1), or shallower (-1)."""
        forward, backward = _apart(self.forward, aim.effort), _apart(self.backward, aim.effort)
        # The end that is further off counts for more, since a solver may begin at either.
        cost = (forward + backward) // 2 + max(forward, backward)
        cost += DEAD_END_COST * _apart(self.dead_ends, aim.dead_ends) + JUNCTION_COST * self.junctions
        if pull == 0:
            return cost + TURN * i64(self.deep_decisions != aim.deep_decisions)
        return cost - pull * self.promise

    def improve(self, fixed: vec[u8], aim: Aim, rng: Rng) -> None:
        """Tries hanging each cell from another neighbour. Early sweeps keep slightly worse moves too."""
        for sweep in range(i64(SWEEPS)):
            slack = 1 + FIRST_SLACK * (SWEEPS - 1 - sweep) // SWEEPS
            for cell in range(self.graph.count):
                if self.parent[cell] >= 0:
                    self._try_move(cell, self.graph.any_side(cell, rng), fixed, aim, rng.below(slack))

    def _try_move(self, cell: i64, side: i64, fixed: vec[u8], aim: Aim, slack: i64) -> None:
        graph = self.graph
        old_parent, new_parent = i64(self.parent[cell]), graph.beyond(cell, side)
        if new_parent == old_parent or not self._can_hang(cell, new_parent):
            return
        old_link = graph.link(cell, graph.side_to(cell, old_parent))
        if fixed[old_link]:
            return
        pull = i64(self.deep_decisions < aim.deep_decisions) - i64(self.deep_decisions > aim.deep_decisions)
        bearable = self._cost(aim, pull) + slack
        self._hang(cell, new_parent)
        if self._cost(aim, pull) <= bearable:
            graph.open[old_link] = 0
            graph.open[graph.link(cell, side)] = 1
        else:
            self._hang(cell, old_parent)
