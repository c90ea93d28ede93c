"""Pictures of the call tree, against Graphviz on our own DOT."""

from harness import Bench


def against_dot(bench: Bench, disks: int, extension: str, goal: float) -> None:
    bench.run(f"unfold tree {disks} -o {disks}.dot")
    bench.faster(f"`tree {disks} --depth all` as {extension.upper()}, against `dot`",
                 f"unfold tree {disks} --depth all -o ours.{extension}",
                 f"dot -T{extension} {disks}.dot -o theirs.{extension}", goal,
                 before=f"rm -f ours.{extension} theirs.{extension}")


def measure(bench: Bench) -> None:
    against_dot(bench, 12, "svg", 500)
    bench.memory("`tree 18 --depth all` as SVG", "unfold tree 18 --depth all -f svg", 100)
    against_dot(bench, 6, "pdf", 2)
    for disks in (1, 3):
        for extension in ("svg", "pdf", "png"):
            against_dot(bench, disks, extension, 1)
