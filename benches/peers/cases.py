"""The questions that both sides are asked."""

import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from statistics import median_high

import networkx

MAZE = "target/release/maze"

Cell = tuple[int, int]


@dataclass
class Case:
    rows: list[str]
    steps: int

    def __str__(self) -> str:
        return "\n".join([f"{len(self.rows)} {len(self.rows[0])} {self.steps}", *self.rows, ""])

    def graph(self) -> tuple[networkx.Graph, Cell, Cell]:
        """The floor that lies on some route, then the start and the door."""
        kinds = {(r, c): kind for r, row in enumerate(self.rows) for c, kind in enumerate(row)}
        start, door = (next(cell for cell in kinds if kinds[cell] == end) for end in "SD")
        floor = networkx.grid_2d_graph(len(self.rows), len(self.rows[0]))
        floor.remove_nodes_from(cell for cell in kinds if kinds[cell] == "X")
        # With a passage back from the door, each route is a cycle.
        blocks = networkx.biconnected_components(networkx.Graph([*floor.edges, (start, door)]))
        usable = next(block for block in blocks if {start, door} <= block)
        floor.remove_nodes_from(set(floor) - usable)
        return floor, start, door


def maze(*arguments: object, cases: list[Case]) -> list[str]:
    command = [MAZE, *map(str, arguments)]
    return subprocess.check_output(command, input="".join(map(str, cases)), text=True).splitlines()


def count_to_two() -> Callable[..., list[str]]:
    """Builds benches/stages, so that its time can be taken without Cargo's."""
    build = ["cargo", "bench", "--quiet", "--bench", "stages", "--no-run", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(build, text=True).splitlines())
    program = [each["executable"] for each in messages if each.get("executable")][-1]

    def ask(cases: list[Case]) -> list[str]:
        text = "".join(map(str, cases))
        lines = subprocess.check_output([program, "unique"], input=text, text=True).splitlines()
        return [line.split()[-1] for line in lines]

    return ask


def parse(lines: list[str]) -> list[Case]:
    cases, rest = [], iter(lines)
    for header in rest:
        rows, _, steps = map(int, header.split())
        cases.append(Case(list(islice(rest, rows)), steps))
    return cases


def escaping(side: int, shares: list[int], boards: int, seed: int) -> list[Case]:
    """So many random boards for each share of walls, with a T that works."""
    cases = []
    for walls in shares:
        size = ["--rows", side, "--columns", side, "--walls", f"{walls}%", "--require", "escapes"]
        lines = maze("generate", *size, "--cases", boards, "--seed", seed + walls, cases=[])
        cases += parse(lines[:-1])
    return cases


def door_times(case: Case) -> list[int]:
    return list(map(int, maze("times", cases=[case])[0].split()))


def hard(side: int, shares: list[int], boards: int, seed: int) -> list[Case]:
    """Random boards, each with its longest walk, two steps more, and its first gap if it has one."""
    cases = []
    for case in escaping(side, shares, boards, seed):
        times = door_times(case)
        gaps = [steps for steps in range(times[0], times[-1], 2) if steps not in times]
        cases += [Case(case.rows, steps) for steps in [times[-1], times[-1] + 2, *gaps[:1]]]
    return cases


def drawn(kind: str, side: int, boards: int, seed: int) -> list[Case]:
    """Boards from benches/boards, with the steps that it gives them."""
    command = ["cargo", "bench", "--quiet", "--bench", "boards", "--"]
    command += map(str, [kind, side, boards, seed])
    return parse(subprocess.check_output(command, text=True).splitlines())


def midway(kind: str, side: int, boards: int, seed: int) -> list[Case]:
    """Drawn boards, each with its middle door time, where the routes are many."""
    cases = drawn(kind, side, boards, seed)[::2]
    return [Case(case.rows, median_high(door_times(case))) for case in cases]


def designed(sides: list[int], boards: int, seed: int) -> list[Case]:
    """So many levels of each side, each with one route that fills it."""
    cases = []
    for side in sides:
        size = ["--rows", side, "--columns", side, "--cases", boards]
        lines = maze("design", "--fill", *size, "--seed", seed, cases=[])
        rows = [line for line in lines if line and not line.startswith(("//", "#"))]
        for at in range(0, len(rows), side):
            grid = rows[at : at + side]
            cases.append(Case(grid, side * side - "".join(grid).count("X") - 1))
    return cases


def corner_to_corner(side: int, steps: int, _seed: int) -> list[Case]:
    rest = "." * (side - 1)
    return [Case(["S" + rest, *["." * side] * (side - 2), rest + "D"], steps)]
