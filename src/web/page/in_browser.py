"""Stands in for the Python recorder's main.py, in Pyodide.

The log lies at a fixed place in memory, so that the page can read it after any crash.
"""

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


def new_log(size: int) -> mmap.mmap:
    return mmap.mmap(-1, size)


def run(words: list[str], log: mmap.mmap, output_path: str) -> int:
    """Returns the exit status."""
    output = open(output_path, "w", encoding="utf-8")
    vars(sys).update(stdout=output, __stdout__=output)
    signal.signal(signal.SIGTERM, stop)
    try:
        return trace(Recorder(Options(words), log.write, stop))
    except ValueError:  # the log is full
        return 1
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return (ending.code or 0) % 256
        print(ending.code, file=sys.stderr)
        return 1
    finally:
        for stream in sys.stdout, output, sys.stderr:
            if not stream.closed:
                stream.flush()
