"""Fibonacci, which solves the same subproblems again and again. Compare fib_cache.py.

    unfold tree fib.py -o fib.svg
    unfold tree fib.py --call 'fib(7)' --merge -o merged.svg
"""
import sys


def fib(n: int) -> int:
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


print(fib(int(sys.argv[1]) if len(sys.argv) > 1 else 5))
