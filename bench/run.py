#!/usr/bin/env python3
"""Runs the benchmark and prints Markdown tables: bench/run.py [--build FOLDER] [PART...]"""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import BENCH, PROJECT, Bench
from sweep import sweep


def main() -> int:
    goals = sorted(path.stem for path in (BENCH / "goals").glob("*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=PROJECT / "build")
    parser.add_argument("parts", nargs="*", default=[*goals, "sweep"],
                        help=f"some of {', '.join(goals)} and sweep; or sweep:TEXT, for the "
                             "commands that have TEXT in them")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), Path(scratch))
        if arguments.parts[0] in goals:
            print("| Job | Measured | Goal |\n|---|---|---|")
        for part in arguments.parts:
            if part in goals:
                importlib.import_module(f"goals.{part}").measure(bench)
            elif part.startswith("sweep"):
                print()
                sweep(bench, only=part.partition(":")[2])
            else:
                parser.error(f"unknown part '{part}'")
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
