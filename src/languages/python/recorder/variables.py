"""Reads a running call's variables."""

from __future__ import annotations

from types import FrameType, FunctionType

from plan import Probe
from values import CODE, Objects, fields_of, quoted

MISSING = object()


def field(holder: object, name: str) -> object:
    """An attribute of an object, function or class, if it is stored and not computed."""
    if issubclass(type(holder), (type, FunctionType)):
        return vars(holder).get(name, MISSING)
    return fields_of(holder).get(name, vars(type(holder)).get(name, MISSING))


def local_variables(frame: FrameType, probe: Probe) -> dict[str, object]:
    """The parameters, then the locals that are set."""
    code, own = frame.f_code, frame.f_locals
    return {name: own[name] for name in (*probe.parameters, *code.co_varnames, *code.co_cellvars)
            if name in own and name not in probe.hidden
            and (name in probe.parameters or not issubclass(type(own[name]), CODE))}


def outer_variables(frame: FrameType, probe: Probe) -> dict[str, object]:
    found = {}
    for path, is_global in probe.outer.items():
        name, _, attribute = path.partition(".")
        value = (frame.f_globals if is_global else frame.f_locals).get(name, MISSING)
        if value is MISSING:
            probe.mark = "m"
        elif attribute:
            value = field(value, attribute)
        if value is not MISSING:
            found[path] = value
    return found


def is_in_new_state(frame: FrameType, probe: Probe, objects: Objects) -> bool:
    """Whether what it uses outside itself may differ from what its first call found."""
    if probe.mark:
        return True
    state = objects.written(list(outer_variables(frame, probe).values()))
    probe.first_state = probe.first_state or state
    if any(gap in value for value in state for gap in ('"cut":', '{"ref":', '{"unknown":')):
        probe.mark = "m"
    return state != probe.first_state


def shown_variables(frame: FrameType, probe: Probe, objects: Objects,
                    names: list[str]) -> dict[str, object]:
    """The outer ones that are not constants, and those with these names."""
    watched = watched_variables(frame, probe, names) if names else {}
    return {path: value for path, value in outer_variables(frame, probe).items()
            if path.rpartition(".")[2] not in watched and path not in watched and (
                path in probe.assigned or (objects.has_parts(value) and type(value) is not tuple))
            } | watched


def watched_variables(frame: FrameType, probe: Probe, names: list[str]) -> dict[str, object]:
    """Those of the names that are an enclosing function's, a field or a global."""
    code, own, found = frame.f_code, frame.f_locals, {}
    for name in names:
        if name in code.co_varnames or name in code.co_cellvars:
            continue
        holder = own.get(probe.scope.receiver or "self")
        for value in (own.get(name, MISSING), field(holder, name.rpartition(".")[2]),
                      frame.f_globals.get(name, MISSING)):
            if value is not MISSING:
                found[name] = value
                break
    return found


def json_object(names: dict[str, object], values: list[str]) -> str:
    return "{" + ",".join([f"{quoted(name)}:{value}" for name, value in zip(names, values)]) + "}"
