"""The puzzle, as each peer would be asked it. Each returns the verdict and the seconds of solving."""

import time
from dataclasses import dataclass

from graphillion import GraphSet, Universe
from ortools.sat.python import cp_model

Cell = tuple[int, int]


@dataclass
class Case:
    rows: list[str]
    steps: int

    def __str__(self) -> str:
        return "\n".join([f"{len(self.rows)} {len(self.rows[0])} {self.steps}", *self.rows, ""])

    def cells(self, kinds: str = ".SD") -> list[Cell]:
        rows = enumerate(self.rows)
        return [(r, c) for r, row in rows for c, kind in enumerate(row) if kind in kinds]

    def passages(self) -> list[tuple[Cell, Cell]]:
        """In reading order."""
        cells = set(self.cells())
        pairs = (((r, c), to) for r, c in self.cells() for to in ((r, c + 1), (r + 1, c)))
        return [pair for pair in pairs if pair[1] in cells]


def cp_sat(case: Case) -> tuple[bool, float]:
    """A circuit closed by an arc from the door to the start; a skipped cell loops to itself."""
    (start,), (door,) = case.cells("S"), case.cells("D")
    model = cp_model.CpModel()
    node = {cell: index for index, cell in enumerate(case.cells())}
    visited = {cell: model.new_bool_var("") for cell in case.cells(".")}
    arcs = [(node[door], node[start], model.new_constant(1))]
    arcs += [(node[cell], node[cell], ~literal) for cell, literal in visited.items()]
    for passage in case.passages():
        for tail, head in (passage, passage[::-1]):
            if tail != door and head != start:
                arcs.append((node[tail], node[head], model.new_bool_var("")))
    model.add_circuit(arcs)
    # The colours alternate. Saying so is stronger than only giving the length.
    for offset in (0, 1):
        alike = [used for cell, used in visited.items() if (sum(cell + start) + offset) % 2 == 0]
        model.add(sum(alike) == (case.steps - 1 + offset) // 2)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    began = time.perf_counter()
    status = solver.solve(model)
    seconds = time.perf_counter() - began
    assert status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return status == cp_model.OPTIMAL, seconds


def graphillion(case: Case) -> tuple[bool, float]:
    """The decision diagram of all routes, cut down to those of the right length."""
    (start,), (door,) = case.cells("S"), case.cells("D")
    Universe.set_universe(case.passages(), traversal="as-is")
    began = time.perf_counter()
    escapes = bool(GraphSet.paths(start, door).graph_size(case.steps))
    return escapes, time.perf_counter() - began
