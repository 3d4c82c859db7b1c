"""The engine gives the same results on a 32-bit MicroPython, in a heap smaller than any board has."""

from pathlib import Path

import pytest

from tests.engine import replay, transcript
from tools.dev.wasm.runner import run
from tools.paths import BOARD_ROOT


@pytest.mark.parametrize(
    "module, function, heap_kb",
    [(transcript, "lines", 80), (replay, "lives", 80), (replay, "coach", 80), (replay, "tiles", 64)],
)
def test_micropython_agrees_with_cpython(module, function, heap_kb):
    script = Path(module.__file__).read_text() + f"\nfor line in {function}(): print(line)"
    result = run(script, BOARD_ROOT, heap_kb)
    assert result.status == 0, result.output[-1000:]
    expected = list(getattr(module, function)())
    assert len(expected) > 100 and result.output.splitlines() == expected


def test_random_numbers_need_no_heap():
    script = """
import micropython
from engine import Rng
def draw(rng, cards):
    micropython.heap_lock()
    for _ in range(500):
        rng.shuffle(cards)
        rng.next_seed()
    micropython.heap_unlock()
    print(sorted(cards) == list(range(36)))
draw(Rng(0x3FFFFFFF), list(range(36)))
"""
    assert run(script, BOARD_ROOT, 32).output == "True\n"
