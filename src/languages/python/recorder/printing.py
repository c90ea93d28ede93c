"""Reports each write to standard output, which must be a file, while that matters."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from types import FrameType

# After this many writes in a row with no call open, the program prints at its usual speed.
MOST_UNTRACED_WRITES = 2_000


class Printing:
    def __init__(self, report: Callable[[FrameType, int, int, bool], bool]) -> None:
        """`report` gets who printed, how much, the new total, and whether a new print began."""
        self.report = report
        self.buffer = sys.stdout.buffer
        self.usual_write = self.buffer.write
        self.total = 0
        self.untraced_writes = 0
        self.printer: tuple[int, int] | None = None
        self.watch()

    def watch(self) -> int:
        """Returns how many bytes have been printed."""
        self.untraced_writes = 0
        if "write" not in vars(self.buffer) and not self.buffer.closed:
            self.pass_on_at_once(True)
            self.total = self.buffer.tell()
            vars(self.buffer)["write"] = self.write
        return self.total

    @staticmethod
    def pass_on_at_once(wanted: bool) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(write_through=wanted)

    def write(self, data: bytes) -> int:
        size = self.usual_write(data)
        self.total += size
        frame = sys._getframe(1)
        printer = id(frame), frame.f_lasti
        is_traced = self.report(frame, size, self.total, printer != self.printer)
        self.printer = printer
        if not is_traced or data[-1:] == b"\n":
            self.buffer.flush()
            self.printer = None
        self.untraced_writes = 0 if is_traced else self.untraced_writes + 1
        if self.untraced_writes == MOST_UNTRACED_WRITES:
            del vars(self.buffer)["write"]
            self.pass_on_at_once(False)
        return size
