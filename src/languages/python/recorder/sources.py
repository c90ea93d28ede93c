"""Parses a script, and the modules beside it that it imports."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterator
from importlib.util import decode_source

from options import Options


class Source:
    def __init__(self, path: str, module: str, content: bytes | str) -> None:
        self.path, self.module = path, module
        self.tree = ast.parse(content, path)
        self.text = content if isinstance(content, str) else decode_source(content)


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def imported_paths(tree: ast.Module, folder: str, home: str) -> Iterator[str]:
    """Every place where one of the tree's imports could find a file."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            start, names = home, [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = os.path.join(folder, *[".."] * (node.level - 1)) if node.level else home
            names = [f"{node.module or ''}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            place = start
            for part in name.split("."):
                place = os.path.normpath(os.path.join(place, part))
                yield from (place + ".py", os.path.join(place, "__init__.py"))


def read_program(options: Options) -> list[Source]:
    """The script comes first."""
    content = read_bytes(options.converted or options.script)
    # Text that Unfold has converted is UTF-8, whatever its first line may claim.
    sources = [Source(options.script, "__main__",
                      content.decode() if options.converted else content)]
    tried = {options.script}
    for importer in sources:
        for path in imported_paths(importer.tree, os.path.dirname(importer.path), options.home):
            module = os.path.relpath(path, options.home)[:-3].replace(os.sep, ".")
            try:
                if path not in tried:
                    sources.append(Source(path, module.removesuffix(".__init__"), read_bytes(path)))
            except (OSError, SyntaxError, ValueError):
                pass  # Python says what is wrong, if the import ever runs
            tried.add(path)
    return sources
