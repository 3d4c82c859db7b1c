"""Spares the board's heap, which keeps every name that it has ever compiled.

Small constants and routes are written out where they are used, and local variables share a few short names. Both go
by what a name is bound to, never by how it is spelt. Names inside an f-string are left alone.
"""

import ast
import builtins
import string
from collections.abc import Collection, Iterator, Mapping

from ..errors import Refusal
from .short_names import ENGINE_API
from .source import Source, bindings, module_name
from .strip import strip

_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.operator, ast.unaryop, ast.Load, ast.Call)
Constant = int | str | bytes
_SHORT_NAMES = string.ascii_lowercase + string.ascii_uppercase


def shrink(files: dict[str, bytes], left_out: Mapping[str, Mapping[str, Constant]] | None = None) -> dict[str, bytes]:
    """Takes every stripped module of a drive, by path, and the constants of modules that stay off it, by name."""
    modules = {module_name(path): _Module(source) for path, source in files.items()}
    constants = {**{name: module.constants for name, module in modules.items()}, **(left_out or {})}
    while any([module.find_constants(constants) for module in modules.values()]):
        pass
    for path, module in zip(files, modules.values()):
        try:
            module.find_dotted_constants(constants, left_out or ())
        except Refusal as refusal:
            raise Refusal(f"{path}: {refusal}. Mend it, then try again.") from None
    nodes = [node for module in modules.values() for node in module.nodes if node not in module.dotted]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg} | ENGINE_API
    members = {
        alias.asname or alias.name for module in modules.values() for node in module.imports for alias in node.names
    }
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) in members}
    needed = attributes.union(*(module.in_f_strings for module in modules.values()))
    shrunk = {}
    for path, module in zip(files, modules.values()):
        module.write_out_constants(needed)
        module.shorten_locals(keywords)
        shrunk[path] = strip(module.edited(), path)
    return shrunk


def _is_small(value: object) -> bool:
    """A board keeps these with no object of their own, or next to none."""
    return abs(value) < 1 << 30 if type(value) is int else isinstance(value, str | bytes) and len(value) <= 10


class _Module(Source):
    def __init__(self, text: bytes) -> None:
        super().__init__(text)
        self.constants: dict[str, Constant] = {}
        self.dotted: dict[ast.expr, Constant] = {}  # each `module.CONSTANT`
        self._spent_imports: set[str] = set()  # modules that were wanted for those alone

    def _top_level(self) -> Iterator[ast.stmt]:
        """With the `else` of each `if TYPE_CHECKING`, which always runs."""
        for node in self.tree.body:
            match node:
                case ast.If(test=ast.Constant(value=False), body=[ast.Pass()]):
                    yield from node.orelse
                case _:
                    yield node

    def find_constants(self, modules: Mapping[str, Mapping[str, Constant]]) -> bool:
        """Says whether it found more. A constant is in capitals, and is set once, at the top of a module."""
        found: dict[str, Constant] = {}
        for node in self.imports:
            theirs = modules.get(node.module or "", {})
            found |= {alias.asname or alias.name: theirs[alias.name] for alias in node.names if alias.name in theirs}
        for statement in self._top_level():
            if isinstance(statement, ast.Assign):
                found |= self._evaluate(statement)
        before = len(self.constants)
        imported = [alias.asname or alias.name for node in self.imports for alias in node.names]
        self.constants |= {
            name: value for name, value in found.items() if self.bound.count(name) == max(1, imported.count(name))
        }
        return len(self.constants) > before

    def find_dotted_constants(self, modules: Mapping[str, Mapping[str, Constant]], left_out: Collection[str]) -> None:
        for node in self.imports:
            for alias in node.names:
                name, local = f"{node.module}.{alias.name}", alias.asname or alias.name
                if name not in modules or self.bound.count(local) > 1 or local in self.in_f_strings:
                    continue
                uses = [use for use in self.nodes if isinstance(use, ast.Attribute) and ast.unparse(use.value) == local]
                found = {use: modules[name][use.attr] for use in uses if use.attr in modules[name]}
                self.dotted |= found.items()
                if found and len(found) == sum(use.id == local for use in self.variables):
                    self._spent_imports.add(local)
                elif name in left_out:
                    unknown = [f"{use.attr} (line {use.lineno})" for use in uses if use not in found]
                    raise Refusal(f"{name} has no {', '.join(unknown)}")

    def _evaluate(self, node: ast.Assign) -> dict[str, Constant]:
        targets = [name.id for target in node.targets for name in self.names(target)]
        match node:  # a route, whose name would clash with its class's in a bundle
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=str(route))):
                if route.startswith("firmware.") and route.endswith(f".{name}"):
                    return {name: route}
        if not all(name.isupper() for name in targets):
            return {}
        if not all(isinstance(part, _ARITHMETIC) for part in ast.walk(node.value)):
            return {}
        if not all(name.id == "range" or name.id in self.constants for name in self.names(node.value)):
            return {}
        values: dict[str, Constant] = {}
        exec(compile(ast.Module([node], []), "<constant>", "exec"), dict(self.constants), values)
        return {name: value for name, value in values.items() if _is_small(value)}

    def write_out_constants(self, needed: set[str]) -> None:
        """A constant whose name is `needed` is still defined and imported."""
        spare = self.constants.keys() - needed | self._spent_imports
        unused = self.constants.keys() - self.in_f_strings  # whatever other modules need, this one need not import
        for use, value in self.dotted.items():
            self._write_out(use, value)
        for imported in self.imports:
            kept = [
                ast.unparse(alias) for alias in imported.names if (alias.asname or alias.name) not in spare | unused
            ]
            if len(kept) < len(imported.names):
                nothing = "pass" if imported.col_offset else ""
                self.replace(imported, f"from {imported.module} import {','.join(kept)}" if kept else nothing)
        for node in self._top_level():
            if (
                isinstance(node, ast.Assign)
                and {name.id for name in self.names(node, ast.Store) or [ast.Name("")]} <= spare
            ):
                self.replace(node, "pass" if node.col_offset else "")
                continue
            for name in self.names(node, ast.Load):
                if name.id in self.constants and name.id not in self.in_f_strings:
                    self._write_out(name, self.constants[name.id])

    def shorten_locals(self, keywords: set[str]) -> None:
        outer = {*dir(builtins), *bindings(self.tree), *self.in_f_strings, "self"}
        functions, blocks = [], list(self.tree.body)
        for node in blocks:
            if isinstance(node, ast.ClassDef):
                blocks += node.body
            elif isinstance(node, ast.FunctionDef):
                functions.append(node)
            else:
                outer |= {name.id for name in self.names(node, ast.Store)}
        for function in functions:
            parameters = [node for node in ast.walk(function) if isinstance(node, ast.arg)]
            names = self.names(function)
            kept = outer | {node.arg for node in parameters if node.arg in keywords}
            own = {node.arg for node in parameters} | {name.id for name in self.names(function, ast.Store)}
            taken = own | {name.id for name in names} | outer
            long = sorted(name for name in own - kept if len(name) > 1)
            short = dict(zip(long, (letter for letter in _SHORT_NAMES if letter not in taken)))
            for place, old in [(node, node.arg) for node in parameters] + [(name, name.id) for name in names]:
                if old in short:
                    self.replace(place, short[old])

    def _write_out(self, node: ast.expr, value: Constant) -> None:
        needs_brackets = not isinstance(value, int) or value < 0 or self.text.startswith(b".", self.end(node))
        self.replace(node, f"({value!a})" if needs_brackets else f"{value!a}")
