"""Times every command in every format, at three sizes, to show what is out of line."""

import shutil
from dataclasses import dataclass

from harness import Bench


@dataclass(frozen=True)
class Job:
    """A command with N for its size, and its formats' extensions."""

    command: str
    formats: str
    sizes: tuple[int, int, int]  # small, large, and about ten times the work of large
    preparation: str = ""  # makes the command's input


WORDS = {
    "STYLE": "--pegs left,中,right --args from,to,via --base 1 --move-format '{step}: {from}-{to}'",
    "FAR": f"{10**60}:$(printf 1%060d N)",
    "FOUR": "--pegs A,B,C,D",
    "SORT": "'T(n) = 2T(n/2) + n'",
    "THIRDS": "'T(n) = T(n/3) + T(2n/3) + n log n'",
}
TEXT = "txt md tex"
ITERATIVE = ("stack", "binary", "alternate")
SAVE = "unfold trace N -o saved.jsonl"
SAVE_FIB = "unfold trace fib.cpp -o fib.jsonl -- N"
LISTING = "unfold moves N -o moves.txt"
CLASS = "rm -rf class; mkdir class; unfold moves 5 | tee $(seq -f class/%g.txt N)"
HAND_INS = "rm -rf class; mkdir class; tee $(seq -f class/%g.{0} N) < hanoi.{0}"
PROGRAMS = ("fib.cpp", "hanoi.c", "hanoi_iterative.cpp", "fib.py", "hanoi.py", "Hanoi.java",
            "queens.cpp")

JOBS = [
    Job("moves N", "txt csv jsonl", (3, 20, 23)),
    Job("moves N STYLE", "txt", (3, 20, 23)),
    Job("moves 250 --range FAR", "csv", (7, 100_000, 1_000_000)),
    *(Job(f"moves N --solver {solver}", "txt", (3, 20, 23)) for solver in ITERATIVE),
    Job("moves N --rules cyclic", "txt csv", (3, 14, 16)),
    Job("moves N --rules adjacent --solver stack", "txt", (3, 12, 14)),
    Job("moves N FOUR", "txt", (3, 136, 190)),
    Job("trace N", f"{TEXT} jsonl", (3, 17, 20)),
    Job("trace N STYLE", "txt", (3, 17, 20)),
    Job("trace N --returns --state", "txt", (3, 15, 18)),
    *(Job(f"trace N --solver {solver}", "txt jsonl", (3, 15, 18)) for solver in ITERATIVE),
    Job("trace saved.jsonl", "txt", (3, 14, 17), SAVE),
    Job("trace fib.jsonl", "txt", (5, 23, 28), SAVE_FIB),
    Job("trace fib.cpp -- N", "txt jsonl", (5, 25, 30)),
    Job("trace hanoi.c -- N", "txt", (3, 16, 19)),
    Job("trace queens.cpp -- N", "txt jsonl", (4, 9, 10)),
    Job("trace fib.py -- N", "txt jsonl", (5, 20, 25)),
    Job("trace Hanoi.java -- N", "txt", (3, 14, 17)),
    Job("trace N --rules cyclic", "txt jsonl", (3, 12, 14)),
    Job("trace SORT -n N", "txt", (4, 100_000, 1_000_000)),
    Job("explain N", TEXT, (3, 15, 18)),
    Job("explain N --focus 5", "txt", (3, 300, 1000)),
    Job("explain fib.jsonl", "txt", (5, 23, 28), SAVE_FIB),
    Job("explain N FOUR", "txt", (3, 70, 110)),
    Job("explain SORT -n N", "txt", (4, 10_000, 100_000)),
    Job("count N", f"{TEXT} csv json", (3, 300, 1000)),
    Job("count fib.cpp -- N", "txt", (5, 25, 30)),
    Job("count N FOUR", "txt", (3, 300, 1000)),
    Job("count THIRDS -n 10^N", "txt", (1, 18, 57)),
    Job("count fib.jsonl --levels --cost n", "txt", (5, 23, 28), SAVE_FIB),
    Job("at N 5 --rules cyclic", "txt", (3, 100, 1000)),
    Job("at N 5", f"{TEXT} json", (3, 100, 1000)),
    Job("tree N", "dot txt", (3, 17, 20)),
    Job("tree N", "svg pdf png tex", (3, 100, 1000)),
    Job("tree N --depth all", "svg", (3, 14, 17)),
    Job("tree N --depth all STYLE", "svg", (3, 14, 17)),
    Job("tree N --depth all", "pdf png tex", (1, 3, 6)),
    Job("tree N --merge", "dot", (3, 100, 1000)),
    Job("tree N --merge", "svg", (3, 6, 60)),
    Job("tree N --engine dot --depth all", "svg", (1, 5, 8)),
    Job("tree fib.cpp -- N", "svg dot", (5, 25, 30)),
    Job("tree queens.cpp --state -- N", "svg", (4, 9, 10)),
    Job("tree N --rules adjacent --levels", "svg", (3, 100, 1000)),
    Job("tree THIRDS -n 10^N", "svg pdf", (1, 6, 18)),
    Job("states N --depth all", "svg pdf png dot", (3, 6, 8)),
    Job("states N FOUR", "svg", (1, 3, 4)),
    Job("steps N", "txt", (3, 13, 16)),
    Job("steps N", "pdf tex gif png svg", (2, 4, 7)),
    Job("steps N --handout", "pdf", (2, 6, 9)),
    Job("steps N", "html", (3, 11, 14)),
    Job("steps fib.jsonl", "txt html", (5, 14, 19), SAVE_FIB),
    Job("steps N --rules cyclic", "txt html", (3, 7, 9)),
    Job("steps fib.py --by line -- N", "txt html", (5, 12, 17)),
    Job("steps queens.cpp -- N", "html", (4, 7, 8)),
    Job("steps N --with hanoi.c -- N", "html", (3, 9, 12)),
    Job("compare N", f"{TEXT} csv", (3, 13, 16)),
    Job("compare N", "pdf", (2, 6, 9)),
    Job("compare N", "html", (3, 11, 14)),
    Job("compare N --solvers binary,alternate", "txt", (3, 13, 16)),
    Job("compare N --summary", "txt", (3, 20, 23)),
    Job("compare N --with moves.txt", "txt", (3, 14, 17), LISTING),
    Job("compare N --with hanoi.c -- N", "txt", (3, 14, 17)),
    Job("compare hanoi.c --with hanoi_iterative.cpp -- N", "txt html", (3, 9, 12)),
    Job("compare N --rules adjacent", "txt", (3, 8, 10)),
    Job("check moves.txt -n N", "txt", (3, 19, 22), LISTING),
    Job("check class -n 5", "txt md csv json", (3, 100, 1000), CLASS),
    *(Job(f"grade class/*.{kind} -n 1,3,8", "csv", (1, 4, 40), HAND_INS.format(kind))
      for kind in ("c", "py")),
    Job("grade hanoi.c -n N --feedback swept", "json", (3, 14, 17)),
    Job("worksheet 4 --copies N", f"{TEXT} pdf", (1, 30, 300)),
    Job("worksheet fib.jsonl", "pdf", (7, 20, 25), SAVE_FIB),
    Job("worksheet SORT --copies N", "pdf", (1, 2, 20)),
]


