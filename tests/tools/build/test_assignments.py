import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.build.assignments import one_by_one

PROGRAM = """
class Box:
    x = y = 0
    @property
    def both(self): return self.x + self.y
g = 1
def read_g(): return g
def run():
    global g
    a, b, c = 2, 3, 5
    box, row, calls = Box(), [7, 11, 13], []
    def peek():
        calls.append(c)
        return c + box.x + row[0]
    {}
    return a, b, c, g, box.x, box.y, row, calls
"""
TARGETS = "a b c g box.x box.y row[0] row[a%3]".split()
VALUES = [*TARGETS, "17", "a+b", "peek()", "read_g()", "box.both", "(b:=19)", "a if c else b", "sum(a for _ in row)"]


def result(source):
    names = {}
    exec(source, names)
    return names["run"]()


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(TARGETS), st.sampled_from(VALUES)), min_size=2, max_size=5))
def test_an_assignment_means_the_same_however_it_is_split(pairs):
    source = PROGRAM.format(" = ".join(", ".join(side) for side in zip(*pairs))).encode()
    split = one_by_one(source)
    assert result(split) == result(source) and split.count(b"\n") == source.count(b"\n")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a,b,c=x,f(),x.y", "(a)=(x);(b)=(f());(c)=(x.y)"),
        ("a,b,c=b,a,1", "(a),(b)=(b),(a);(c)=(1)"),
        ("x.a,x.b=1,f()", "(x.a),(x.b)=(1),(f())"),
        ("a,*b=1,2", "a,*b=1,2"),
        ("with x:a,b=1,f()", "with x:a,b=1,f()"),
    ],
)
def test_it_is_split_only_where_nothing_could_tell(line, expected):
    assert one_by_one(f"def run():\n {line}\n".encode()).decode() == f"def run():\n {expected}\n"
