"""Writes `a, b = x, y` as `a = x; b = y`, where that means the same.

With four or more values, a board builds a tuple only to take it apart, which is slow and leaves garbage. With fewer
it shuffles its stack. So the split form is shorter and quicker too.
"""

import ast
from collections.abc import Iterator

from .source import Source

_SCOPES = (ast.FunctionDef, ast.Lambda, ast.GeneratorExp, ast.ClassDef)
_PLAIN = (ast.Name, ast.Constant)


def one_by_one(text: bytes) -> bytes:
    source = Source(text)
    for function in source.nodes:
        if isinstance(function, ast.FunctionDef):
            shared = _shared_names(function)
            for statement in _statements(function):
                match statement:
                    case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                        is_starred = any(isinstance(each, ast.Starred) for each in targets + values)
                        if len(targets) == len(values) and statement.lineno == statement.end_lineno and not is_starred:
                            runs = [
                                _written(source, targets[run], values[run]) for run in _runs(targets, values, shared)
                            ]
                            source.replace(statement, ";".join(runs))
    return source.edited()


def _statements(parent: ast.AST) -> Iterator[ast.AST]:
    """Not those in a `try` or a `with`, which could see an assignment that an error had stopped half-way."""
    for child in ast.iter_child_nodes(parent):
        if not isinstance(child, (*_SCOPES, ast.Try, ast.With, ast.expr)):
            yield child
            yield from _statements(child)


def _shared_names(function: ast.FunctionDef) -> set[str]:
    """The variables that a call could read."""
    inside = list(ast.walk(function))[1:]
    declared = {name for node in inside if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
    return declared | {name.id for node in inside if isinstance(node, _SCOPES) for name in Source.names(node)}


def _runs(targets: list[ast.expr], values: list[ast.expr], shared: set[str]) -> Iterator[slice]:
    first = 0
    for end in range(1, len(targets) + 1):
        if all(_is_unseen(target, value, shared) for target in targets[first:end] for value in values[end:]):
            yield slice(first, end)
            first = end


def _is_unseen(target: ast.expr, value: ast.expr, shared: set[str]) -> bool:
    """Whether a value is the same, and can do the same, after this target has been set."""
    stored = {name.id for name in Source.names(target, ast.Store)}
    if stored & {name.id for name in Source.names(value)}:
        return False
    is_own_variable = isinstance(target, ast.Name) and target.id not in shared
    return is_own_variable or isinstance(value, _PLAIN)


def _written(source: Source, targets: list[ast.expr], values: list[ast.expr]) -> str:
    sides = (
        [source.text[source.start(each) : source.end(each)].decode() for each in side] for side in (targets, values)
    )
    return "=".join(",".join(f"({part})" for part in side) for side in sides)