def sweep(bench: Bench, only: str) -> None:
    bench.run(f'cp "$PROJECT"/examples/{{{",".join(PROGRAMS)}}} .')
    print("| Command | To | N | Milliseconds | Bytes grow | Time grows | Peak MB | MB/s |")
    print("|---|---|---|---|--:|--:|--:|--:|")
    for job in JOBS:
        if only in job.command:
            for extension in job.formats.split():
                print(row(bench, job, extension), flush=True)


def spelled_out(text: str, size: int) -> str:
    for word, meaning in {**WORDS, "N": str(size)}.items():
        text = text.replace(word, meaning)
    return text


def row(bench: Bench, job: Job, extension: str) -> str:
    out = bench.scratch / "swept"
    name, operands = job.command.split(maxsplit=1)
    seconds, written, memory = [], [], []
    for size in job.sizes:
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        bench.run(spelled_out(job.preparation, size))
        command = f"unfold {name} -o swept/file.{extension} {spelled_out(operands, size)}"
        seconds.append(bench.medians([command], before="rm -f swept/*", rounds=5)[0])
        memory.append(bench.megabytes(command))
        written.append(sum(path.stat().st_size for path in out.iterdir()))
    cells = [f"`{job.command}`", extension, " / ".join(f"{size:,}" for size in job.sizes),
             " / ".join(f"{1000 * time:,.0f}" for time in seconds),
             f"{written[2] / written[1]:.1f}×", f"{seconds[2] / seconds[1]:.1f}×",
             f"{memory[1]:.0f} / {memory[2]:.0f}", f"{written[2] / 1e6 / seconds[2]:,.0f}"]
    return f"| {' | '.join(cells)} |"
