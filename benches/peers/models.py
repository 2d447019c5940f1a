"""The puzzle, as each peer would be asked it. Each returns the verdict and the seconds of solving."""

import time
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import highspy
import networkx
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
    """The decision diagram of the routes, with their length as a constraint while it is built."""
    ends = case.cells("SD")
    passages = case.passages()
    Universe.set_universe(passages, traversal="as-is")
    joined = {cell for passage in passages for cell in passage}
    degrees = {cell: 1 if cell in ends else range(0, 3, 2) for cell in joined}
    began = time.perf_counter()
    routes = GraphSet.graphs(
        vertex_groups=[ends], degree_constraints=degrees, num_edges=case.steps, no_loop=True
    )
    return bool(routes), time.perf_counter() - began


def highs(case: Case) -> tuple[bool, float]:
    """The longest walk by integer programming, which settles any T from that one up.

    The program allows stray cycles. Those that can be are spliced in, and the others are forbidden
    for the next round. Only the time inside HiGHS counts.
    """
    (start,), (door,) = case.cells("S"), case.cells("D")
    floor = networkx.Graph([*case.passages(), (start, door)])
    cells = next(part for part in networkx.biconnected_components(floor) if {start, door} <= part)
    floor = networkx.Graph(pair for pair in case.passages() if cells.issuperset(pair))

    solver = highspy.Highs()
    solver.silent()
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("mip_abs_gap", 1.99)  # Routes differ by two steps or more.
    visited = {cell: solver.addIntegral(lb=int(cell in (start, door)), ub=1) for cell in floor}
    for one, other, passage in floor.edges(data=True):
        passage["taken"] = solver.addBinary(obj=-1)
        solver.addConstrs(passage["taken"] <= visited[cell] for cell in (one, other))

    def crossings(part: set[Cell]) -> Any:
        gates = networkx.edge_boundary(floor, sorted(part), data="taken")
        return solver.qsum(taken for *_, taken in gates)

    def forbid(part: set[Cell]) -> None:
        witnesses = sorted(part)[:: len(part) // 6 + 1]
        solver.addConstrs(crossings(part) >= 2 * visited[cell] for cell in witnesses)

    for cell in floor:
        solver.addConstr(crossings({cell}) == (1 if cell in (start, door) else 2) * visited[cell])
        if (cells - {start, door}).issuperset(square(cell)):
            forbid(set(square(cell)))

    seconds = 0.0
    while True:
        began = time.perf_counter()
        solver.run()
        seconds += time.perf_counter() - began
        values = solver.getSolution().col_value
        passages = floor.edges(data="taken")
        cover = networkx.Graph((a, b) for a, b, taken in passages if values[taken.index] > 0.5)
        cycles = strays(cover, start)
        splice(cover)
        if not strays(cover, start):
            return cover.number_of_edges() >= case.steps, seconds
        off_route = floor.subgraph(cells - networkx.node_connected_component(cover, start))
        islands = [part for part in strays(off_route, start) if not part.isdisjoint(cover)]
        for part in cycles + strays(cover, start) + islands:
            forbid(part)


def square(cell: Cell) -> list[Cell]:
    """Clockwise from its top left."""
    row, column = cell
    return [cell, (row, column + 1), (row + 1, column + 1), (row + 1, column)]


def strays(graph: networkx.Graph, start: Cell) -> list[set[Cell]]:
    return [part for part in networkx.connected_components(graph) if start not in part]


def splice(cover: networkx.Graph) -> None:
    """Where two parts take opposite sides of a square, they take its other two sides instead."""
    for cell in 2 * list(cover):
        a, b, c, d = square(cell)
        for old, new in permutations([[(a, b), (c, d)], [(b, c), (d, a)]]):
            is_taken = all(cover.has_edge(*side) for side in old)
            if is_taken and not networkx.has_path(cover, a, c):
                cover.remove_edges_from(old)
                cover.add_edges_from(new)
