"""Gives each module's private names the same few short ones, _0, _1 and so on, as a board never frees a name."""

import ast
import re
from collections import Counter
from functools import cache

from .shrink import module_name
from .strip import STRING

_PRIVATE = rb"(?<!\w)_[A-Za-z]\w*"
_STRING_OR_WORD = re.compile(STRING + rb"|\w+", re.DOTALL)


def share_private_names(files: dict[str, bytes]) -> dict[str, bytes]:
    """A name is changed only if it is in one module, in no string, and is no attribute of anything but `self`."""
    paths = {module_name(path): path for path in files}
    found = {path: set(re.findall(_PRIVATE, code)) for path, code in files.items()}
    kept = {name for name, count in Counter(name for names in found.values() for name in names).items() if count > 1}
    for code in files.values():
        strings = b" ".join(token for token in _STRING_OR_WORD.findall(code) if token[-1:] in b"'\"")
        kept.update(re.findall(_PRIVATE, strings), re.findall(rb"(?<!\bself)\.(" + _PRIVATE + rb")", code))

    @cache
    def numbers(path: str) -> range:
        """They start after those of any module that it inherits from, as one object holds the attributes of both."""
        start = max((numbers(paths[base]).stop for base in _base_modules(files[path]) if base in paths), default=0)
        return range(start, start + len(found[path] - kept))

    def renamed(path: str) -> bytes:
        short = {name: b"_%d" % number for name, number in zip(sorted(found[path] - kept), numbers(path))}
        return _STRING_OR_WORD.sub(lambda token: short.get(token[0], token[0]), files[path])

    return {path: renamed(path) for path in files}


def _base_modules(code: bytes) -> set[str]:
    nodes = list(ast.walk(ast.parse(code)))
    bases = {ast.unparse(base) for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases}
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return {node.module or "" for node in imports if bases & {alias.asname or alias.name for alias in node.names}}
