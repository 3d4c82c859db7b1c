"""The benchmarks' own programs run on a built drive, whose names change with every edit of the firmware."""

import ast

import pytest

from tools.build.contents import program
from tools.dev.bench import coach, endings, floors, play, solver, thinking
from tools.dev.bench.board import as_built

PROGRAMS = {
    "coach": coach._PROGRAM,
    "endings": endings._PROGRAM.format(lines=[]).encode(),
    "thinking": thinking._PROGRAM.format(level=10, cases=[]).encode(),
    "floors": floors._LEAST + floors._ANSWERING,
    "displayio": floors._DISPLAYIO + floors._ANSWERING,
    "weighing": play._WEIGHING_CODE,
    "failing": play._FAILING_CODE,
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_no_two_variables_of_a_program_become_one(name):
    assert as_built(PROGRAMS[name])


def test_two_variables_that_would_become_one_are_named():
    short = program().short_names
    one, other, *_ = sorted(name for name in short if short[name] == short["canvas"])
    assert as_built(f"def f():\n {one} = 1\ndef g():\n {other} = 2".encode())
    with pytest.raises(ValueError, match=f"gives {one} and {other} the same short name"):
        as_built(f"def f({one}):\n return {other}".encode())


def test_the_solvers_program_needs_no_name_that_the_build_shortens():
    nodes = list(ast.walk(ast.parse(solver._PROGRAM)))
    needed = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    needed |= {node.name for node in nodes if isinstance(node, ast.alias)}
    assert "boards" in needed and not needed & program().short_names.keys()
