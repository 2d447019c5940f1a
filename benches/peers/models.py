"""The puzzle, as each peer would be asked it. Building a model is not on the clock."""

from itertools import combinations, count, permutations
from typing import Any

import highspy
import networkx
from cases import Case, Cell
from graphillion import GraphSet, Universe
from ortools.sat.python import cp_model
from pysat.card import CardEnc, EncType
from pysat.solvers import Solver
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
    with clock.solving():  # It loads the model in the same call.
        status = solver.solve(model)
    return {cp_model.OPTIMAL: "YES", cp_model.INFEASIBLE: "NO"}[status]


def graphillion(case: Case, clock: Clock, *, counts: bool, order: str, filters: bool) -> str:
    """The decision diagram of all routes, filtered by length, or of those of T steps at once."""
    floor, *ends = case.graph()
    passages = sorted(floor.edges)
    degrees = {cell: 1 if cell in ends else range(0, 3, 2) for cell in floor}
    with clock.loading():
        Universe.set_universe(passages, traversal=order)
    with clock.solving():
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

    program = solver.getLp()
    with clock.loading():
        solver.passModel(program)
    while True:
        with clock.solving():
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


def cadical(case: Case, clock: Clock, *, counts: bool, version: str) -> str:
    """Clauses for a route of T steps. With `counts`, it looks for a second route too.

    They allow stray cycles, which are spliced in or forbidden for the next round, as for HiGHS.
    """
    floor, start, door = case.graph()
    clauses = route_clauses(floor, start, door, case.steps)
    with clock.loading():
        solver = Solver(name="cadical" + version.replace(".", ""), bootstrap_with=clauses)
    routes = 0
    while routes < (2 if counts else 1):
        with clock.solving():
            is_satisfiable = solver.solve()
        if not is_satisfiable:
            break
        truths = set(solver.get_model())
        passages = floor.edges(data="taken")
        cover = networkx.Graph((a, b) for a, b, taken in passages if taken in truths)
        cycles = strays(cover, start)
        # A splice could give back a route that has been counted.
        if not routes:
            splice(cover)
        clauses = []
        if not strays(cover, start):
            routes += 1
            clauses.append([-floor.edges[passage]["taken"] for passage in cover.edges])
        for part in {frozenset(part) for part in cycles + strays(cover, start)}:
            gates = [taken for *_, taken in networkx.edge_boundary(floor, part, data="taken")]
            excuses = {tuple(floor.nodes[cell]["skipped"]) for cell in part}
            clauses += [[*skipped, *gates] for skipped in sorted(excuses)]
        with clock.loading():
            solver.append_formula(clauses)
    return str(routes) if counts else "YES" if routes else "NO"


def route_clauses(floor: networkx.Graph, start: Cell, door: Cell, steps: int) -> list[list[int]]:
    """Gives each passage the variable `taken`, and each cell a list `skipped` of at most one.

    A cell that must be visited has none, so the clauses to fill a board are fewer and shorter.
    """
    variables = count(1)
    for *_, passage in floor.edges(data=True):
        passage["taken"] = next(variables)
    networkx.set_node_attributes(floor, [], "skipped")
    clauses: list[list[int]] = []
    for offset in (0, 1):
        alike = [cell for cell in floor if (sum(cell + start) + offset) % 2 == 0]
        alike = [cell for cell in alike if cell not in (start, door)]
        spare = len(alike) - (steps - 1 + offset) // 2
        if spare < 0 or sum(start + door) % 2 != steps % 2:
            return [[1], [-1]]
        if spare > 0:
            skips = [next(variables) for _ in alike]
            floor.add_nodes_from((cell, {"skipped": [skip]}) for cell, skip in zip(alike, skips))
            # Totalizers and cardinality networks have fewer clauses, but were no quicker.
            counter = CardEnc.equals(skips, spare, top_id=skips[-1], encoding=EncType.seqcounter)
            variables = count(max(counter.nv, skips[-1]) + 1)
            clauses += counter.clauses

    for cell, skipped in floor.nodes(data="skipped"):
        ways = [taken for *_, taken in floor.edges(cell, data="taken")]
        wanted = 1 if cell in (start, door) else 2
        clauses += [[-way for way in many] for many in combinations(ways, wanted + 1)]
        clauses += [[*skipped, *most] for most in combinations(ways, len(ways) - wanted + 1)]
        clauses += [[-skip, -way] for skip in skipped for way in ways]
        if all(corner in floor for corner in square(cell)):
            sides = networkx.utils.pairwise(square(cell), cyclic=True)
            clauses.append([-floor.edges[side]["taken"] for side in sides])
    return clauses


def square(cell: Cell) -> list[Cell]:
    """Clockwise from its top left."""
    row, column = cell
    return [cell, (row, column + 1), (row + 1, column + 1), (row + 1, column)]


def strays(graph: networkx.Graph, start: Cell) -> list[set[Cell]]:
    return [part for part in networkx.connected_components(graph) if start not in part]


def splice(cover: networkx.Graph) -> None:
    """Where two parts take opposite sides of a square, they take its other two sides instead."""
    parts = networkx.utils.UnionFind()
    for part in networkx.connected_components(cover):
        parts.union(*part)
    for cell in 2 * list(cover):
        a, b, c, d = square(cell)
        for old, new in permutations([[(a, b), (c, d)], [(b, c), (d, a)]]):
            if all(cover.has_edge(*side) for side in old) and parts[a] != parts[c]:
                parts.union(a, c)
                cover.remove_edges_from(old)
                cover.add_edges_from(new)
