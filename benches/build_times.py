#!/usr/bin/env python3
"""What `maze!` adds to a build: a cold build, and rechecks with assertions of several kinds.

Usage: benches/build_times.py [CASES]. Without a file in the judge's exact format it generates hard
6×6 cases. Times are those of the processor, summed over its cores.
"""

import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSERTIONS = 200


def maze(*arguments: str, cases: str = "") -> str:
    command = ["cargo", "run", "--quiet", "--release", "--bin", "maze", "--", *arguments]
    return subprocess.check_output(command, input=cases, text=True, cwd=ROOT)


def split(text: str) -> list[tuple[list[str], int]]:
    lines, cases = text.splitlines(), []
    while (header := lines[0].split()) != ["0", "0", "0"]:
        cases.append((lines[1 : 1 + int(header[0])], int(header[2])))
        del lines[: 1 + int(header[0])]
    return cases


def hard_cases(side: int, walls: int, count: int) -> str:
    size = [f"--rows={side}", f"--columns={side}", f"--walls={walls}%", "--require=escapes"]
    boards = maze("generate", *size, f"--cases={count // 2}")
    longest = (int(line.split()[-1]) for line in maze("times", cases=boards).splitlines())
    cases = zip(split(boards), longest, strict=True)
    lines = [[f"{side} {side} {t + more}", *rows] for (rows, _), t in cases for more in (0, 2)]
    return "".join(f"{line}\n" for case in lines for line in case) + "0 0 0\n"


def assertions(cases: str, steps_format: str = "{}") -> list[str]:
    claims = ("escapes" if word == "YES" else "trapped" for word in maze(cases=cases).split())
    return [
        f"const_maze::maze! {{ assert {claim}, rows: {json.dumps(rows)}, "
        f"steps: {steps_format.format(steps)} }}\n"
        for claim, (rows, steps) in zip(claims, split(cases), strict=True)
    ]


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cargo(crate: Path, command: str, must_fail: bool = False) -> float:
    environment = {**os.environ, "CARGO_TARGET_DIR": str(crate / "target")}
    began = processor_time()
    result = subprocess.run(
        ["cargo", command, "--quiet"], cwd=crate, env=environment, capture_output=True, text=True
    )
    if (result.returncode != 0) != must_fail:
        sys.exit(f"`cargo {command}` exited with {result.returncode}\n{result.stderr}")
    return processor_time() - began


def new_crate(crate: Path, source: str, has_macros: bool = True) -> Path:
    (crate / "src").mkdir(parents=True)
    dependency = f"path = {json.dumps(str(ROOT))}, default-features = {json.dumps(has_macros)}"
    manifest = '[package]\nname = "game"\nedition = "2024"\n[dependencies]\n'
    (crate / "Cargo.toml").write_text(f"{manifest}const-maze = {{ {dependency} }}\n")
    (crate / "src/lib.rs").write_text(source)
    shutil.copy(ROOT / "Cargo.lock", crate)
    cargo(crate, "fetch")
    return crate


def recheck(crate: Path, source: str, runs: int, must_fail: bool = False) -> float:
    """The median time of `cargo check` after an edit."""
    times = []
    for run in range(runs + 1):
        (crate / "src/lib.rs").write_text(f"{source}// Edit {run}.\n")
        times.append(cargo(crate, "check", must_fail))
    return statistics.median(times[1:])


def main() -> None:
    easy = assertions(
        Path(sys.argv[1]).read_text() if sys.argv[1:] else hard_cases(6, 10, ASSERTIONS)
    )
    hard = hard_cases(16, 33, 12)
    with tempfile.TemporaryDirectory() as folder:
        lean = new_crate(Path(folder, "lean"), "", has_macros=False)
        game = new_crate(Path(folder, "game"), easy[0])
        print(f"cold build without macros: {cargo(lean, 'build'):.1f} s")
        print(f"cold build with macros: {cargo(game, 'build'):.1f} s")
        for name, calls, runs in [
            ("1 assertion", easy[:1], 21),
            (f"{ASSERTIONS} assertions", easy[:ASSERTIONS], 21),
            ("12 hard 16×16 assertions", assertions(hard), 5),
            ("the same, with `steps` hidden", assertions(hard, "{} + 0"), 5),
        ]:
            print(f"recheck with {name}: {recheck(game, ''.join(calls), runs) * 1e3:.0f} ms")

        campaign = maze("design", "--rows=12-32", "--columns=12-32", "--cases=24", "--fill")
        (game / "src/campaign.txt").write_text(campaign)
        proof = 'const_maze::maze! { assert unique, fill, pack: "campaign.txt" }\n'
        print(f"recheck with 24 designed levels: {recheck(game, proof, 21) * 1e3:.0f} ms")

        size = ["--rows=16", "--columns=16", "--walls=10%", "--require=escapes", "--cases=100"]
        (game / "src/pack.txt").write_text(maze("generate", *size))
        failure = recheck(game, 'const_maze::maze! { assert unique, pack: "pack.txt" }\n', 5, True)
        print(f"recheck with 100 16×16 levels that are not unique: {failure * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
