"""Stand-ins that act as the real thing, for the places where a probe cannot go."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import TYPE_CHECKING, Any

from plan import Probe

if TYPE_CHECKING:
    from recorder import Recorder


def guarded(function: Callable[..., object],
            throw: Callable[[FrameType], None]) -> Callable[..., object]:
    """A lambda cannot hold a `try`, so this goes around it."""
    @functools.wraps(function)
    def guard(*arguments: object, **keywords: object) -> object:
        try:
            return function(*arguments, **keywords)
        except BaseException as error:
            inner = error.__traceback__ and error.__traceback__.tb_next
            if inner:
                throw(inner.tb_frame)
            raise
    return guard


class Relay:
    """Reports the values that pass through a `yield from`."""

    def __init__(self, source: Iterator[object], report: Callable[[object], None]) -> None:
        self.source, self.report = source, report

    def __iter__(self) -> Relay:
        return self

    def __next__(self) -> object:
        return self.passed(next(self.source))

    def __getattr__(self, name: str) -> object:
        method = getattr(self.source, name)
        return method if name == "close" else lambda *arguments: self.passed(method(*arguments))

    def passed(self, value: object) -> object:
        self.report(value)
        return value


def bound(function: Any, probe: Probe, arguments: tuple[object, ...],
          keywords: dict[str, object]) -> list[object]:
    """What the function's shown parameters would hold."""
    signature = getattr(probe.scope.node, "args")
    positional = probe.scope.parameters[:function.__code__.co_argcount]
    values = {**dict(zip(positional[::-1], (function.__defaults__ or ())[::-1])),
              **(function.__kwdefaults__ or {}), **dict(zip(positional, arguments)), **keywords}
    if signature.vararg:
        values[signature.vararg.arg] = arguments[len(positional):]
    if signature.kwarg:
        values[signature.kwarg.arg] = {name: value for name, value in keywords.items()
                                       if name not in probe.scope.parameters}
    return [values[name] for name in probe.parameters]


def show_cache_hits(recorder: Recorder) -> None:
    """A hit never reaches the function, so `functools.lru_cache` and `cache` must report it."""
    usual = functools.lru_cache
    probes = {(probe.scope.path, min(node.lineno for node in (
        probe.scope.node, *getattr(probe.scope.node, "decorator_list", ())))): probe
        for probe in recorder.probes if not probe.suspends}

    def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
        if callable(maxsize):
            return lru_cache(128, typed)(maxsize)
        return lambda function: reporting(function, usual(maxsize, typed)(function))

    def reporting(function: Any, cached: Any) -> Any:
        function = getattr(function, "__wrapped__", function)
        code = getattr(function, "__code__", None)
        if not code or (code.co_filename, code.co_firstlineno) not in probes:
            return cached
        hit = object.__new__(Probe)
        vars(hit).update(vars(probes[code.co_filename, code.co_firstlineno]), mark="h", outer={})
        recorder.probes.append(hit)
        number = len(recorder.probes) - 1

        @functools.wraps(cached)
        def report(*arguments: object, **keywords: object) -> object:
            before = recorder.count
            value = cached(*arguments, **keywords)
            if recorder.count == before:
                recorder.hit(number, bound(function, hit, arguments, keywords), value)
            return value
        vars(report).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear,
                            __wrapped__=cached.__wrapped__)
        return report

    setattr(functools, "lru_cache", lru_cache)


def keep_recursion_limit(recorder: Recorder) -> None:
    """The recorder applies the program's limit. The real one leaves room for its own frames."""
    usual = sys.setrecursionlimit

    def set_limit(limit: int) -> None:
        usual(limit)  # which refuses a bad one
        recorder.recursion_limit = limit
        usual(min(4 * limit + 500, 2**31 - 1))

    set_limit(recorder.recursion_limit)
    vars(sys).update(setrecursionlimit=set_limit,
                     getrecursionlimit=lambda: recorder.recursion_limit)
