"""What a traced call costs as its data grow, and what locals cost where they are not shown."""

from harness import Bench


def measure(bench: Bench) -> None:
    trace = 'unfold trace "$PROJECT/bench/rivals/large_data.c" -o out --'
    bench.within("merge sort of 100,000 numbers, against as many calls on arrays of 100",
                 f"{trace} sort 100000", f"{trace} sort 100", 1.5)
    bench.within("a walk over 100,000 nodes, against as many calls on trees of 100",
                 f"{trace} tree 100000", f"{trace} tree 100", 1.5)
    bench.within("a million calls with locals and a loop, against the same work in a helper",
                 f"{trace} unhelped 28", f"{trace} helped 28", 1.2)
