"""Times the command and general solvers on the same generated cases. Start it with `run`."""

import argparse
import multiprocessing
import subprocess
import tempfile
import time
from collections.abc import Callable

from models import Case, cp_sat, graphillion, highs

MAZE = "target/release/maze"

# The seconds that a peer has for building its model, which are not counted.
SET_UP = 3

# Side, shares of walls, boards for each share, and whether T is hard or just long.
FAMILIES = [
    (6, [0, 5, 10, 15, 20], 20, True),
    (8, [0, 5, 10, 15, 20], 8, True),
    (11, [5, 10, 15, 20], 3, True),
    (16, [30, 33], 10, True),
    (24, [15], 4, False),
]

# The kind and the side, for benches/boards.rs.
LARGE_FAMILIES = [("built", 24), ("built", 32), ("scattered", 24), ("scattered", 32)]
LARGE_BOARDS = 12


def maze(*arguments: object, cases: str = "") -> list[str]:
    command = [MAZE, *map(str, arguments)]
    return subprocess.check_output(command, input=cases, text=True).splitlines()


def parse(lines: list[str], side: int) -> list[Case]:
    starts = range(0, len(lines), side + 1)
    return [Case(lines[at + 1 : at + 1 + side], int(lines[at].split()[2])) for at in starts]


def generate(side: int, walls: int, boards: int, is_hard: bool, seed: int) -> list[Case]:
    """A hard T is the longest walk, two steps more, or the first gap."""
    size = ["--rows", side, "--columns", side, "--walls", f"{walls}%", "--require", "escapes"]
    cases = parse(maze("generate", *size, "--cases", boards, "--seed", seed + walls)[:-1], side)
    if not is_hard:
        return cases
    hard = []
    for case, line in zip(cases, maze("times", cases="".join(map(str, cases))), strict=True):
        times = list(map(int, line.split()))
        gaps = [steps for steps in range(times[0], times[-1], 2) if steps not in times]
        hard += [Case(case.rows, steps) for steps in [times[-1], times[-1] + 2, *gaps[:1]]]
    return hard


def time_command(cases: list[Case], copies: int) -> float:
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

    return (best("".join(map(str, cases)) * copies) - best("")) / copies


def time_peer(
    peer: Callable[[Case], tuple[bool, float]], cases: list[Case], verdicts: list[str], cap: float
) -> list[float]:
    """The seconds for each case. One that reaches the cap counts as the cap."""
    all_seconds = []
    pool = multiprocessing.Pool(1)
    for case, verdict in zip(cases, verdicts, strict=True):
        pool.apply(peer, [Case(["S.", ".D"], 2)])  # Start-up happens here, off the clock.
        try:
            escapes, seconds = pool.apply_async(peer, [case]).get(cap + SET_UP)
        except multiprocessing.TimeoutError:
            pool.terminate()
            pool, seconds = multiprocessing.Pool(1), cap
        else:
            if escapes != (verdict == "YES"):
                raise SystemExit(f"{peer.__name__} disagrees with {verdict} on\n{case}")
        all_seconds.append(min(seconds, cap))
    pool.terminate()
    return all_seconds


def print_header(*peers: str) -> None:
    print(f"\n| Family | Cases | `maze` | {' | '.join(f'{p} (capped)' for p in peers)} | Ratio |")
    print("| --- | --: | --: | --: | --: | --: |")


def print_row(name: str, cases: int, ours: float, peers: list[list[float]], cap: float) -> None:
    # The peers get the benefit of the faster one on each case.
    ratio = sum(map(min, zip(*peers, strict=True))) / ours
    totals = " | ".join(f"{sum(s) * 1e3:,.0f} ms ({s.count(cap)})" for s in peers)
    print(f"| {name} | {cases} | {ours * 1e3:.2f} ms | {totals} | {ratio:,.0f} |", flush=True)


def compare_small(cap: float, seed: int) -> None:
    print_header("CP-SAT", "Graphillion")
    for side, shares, boards, is_hard in FAMILIES:
        cases = [c for walls in shares for c in generate(side, walls, boards, is_hard, seed)]
        verdicts = maze("solve", cases="".join(map(str, cases)))
        # Ten copies lift the smallest family well above the noise of starting a process.
        ours = time_command(cases, copies=10)
        peers = [time_peer(peer, cases, verdicts, cap) for peer in (cp_sat, graphillion)]
        name = f"{'hard' if is_hard else 'escaping'} {side}×{side}"
        print_row(name, len(cases), ours, peers, cap)


def compare_large(cap: float, seed: int) -> None:
    """The command answers both cases of a board, and a peer only the one past its longest walk."""
    print_header("CP-SAT", "HiGHS")
    for kind, side in LARGE_FAMILIES:
        command = ["cargo", "bench", "--quiet", "--bench", "boards", "--"]
        command += map(str, [kind, side, LARGE_BOARDS, seed])
        cases = parse(subprocess.check_output(command, text=True).splitlines(), side)
        if maze("solve", cases="".join(map(str, cases))) != ["YES", "NO"] * LARGE_BOARDS:
            raise SystemExit("the command disagrees with the longest walks")
        ours = time_command(cases, copies=1)
        too_long, verdicts = cases[1::2], ["NO"] * LARGE_BOARDS
        peers = [time_peer(peer, too_long, verdicts, cap) for peer in (cp_sat, highs)]
        print_row(f"{kind} {side}×{side}", len(cases), ours, peers, cap)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cap", type=float, default=5, help="seconds for a peer on one case")
    parser.add_argument("--seed", type=int, default=1010)
    args = parser.parse_args()
    compare_small(args.cap, args.seed)
    compare_large(args.cap, args.seed)


if __name__ == "__main__":
    main()
