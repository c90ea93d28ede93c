"""Fibonacci with a cache. A call that the cache answers is marked as a repeat.

    unfold trace fib_cache.py
"""
from functools import cache


@cache
def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(fib(4))
