"""Makes a traceback say `line 42, in Canvas` for line 42 of canvas.py, whatever bundle that is in.

A function's own name would say nothing, as the build has shortened it.
"""

from collections.abc import Sequence

from . import mpy
from .merge import Part


def point_to_sources(module: mpy.Module, parts: Sequence[Part]) -> None:
    for code in module.code.walk():
        code.name = 0  # the file's
    if parts:
        module.code.lines = []
    for part, body in zip(parts, module.code.children):
        if part.name not in module.names:
            module.names.append(part.name)
        for code in body.walk():
            code.name = module.names.index(part.name)
            code.lines = [(start, line - part.lines_before) for start, line in code.lines]


def keep_first_lines(module: mpy.Module) -> None:
    """A traceback then gives the line at which a function's work starts. The other lines take over 2 KB of heap."""
    for code in module.code.walk():
        code.lines = code.lines[:1]
