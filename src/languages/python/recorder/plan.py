"""Decides what to record of each traced function."""

from __future__ import annotations

import ast

from call_graph import CallGraph
from options import Options
from survey import Scope, last_name

# Whatever else is imported may hold state that no trace shows, as random and time do.
PURE_MODULES = {"bisect", "collections", "copy", "decimal", "fractions", "functools", "heapq",
                "itertools", "math", "operator", "re", "string", "typing"}
IMPURE_BUILTINS = {"input", "open", "eval", "exec", "globals", "next"}


def goes_elsewhere(method: Scope, cycle: list[Scope], graph: CallGraph) -> bool:
    """Whether it takes the recursion to another object, as `self.left.height()` does."""
    if method.name.startswith("__") and method.name.endswith("__"):
        return method.name != "__init__"
    return any(isinstance(node, ast.Attribute) and not method.is_receiver(node.value)
               and last_name(getattr(node.value, "func", node)) != "super"
               and any(each in cycle for each in graph.named_by(node, method))
               for node, _ in method.nodes)


def table_of(entry: ast.AST) -> str:
    """`memo` for `memo[n]`, `self.memo[i][j]` and `memo.get(n)`."""
    if isinstance(entry, ast.Call) and isinstance(entry.func, ast.Attribute):
        return last_name(entry.func.value) if entry.func.attr == "get" else ""
    if isinstance(entry, ast.Subscript):
        return table_of(entry.value) or last_name(entry.value)
    return ""


class Probe:
    """A traced function."""

    def __init__(self, number: int, scope: Scope, cycle: list[Scope], graph: CallGraph,
                 asked: list[Scope], hidden: list[str]) -> None:
        self.number, self.scope, self.cycle = number, scope, cycle
        self.key = str(number)  # in the log
        self.lines: dict[int, int] = {}  # of the instructions that have made calls
        self.is_sure = scope in graph.surely_recursive or scope in asked
        self.hidden = set(hidden)
        if scope.receiver and not any(goes_elsewhere(each, cycle, graph) for each in cycle):
            self.hidden.add(scope.receiver)
        self.parameters = [name for name in scope.parameters if name not in self.hidden]
        self.yields = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node, _ in scope.nodes)
        self.suspends = self.yields or isinstance(scope.node, ast.AsyncFunctionDef)

        # The variables outside it that it uses, itself or through helpers: `memo`, `self.board`.
        self.outer: dict[str, bool] = {}  # whether each is a global
        self.assigned: set[str] = set()
        self.mark = ""  # of its calls in the log: m if it may always see more than that
        self.first_state: list[str] | None = None
        helpers = [each for each in graph.functions if each in graph.reaches[scope]]
        for user in (scope, *helpers):
            for node, parent in user.nodes:
                if isinstance(node, ast.Name) and self.is_outer(node, user, graph):
                    self.add_outer(node, parent, user, graph)

    def recalls(self, value: ast.expr) -> bool:
        """Whether it is an entry of a table that the function fills, and that outlives the call."""
        table = table_of(value)
        is_own = table in self.scope.variables and table not in self.scope.parameters
        return bool(table) and not is_own and any(
            isinstance(getattr(node, "ctx", None), ast.Store) and table_of(node) == table
            for node, _ in self.scope.nodes)

    def sees_more_if(self, condition: bool) -> None:
        self.mark = "m" if condition else self.mark

    def is_outer(self, node: ast.Name, user: Scope, graph: CallGraph) -> bool:
        home, own_home = user.home_of(node.id), self.scope.home_of(node.id)
        if user.is_receiver(node):
            return own_home.receiver == node.id and node.id not in self.parameters
        is_callees = home is not own_home and home in graph.reaches[self.scope]
        return home is not self.scope and not is_callees

    def add_outer(self, node: ast.Name, parent: ast.AST | None, user: Scope,
                  graph: CallGraph) -> None:
        name, home = node.id, user.home_of(node.id)
        use: ast.Name | ast.Attribute = node
        if name in home.imports:
            self.sees_more_if(home.imports[name][0] not in PURE_MODULES)
            return
        if not home.binds(name) and not any(name in each.rebinds for each in graph.functions):
            self.sees_more_if(name in IMPURE_BUILTINS or "*" in home.imports)
            return
        if isinstance(parent, ast.Attribute) and (user.is_receiver(node)
                                                  or name in home.definitions):
            name, use = f"{name}.{parent.attr}", parent
        if graph.named_by(use, user):
            return
        self.sees_more_if(home.path != self.scope.path)
        self.outer[name] = home.parent is None
        if isinstance(use.ctx, ast.Store):
            self.assigned.add(name)


def plan(graph: CallGraph, options: Options) -> list[Probe]:
    """To name a recursive function is to leave the other recursive ones out."""
    cycles = graph.cycles()
    asked = [each for each in graph.functions if each.is_among(options.functions)]
    chosen = [] if cycles.keys() & asked else list(cycles)
    asked += graph.with_loops() if options.wants_loops else []
    return [Probe(number, scope, cycles.get(scope, [scope]), graph, asked, options.hidden)
            for number, scope in enumerate(dict.fromkeys(chosen + asked))]
