#!/usr/bin/env python3
"""Runs clang-tidy on all that a build compiles: scripts/tidy.py BUILD-FOLDER [TARGET...]

Nearly all of clang-tidy's time goes on headers, so each target's sources are checked as one file.
They are pasted into it, not included, as some checks look only at the main file.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from bisect import bisect
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


@dataclass
class Unit:
    name: str
    options: list[str]
    sources: list[Path] = field(default_factory=list)


def sources_in(file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text())]


def parsing_options(command: list[str]) -> list[str]:
    """Leaves out the precompiled header, which only the build's own compiler can read."""
    wanted = ("-D", "-I", "-U", "-isystem", "-std=", "-fno-exceptions")
    return [word for before, word in pairwise(command)
            if word.startswith(wanted) or before == "-isystem"]


def units_of(build: Path) -> list[Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        target = re.findall(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[-1]
        if "precompiled" in target:
            continue
        is_joined = file.parent.name == "Unity" or target.endswith("_tests")
        name = target if is_joined else f"{target}.{file.stem}"
        options = parsing_options(shlex.split(entry["command"]))
        units.setdefault(name, Unit(name, options)).sources += sources_in(file)
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def complaints_about(unit: Unit, folder: Path) -> str:
    """Nothing if the unit is clean."""
    text = ""
    first_lines = []
    for source in unit.sources:
        first_lines.append(text.count("\n") + 1)
        code = source.read_text()
        if source.stem.endswith("_test"):  # Two tests may give their helpers the same name.
            code = code.replace("namespace unfold::test", f"namespace unfold::test::{source.stem}")
        text += code
    joined = folder / f"{unit.name}.cpp"
    joined.write_text(text)

    def own_place(match: re.Match[str]) -> str:
        index = bisect(first_lines, int(match[1])) - 1
        return f"{unit.sources[index]}:{int(match[1]) - first_lines[index] + 1}"

    beside = [f"-iquote{parent}" for parent in {source.parent for source in unit.sources}]
    command = ["clang-tidy-22", "--quiet", f"--config-file={PROJECT}/.clang-tidy", str(joined)]
    run = subprocess.run([*command, "--", *unit.options, *beside], capture_output=True, text=True)
    if run.returncode == 0:
        return ""
    return re.sub(rf"{re.escape(str(joined))}:(\d+)", own_place, run.stdout + run.stderr)


def main(build: Path, targets: list[str]) -> int:
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    units = [unit for unit in units_of(build) if not targets or unit.name.split(".")[0] in targets]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = "".join(pool.map(lambda unit: complaints_about(unit, folder), units))
    print(complaints, end="")
    return 1 if complaints or not units else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
