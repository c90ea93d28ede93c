"""Every kind of function. Each call that should be traced counts itself, by `tick`."""
import asyncio
import functools
import sys
import threading
from dataclasses import dataclass

calls = 0


def tick():
    global calls
    calls += 1


def is_even(n):
    tick()
    return n == 0 or is_odd(n - 1)


def is_odd(n):
    tick()
    return n != 0 and is_even(n - 1)


def power(base, /, exponent=2, *rest, scale=1, **more):
    "Its docstring stays."
    tick()
    if exponent == 0:
        print(sorted(locals()))
        return scale
    return base * power(base, exponent=exponent - 1, scale=scale, note="x")


def subsets(items):
    tick()
    return [[]] if not items else [start + rest for rest in subsets(items[1:])
                                   for start in ([], items[:1])]


def depth(tree):
    tick()
    return 1 + max(map(depth, tree), default=0) + sum(map(lambda each: 0 * depth(each), tree))


def distance(a, b):
    def go(i, j):
        nonlocal steps
        tick()
        steps += 1
        if not i or not j:
            return i + j
        return min(go(i - 1, j) + 1, go(i, j - 1) + 1, go(i - 1, j - 1) + (a[i - 1] != b[j - 1]))
    steps = 0
    return go(len(a), len(b)), steps


factorial = lambda n: tick() or (n * factorial(n - 1) if n else 1)  # noqa: E731


def permutations(text):
    tick()
    if not text:
        yield ""
    for place, letter in enumerate(text):
        for rest in permutations(text[:place] + text[place + 1:]):
            yield letter + rest


def countdown(n):
    tick()
    if n:
        sent = yield n
        below = yield from countdown(n - 1)
        return [sent, below]
    yield from "go"


def careful(n):
    tick()
    try:
        if n == 0:
            raise KeyError(n)
        return careful(n - 1)
    except KeyError:
        if n < 2:
            raise
        return "caught"
    finally:
        print("leaving", n)


def memoised(function):
    seen = {}

    @functools.wraps(function)
    def wrapper(n):
        if n not in seen:
            seen[n] = function(n)
        return seen[n]
    return wrapper


@memoised
def stairs(n):
    tick()
    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)


@dataclass
class Number:
    value: int

    def evaluate(self):
        tick()
        return self.value


class Sum:
    __slots__ = "left", "right"

    def __init__(self, left, right):
        self.left, self.right = left, right

    def evaluate(self):
        tick()
        return self.left.evaluate() + self.right.evaluate()


class Loud:
    def __repr__(self):
        print("repr was run")
        return ""

    def __getattr__(self, name):
        print("getattr was run")
        raise AttributeError(name)

    def __del__(self):
        print("gone")


class Base:
    def __init__(self):
        self.items = []

    def pop(self):
        return self.items.pop()


class Solver(Base):
    def __init__(self):
        super().__init__()

    def __fill(self, n, loud):
        tick()
        self.items.append(n)
        if n:
            self.__fill(n - 1, loud)

    def solve(self):
        self.__fill(2, Loud())
        return self.pop()

    @staticmethod
    def gcd(a, b):
        tick()
        return Solver.gcd(b, a % b) if b else a


async def later(n):
    tick()
    await asyncio.sleep(0)
    return n and sum(await asyncio.gather(later(n - 1), later(n - 1))) + 1


print(is_even(3), power(2, scale=5), power.__doc__, subsets([1, 2]), depth([[], [[]]]))
print(distance("ab", "b"), factorial(25), careful(3), stairs(5), Solver().solve())
for word in permutations("abc"):
    print(word, end=" ")
counter = countdown(2)
print(next(counter), counter.send("hi"), list(counter), next(permutations("xy")))
unfinished = countdown(1)
print(next(unfinished), Sum(Number(1), Sum(Number(2), Number(3))).evaluate(), Solver.gcd(12, 18))
print(asyncio.run(later(2)), __name__, sys.getrecursionlimit(), "é", input("name? "))
worker = threading.Thread(target=lambda: print(is_even(2)))
worker.start()
worker.join()
print(calls, file=sys.stderr)
