"""SVG path data as a path. A general SVG library takes five times as long over a figure, and a board has thirty."""

import cmath
import math
import re

import numpy as np

from mazeart.drawing.paths import CLOSE, CURVE, LINE, MOVE, Path

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_TAKES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


def read_path(data: str) -> Path:
    verbs: list[int] = []
    points: list[complex] = []
    at = start = control = 0j
    last = ""
    for letter, text in _COMMAND.findall(data):
        command = letter.upper()
        if command == "Z":
            verbs.append(CLOSE)
            points.append(at := start)
            last = command
            continue
        numbers = list(map(float, NUMBER.findall(text)))
        for first in range(0, len(numbers), _TAKES[command]):
            given = numbers[first : first + _TAKES[command]]
            origin = at if letter.islower() else 0j
            if command == "H":
                added = [complex(origin.real + given[0], at.imag)]
            elif command == "V":
                added = [complex(at.real, origin.imag + given[0])]
            elif command == "A":
                added = _arc(at, origin + complex(*given[5:]), *given[:5])
            else:
                added = [origin + complex(x, y) for x, y in zip(given[::2], given[1::2], strict=True)]
            if command in "ST":
                added.insert(0, 2 * at - control if last in {"S": "CS", "T": "QT"}[command] else at)
            if command in "CSQT":
                control = added[-2]
            if command in "QT":
                added = [(at + 2 * control) / 3, (added[1] + 2 * control) / 3, added[1]]
            if command == "M" and not first:
                verbs.append(MOVE)
                start = added[0]
            else:
                verbs += [LINE] if len(added) == 1 else [CURVE] * len(added)
            points += added
            at, last = added[-1], command
    return Path(np.array(verbs, np.uint8), np.array(points, np.complex128).view(np.float64).reshape(-1, 2))


def _arc(
    tail: complex, head: complex, across: float, down: float, degrees: float, large: float, clockwise: float
) -> list[complex]:
    """The points of cubics, a quarter turn each at most. It is worked out where the ellipse is a circle."""
    if tail == head:
        return [head]
    tilt = cmath.rect(1, math.radians(degrees))
    half = (head - tail) / 2 / tilt
    half = complex(half.real / across, half.imag / down)
    radius = max(1, abs(half))
    centre = 1j * half / abs(half) * math.sqrt(radius**2 - abs(half) ** 2) * (-1 if large == clockwise else 1)
    turn = 2 * math.asin(abs(half) / radius)
    turn = (math.tau - turn if large else turn) * (1 if clockwise else -1)
    count = int(abs(turn) / 1.58) + 1
    step, handle = cmath.rect(1, turn / count), 4j / 3 * math.tan(turn / count / 4)
    spokes = [(-half - centre) * step**index for index in range(count)]
    on_circle = [centre + spoke * each for spoke in spokes for each in (1 + handle, step * (1 - handle), step)]
    return [(tail + head) / 2 + tilt * complex(each.real * across, each.imag * down) for each in on_circle]
