"""Traces one script: plans, rewrites, runs, and reports how it ended."""

from __future__ import annotations

import __future__
import ast
import builtins
import os
import sys
from importlib.machinery import SourceFileLoader
from itertools import count
from types import CodeType, ModuleType, TracebackType

from call_graph import CallGraph
from one_call import setting_up
from options import Options
from plan import plan
from probes import linked, rewrite
from recorder import HERE, Recorder
from sources import Source, read_program
from survey import last_name, survey
from values import quoted
from wrappers import keep_recursion_limit, show_cache_hits

LINES_OF_A_FILE = 10_000_000


def declare(recorder: Recorder, sources: list[Source], graph: CallGraph) -> None:
    for source in sources[1:]:
        if any(probe.scope.path == source.path for probe in recorder.probes):
            recorder.bases[source.path] = len(recorder.bases) * LINES_OF_A_FILE
            recorder.emit(0, "S", quoted(os.path.basename(source.path)), quoted(source.text))
    for function in graph.functions:
        recorder.emit(0, "D", function.name, function.full_name)
    for probe in recorder.probes:
        scope = probe.scope
        name = scope.owner.name if scope.owner and scope.name == "__init__" else scope.name
        recorder.emit(0, "F", name, recorder.bases[scope.path] + scope.line,
                      graph.functions.index(probe.cycle[0]),
                      "sure" if probe.is_sure else "suspected", *probe.parameters)
        recorder.emit(0, "P", *scope.parameters)


def prepare(recorder: Recorder) -> tuple[dict[str, CodeType], CodeType | None]:
    """The code of each file that has probes, and that of the one call to make."""
    options = recorder.options
    sources = read_program(options)
    script = sources[0].tree
    call = ast.parse(options.call.strip(), "--call", "eval") if options.call else None
    scopes = survey(sources)
    graph = CallGraph(scopes)
    recorder.probes += [] if options.is_plain else plan(graph, options)
    names = {last_name(node) for scope in scopes for node, _ in scope.nodes}
    names.update(name for scope in scopes for name in (scope.name, *scope.parameters))
    recorder.objects.may_hold = not names & {"__del__", "weakref", "getrefcount"}
    recorder.objects.own_modules.update(source.module for source in sources)
    declare(recorder, sources, graph)
    if not options.is_plain:
        recorder.emit(0, "V", *sorted(names - {""}))
    if call:
        script.body[:] = filter(setting_up(scopes[0], call, graph).__contains__, script.body)
    numbers = count(1)

    def declare_expression(kind: str, field: object) -> int:
        recorder.emit(0, kind, field)
        return next(numbers)

    codes = {}
    for source in (each for each in sources if each.path in recorder.bases):
        rewrite(source, recorder.bases[source.path], recorder.probes, graph, declare_expression)
        # A function copied from a judge's site names types that only the site defines.
        flags = __future__.annotations.compiler_flag if call and source.tree is script else 0
        code = compile(source.tree, source.path, "exec", flags, dont_inherit=True)
        codes[source.path] = linked(code, recorder)
    return codes, compile(call, "--call", "eval", dont_inherit=True) if call else None


def become(options: Options, codes: dict[str, CodeType]) -> ModuleType:
    """Leaves Python as it would be at the start of the script."""
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(HERE):
            del sys.modules[name]
    usual = SourceFileLoader.get_code
    setattr(SourceFileLoader, "get_code",
            lambda loader, name: codes.get(loader.path) or usual(loader, name))
    sys.argv[:] = [options.script, *options.arguments]
    sys.path[:] = [options.home, *(path for path in sys.path if path != HERE)]
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=os.path.join(options.home, os.path.basename(options.script)),
                      __builtins__=builtins)
    return main


def without_recorder(traceback: TracebackType | None) -> TracebackType | None:
    entries: list[TracebackType] = []
    while traceback:
        if traceback.tb_frame.f_code is Recorder.enter.__code__:
            entries.pop()  # the call that was refused, as too deep
        elif not traceback.tb_frame.f_code.co_filename.startswith(HERE):
            entries.append(traceback)
        traceback = traceback.tb_next
    for entry in reversed(entries):
        traceback = TracebackType(traceback, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return traceback


def trace(recorder: Recorder) -> int:
    """Returns the exit status, unless the script exits by itself."""
    options, write = recorder.options, recorder.write
    try:
        codes, call = prepare(recorder)
    except (SyntaxError, ValueError) as error:
        from traceback import format_exception_only
        recorder.emit(0, "E", quoted("".join(format_exception_only(type(error), error))))
        return 1
    if recorder.probes:
        keep_recursion_limit(recorder)
        show_cache_hits(recorder)
    main = become(options, codes)
    try:
        if call:
            recorder.write = len  # what sets the call up is not part of the trace
        exec(codes[options.script], vars(main))
        recorder.write = write
        if call:
            eval(call, vars(main))
    except SystemExit:
        raise
    except BaseException as error:
        recorder.write = write
        recorder.emit(0, "u", recorder.objects.number(error), type(error).__name__)
        error.__traceback__ = without_recorder(error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0
