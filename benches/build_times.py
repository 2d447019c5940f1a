#!/usr/bin/env python3
"""What `maze!` adds to a build: rechecking many assertions, and a cold build.

Usage: benches/build_times.py [CASES]. Without a file in the judge's exact format it generates hard
6×6 cases.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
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


def hard_cases() -> str:
    size = ["--rows=6", "--columns=6", "--walls=10%", "--require=escapes"]
    boards = maze("generate", *size, f"--cases={ASSERTIONS // 2}")
    longest = (int(line.split()[-1]) for line in maze("times", cases=boards).splitlines())
    cases = zip(split(boards), longest, strict=True)
    lines = [[f"6 6 {steps + more}", *rows] for (rows, _), steps in cases for more in (0, 2)]
    return "".join(f"{line}\n" for case in lines for line in case) + "0 0 0\n"


def cargo(crate: Path, command: str) -> float:
    environment = {**os.environ, "CARGO_TARGET_DIR": str(crate / "target")}
    began = time.perf_counter()
    subprocess.run(["cargo", command, "--quiet"], cwd=crate, env=environment, check=True)
    return time.perf_counter() - began


def new_crate(crate: Path, source: str, has_macros: bool = True) -> Path:
    (crate / "src").mkdir(parents=True)
    dependency = f"path = {json.dumps(str(ROOT))}, default-features = {json.dumps(has_macros)}"
    manifest = '[package]\nname = "game"\nedition = "2024"\n[dependencies]\n'
    (crate / "Cargo.toml").write_text(f"{manifest}const-maze = {{ {dependency} }}\n")
    (crate / "src/lib.rs").write_text(source)
    shutil.copy(ROOT / "Cargo.lock", crate)
    cargo(crate, "fetch")
    return crate


def recheck(crate: Path) -> float:
    with (crate / "src/lib.rs").open("a") as source:
        source.write("// An edit.\n")
    return cargo(crate, "check")


def main() -> None:
    text = Path(sys.argv[1]).read_text() if sys.argv[1:] else hard_cases()
    claims = ("escapes" if word == "YES" else "trapped" for word in maze(cases=text).split())
    calls = [
        f"const_maze::maze! {{ assert {claim}, rows: {json.dumps(rows)}, steps: {steps} }}\n"
        for claim, (rows, steps) in zip(claims, split(text), strict=True)
    ]
    with tempfile.TemporaryDirectory() as folder:
        lean = new_crate(Path(folder, "lean"), "", has_macros=False)
        one = new_crate(Path(folder, "one"), calls[0])
        many = new_crate(Path(folder, "many"), "".join(calls[:ASSERTIONS]))
        print(f"cold build without macros: {cargo(lean, 'build'):.1f} s")
        print(f"cold build with macros: {cargo(one, 'build'):.1f} s")
        pairs = [(recheck(one), recheck(many)) for _ in range(22)][1:]
    few, lots = map(statistics.median, zip(*pairs, strict=True))
    print(f"recheck with 1 assertion: {few * 1e3:.0f} ms")
    print(f"recheck with {ASSERTIONS}: {lots * 1e3:.0f} ms, {lots / few:.2f} times as long")


if __name__ == "__main__":
    main()
