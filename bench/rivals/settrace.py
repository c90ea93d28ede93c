"""Traces a script with sys.settrace, and writes its calls and returns as JSON Lines."""

import json
import runpy
import sys
from types import FrameType
from typing import Any

script, events = sys.argv[1], open(sys.argv[2], "w")


def leave(frame: FrameType, event: str, value: object) -> Any:
    if event == "return":
        events.write(json.dumps({"event": "return", "value": value, "line": frame.f_lineno}) + "\n")
    return leave


def enter(frame: FrameType, *_: object) -> Any:
    code = frame.f_code
    if code.co_filename != script or code.co_name == "<module>" or not frame.f_back:
        return None
    frame.f_trace_lines = False
    arguments = [frame.f_locals[name] for name in code.co_varnames[:code.co_argcount]]
    events.write(json.dumps({"event": "call", "name": code.co_name, "args": arguments,
                             "line": frame.f_back.f_lineno}) + "\n")
    return leave


sys.argv[1:] = sys.argv[3:]
sys.settrace(enter)
runpy.run_path(script, run_name="__main__")
sys.settrace(None)
events.close()
