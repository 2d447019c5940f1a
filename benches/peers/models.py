"""The puzzle, as each peer would be asked it. Only the solving is on the clock."""

from itertools import permutations
from typing import Any

import highspy
import networkx
from cases import Case, Cell
from graphillion import GraphSet, Universe
from ortools.sat.python import cp_model
from timing import Clock


def cp_sat(case: Case, clock: Clock, **parameters: int) -> str:
    """A circuit closed by an arc from the door to the start; a skipped cell loops to itself."""
    floor, start, door = case.graph()
    model = cp_model.CpModel()
    node = {cell: index for index, cell in enumerate(floor)}
    visited = {cell: model.new_bool_var("") for cell in floor if cell not in (start, door)}
    arcs = [(node[door], node[start], model.new_constant(1))]
    arcs += [(node[cell], node[cell], ~literal) for cell, literal in visited.items()]
    for passage in floor.edges:
        for tail, head in (passage, passage[::-1]):
            if tail != door and head != start:
                arcs.append((node[tail], node[head], model.new_bool_var("")))
    model.add_circuit(arcs)
    # The colours alternate. Saying so is stronger than only giving the length.
    for offset in (0, 1):
        alike = [used for cell, used in visited.items() if (sum(cell + start) + offset) % 2 == 0]
        model.add(sum(alike) == (case.steps - 1 + offset) // 2)

    solver = cp_model.CpSolver()
    for name, value in {"num_workers": 1, **parameters}.items():
        setattr(solver.parameters, name, value)
    with clock.running():
        status = solver.solve(model)
    return {cp_model.OPTIMAL: "YES", cp_model.INFEASIBLE: "NO"}[status]


def graphillion(case: Case, clock: Clock, *, counts: bool, order: str, filters: bool) -> str:
    """The decision diagram of all routes, filtered by length, or of those of T steps at once."""
    floor, *ends = case.graph()
    Universe.set_universe(sorted(floor.edges), traversal=order)
    degrees = {cell: 1 if cell in ends else range(0, 3, 2) for cell in floor}
    with clock.running():
        if filters:
            routes = GraphSet.paths(*ends).graph_size(case.steps)
        else:
            routes = GraphSet.graphs(
                vertex_groups=[ends], degree_constraints=degrees, num_edges=case.steps, no_loop=True
            )
        if counts:
            return str(routes.len())
    return "YES" if routes else "NO"


def highs(case: Case, clock: Clock, *, maximises: bool, **options: object) -> str:
    """An integer program for a route of T steps, or for the longest of at most T.

    The program allows stray cycles. Those that can be are spliced in, and the others are forbidden
    for the next round. A round that cannot reach T even with them proves a NO.
    """
    floor, start, door = case.graph()
    solver = highspy.Highs()
    solver.silent()
    # Routes differ by two steps or more, so a smaller gap proves the optimum.
    for name, value in {"threads": 1, "mip_abs_gap": 1.99, **options}.items():
        assert solver.setOptionValue(name, value) == highspy.HighsStatus.kOk
    visited = {cell: solver.addIntegral(lb=int(cell in (start, door)), ub=1) for cell in floor}
    for one, other, passage in floor.edges(data=True):
        passage["taken"] = solver.addBinary(obj=-1)
        solver.addConstrs(passage["taken"] <= visited[cell] for cell in (one, other))
    length = solver.qsum(taken for *_, taken in floor.edges(data="taken"))
    solver.addConstr(length <= case.steps if maximises else length == case.steps)

    def crossings(part: set[Cell]) -> Any:
        gates = networkx.edge_boundary(floor, sorted(part), data="taken")
        return solver.qsum(taken for *_, taken in gates)

    def forbid(part: set[Cell]) -> None:
        witnesses = sorted(part)[:: len(part) // 6 + 1]
        solver.addConstrs(crossings(part) >= 2 * visited[cell] for cell in witnesses)

    for cell in floor:
        solver.addConstr(crossings({cell}) == (1 if cell in (start, door) else 2) * visited[cell])
        if all(corner in floor and corner not in (start, door) for corner in square(cell)):
            forbid(set(square(cell)))

    while True:
        with clock.running():
            solver.run()
        if solver.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
            return "NO"
        assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
        values = solver.getSolution().col_value
        passages = floor.edges(data="taken")
        cover = networkx.Graph((a, b) for a, b, taken in passages if values[taken.index] > 0.5)
        if cover.number_of_edges() < case.steps:
            return "NO"
        cycles = strays(cover, start)
        splice(cover)
        if not strays(cover, start):
            return "YES"
        off_route = floor.subgraph(set(floor) - networkx.node_connected_component(cover, start))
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
