"""The listing, the trace and DOT, against dd, programs written by hand, and uftrace."""

from harness import Bench


def measure(bench: Bench) -> None:
    for rival in ("textbook_moves.cpp", "buffered_moves.c", "printf_tree.c"):
        bench.compile(rival)
    bench.compile("bare_hanoi.c", "-O0 -pg")

    moves = "unfold moves 24"
    bench.run(f"{moves} -o out")
    size = (bench.scratch / "out").stat().st_size
    dd = f"dd if=/dev/zero bs=256K count={size} iflag=count_bytes status=none"
    drain = "| cat > /dev/null"
    bench.within("`moves 24` through a pipe, against `dd`",
                 f"{moves} {drain}", f"{dd} {drain}", 1.25)
    bench.within("`moves 24` to a file, against `dd`",
                 f"{moves} -o out", f"{dd} of=out", 1.25, before="rm -f out")
    bench.faster("`moves 24` to a file, against a textbook `std::endl` program",
                 f"{moves} -o out", "textbook_moves 24 > out", 100, before="rm -f out")
    bench.faster("`moves 24` to /dev/null, against a program with a 64 KB buffer",
                 moves, "buffered_moves 24", 2)
    bench.memory("`moves 24`, memory", moves, 20)

    uftrace = ("uftrace record -A TH@arg1,arg2/c,arg3/c,arg4/c -A move@arg1,arg2/c,arg3/c "
               "./bare_hanoi 20 && uftrace replay --no-pager > out")
    bench.faster("`trace 20` to a file, against uftrace's record and replay",
                 "unfold trace 20 -o out", uftrace, 20, before="rm -rf out uftrace.data*")
    bench.faster("`tree 16` as DOT to a file, against a `printf` program",
                 "unfold tree 16 -o out", "printf_tree 16 > out", 2, before="rm -f out")
