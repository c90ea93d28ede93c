"""Tracing a source file, against compiling it alone and against uftrace."""

from harness import Bench


def measure(bench: Bench) -> None:
    # The first run fills the cache, and each later one has a file that was just edited.
    for compiler, source, header, goal in (
            ("cc", "examples/factorial.c", "stdio.h", 2.5),
            ("c++", "examples/fib.cpp", "iostream", 1),
            ("c++", "tests/capture/programs/contest.cpp", "bits/stdc++.h", 0.5)):
        name = source.rpartition("/")[2]
        ours = f"XDG_CACHE_HOME=$PWD/cache unfold tree {name} -o tree.svg"
        bench.run(f'cp "$PROJECT/{source}" . && {ours}')
        bench.within(f"an edited file with `<{header}>` to SVG, against compiling it alone", ours,
                     f"{compiler} {name}", goal, before=f'echo "int edit_$$;" >> {name}')

    # Hanoi makes 2^20 - 1 calls for 19 disks, and Fibonacci 1,028,457 for 28.
    for compiler, source, size, watched in (
            ("cc", "hanoi.c", 19, "-A TH@arg1,arg2/c,arg3/c,arg4/c"),
            ("c++", "fib.cpp", 28, "-A fib@arg1 -R fib@retval")):
        bench.run(f'{compiler} -pg "$PROJECT/examples/{source}" -o profiled || exit 2')
        ours = f'unfold trace "$PROJECT/examples/{source}" -o out --'
        theirs = (f"uftrace record --no-libcall {watched} ./profiled {size} > printed"
                  " && uftrace replay --no-pager > out")
        whole, compiling, uftrace = bench.medians(
            [f"{ours} {size}", f"{ours} 1", theirs], before="rm -rf out uftrace.data*")
        ratio = uftrace / (whole - compiling)
        bench.report(f"a million calls of `{source}` to text, against uftrace's record and replay",
                     f"{ratio:.1f}× as fast", "at least 3×", ratio >= 3)
