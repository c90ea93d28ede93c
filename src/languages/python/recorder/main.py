"""Runs a Python script for Unfold, and records its recursive calls.

All that needs an operating system is here. The log is mapped, so that it survives any kill.
"""

import io
import mmap
import os
import signal
import sys
from typing import NoReturn

from options import Options
from recorder import Recorder
from session import trace


def stop(*_: object) -> NoReturn:
    try:
        sys.stdout.flush()
    finally:
        os._exit(1)


def main() -> int:
    options = Options(sys.argv[1:])
    signal.signal(signal.SIGTERM, stop)
    recorder = Recorder(options, mmap.mmap(options.log, 0).write, stop)
    # A child would write over its parent's events, so it writes none.
    os.register_at_fork(after_in_child=lambda: setattr(recorder, "write", len))
    if options.is_interactive and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    try:
        return trace(recorder)
    except ValueError:  # the log is full
        stop()


sys.exit(main())
