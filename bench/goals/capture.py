"""Tracing a source file, against compiling it alone and against uftrace."""

from harness import Bench


def measure(bench: Bench) -> None:
    for compiler, source in (("cc", "examples/factorial.c"), ("c++", "examples/fib.cpp"),
                             ("c++", "tests/capture/programs/contest.cpp")):
        bench.within(f"`{source.rpartition('/')[2]}` to SVG, against compiling it alone",
                     f'unfold tree "$PROJECT/{source}" -o tree.svg',
                     f'{compiler} "$PROJECT/{source}"', 2.5)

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
                     f"{ratio:.1f}× as fast", "at least 2×", ratio >= 2)
