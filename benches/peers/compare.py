"""Times the command and general solvers on the same generated cases. Start it with `run`."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from cases import Case, corner_to_corner, drawn, escaping, hard, midway
from models import cp_sat, graphillion, highs
from timing import Peer, time_command, time_peer

NO_ANALYSIS: dict[str, Any] = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
}
NO_WARM_UP: dict[str, Any] = {"presolve": "off", "mip_heuristic_run_feasibility_jump": False}

# The settings that were tried, by the command's name for the question.
PEERS: dict[str, dict[str, Peer]] = {
    "solve": {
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
    cap: float = 3  # The seconds for a peer on one case.


SMALL = ["CP-SAT bare", "HiGHS bare", "Graphillion rows"]
MEDIUM = ["CP-SAT bare", "HiGHS exact", "Graphillion rows"]
BUILT = ["CP-SAT bare", "HiGHS exact"]
SCATTERED = ["CP-SAT bare", "HiGHS longest"]
PATTERNED = ["CP-SAT default", "HiGHS longest"]
OPEN = ["Graphillion rows"]
DRAWN = ["Graphillion filter"]

FAMILIES = [
    Family("hard 6×6", partial(hard, 6, [0, 5, 10, 15, 20], 20), SMALL),
    Family("hard 8×8", partial(hard, 8, [0, 5, 10, 15, 20], 8), SMALL),
    Family("hard 11×11", partial(hard, 11, [5, 10, 15, 20], 3), SCATTERED),
    Family("hard 16×16", partial(hard, 16, [30, 33], 10), MEDIUM),
    Family("escaping 24×24", partial(escaping, 24, [15], 4), SCATTERED),
    Family("built 24×24", partial(drawn, "built", 24, 6), BUILT),
    Family("built 32×32", partial(drawn, "built", 32, 6), BUILT),
    Family("patterned 24×24", partial(drawn, "patterned", 24, 6), PATTERNED),
    Family("patterned 32×32", partial(drawn, "patterned", 32, 6), PATTERNED),
    Family("scattered 24×24", partial(drawn, "scattered", 24, 6), SCATTERED),
    Family("scattered 32×32", partial(drawn, "scattered", 32, 6), SCATTERED),
    Family("count open 9×9", partial(corner_to_corner, 9, 50), OPEN, "count", cap=60),
    Family("count open 11×11", partial(corner_to_corner, 11, 74), OPEN, "count", cap=60),
    Family("count built 12×12", partial(midway, "built", 12, 6), DRAWN, "count", cap=5),
    Family("count patterned 20×20", partial(midway, "patterned", 20, 6), DRAWN, "count", cap=5),
]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.{1 if seconds < 0.1 else 0}f} ms"


def compare(family: Family, seed: int, tunes: bool) -> str:
    """A row of the table."""
    cases = family.cases(seed)
    answers, ours = time_command(family.question, cases)
    peers = PEERS[family.question]
    names = list(peers) if tunes else family.peers
    times = {name: time_peer(peers[name], cases, answers, family.cap) for name in names}
    totals = [
        f"{name} {milliseconds(sum(each))} ({each.count(family.cap)})"
        for name, each in times.items()
    ]
    # The peers get the benefit of the fastest one on each case.
    fastest = [min(each) for each in zip(*times.values(), strict=True)]
    ratio = f"{'≥ ' if family.cap in fastest else ''}{sum(fastest) / ours:,.1f}"
    return (
        f"| {family.name} | {len(cases)} | {milliseconds(ours)} | {', '.join(totals)} | {ratio} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the names of the families")
    parser.add_argument("--cap", type=float, help="seconds for a peer on one case")
    parser.add_argument("--seed", type=int, default=1010)
    parser.add_argument("--tune", action="store_true", help="try every setting of every peer")
    args = parser.parse_args()
    print("| Family | Cases | `maze` | Peers (capped cases) | Ratio |")
    print("| --- | --: | --: | --- | --: |")
    for family in FAMILIES:
        if args.only in family.name:
            family.cap = args.cap or family.cap
            print(compare(family, args.seed, args.tune), flush=True)


if __name__ == "__main__":
    main()
