"""What the probes call. It writes the events that ../../text_log.hpp describes."""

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
from variables import (MISSING, changing, json_object, local_variables, outer_variables,
                       watched_variables)
from wrappers import Relay, guarded

HERE = os.path.dirname(__file__)
MOST_PAUSES = 100_000


class Call:
    """A call that has begun. A generator's stays open while it is suspended."""

    __slots__ = "probe", "strand", "depth", "height", "objects", "ending", "yielded"
    probe: Probe
    strand: int
    depth: int  # in traced calls
    height: int  # in the frames that count towards Python's limit
    objects: dict[str, object] | None  # the arguments that it could change
    ending: tuple[int, int, object] | BaseException | None
    yielded: list[object]


class Recorder:
    def __init__(self, options: Options, write: Callable[[bytes], object],
                 stop: Callable[[], NoReturn]) -> None:
        self.options, self.write, self.stop = options, write, stop
        self.probes: list[Probe] = []
        self.bases = {options.script: 0}  # what the log adds to the lines of each file
        self.objects = Objects()
        self.calls: dict[FrameType, Call] = {}
        self.count = 0
        self.strands = count(1)
        self.pauses_left = 0 if options.detail == "calls" else MOST_PAUSES
        self.recursion_limit = sys.getrecursionlimit()
        self.printing = Printing(self.printed)

    def emit(self, *fields: object) -> None:
        self.write(("\t".join(map(str, fields)) + "\n").encode("utf-8", "replace"))

    def line_of(self, frame: FrameType | None) -> int:
        base = self.bases.get(frame.f_code.co_filename) if frame else None
        return 0 if base is None or frame is None else base + frame.f_lineno

    def innermost(self, frame: FrameType | None) -> tuple[FrameType | None, int]:
        """The nearest traced frame, and how many of the program's frames come before it."""
        between = 0
        while frame and frame not in self.calls:
            between += not frame.f_code.co_filename.startswith(HERE)
            frame = frame.f_back
        return frame, between

    def enter(self, number: int, *arguments: object) -> None:
        frame = _getframe(1)
        self.calls[frame] = self.begin(self.probes[number], frame.f_back, arguments, frame)
        if self.pauses_left and self.options.detail == "lines":
            sys.settrace(lambda *_: None)
            frame.f_trace = self.step

    def begin(self, probe: Probe, caller: FrameType | None, arguments: Sequence[object],
              frame: FrameType | None) -> Call:
        """There is no frame if a cache has answered the call."""
        call = Call()
        call.probe, call.ending, call.objects = probe, None, None
        parent, between = self.calls.get(caller), 0  # type: ignore[arg-type]
        if parent is None:
            traced, between = self.innermost(caller)
            if traced:
                caller, parent = traced, self.calls[traced]
        if parent:
            call.strand, call.depth = parent.strand, parent.depth + 1
            call.height = parent.height + between + 1
        else:
            call.strand, call.depth, call.height = 0, 1, between + 1
            while caller and caller.f_code.co_filename.startswith(HERE):
                caller = caller.f_back
        if call.height > self.recursion_limit and frame:
            raise RecursionError("maximum recursion depth exceeded")
        self.count += 1
        if call.depth > self.options.depth or self.count > self.options.calls:
            self.emit(call.strand, "s", "depth" if call.depth > self.options.depth else "calls")
            self.stop()
        if self.count == 20_000:
            self.objects.shrink()
        if self.pauses_left and parent and caller:
            self.pause("pause", caller)
        if parent is None or probe.suspends:
            self.branch(call)

        written = ""
        for value in arguments:
            if type(value) not in ATOMS:
                written = "\t" + "\t".join(self.objects.written(arguments))
                call.objects = {name: value for name, value in zip(probe.parameters, arguments)
                                if self.objects.has_parts(value)}
                break
            written += "\t" + ATOMS[type(value)](value)
        is_new = frame and probe.outer and self.is_in_new_state(frame, probe)
        mark = "h" if frame is None else "m" if is_new or probe.sees_more else ""
        self.write(f"{call.strand}\tc\t{probe.number}\t{self.line_of(caller)}\t{mark}{written}\n"
                   .encode("utf-8", "replace"))
        if frame and (probe.outer or self.options.watched):
            self.show("entry", frame, call, {})
        return call

    def branch(self, call: Call) -> None:
        """Gives the call a strand of its own, since other calls may run before it ends."""
        if call.depth == 1:
            self.emit(0, "o", 0, 0, self.printing.watch())
        strand, call.strand, call.yielded = call.strand, next(self.strands), []
        self.emit(strand, "b", call.strand)

    def is_in_new_state(self, frame: FrameType, probe: Probe) -> bool:
        """Whether what it uses outside itself may differ from what its first call found."""
        state = self.objects.written(list(outer_variables(frame, probe).values()))
        probe.first_state = probe.first_state or state
        return state != probe.first_state or any(
            gap in value for value in state for gap in ('"cut":', '{"ref":', '{"unknown":'))

    def result(self, line: int, expression: int = 0, value: object = MISSING) -> object:
        self.calls[_getframe(1)].ending = line, expression, value
        return None if value is MISSING else value

    def throw(self) -> None:
        self.calls[_getframe(1)].ending = sys.exc_info()[1]

    def leave(self) -> None:
        frame = _getframe(1)
        self.end(self.calls.pop(frame), frame)

    def finish(self, _: None, value: object) -> object:
        """As leave, for a lambda."""
        frame = _getframe(1)
        self.end(self.calls.pop(frame), frame)
        return value

    def end(self, call: Call, frame: FrameType | None) -> None:
        probe, ending = call.probe, call.ending
        if frame and self.options.detail != "calls":
            self.show("exit", frame, call, local_variables(frame, probe))
        elif frame and (call.objects or probe.outer):
            self.show("exit", frame, call, call.objects or {})
        if probe.yields and isinstance(ending, tuple):
            ending = ending[0], 0, call.yielded
        elif probe.yields and isinstance(ending, GeneratorExit):
            ending = 0, 0, [*call.yielded, ...]
        if isinstance(ending, tuple):
            line, expression, value = ending
            written = (ATOMS[type(value)](value) if type(value) in ATOMS
                       else "" if value is MISSING else self.objects.written([value])[0])
            self.write(f"{call.strand}\tr\t{line}\t{expression}\t{written}\n"
                       .encode("utf-8", "replace"))
        else:
            self.emit(call.strand, "t", self.objects.number(ending), type(ending).__name__)

    def guard(self, function: Callable[..., object]) -> Callable[..., object]:
        return guarded(function, self.unwind)

    def unwind(self, error: BaseException) -> None:
        """Ends the call of a lambda that the error has just left."""
        inner = error.__traceback__ and error.__traceback__.tb_next
        if inner and inner.tb_frame in self.calls:
            self.calls[inner.tb_frame].ending = error
            self.end(self.calls.pop(inner.tb_frame), inner.tb_frame)

    def hit(self, probe: Probe, arguments: Sequence[object], value: object) -> None:
        call = self.begin(probe, _getframe(2), arguments, None)
        call.ending = 0, 0, value
        self.end(call, None)

    def give(self, value: object) -> object:
        """A generator's result is the list of what it has yielded."""
        self.calls[_getframe(1)].yielded.append(value)
        return value

    def relay(self, values: Iterable[object]) -> Relay:
        yielded = self.calls[_getframe(1)].yielded
        return Relay(iter(values), yielded.append)

    def show(self, when: str, frame: FrameType, call: Call, own: dict[str, object]) -> None:
        outer = changing(outer_variables(frame, call.probe), call.probe, self.objects)
        if self.options.watched:
            watched = watched_variables(frame, call.probe, self.options.watched)
            outer = {path: value for path, value in outer.items()
                     if path.rpartition(".")[2] not in watched} | watched
        if own or outer or when == "line":
            values = self.objects.written([*own.values(), *outer.values()])
            ending = call.ending if when == "exit" else None
            line = ending[0] if isinstance(ending, tuple) else self.line_of(frame)
            self.emit(call.strand, "v", when, line, json_object(own, values),
                      json_object(outer, values[len(own):]))

    def pause(self, when: str, frame: FrameType) -> None:
        self.pauses_left = max(0, self.pauses_left - 1)
        call = self.calls[frame]
        self.show(when, frame, call, local_variables(frame, call.probe))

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
        if frame and is_new and self.pauses_left:
            self.pause("pause", frame)
        strand = self.calls[frame].strand if frame else 0
        self.write(b"%d\to\t%d\t%d\t%d\n" % (strand, self.line_of(frame or printer), size, end))
        return bool(self.calls)
