"""Rewrites a function's tree so that it tells the recorder what it does.

    def f(n):                       def f(n):
        return n * f(n - 1)             recorder.enter(0, n)
                                        try:
                                            return recorder.finish(2, 1, n * f(n - 1))
                                        except:
                                            recorder.throw()
                                            raise

If it has a `try` or a `with` of its own, a `return` may not be the end. Then each one only gives
its `result`, and a `finally` calls `leave`.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from types import CodeType
from typing import TypeVar

from call_graph import CallGraph
from plan import Probe
from sources import Source
from survey import DEFINITIONS, Definition
from values import quoted

Node = TypeVar("Node", bound=ast.AST)
RECORDER = "\0the recorder"


def hook(name: str, *arguments: ast.expr | int) -> ast.expr:
    method = ast.Attribute(ast.Constant(RECORDER), name, ast.Load())
    return ast.Call(method, [each if isinstance(each, ast.expr) else ast.Constant(each)
                             for each in arguments], [])


def linked(code: CodeType, recorder: object) -> CodeType:
    """The recorder is a constant of the code, so no name shows it, and it outlasts all modules."""
    return code.replace(co_consts=tuple(
        linked(each, recorder) if isinstance(each, CodeType)
        else recorder if isinstance(each, str) and each == RECORDER else each
        for each in code.co_consts))


def placed(node: Node, model: ast.AST) -> Node:
    """New nodes stand at the start of the model, so that they add no line to any traceback."""
    for each in ast.walk(node):
        if not hasattr(each, "lineno"):
            each.lineno = each.end_lineno = model.lineno
            each.col_offset = each.end_col_offset = model.col_offset
    return node


class Inside(ast.NodeTransformer):
    """Rewrites one function. `base` is added to the numbers of its lines."""

    def __init__(self, probe: Probe, base: int,
                 number_of: Callable[[ast.expr, Probe], int]) -> None:
        self.probe, self.base, self.number_of = probe, base, number_of
        self.gives = any(isinstance(node, ast.Return) and node.value
                         for node, _ in probe.scope.nodes)
        self.unwinds = any(hasattr(node, "finalbody") or isinstance(node, ast.withitem)
                           for node, _ in probe.scope.nodes)
        self.ending = "result" if self.unwinds else "finish"

    def rewrite(self, function: Definition) -> ast.AST:
        names = (ast.Name(name, ast.Load()) for name in self.probe.parameters)
        enter = hook("enter", self.probe.number, *names)
        if isinstance(function, ast.Lambda):
            result = self.result(function.body, function.body)
            function.body = placed(ast.BoolOp(ast.Or(), [enter, result]), function.body)
            return placed(hook("guard", function), function)
        start = 0 if ast.get_docstring(function) is None else 1
        body = [self.visit(each) for each in function.body[start:]]
        self.end(body, function, function)
        failing = ast.ExceptHandler(None, None, [ast.Expr(hook("throw")), ast.Raise(None, None)])
        guarded = ast.Try(body, [failing], [], [ast.Expr(hook("leave"))] * self.unwinds)
        function.body[start:] = [placed(each, function) for each in (ast.Expr(enter), guarded)]
        return function

    def visit(self, node: Node) -> Node:
        if not isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            self.generic_visit(node)
        if isinstance(node, ast.Return):
            node.value = self.result(node.value, node)
        elif isinstance(node, ast.Yield):
            node.value = placed(hook("give", node.value or ast.Constant(None)), node)
        elif isinstance(node, ast.YieldFrom):
            node.value = placed(hook("relay", node.value), node)
        return node

    def result(self, value: ast.expr | None, place: ast.AST) -> ast.expr:
        if isinstance(value, ast.IfExp):
            value.body = self.result(value.body, place)
            value.orelse = self.result(value.orelse, place)
            return value
        line = self.base + place.lineno
        if value is None and not self.gives:
            return placed(hook(self.ending, line), place)
        value = value or ast.Constant(None)
        return placed(hook(self.ending, line, self.number_of(value, self.probe), value), place)

    def end(self, body: list[ast.stmt], outer: ast.AST, function: ast.AST) -> None:
        """Records the last line that runs, where the function ends with no `return`."""
        last = body[-1] if body else outer
        if body and isinstance(last, ast.If):
            self.end(last.body, last, function)
            self.end(last.orelse, last, function)
        elif not isinstance(last, (ast.Return, ast.Raise)):
            line = self.base + last.lineno
            nothing = [ast.Constant(0), ast.Constant(None)] if self.gives else []
            body.append(placed(ast.Expr(hook(self.ending, line, *nothing)), function))


class Rewriter(ast.NodeTransformer):
    """Finds the traced functions, and rewrites the inner ones first."""

    def __init__(self, insides: dict[ast.AST, Inside]) -> None:
        self.insides = insides

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, DEFINITIONS) and node in self.insides:
            return self.insides[node].rewrite(node)
        return node


def rewrite(source: Source, base: int, probes: list[Probe], graph: CallGraph,
            declare: Callable[[str, object], int]) -> None:
    """`declare` numbers each returned expression that is a memo's, or holds a traced call."""
    traced = {probe.scope for probe in probes}
    calls = {node for scope in traced for node, parent in scope.nodes
             if getattr(parent, "func", None) is node
             and traced.intersection(graph.targets(node, parent, scope))}

    def number_of(value: ast.expr, probe: Probe) -> int:
        if calls.isdisjoint(ast.walk(value)):
            return declare("R", probe.number) if probe.recalls(value) else 0
        lines = (ast.get_source_segment(source.text, value) or "").splitlines()
        return declare("X", quoted(" ".join(line.removesuffix("\\").strip() for line in lines)))

    insides: dict[ast.AST, Inside] = {probe.scope.node: Inside(probe, base, number_of)
                                      for probe in probes}
    Rewriter(insides).visit(source.tree)
