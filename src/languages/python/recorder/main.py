"""Runs a Python script for Unfold, and records its recursive calls.

All that needs an operating system is here. The log is mapped, so that it survives any kill.
"""

import builtins
import io
import mmap
import os
import signal
import sys
from typing import NoReturn

from options import Options
from session import trace


def stop(*_: object) -> NoReturn:
    try:
        sys.stdout.flush()
    finally:
        os._exit(1)


def main() -> int:
    options = Options(sys.argv[1:])
    signal.signal(signal.SIGTERM, stop)
    log = mmap.mmap(options.log, 0)
    # A child would write over its parent's events, so it writes none.
    os.register_at_fork(after_in_child=lambda: setattr(vars(builtins)["__unfold__"], "write", len))
    if options.is_interactive and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    try:
        return trace(options, log.write, stop)
    except ValueError:  # the log is full
        stop()


sys.exit(main())
