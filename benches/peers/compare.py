"""Times the command, CP-SAT and Graphillion on the same generated cases. Start it with `run`."""

import argparse
import multiprocessing
import subprocess
import tempfile
import time
from collections.abc import Callable

from models import Case, cp_sat, graphillion

MAZE = "target/release/maze"

# Side, shares of walls, boards for each share, and whether T is hard or just long.
FAMILIES = [
    (6, [0, 5, 10, 15, 20], 20, True),
    (8, [0, 5, 10, 15, 20], 8, True),
    (11, [5, 10, 15, 20], 3, True),
    (16, [30, 33], 10, True),
    (24, [15], 4, False),
]


def maze(*arguments: object, cases: str = "") -> list[str]:
    command = [MAZE, *map(str, arguments)]
    return subprocess.check_output(command, input=cases, text=True).splitlines()


def generate(side: int, walls: int, boards: int, is_hard: bool, seed: int) -> list[Case]:
    """A hard T is the longest walk, two steps more, or the first gap."""
    size = ["--rows", side, "--columns", side, "--walls", f"{walls}%", "--require", "escapes"]
    lines = maze("generate", *size, "--cases", boards, "--seed", seed + walls)[:-1]
    starts = range(0, len(lines), side + 1)
    cases = [Case(lines[at + 1 : at + 1 + side], int(lines[at].split()[2])) for at in starts]
    if not is_hard:
        return cases
    hard = []
    for case, line in zip(cases, maze("times", cases="".join(map(str, cases))), strict=True):
        times = list(map(int, line.split()))
        gaps = [steps for steps in range(times[0], times[-1], 2) if steps not in times]
        hard += [Case(case.rows, steps) for steps in [times[-1], times[-1] + 2, *gaps[:1]]]
    return hard


def time_command(cases: list[Case]) -> float:
    """The seconds to read, solve and print, less those of a run on no input."""

    def best(text: str) -> float:
        with tempfile.NamedTemporaryFile("w") as file:
            print(text, file=file, flush=True)
            seconds = []
            for _ in range(9):
                began = time.perf_counter()
                maze("solve", file.name)
                seconds.append(time.perf_counter() - began)
        return min(seconds)

    # Ten copies lift the smallest family well above the noise of starting a process.
    return (best("".join(map(str, cases)) * 10) - best("")) / 10


def time_peer(
    peer: Callable[[Case], tuple[bool, float]], cases: list[Case], verdicts: list[str], cap: float
) -> list[float]:
    """The seconds for each case. One that reaches the cap counts as the cap."""
    all_seconds = []
    pool = multiprocessing.Pool(1)
    for case, verdict in zip(cases, verdicts, strict=True):
        pool.apply(peer, [Case(["S.", ".D"], 2)])  # Start-up happens here, off the clock.
        try:
            escapes, seconds = pool.apply_async(peer, [case]).get(cap + 1)
        except multiprocessing.TimeoutError:
            pool.terminate()
            pool, seconds = multiprocessing.Pool(1), cap
        else:
            if escapes != (verdict == "YES"):
                raise SystemExit(f"{peer.__name__} disagrees with {verdict} on\n{case}")
        all_seconds.append(min(seconds, cap))
    pool.terminate()
    return all_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cap", type=float, default=5, help="seconds for a peer on one case")
    parser.add_argument("--seed", type=int, default=1010)
    args = parser.parse_args()
    print("| Family | Cases | `maze` | CP-SAT (capped) | Graphillion (capped) | Ratio |")
    print("| --- | --: | --: | --: | --: | --: |")
    for side, shares, boards, is_hard in FAMILIES:
        cases = [c for walls in shares for c in generate(side, walls, boards, is_hard, args.seed)]
        verdicts = maze("solve", cases="".join(map(str, cases)))
        ours = time_command(cases)
        peers = [time_peer(peer, cases, verdicts, args.cap) for peer in (cp_sat, graphillion)]
        # The peers get the benefit of the faster one on each case.
        ratio = sum(map(min, zip(*peers, strict=True))) / ours
        name = f"{'hard' if is_hard else 'escaping'} {side}×{side}"
        totals = " | ".join(f"{sum(s) * 1e3:,.0f} ms ({s.count(args.cap)})" for s in peers)
        print(
            f"| {name} | {len(cases)} | {ours * 1e3:.2f} ms | {totals} | {ratio:,.0f} |", flush=True
        )


if __name__ == "__main__":
    main()
