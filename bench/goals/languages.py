"""Tracing Python and Java, against a plain tracer and against running them as usual."""

import sys

from harness import Bench

MOSTLY_UNTRACED = """
def gcd(a, b):
    return gcd(b, a % b) if b else a

def step(n):
    return n // 2 if n % 2 == 0 else 3 * n + 1

total = 0
for n in range(20_000_000):
    total += step(n)
print(gcd(total, 360))
"""


def measure(bench: Bench) -> None:
    python = sys.executable
    unfold = f"PYTHON={python} unfold"
    fib = '"$PROJECT/examples/fib.py"'
    bench.faster("`fib.py` for 25 to text, against `sys.settrace` writing JSON",
                 f"{unfold} trace {fib} -o out -- 25",
                 f'{python} "$PROJECT/bench/rivals/settrace.py" {fib} out 25', 2, "rm -f out")

    script = bench.scratch / "untraced" / "loop.py"
    script.parent.mkdir()
    script.write_text(MOSTLY_UNTRACED)
    bench.within("Python code that is not traced, against running it as usual",
                 f"{unfold} trace {script}", f"{python} {script}", 1.5)

    hanoi = '"$PROJECT/examples/Hanoi.java"'
    bench.run(f"unfold trace {hanoi}")  # which builds the recorder, once for each JDK
    bench.within("`Hanoi.java` to SVG, against `java Hanoi.java`",
                 f"unfold tree {hanoi} -o tree.svg", f"java {hanoi}", 1)
