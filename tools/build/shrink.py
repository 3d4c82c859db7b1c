"""Spares the board's heap, which keeps every name that it has ever compiled.

Other layouts' numbers are dropped, whole-number constants are written out where they are used, and local variables
share a few short names. As in strip.py, it cuts the text, so every statement stays on its line.
Names inside an f-string are left alone.
"""

import ast
import builtins
import string
from collections.abc import Iterator
from itertools import accumulate

from .strip import strip

_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.operator, ast.unaryop, ast.Load, ast.Call)
_LAYOUTS = ("large", "small", "ink")
_SHORT_NAMES = string.ascii_lowercase + string.ascii_uppercase


def shrink(files: dict[str, bytes], layout: str | None) -> dict[str, bytes]:
    """Takes every stripped module of a drive, by path, and the drive's layout if it has only one."""
    if layout:
        files = {
            path: _for_layout(code, layout) if path.startswith("firmware") else code for path, code in files.items()
        }
    modules = {module_name(path): _Module(source) for path, source in files.items()}
    nodes = [node for module in modules.values() for node in ast.walk(module.tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    while any([module.find_constants(modules) for module in modules.values()]):
        pass
    needed = attributes.union(*(module.in_f_strings for module in modules.values()))
    shrunk = {}
    for path, (name, module) in zip(files, modules.items()):
        module.write_out_constants(needed)
        module.shorten_locals(keywords, keeps_parameters=name.startswith("engine"))
        shrunk[path] = strip(module.edited(), path)
    return shrunk


def _for_layout(source: bytes, layout: str) -> bytes:
    module = _Module(source)
    module.choose_layout(module.tree, layout)
    return source if module.edited() == source else _for_layout(module.edited(), layout)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _names(node: ast.AST, context: type = ast.expr_context) -> list[ast.Name]:
    return [name for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, context)]


def _bindings(node: ast.AST) -> Iterator[str]:
    """Each name that is bound by anything but an assignment or a parameter."""
    for child in ast.walk(node):
        match child:
            case ast.alias():
                yield child.asname or child.name.split(".")[0]
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.ExceptHandler(name=str() as name):
                yield name
            case ast.Global() | ast.Nonlocal():
                yield from child.names


class _Module:
    def __init__(self, source: bytes) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.constants: dict[str, int] = {}
        self._line_starts = [0, 0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]
        self._edits: list[tuple[int, int, bytes]] = []
        nodes = list(ast.walk(self.tree))
        self.in_f_strings = {name.id for node in nodes if isinstance(node, ast.JoinedStr) for name in _names(node)}
        self._bound = [name.id for name in _names(self.tree, ast.Store)] + list(_bindings(self.tree))
        self._bound += [node.arg for node in nodes if isinstance(node, ast.arg)]

    def find_constants(self, modules: dict[str, "_Module"]) -> bool:
        """Says whether it found more. A constant is in capitals, and is bound once, at the top level."""
        found: dict[str, int] = {}
        for node in self.tree.body:
            if isinstance(node, ast.ImportFrom) and node.module in modules and not node.level:
                theirs = modules[node.module].constants
                found |= {
                    alias.asname or alias.name: theirs[alias.name] for alias in node.names if alias.name in theirs
                }
            elif isinstance(node, ast.Assign):
                found |= self._evaluate(node)
        before = len(self.constants)
        self.constants |= {name: value for name, value in found.items() if self._bound.count(name) == 1}
        return len(self.constants) > before

    def _evaluate(self, node: ast.Assign) -> dict[str, int]:
        targets = [name.id for target in node.targets for name in _names(target)]
        if not all(name.isupper() for name in targets):
            return {}
        if not all(isinstance(part, _ARITHMETIC) for part in ast.walk(node.value)):
            return {}
        if not all(name.id == "range" or name.id in self.constants for name in _names(node.value)):
            return {}
        values: dict[str, int] = {}
        exec(compile(ast.Module([node], []), "<constant>", "exec"), dict(self.constants), values)
        return {name: value for name, value in values.items() if type(value) is int and abs(value) < 1 << 30}

    def choose_layout(self, node: ast.AST, layout: str) -> None:
        """Settles the outermost of Canvas.by(), App.pace(), `.eink`, and the conditionals that those decide."""
        match node:
            case ast.JoinedStr():
                pass
            case ast.Call(func=ast.Attribute(attr="by"), args=[_, _, _]):
                self._keep_only(node.args[_LAYOUTS.index(layout)], node)
            case ast.Call(func=ast.Attribute(attr="pace"), args=[dwell]):
                if layout == "ink":
                    self._replace(node, "(0)")
                else:
                    self._keep_only(dwell, node)
            case ast.IfExp(test=ast.Constant(value=bool() as chosen)):
                self._keep_only(node.body if chosen else node.orelse, node)
            case ast.Attribute(attr="eink", ctx=ast.Load()):
                self._replace(node, f"({layout == 'ink'})")
            case _:
                for child in ast.iter_child_nodes(node):
                    self.choose_layout(child, layout)

    def _keep_only(self, part: ast.expr, whole: ast.expr) -> None:
        self._edits.append((self._start(whole), self._start(part), b"("))
        after = b"\n" * self.source.count(b"\n", self._end(part), self._end(whole))
        self._edits.append((self._end(part), self._end(whole), after + b")"))

    def write_out_constants(self, needed: set[str]) -> None:
        """A constant whose name is `needed` is still defined and imported."""
        spare = self.constants.keys() - needed
        for node in self.tree.body:
            if (
                isinstance(node, ast.Assign)
                and {name.id for name in _names(node, ast.Store) or [ast.Name("")]} <= spare
            ):
                self._replace(node, "")
                continue
            if isinstance(node, ast.ImportFrom):
                kept = [ast.unparse(alias) for alias in node.names if (alias.asname or alias.name) not in spare]
                if len(kept) < len(node.names):
                    self._replace(node, f"from {node.module} import {','.join(kept)}" if kept else "")
            for name in _names(node, ast.Load):
                if name.id in self.constants and name.id not in self.in_f_strings:
                    value = self.constants[name.id]
                    self._replace(name, f"({value})" if value < 0 or self._is_dotted(name) else f"{value}")

    def shorten_locals(self, keywords: set[str], keeps_parameters: bool) -> None:
        outer = {*dir(builtins), *_bindings(self.tree), *self.in_f_strings, "self"}
        functions, blocks = [], list(self.tree.body)
        for node in blocks:
            if isinstance(node, ast.ClassDef):
                blocks += node.body
            elif isinstance(node, ast.FunctionDef):
                functions.append(node)
            else:
                outer |= {name.id for name in _names(node, ast.Store)}
        for function in functions:
            parameters = [node for node in ast.walk(function) if isinstance(node, ast.arg)]
            names = _names(function)
            kept = outer | {node.arg for node in parameters if keeps_parameters or node.arg in keywords}
            own = {node.arg for node in parameters} | {name.id for name in _names(function, ast.Store)}
            taken = own | {name.id for name in names} | outer
            long = sorted(name for name in own - kept if len(name) > 1)
            short = dict(zip(long, (letter for letter in _SHORT_NAMES if letter not in taken)))
            for place, old in [(node, node.arg) for node in parameters] + [(name, name.id) for name in names]:
                if old in short:
                    self._replace(place, short[old])

    def edited(self) -> bytes:
        source = self.source
        for start, end, text in sorted(self._edits, reverse=True):
            source = (
                source[:start] + text + b"\n" * (source.count(b"\n", start, end) - text.count(b"\n")) + source[end:]
            )
        return source

    def _start(self, node: ast.stmt | ast.expr | ast.arg) -> int:
        return self._line_starts[node.lineno] + node.col_offset

    def _end(self, node: ast.stmt | ast.expr | ast.arg) -> int:
        return self._line_starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    def _is_dotted(self, name: ast.Name) -> bool:
        return self.source.startswith(b".", self._end(name))

    def _replace(self, node: ast.stmt | ast.expr | ast.arg, text: str) -> None:
        self._edits.append((self._start(node), self._end(node), text.encode()))
