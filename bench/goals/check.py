"""`check` against reading the same file with wc, and against diff on a class's files."""

from harness import Bench

LISTINGS = {
    "sentences": "",
    "numbered steps": "--move-format '{step}. Take disk {disk} from rod {from} to rod {to}'",
    "bare pairs": "--pegs 1,2,3 --move-format '{from} {to}'",
}
WORDINGS = ["Move disk {disk} from {from} to {to}", "{step}. {from} -> {to}", "{disk} {from} {to}"]


def write_class(bench: Bench, disks: int) -> None:
    """300 answers in three wordings; every fourth lacks a move."""
    bench.run(f"rm -rf class; mkdir class; unfold moves {disks} -o key.txt")
    for index, wording in enumerate(WORDINGS):
        bench.run(f"unfold moves {disks} --move-format '{wording}' -o answer{index}.txt")
    for student in range(300):
        answer = bench.scratch / f"answer{student % len(WORDINGS)}.txt"
        lines = answer.read_text().splitlines(keepends=True)
        if student % 4 == 0:
            del lines[student % len(lines)]
        (bench.scratch / "class" / f"{student}.txt").write_text("".join(lines))


def measure(bench: Bench) -> None:
    for name, options in LISTINGS.items():
        bench.run(f"unfold moves 20 {options} -o million.txt")
        bench.within(f"`check` a million moves as {name}, against `wc -w`",
                     "unfold check million.txt -n 20", "wc -w million.txt", 4)
    for rules, disks in (("cyclic", 14), ("adjacent", 13)):
        bench.run(f"unfold moves {disks} --rules {rules} -o million.txt")
        bench.within(f"`check` {disks} disks by the {rules} rules, against `wc -w`",
                     f"unfold check million.txt -n {disks} --rules {rules}", "wc -w million.txt", 4)
    for disks in (4, 10):
        write_class(bench, disks)
        bench.faster(f"`check` 300 files of {disks} disks, against `diff` on each",
                     f"unfold check class -n {disks}",
                     'for file in class/*; do diff key.txt "$file"; done', 1)
