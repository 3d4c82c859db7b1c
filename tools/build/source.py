"""A module's text with its syntax tree. Edits cut the text, so every statement stays on its line."""

import ast
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

_Placed = ast.stmt | ast.expr | ast.arg | ast.alias


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def bindings(node: ast.AST) -> Iterator[str]:
    """Each name that is bound by anything but an assignment or a parameter."""
    for child in ast.walk(node):
        match child:
            case ast.alias():
                yield child.asname or child.name.split(".")[0]
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.ExceptHandler(name=str() as name):
                yield name
            case ast.Global() | ast.Nonlocal():
                yield from child.names


class Source:
    def __init__(self, text: bytes) -> None:
        self.text, self.tree = text, ast.parse(text)
        self.nodes = list(ast.walk(self.tree))
        self.imports = [node for node in self.nodes if isinstance(node, ast.ImportFrom) and not node.level]
        self._line_starts = [0, 0, *accumulate(len(line) + 1 for line in text.split(b"\n"))]
        self._edits: list[tuple[int, int, bytes]] = []

    @cached_property
    def in_f_strings(self) -> set[str]:
        return {name.id for node in self.nodes if isinstance(node, ast.JoinedStr) for name in self.names(node)}

    @cached_property
    def bound(self) -> list[str]:
        """A name is here once for each time that it is bound, in any scope."""
        stored = [name.id for name in self.variables if isinstance(name.ctx, ast.Store)]
        return stored + list(bindings(self.tree)) + [node.arg for node in self.nodes if isinstance(node, ast.arg)]

    @cached_property
    def variables(self) -> list[ast.Name]:
        return [node for node in self.nodes if isinstance(node, ast.Name)]

    @staticmethod
    def names(node: ast.AST, context: type = ast.expr_context) -> list[ast.Name]:
        return [name for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, context)]

    def globals(self) -> set[str]:
        """The names that the module binds."""
        found = {name for node in self.nodes if isinstance(node, ast.Global) for name in node.names}
        waiting: list[ast.AST] = list(self.tree.body)
        for node in waiting:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                found.add(node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                found.add(node.id)
            elif isinstance(node, ast.alias):
                found.update(bindings(node))
            elif not isinstance(node, ast.Lambda | ast.comprehension):
                waiting += ast.iter_child_nodes(node)
                found.update([node.name] if isinstance(node, ast.ExceptHandler) and node.name else [])
        return found

    def start(self, node: _Placed) -> int:
        return self._line_starts[node.lineno] + node.col_offset

    def end(self, node: _Placed) -> int:
        return self._line_starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    def replace(self, node: _Placed, text: str) -> None:
        self._edits.append((self.start(node), self.end(node), text.encode()))

    def rename_function(self, node: ast.FunctionDef, name: str) -> None:
        start = self.text.index(node.name.encode(), self.start(node) + len("def"))
        self._edits.append((start, start + len(node.name), name.encode()))

    def edited(self) -> bytes:
        text = self.text
        for start, end, new in sorted(self._edits, reverse=True):
            text = text[:start] + new + b"\n" * (text.count(b"\n", start, end) - new.count(b"\n")) + text[end:]
        return text
