"""Times the command and general solvers on the same generated cases. Start it with `run`."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from cases import Case, corner_to_corner, designed, drawn, escaping, hard, midway
from models import cadical, cp_sat, graphillion, highs
from timing import Clock, Peer, time_command, time_peer

NO_ANALYSIS: dict[str, Any] = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
}
NO_WARM_UP: dict[str, Any] = {"presolve": "off", "mip_heuristic_run_feasibility_jump": False}
VERSIONS = ["1.0.3", "1.5.3", "1.9.5", "3.0.0"]

# The settings that were tried, by the question.
PEERS: dict[str, dict[str, Peer]] = {
    "solve": {
        **{f"CaDiCaL {each}": partial(cadical, counts=False, version=each) for each in VERSIONS},
        "CP-SAT default": cp_sat,
        "CP-SAT bare": partial(cp_sat, linearization_level=0, **NO_ANALYSIS),
        "CP-SAT no-LP": partial(cp_sat, linearization_level=0),
        "CP-SAT LP-only": partial(cp_sat, **NO_ANALYSIS),
        "CP-SAT cuts": partial(cp_sat, linearization_level=2, **NO_ANALYSIS),
        "HiGHS longest": partial(highs, maximises=True),
        "HiGHS exact": partial(highs, maximises=False),
        "HiGHS bare": partial(highs, maximises=False, **NO_WARM_UP),
        "Graphillion rows": partial(graphillion, counts=False, order="as-is", filters=False),
        "Graphillion greedy": partial(graphillion, counts=False, order="greedy", filters=False),
    },
    "unique": {f"CaDiCaL {each}": partial(cadical, counts=True, version=each) for each in VERSIONS},
    "count": {
        "Graphillion rows": partial(graphillion, counts=True, order="as-is", filters=False),
        "Graphillion greedy": partial(graphillion, counts=True, order="greedy", filters=False),
        "Graphillion rows-filter": partial(graphillion, counts=True, order="as-is", filters=True),
        "Graphillion filter": partial(graphillion, counts=True, order="greedy", filters=True),
    },
}


@dataclass
class Family:
    name: str
    cases: Callable[[int], list[Case]]  # From a seed.
    peers: list[str]  # Each with the settings that did best under `--tune`.
    question: str = "solve"
    cap: float = 2  # The seconds for a peer to solve one case.


# A peer is left out of the families where it is next to never the fastest.
SMALL = ["CaDiCaL 1.5.3"]
MEDIUM = ["CaDiCaL 1.9.5", "CP-SAT bare"]
BUILT = ["CaDiCaL 1.9.5", "CP-SAT bare", "HiGHS exact"]
SCATTERED = ["CaDiCaL 1.9.5", "CP-SAT bare", "HiGHS longest"]
PATTERNED = ["CaDiCaL 1.9.5", "CP-SAT default", "HiGHS longest"]
FILL = ["CaDiCaL 1.5.3"]
OPEN = ["Graphillion rows"]
DRAWN = ["Graphillion filter"]

FAMILIES = [
    Family("hard 6×6", partial(hard, 6, [0, 5, 10, 15, 20], 20), SMALL),
    Family("hard 8×8", partial(hard, 8, [0, 5, 10, 15, 20], 8), SMALL),
    Family("hard 11×11", partial(hard, 11, [5, 10, 15, 20], 3), MEDIUM),
    Family("hard 16×16", partial(hard, 16, [30, 33], 10), MEDIUM),
    Family("escaping 24×24", partial(escaping, 24, [15], 4), SCATTERED),
    Family("built 24×24", partial(drawn, "built", 24, 6), BUILT),
    Family("built 32×32", partial(drawn, "built", 32, 6), BUILT),
    Family("patterned 24×24", partial(drawn, "patterned", 24, 6), PATTERNED),
    Family("patterned 32×32", partial(drawn, "patterned", 32, 6), PATTERNED),
    Family("scattered 24×24", partial(drawn, "scattered", 24, 6), SCATTERED),
    Family("scattered 32×32", partial(drawn, "scattered", 32, 6), SCATTERED),
    Family("fill diamond 32×32", partial(drawn, "diamond", 32, 100), FILL),
    Family("fill pitted 32×32", partial(drawn, "pitted", 32, 100), FILL),
    Family("fill lattice 32×32", partial(drawn, "lattice", 32, 200), FILL),
    Family("fill lattice, unique", partial(drawn, "lattice", 32, 200), FILL, "unique"),
    Family("fill designed", partial(designed, [12, 16, 20, 24, 28, 32], 2), FILL, "unique"),
    Family("count open 9×9", partial(corner_to_corner, 9, 50), OPEN, "count", cap=60),
    Family("count open 11×11", partial(corner_to_corner, 11, 74), OPEN, "count", cap=60),
    Family("count built 12×12", partial(midway, "built", 12, 6), DRAWN, "count", cap=5),
    Family("count patterned 20×20", partial(midway, "patterned", 20, 6), DRAWN, "count", cap=5),
]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.{1 if seconds < 0.1 else 0}f} ms"


def summary(name: str, clocks: list[Clock], fastest: list[Clock]) -> str:
    total = milliseconds(sum(clock.total for clock in clocks))
    alone = milliseconds(sum(clock.alone for clock in clocks))
    capped = sum(clock.is_capped() for clock in clocks)
    wins = sum(a is b and not a.is_capped() for a, b in zip(clocks, fastest, strict=True))
    worst = milliseconds(max(clock.total for clock in clocks))
    return f"{name} {total} ({alone} alone, worst {worst}, {capped} capped, {wins} fastest)"


def compare(family: Family, seed: int, tunes: bool) -> str:
    """A row of the table."""
    cases = family.cases(seed)
    answers, ours = time_command(family.question, cases)
    peers = PEERS[family.question]
    names = list(peers) if tunes else family.peers
    times = {name: time_peer(peers[name], cases, answers, family.cap) for name in names}
    # The peers get the benefit of the fastest one on each case.
    by_case = list(zip(*times.values(), strict=True))
    fastest = [min(clocks, key=lambda clock: clock.total) for clocks in by_case]
    total = sum(clock.total for clock in fastest)
    alone = sum(min(clock.alone for clock in clocks) for clocks in by_case)
    bound = "≥ " if any(clock.is_capped() for clock in fastest) else ""
    summaries = "; ".join(summary(name, clocks, fastest) for name, clocks in times.items())
    ratios = [f"{bound}{seconds / ours:,.1f}" for seconds in (total, alone)]
    fields = [family.name, str(len(cases)), milliseconds(ours), summaries, *ratios]
    return f"| {' | '.join(fields)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the names of the families")
    parser.add_argument("--cap", type=float, help="seconds for a peer to solve one case")
    parser.add_argument("--seed", type=int, default=1010)
    parser.add_argument("--tune", action="store_true", help="try every setting of every peer")
    args = parser.parse_args()
    print("| Family | Cases | `maze` | Peers | Ratio | Ratio, solving alone |")
    print("| --- | --: | --: | --- | --: | --: |")
    for family in FAMILIES:
        if args.only in family.name:
            family.cap = args.cap or family.cap
            print(compare(family, args.seed, args.tune), flush=True)


if __name__ == "__main__":
    main()
