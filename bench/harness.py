"""Times commands side by side. A figure is a ratio of medians from one run."""

import os
import shlex
import statistics
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path

BENCH = Path(__file__).resolve().parent
PROJECT = BENCH.parent


@dataclass
class Bench:
    """Runs bash commands in a scratch folder, with unfold on the PATH, and prints table rows."""

    build: Path
    scratch: Path
    missed: list[str] = field(default_factory=list)

    def run(self, command: str) -> float:
        """Runs a command, which must end with status 0 or 1, and returns its seconds."""
        path = f"{self.build}:{self.scratch}:{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, "PROJECT": str(PROJECT)}
        start = time.perf_counter()
        finished = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], cwd=self.scratch, env=environment,
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - start
        if finished.returncode not in (0, 1):
            raise RuntimeError(f"{command}: {finished.stderr.decode(errors='replace')}")
        return seconds

    def compile(self, rival: str, flags: str = "-O2") -> None:
        """Builds a program in bench/rivals, which is then a command."""
        source = BENCH / "rivals" / rival
        compiler = "cc" if source.suffix == ".c" else "c++"
        self.run(f"{compiler} {flags} {shlex.quote(str(source))} -o {source.stem} || exit 2")

    def medians(self, commands: list[str], before: str = "", rounds: int = 15) -> list[float]:
        """Times the commands by turns. A slow one sits out the later rounds, but gets five if
        they fit in 20 seconds."""
        times: list[list[float]] = [[] for _ in commands]
        for _ in range(rounds):
            for command, own in zip(commands, times):
                if sum(own) < (20 if len(own) < 5 else 4):
                    if before:
                        self.run(before)
                    own.append(self.run(command))
        return [statistics.median(own) for own in times]

    def megabytes(self, command: str) -> float:
        """The peak resident memory of a simple command."""
        self.run(f"/usr/bin/time -q -f %M -o peak {command}")
        return int((self.scratch / "peak").read_text()) * 1024 / 1e6

    def faster(self, title: str, ours: str, theirs: str, goal: float, before: str = "") -> None:
        """Reports how many times as fast ours is. `before` is run, untimed, ahead of each."""
        our_time, their_time = self.medians([ours, theirs], before)
        ratio = their_time / our_time
        self.report(title, f"{ratio:,.1f}× as fast", f"at least {goal:g}×", ratio >= goal)

    def within(self, title: str, ours: str, theirs: str, goal: float, before: str = "") -> None:
        """Reports ours as a multiple of their time."""
        our_time, their_time = self.medians([ours, theirs], before)
        ratio = our_time / their_time
        self.report(title, f"{ratio:.2f}× the time", f"at most {goal:g}×", ratio <= goal)

    def memory(self, title: str, command: str, goal: float) -> None:
        peak = self.megabytes(command)
        self.report(title, f"{peak:.0f} MB", f"under {goal:g} MB", peak < goal)

    def report(self, title: str, figure: str, goal: str, met: bool) -> None:
        print(f"| {title} | {figure} | {goal}{'' if met else ' (missed)'} |", flush=True)
        if not met:
            self.missed.append(title)
