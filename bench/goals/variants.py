"""Hanoi's variants: listings against dd, random access, and `check` against the classic puzzle."""

from harness import Bench

TALL = ",".join(str(disk) for disk in range(999, 0, -1))
UPPER = ",".join(str(disk) for disk in range(22, 12, -1))
LOWER = ",".join(str(disk) for disk in range(12, 2, -1))
# A listing of each of these has about ten million moves.
LISTINGS = {
    "cyclic": "16 --rules cyclic",
    "adjacent": "15 --rules adjacent",
    "four pegs": "200 --pegs A,B,C,D",
    "two positions": f"--start 'A=24,23,2 B={UPPER},1 C={LOWER}'"
                     f" --goal 'A={UPPER} B=23,2,1 C=24,{LOWER}'",
}
LARGE = {
    "cyclic": "--rules cyclic",
    "adjacent": "--rules adjacent",
    "four pegs": "--pegs A,B,C,D",
    "five pegs": "--pegs A,B,C,D,E",
    "eight pegs": "--pegs A,B,C,D,E,F,G,H",
    "two positions": f"--start 'A={TALL} B=1000' --goal 'A=1000 B={TALL}'",
}
# Each of these has about as many moves as 20 disks have by the classic rules.
CHECKED = {
    "cyclic": ("14", "--rules cyclic --goal B"),
    "adjacent": ("13", "--rules adjacent --goal B"),
    "four pegs": ("136", "--pegs A,B,C,D"),
}


def measure(bench: Bench) -> None:
    drain = "| cat > /dev/null"
    for name, puzzle in LISTINGS.items():
        bench.run(f"unfold moves {puzzle} -o out")
        size = (bench.scratch / "out").stat().st_size
        dd = f"dd if=/dev/zero bs=256K count={size} iflag=count_bytes status=none"
        bench.within(f"`moves`, {name}, through a pipe, against `dd`",
                     f"unfold moves {puzzle} {drain}", f"{dd} {drain}", 2)

    for name, options in LARGE.items():
        commands = [f"unfold at 1000 33333 {options}", f"unfold count 1000 {options}"]
        slower = max(bench.medians(commands)) * 1000
        bench.report(f"`at` and `count` at 1,000 disks, {name}", f"{slower:.0f} ms", "under 50 ms",
                     slower < 50)

    bench.run("unfold moves 20 -o classic.txt")
    for name, (disks, options) in CHECKED.items():
        bench.run(f"unfold moves {disks} {options} -o variant.txt")
        bench.within(f"`check` a million moves, {name}, against the classic puzzle",
                     f"unfold check variant.txt -n {disks} {options}",
                     "unfold check classic.txt -n 20", 1.25)
