"""Lists a program's functions, and the names that each one binds, reads and calls."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Union

from sources import Source

Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def own_nodes(roots: Iterable[ast.AST]) -> Iterator[tuple[ast.AST, ast.AST | None]]:
    """Each node with its parent, in source order, but not the insides of functions and classes."""
    waiting: list[tuple[ast.AST, ast.AST | None]] = [(root, None) for root in [*roots][::-1]]
    while waiting:
        node, parent = waiting.pop()
        yield node, parent
        if not isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            waiting += [(child, node) for child in ast.iter_child_nodes(node)][::-1]


def parameters_of(arguments: ast.arguments) -> list[str]:
    listed = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs,
              arguments.kwarg]
    return [parameter.arg for parameter in listed if parameter]


class Scope:
    """A module, class or function."""

    def __init__(self, node: ast.Module | ast.ClassDef | Definition, name: str, path: str,
                 parent: Scope | None) -> None:
        self.node, self.name, self.path, self.parent = node, name, path, parent
        self.nodes = list(own_nodes([node.body]) if isinstance(node, ast.Lambda)
                          else own_nodes(node.body))
        self.line: int = getattr(node, "lineno", 0)
        self.parameters = parameters_of(node.args) if isinstance(node, DEFINITIONS) else []
        self.variables = set(self.parameters)
        self.definitions: dict[str, list[Scope]] = defaultdict(list)
        self.imports: dict[str, tuple[str, str]] = {}  # a name's module, and its name there
        self.rebinds: set[str] = set()  # by global and nonlocal
        for child, _ in self.nodes:
            self.bind(child)
        self.variables -= self.rebinds

    def bind(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            self.variables.add(node.id)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            self.rebinds.update(node.names)
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                first = alias.name.partition(".")[0]
                self.imports[alias.asname or first] = getattr(node, "module", "") or first, first

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    @property
    def owner(self) -> Scope | None:
        """The class of a method."""
        return self.parent if self.parent and self.parent.is_class else None

    @property
    def full_name(self) -> str:
        return f"{self.owner.name}.{self.name}" if self.owner else self.name

    @property
    def receiver(self) -> str | None:
        """What a method calls its object or class: nearly always `self` or `cls`."""
        is_bound = self.owner and self.parameters and not self.is_decorated("staticmethod")
        return self.parameters[0] if is_bound else None

    def is_among(self, names: list[str]) -> bool:
        return self.name in names or self.full_name in names

    def is_decorated(self, *names: str) -> bool:
        return any(last_name(each) in names for each in getattr(self.node, "decorator_list", ()))

    def home_of(self, name: str) -> Scope:
        """The scope whose `name` this one sees. A builtin's is the module."""
        scope = self
        while scope.parent and not (scope.binds(name) and (scope is self or not scope.is_class)):
            scope = scope.parent
        return scope

    def binds(self, name: str) -> bool:
        return name in self.variables or name in self.definitions or name in self.imports

    def is_receiver(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and self.home_of(node.id).receiver == node.id


def last_name(node: ast.AST) -> str:
    """`b` for both `b` and `a.b`."""
    return str(getattr(node, "id", getattr(node, "attr", "")))


def survey(sources: list[Source]) -> list[Scope]:
    scopes = [Scope(source.tree, "", source.path, None) for source in sources]
    for scope in scopes:
        for node, parent in scope.nodes:
            if isinstance(node, ast.Lambda):
                targets = getattr(parent, "targets", [getattr(parent, "target", node)])
                name = last_name(targets[0]) or "lambda"
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                name = node.name
            else:
                continue
            scopes.append(Scope(node, name, scope.path, scope))
            scope.definitions[name].append(scopes[-1])
    return scopes
