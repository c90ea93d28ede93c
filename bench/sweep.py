"""Times every command in every format, at three sizes, to show what is out of line."""

import shutil
from dataclasses import dataclass

from harness import Bench


@dataclass(frozen=True)
class Job:
    """A command with {} for its size, and its formats' extensions."""

    command: str
    formats: str
    sizes: tuple[int, int, int]  # small, large, and about ten times the work of large


TEXT = "txt md tex"
STYLE = "--pegs left,中,right --args from,to,via --base 1 --move-format '{step}: {from}-{to}'"

JOBS = [
    Job("moves {}", "txt csv jsonl", (3, 20, 23)),
    Job(f"moves {{}} {STYLE}", "txt", (3, 20, 23)),
    Job("moves 250 --range 1" + "0" * 60 + ":$(printf 1%060d {})", "csv", (7, 100_000, 1_000_000)),
    *(Job(f"moves {{}} --solver {solver}", "txt", (3, 20, 23))
      for solver in ("stack", "binary", "alternate")),
    Job("trace {}", f"{TEXT} jsonl", (3, 17, 20)),
    Job(f"trace {{}} {STYLE}", "txt", (3, 17, 20)),
    Job("trace {} --returns --state", "txt", (3, 15, 18)),
    *(Job(f"trace {{}} --solver {solver}", "txt jsonl", (3, 15, 18))
      for solver in ("stack", "binary", "alternate")),
    Job("trace saved-{}.jsonl", "txt", (3, 14, 17)),
    Job("explain {}", TEXT, (3, 15, 18)),
    Job("count {}", f"{TEXT} csv json", (3, 300, 1000)),
    Job("at {} 5", f"{TEXT} json", (3, 100, 1000)),
    Job("compare {}", f"{TEXT} csv", (3, 13, 16)),
    Job("compare {} --solvers binary,alternate", "txt", (3, 13, 16)),
    Job("compare {} --summary", "txt", (3, 20, 23)),
    Job("tree {}", "dot txt", (3, 17, 20)),
]

PREPARATIONS = [f"unfold trace {disks} -o saved-{disks}.jsonl" for disks in (3, 14, 17)]


def sweep(bench: Bench, only: str) -> None:
    for command in PREPARATIONS:
        bench.run(command)
    print("| Command | Format | Small | Large | Larger | Bytes grow | Time grows | Memory | Rate |")
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    for job in JOBS:
        if only in job.command:
            for extension in job.formats.split():
                print(row(bench, job, extension), flush=True)


def row(bench: Bench, job: Job, extension: str) -> str:
    out = bench.scratch / "swept"
    seconds, written, memory = [], [], []
    for size in job.sizes:
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        command = f"unfold {job.command.replace('{}', str(size))} -o swept/file.{extension}"
        seconds.append(bench.medians([command], before="rm -f swept/*", rounds=3)[0])
        memory.append(bench.megabytes(command))
        written.append(sum(path.stat().st_size for path in out.iterdir()))
    title = job.command.replace(STYLE, "STYLE").replace("{}", "N").split("1000000")[0]
    times = [f"{1000 * time:,.0f} ms" for time in seconds]
    cells = [f"`{title}`", extension, *times,
             f"{written[2] / written[1]:.1f}×", f"{seconds[2] / seconds[1]:.1f}×",
             f"{memory[1]:.0f}, {memory[2]:.0f} MB", f"{written[2] / 1e6 / seconds[2]:,.0f} MB/s"]
    return f"| {' | '.join(cells)} |"
