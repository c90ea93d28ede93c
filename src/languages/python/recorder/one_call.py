"""For --call: takes a script's main program out, and leaves what the call needs."""

from __future__ import annotations

import ast

from call_graph import CallGraph
from survey import Scope, last_name, own_nodes

DECLARATIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node, _ in own_nodes([tree]) if isinstance(node, ast.Name)}


def filled_by(statement: ast.stmt) -> set[str]:
    """The variables that it sets, or changes as `a[0] = 1` and `a.append(1)` do."""
    names = set()
    for node, parent in own_nodes([statement]):
        is_method_call = isinstance(parent, ast.Expr) and isinstance(
            getattr(node, "func", None), ast.Attribute)
        if is_method_call or isinstance(getattr(node, "ctx", None), ast.Store):
            while isinstance(node, (ast.Call, ast.Attribute, ast.Subscript)):
                node = node.func if isinstance(node, ast.Call) else node.value
            names.add(last_name(node))
    return names


def run_by(tree: ast.AST, script: Scope, graph: CallGraph) -> set[Scope]:
    direct = {each for node, parent in own_nodes([tree]) if not isinstance(node, ast.Lambda)
              for each in graph.targets(node, parent, script)}
    return direct.union(*(graph.reaches[each] for each in direct))


def prepares(statement: ast.stmt, called: set[Scope], script: Scope, graph: CallGraph) -> bool:
    """Whether it is a call such as `add_edge(1, 2)`, which does not print, read or start work."""
    run = run_by(statement, script, graph) if isinstance(statement, ast.Expr) else set()
    names = names_in(statement).union(last_name(node) for each in run for node, _ in each.nodes)
    return bool(run) and not run & called and not names & {"print", "input"}


def setting_up(script: Scope, call: ast.AST, graph: CallGraph) -> set[ast.stmt]:
    """The declarations, and the statements that fill the globals which the call may use."""
    statements = [each for each in getattr(script.node, "body") if "__name__" not in names_in(each)]
    called = run_by(call, script, graph)
    needed = names_in(call) | set(script.imports)
    needed.update(node.id for function in called for node, _ in function.nodes
                  if isinstance(node, ast.Name) and function.home_of(node.id) is script)
    for declaration in (each for each in statements if isinstance(each, DECLARATIONS)):
        # Defaults, decorators and the bodies of classes run where they stand.
        needed.update(*(names_in(part) for part in ast.iter_child_nodes(declaration)
                        if isinstance(declaration, ast.ClassDef) or not isinstance(part, ast.stmt)))
    kept: set[ast.stmt] = set()
    while True:
        found = {each for each in statements if isinstance(each, DECLARATIONS)
                 or filled_by(each) & needed or prepares(each, called, script, graph)}
        if found == kept:
            return kept
        kept = found
        needed.update(*map(names_in, kept))
