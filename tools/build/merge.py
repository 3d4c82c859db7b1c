"""Writes each bundle of modules as one. Its imports come first, and then each module as a function that runs once.

So each module's code is a part of its own in the compiled file, and tracebacks.py can give it back its line numbers.
"""

import ast
import re
from dataclasses import dataclass

from .source import Source, module_name
from .strip import STRING

_PART = "__main__"  # a name that costs no heap, and that no module binds
_STRING_OR_LINE_END = re.compile(STRING + rb"|\w+|\n", re.DOTALL)


@dataclass(frozen=True)
class Part:
    name: str  # for tracebacks
    lines_before: int


def imported_by_name(files: dict[str, bytes]) -> dict[str, bytes]:
    """Turns `module.name` into `name` where that means the same. A module that is held as one cannot be merged."""
    sources = {module_name(path): Source(code) for path, code in files.items()}
    for source in sources.values():
        taken = {name.id for name in source.variables} | set(source.bound)
        for node in (node for node in source.imports if node in source.tree.body):
            statements, kept = [], []
            for alias in node.names:
                module = f"{node.module}.{alias.name}"
                uses = _only_reads(source, alias.asname or alias.name) if module in sources else []
                names = {use.attr for use in uses}
                if not names or names & taken or any(sources[module].bound.count(name) != 1 for name in names):
                    kept.append(ast.unparse(alias))
                    continue
                taken |= names
                statements.append(f"from {module} import {','.join(sorted(names))}")
                for use in uses:
                    source.replace(use, use.attr)
            if statements:
                rest = [f"from {node.module} import {','.join(kept)}"] if kept else []
                source.replace(node, ";".join(statements + rest))
    return {path: source.edited() for path, source in zip(files, sources.values())}


def _only_reads(source: Source, local: str) -> list[ast.Attribute]:
    """Each `local.name`, or nothing if `local` is also used in some other way."""
    uses = [
        use
        for use in source.nodes
        if isinstance(use, ast.Attribute) and isinstance(use.value, ast.Name) and use.value.id == local
    ]
    reads = sum(isinstance(use.ctx, ast.Load) for use in uses)
    is_plain = reads == sum(name.id == local for name in source.variables) and source.bound.count(local) == 1
    return uses if is_plain and local not in source.in_f_strings else []


def merged(files: dict[str, bytes], bundles: dict[str, list[str]]) -> tuple[dict[str, bytes], dict[str, list[Part]]]:
    """The files that are left, and each bundle's parts by its path."""
    paths = {module_name(path): path for path in files}
    heads = {module: head for head, members in bundles.items() for module in members}
    left, parts = {}, {}
    for module, path in paths.items():
        if module in bundles:
            members = {member: files[paths[member]] for member in bundles[module]}
            left[path], parts[path] = _joined(module, members, heads)
        elif module not in heads:
            left[path] = redirected(files[path], heads)
    return left, parts


def redirected(code: bytes, heads: dict[str, str]) -> bytes:
    """Code from outside the bundles, with its imports and routes leading to them."""
    source = Source(code)
    _redirect(source, heads, "")
    return source.edited()


def _redirect(source: Source, heads: dict[str, str], own: str) -> list[tuple[str, str]]:
    """From a part of the bundle `own` it also takes the top level's imports, and returns each one's module and name."""
    hoisted = []
    for node in source.nodes:
        is_hoisted = own and node in source.tree.body
        match node:
            case ast.ImportFrom(module=str(module), names=aliases) if heads.get(module) == own:
                copies = [f"{alias.asname}={alias.name}" for alias in aliases if alias.asname]
                source.replace(node, ";".join(copies) or "pass")
            case ast.ImportFrom(module=str(module), names=aliases) if is_hoisted:
                hoisted += [(heads.get(module, module), ast.unparse(alias)) for alias in aliases]
                source.replace(node, "pass")
            case ast.Import(names=aliases) if is_hoisted:
                hoisted += [("", ast.unparse(alias)) for alias in aliases]
                source.replace(node, "pass")
            case ast.ImportFrom(module=str(module), names=aliases) if module in heads:
                source.replace(node, f"from {heads[module]} import {','.join(map(ast.unparse, aliases))}")
            case ast.Constant(value=str(route)) if (module := route.rpartition(".")[0]) in heads:
                source.replace(node, repr(heads[module] + route.removeprefix(module)))
    return hoisted


def _joined(head: str, members: dict[str, bytes], heads: dict[str, str]) -> tuple[bytes, list[Part]]:
    imports: dict[str, dict[str, None]] = {}
    body, parts = b"", []
    for module, code in members.items():
        source = Source(code)
        for origin, alias in _redirect(source, heads, head):
            imports.setdefault(origin, {})[alias] = None
        for name in source.variables:
            if name.id == "__file__" and module != head:
                source.replace(name, f"(__file__.rpartition('/')[0]+'/{module.rpartition('.')[2]}.mpy')")
        body += f"def {_PART}():\n global {','.join(sorted(source.globals()) or [_PART])}\n".encode()
        parts.append(Part(_short_name(module, source), 1 + body.count(b"\n")))
        indented = _STRING_OR_LINE_END.sub(lambda token: b"\n " if token[0] == b"\n" else token[0], source.edited())
        body += b" " + indented + f"\n{_PART}()\n".encode()
    first = [f"from {origin} " * bool(origin) + f"import {','.join(names)}" for origin, names in imports.items()]
    return ";".join(first).encode() + b"\n" + body + f"del {_PART}\n".encode(), parts


def _short_name(module: str, source: Source) -> str:
    """The file's name, as a class spells it if there is such a class, because that is on the heap anyway."""
    leaf = module.rpartition(".")[2]
    classes = [node.name for node in source.tree.body if isinstance(node, ast.ClassDef)]
    return next((name for name in classes if name.lower() == leaf.replace("_", "")), leaf)
