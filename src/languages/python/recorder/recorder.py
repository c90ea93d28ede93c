"""What the probes call. It writes the events that ../../text_log.hpp describes.

`enter` and `finish` run for every call, so they do the usual case without calling anything.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from sys import _getframe
from types import FrameType
from typing import Any, NoReturn

from options import Options
from plan import Probe
from printing import Printing
from values import ATOMS, Objects
from variables import MISSING, is_in_new_state, json_object, local_variables, shown_variables
from wrappers import Relay, guarded

HERE = os.path.dirname(__file__)
MOST_PAUSES = 100_000
FULL_CALLS = 20_000  # after which less of each value is written
LEAST, GREATEST = -10**300, 10**300  # of the integers that JSON takes as they are


class Call:
    """A call that has begun. A generator's stays open while it is suspended."""

    __slots__ = "probe", "strand", "depth", "height", "objects", "result", "yielded"
    probe: Probe
    strand: str
    depth: int  # in traced calls
    height: int  # in the frames that count towards Python's limit
    objects: dict[str, object] | None  # the arguments that it could change
    result: tuple[int, int, object]  # of a `return` that a `finally` has still to follow
    yielded: list[object]


class Recorder:
    def __init__(self, options: Options, write: Callable[[bytes], object],
                 stop: Callable[[], NoReturn]) -> None:
        self.options, self.write, self.stop = options, write, stop
        self.probes: list[Probe] = []
        self.bases = {options.script: 0}  # what the log adds to the lines of each file
        self.objects = Objects()
        self.calls: dict[FrameType | None, Call] = {}
        self.count = 0
        self.next_check = 0
        self.strands = count(1)
        self.wants_locals = options.detail != "calls"
        self.pauses_left = MOST_PAUSES if self.wants_locals else 0
        self.recursion_limit = sys.getrecursionlimit()
        self.printing = Printing(self.printed)

    def emit(self, *fields: object) -> None:
        self.write(("\t".join(map(str, fields)) + "\n").encode())

    def line_of(self, frame: FrameType | None) -> int:
        base = self.bases.get(frame.f_code.co_filename) if frame else None
        return 0 if base is None or frame is None else base + frame.f_lineno

    def innermost(self, frame: FrameType | None) -> tuple[FrameType | None, int]:
        """The nearest traced frame, or else the program's nearest; and how many of the program's
        frames are passed on the way."""
        passed = []
        while frame and frame not in self.calls:
            if not frame.f_code.co_filename.startswith(HERE):
                passed.append(frame)
            frame = frame.f_back
        return frame or next(iter(passed), None), len(passed)

    def enter(self, number: int, *arguments: Any) -> None:
        frame = _getframe(1)
        caller: Any = frame.f_back
        call = Call()
        call.probe = probe = self.probes[number]
        parent, between = self.calls.get(caller), 0
        if parent is None:
            caller, between = self.innermost(caller)
            parent = self.calls.get(caller)
        if parent is None:
            call.strand, call.depth, call.height = "0", 1, between + 1
            line = self.line_of(caller)
        else:
            call.strand, call.depth = parent.strand, parent.depth + 1
            call.height = parent.height + between + 1
            line = parent.probe.lines.get(caller.f_lasti) or parent.probe.lines.setdefault(
                caller.f_lasti, self.line_of(caller))
        self.count += 1
        if (call.height > self.recursion_limit or call.depth > self.options.depth
                or self.count > self.next_check):
            self.check_limits(call)
        if self.pauses_left:
            self.follow(frame, caller)
        if parent is None or probe.suspends:
            self.branch(call)

        call.objects, written = None, ""
        for value in arguments:
            if type(value) is int and LEAST < value < GREATEST:
                written += f"\t{value}"
            elif type(value) in ATOMS:
                written += "\t" + ATOMS[type(value)](value)
            else:
                written = "\t" + "\t".join(self.objects.written(arguments))
                call.objects = {name: value for name, value in zip(probe.parameters, arguments)
                                if self.objects.has_parts(value)}
                break
        mark = "m" if probe.outer and is_in_new_state(frame, probe, self.objects) else probe.mark
        self.write(f"{call.strand}\tc\t{probe.key}\t{line}\t{mark}{written}\n".encode())
        self.calls[frame] = call
        if probe.outer or self.wants_locals:
            self.show("entry", frame, call, {})

    def check_limits(self, call: Call) -> None:
        if call.height > self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        if call.depth > self.options.depth or self.count > self.options.calls:
            self.emit(call.strand, "s", "depth" if call.depth > self.options.depth else "calls")
            self.stop()
        if self.count > FULL_CALLS:
            self.objects.shrink()
        self.next_check = min(self.count + FULL_CALLS, self.options.calls)

    def follow(self, frame: FrameType, caller: FrameType) -> None:
        if caller in self.calls:
            self.pause("pause", caller)
        if self.options.detail == "lines" and frame.f_code.co_filename in self.bases:
            sys.settrace(lambda *_: None)
            frame.f_trace = self.step

    def branch(self, call: Call) -> None:
        """Gives the call a strand of its own, since other calls may run before it ends."""
        if call.depth == 1:
            self.emit(0, "o", 0, 0, self.printing.watch())
        strand, call.strand, call.yielded = call.strand, str(next(self.strands)), []
        self.emit(strand, "b", call.strand)

    def finish(self, line: int, expression: int = 0, value: Any = MISSING, below: int = 1) -> Any:
        """The call returns. Its frame is so many below this one."""
        frame = _getframe(below)
        call = self.calls.pop(frame)
        probe = call.probe
        if call.objects or probe.outer or self.wants_locals:
            self.show_exit(frame, call, line)
        if probe.yields:
            expression, written = 0, self.objects.written([call.yielded])[0]
        elif type(value) is int and LEAST < value < GREATEST:
            written = f"{value}"
        else:
            written = "" if value is MISSING else self.objects.written([value])[0]
        self.write(f"{call.strand}\tr\t{line}\t{expression}\t{written}\n".encode())
        return None if value is MISSING else value

    def result(self, line: int, expression: int = 0, value: object = MISSING) -> object:
        """The call will return, unless a `finally` or a `with` changes that."""
        self.calls[_getframe(1)].result = line, expression, value
        return None if value is MISSING else value

    def leave(self) -> None:
        call = self.calls.get(_getframe(1))
        if call:
            self.finish(*call.result, 2)

    def throw(self, frame: FrameType | None = None) -> None:
        """The exception that is being handled leaves the call."""
        frame, error = frame or _getframe(1), sys.exc_info()[1]
        call = self.calls.get(frame)
        if call and call.probe.yields and type(error) is GeneratorExit:
            call.yielded.append(...)
            self.finish(0, below=2)
        elif call:
            self.show_exit(frame, self.calls.pop(frame), 0)
            self.emit(call.strand, "t", self.objects.number(error), type(error).__name__)

    def guard(self, function: Callable[..., object]) -> Callable[..., object]:
        return guarded(function, self.throw)

    def hit(self, number: int, arguments: Sequence[object], value: object) -> None:
        """This frame stands in for that of a call which a cache has answered."""
        self.enter(number, *arguments)
        self.finish(0, 0, value)

    def give(self, value: object) -> object:
        """A generator's result is the list of what it has yielded."""
        self.calls[_getframe(1)].yielded.append(value)
        return value

    def relay(self, values: Iterable[object]) -> Relay:
        return Relay(iter(values), self.calls[_getframe(1)].yielded.append)

    def show(self, when: str, frame: FrameType, call: Call, own: dict[str, object],
             line: int = 0) -> None:
        if call.probe.mark == "h":
            return
        outer = shown_variables(frame, call.probe, self.objects, self.options.watched)
        if own or outer or when == "line":
            values = self.objects.written([*own.values(), *outer.values()])
            self.emit(call.strand, "v", when, line, json_object(own, values),
                      json_object(outer, values[len(own):]))

    def show_exit(self, frame: FrameType, call: Call, line: int) -> None:
        own = local_variables(frame, call.probe) if self.wants_locals else call.objects
        self.show("exit", frame, call, own or {}, line)

    def pause(self, when: str, frame: FrameType) -> None:
        self.pauses_left = max(0, self.pauses_left - 1)
        call = self.calls[frame]
        self.show(when, frame, call, local_variables(frame, call.probe), self.line_of(frame))

    def step(self, frame: FrameType, event: str, _: object) -> Any:
        """The probes stand on the line of the `def`, which is no step."""
        if not self.pauses_left:
            sys.settrace(None)
        elif event == "line" and frame in self.calls and (
                frame.f_lineno != self.calls[frame].probe.scope.line):
            self.pause("line", frame)
        return self.step

    def printed(self, printer: FrameType, size: int, end: int, is_new: bool) -> bool:
        """Returns whether any call is open."""
        frame = printer if printer in self.calls else self.innermost(printer)[0]
        call = self.calls.get(frame)
        if frame and call and is_new and self.pauses_left:
            self.pause("pause", frame)
        self.write(f"{call.strand if call else 0}\to\t{self.line_of(frame)}\t{size}\t{end}\n"
                   .encode())
        return bool(self.calls)
