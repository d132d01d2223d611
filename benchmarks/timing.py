"""Timing whole processes and warm calls, and printing the results as Markdown."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

MAZEART = [sys.executable, "-m", "mazeart"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process; 0 where the system does not tell."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def process_cost(command: Sequence[object]) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert process.stderr
    with process.stderr:
        complaint = process.stderr.read().decode()
    megabytes = 0.0
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.wait():
        raise SystemExit(f"{command} failed:\n{complaint}")
    return Cost(time.perf_counter() - began, megabytes)


def in_turn(*commands: Sequence[object], rounds: int = 3) -> list[Cost]:
    """The median cost of each command. They take turns, so that a busy moment slows them all."""
    runs = [[process_cost(command) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)]


def mazeart(line: str) -> list[str]:
    return [*MAZEART, *line.split(), *([] if line.startswith(("build", "render")) else ["--seed", "1"])]


@contextmanager
def serving() -> Iterator[str]:
    """Runs the service on a free port, and gives its address."""
    with subprocess.Popen([*MAZEART, "serve", "--port", "0", "--no-browser"], stderr=subprocess.PIPE) as server:
        try:
            assert server.stderr
            greeting = server.stderr.readline().decode()
            if not (address := re.search(r"http://\S+", greeting)):
                raise SystemExit(greeting)
            yield address[0]
        finally:
            server.terminate()


def warm_seconds(call: Callable[[int], object], budget: float = 0.5) -> float:
    """The median time of `call(seed)` over fresh seeds, after one call to warm up."""
    call(0)
    times: list[float] = []
    while not times or (sum(times) < budget and len(times) < 25):
        began = time.perf_counter()
        call(len(times) + 1)
        times.append(time.perf_counter() - began)
    return median(times)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.01 else 0}f} ms"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header)):
        print(f"| {' | '.join(row)} |")
    for cells in rows:
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
