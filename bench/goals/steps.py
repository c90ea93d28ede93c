"""Slides and frames, against having Graphviz draw the tree alone once for each step."""

from harness import Bench


def measure(bench: Bench) -> None:
    bench.run("unfold tree 4 -o tree.dot")
    for kind in ("pdf", "png"):
        bench.faster(f"`steps 4` as {kind.upper()}, against `dot` for each of its 16 steps",
                     f"unfold steps 4 -o steps.{kind}",
                     f"for step in {{0..15}}; do dot -T{kind} tree.dot -o $step.{kind}; done", 2)
    bench.memory("`steps 18` as text", "unfold steps 18", 20)
