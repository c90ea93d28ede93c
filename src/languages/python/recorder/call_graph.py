"""Finds, by name, which functions may call each other."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator

from survey import DEFINITIONS, Scope, last_name

# The methods that a builtin function, or a piece of syntax, may call.
TO_TEXT = ("__str__", "__repr__", "__format__")
IMPLIED_BY_NAME = {"str": TO_TEXT, "repr": TO_TEXT, "format": TO_TEXT, "len": ("__len__",),
                   "iter": ("__iter__",), "hash": ("__hash__",)}
IMPLIED_BY_SYNTAX = {ast.FormattedValue: TO_TEXT, ast.For: ("__iter__",),
                     ast.YieldFrom: ("__iter__",), ast.Eq: ("__eq__",), ast.In: ("__contains__",)}
CONTAINERS = {"list", "dict", "set", "deque", "defaultdict"}


def builtin_containers(scopes: list[Scope]) -> set[str]:
    """The names that only ever hold one, so that `self.items.pop()` is no call of `Stack.pop`."""
    holds: dict[str, bool] = {name: False for scope in scopes for name in scope.parameters}
    for node, parent in (pair for scope in scopes for pair in scope.nodes):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            value = getattr(parent, "value", None)
            is_one = isinstance(value, (ast.List, ast.Dict, ast.Set, ast.ListComp)) or (
                isinstance(value, ast.Call) and last_name(value.func) in CONTAINERS)
            holds[last_name(node)] = holds.get(last_name(node), True) and is_one
    return {name for name, is_one in holds.items() if name and is_one}


def reachable(start: Scope, edges: dict[Scope, set[Scope]]) -> set[Scope]:
    """Those that are one or more steps away."""
    reached: set[Scope] = set()
    waiting = [start]
    while waiting:
        found = edges[waiting.pop()] - reached
        reached |= found
        waiting += found
    return reached


class CallGraph:
    def __init__(self, scopes: list[Scope]) -> None:
        self.functions = [scope for scope in scopes if isinstance(scope.node, DEFINITIONS)]
        self.containers = builtin_containers(scopes)
        self.members: dict[str, list[Scope]] = defaultdict(list)  # of classes and modules
        for scope in scopes:
            if scope.owner or (scope.parent and not scope.parent.parent):
                self.members[scope.name].append(scope)
        self.lambdas = {each.node: each for each in self.functions}
        self.values = {target for scope in scopes for node, parent in scope.nodes
                       if getattr(parent, "func", None) is not node
                       and not isinstance(parent, ast.Attribute)
                       for target in self.named_by(node, scope) if not target.is_class}
        sure: dict[Scope, set[Scope]] = defaultdict(set)
        possible: dict[Scope, set[Scope]] = defaultdict(set)
        for caller in self.functions:
            for node, parent in caller.nodes:
                possible[caller].update(self.targets(node, parent, caller))
                if isinstance(node, ast.Call) and self.is_sure(node.func, caller):
                    sure[caller].update(self.named_by(node.func, caller))
        self.reaches = {each: reachable(each, possible) for each in self.functions}
        self.surely_recursive = {each for each in self.functions if each in reachable(each, sure)}

    def cycle_of(self, function: Scope) -> list[Scope]:
        """With every override, since those hold the base cases, but with no nameless lambda."""
        cycle = {other for other in self.reaches[function] if function in self.reaches[other]}
        methods = {each.name for each in cycle if each.owner and each.name != "__init__"}
        cycle |= {each for each in self.reaches[function] if each.owner and each.name in methods}
        listed = [each for each in self.functions if each in cycle]
        return [each for each in listed if each.name != "lambda"] or listed

    def named_by(self, node: ast.AST, scope: Scope) -> list[Scope]:
        """The functions and classes that an expression may stand for."""
        if isinstance(node, ast.Lambda):
            is_held = self.lambdas[node].name != "lambda"
            return [] if is_held else [self.lambdas[node]]
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            return []
        if isinstance(node, ast.Name):
            home = scope.home_of(node.id)
            if node.id in home.definitions:
                return home.definitions[node.id]
            if node.id in home.imports or ("*" in home.imports and not home.binds(node.id)):
                name = home.imports.get(node.id, ("", node.id))[1]
                return [each for each in self.members[name]
                        if not each.owner and each.path != scope.path]
        elif isinstance(node, ast.Attribute) and last_name(node.value) not in self.containers:
            return [each for each in self.members[node.attr] if self.may_be(each, node, scope)]
        return []

    def may_be(self, member: Scope, node: ast.Attribute, scope: Scope) -> bool:
        left = node.value
        if isinstance(left, ast.Call) and last_name(left.func) == "super":
            bases = getattr(scope.owner and scope.owner.node, "bases", ())
            return bool(member.owner and member.owner.name in map(last_name, bases))
        if isinstance(left, ast.Name):
            classes = [each for each in self.named_by(left, scope) if each.is_class]
            if classes:
                return member.owner in classes
            if left.id in scope.home_of(left.id).imports:
                return not member.owner and member.path != scope.path
        return bool(member.owner)

    def targets(self, node: ast.AST, parent: ast.AST | None, scope: Scope) -> Iterator[Scope]:
        """The functions that this node may run, or hand to other code to run."""
        named = self.named_by(node, scope)
        is_called = getattr(parent, "func", None) is node
        for each in named:
            if not each.is_class:
                yield each
            elif is_called:
                yield from each.definitions.get("__init__", ())
        implied = IMPLIED_BY_SYNTAX.get(type(node), ())
        if isinstance(node, ast.Name):
            implied = IMPLIED_BY_NAME.get(node.id, ())
        yield from (each for name in implied for each in self.members[name] if each.owner)
        is_variable = isinstance(node, ast.Name) and node.id in scope.home_of(node.id).variables
        if is_called and not named and (is_variable or isinstance(node, (ast.Subscript, ast.Call))):
            # A decorator's wrapper calls what its maker was given, which is not itself.
            is_wrapped = scope.parent and last_name(node) in scope.parent.parameters
            yield from self.values - {scope} if is_wrapped else self.values

    @staticmethod
    def is_sure(callee: ast.expr, scope: Scope) -> bool:
        if isinstance(callee, ast.Attribute):
            return scope.is_receiver(callee.value)
        return isinstance(callee, ast.Name)

    def with_loops(self) -> list[Scope]:
        """Those to show beside a recursion: see ProgramRequest::loops."""
        def prints(function: Scope) -> bool:
            return any(last_name(node) in ("print", "stdout")
                       for each in (function, *self.reaches[function]) for node, _ in each.nodes)

        looping = [each for each in self.functions
                   if any(isinstance(node, (ast.For, ast.While)) for node, _ in each.nodes)]
        helpers = [each for each in looping if each.name != "main"]
        recurses = any(each in self.reaches[each] for each in self.functions)
        return ([*filter(prints, helpers)] or [*filter(prints, looping)]
                or ([] if recurses else helpers))

    def cycles(self) -> dict[Scope, list[Scope]]:
        """The functions that may recurse, each with its cycle."""
        cycles: dict[Scope, list[Scope]] = {}
        for function in self.functions:
            if function in self.reaches[function] and function not in cycles:
                cycle = self.cycle_of(function)
                cycles.update(dict.fromkeys(cycle, cycle))
        return cycles
