"""What the build does to spare the board's heap must not change what the code does."""

import inspect
import re

import pytest

from tests.engine.test_public_names import EXPORTS, MANUAL, PARAMETERS
from tools.build.bytecode import MICROPYTHON_MARK, compile_modules
from tools.build.contents import _program, drive_files, program
from tools.build.short_names import ENGINE_API
from tools.dev.wasm.runner import run
from tools.errors import Refusal

SOURCES = {
    "code.py": b"from firmware.main import begin\n",
    "firmware/main.py": b"""from firmware.deep.child import report
def begin(outside):
    return report(outside)
""",
    "firmware/deep/base.py": b"""ONE, TWO = range(1, 3)
_TEN = TWO * 5
def helper(amount): return amount + 1
class Base:
    declared: int
    _own = _TEN
    def _double(self, number): return number * TWO
    def by(self, *values): return "by" * len(values)
    def pace(self, ms): return ms
    def figures(self): return self._double(self._own), self.by(1, 2, 3), self.pace(7), self.declared
""",
    "firmware/deep/child.py": b"""import sys
from firmware.deep import base
from firmware.deep.base import Base
from firmware.text import words
class Child(Base):
    _mine, in_text, modules, eink = -base.ONE, 5, "own", "not e-ink"
    def _negate(self, amount): return amount * self._mine
    def fail(self):
        raise KeyError
def report(outside):
    from firmware.deep.base import TWO
    child = Child()
    child.declared = base.helper(TWO)
    module, name = "firmware.deep.far.Far".rsplit(".", 1)
    __import__(module)
    far = getattr(sys.modules[module], name)().whereabouts
    print(child.figures(), child._negate(3), f"{child.in_text}", child.modules, child.eink, far, words.HELLO)
    print(outside.append(4), outside)
    child.fail()
""",
    "firmware/deep/far.py": b"class Far:\n    whereabouts = 'far'\n",
}


def on_micropython(files, script, folder):
    for name, code in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(MICROPYTHON_MARK + code[1:] if name.endswith(".mpy") else code)
    return run(script, folder, 200).output


def test_the_compiled_code_gives_the_same_results_and_names_the_functions_that_failed(tmp_path):
    files = _program(tuple(SOURCES.items()), (("HELLO", 77),)).files
    assert all(code.startswith(b"C\x06") for name, code in files.items() if name != "code.py")
    gone = (b"TWO", b"_double", b"_negate", b"amount", b"helper", b"declared", b"whereabouts", b"deep")
    assert not any(name in b"".join(files.values()) for name in gone)
    output = on_micropython(files, "from firmware.main import begin; begin([])", tmp_path)
    assert output.startswith("(20, 'bybyby', 7, 3) -3 5 own not e-ink far 77\nNone [4]\n")
    assert output.endswith('line 12, in Child\n  File "main", line 9, in Child\nKeyError: \n')


def test_a_word_that_does_not_exist_is_refused():
    with pytest.raises(Refusal, match=r"child.py: firmware.text.words has no HELLO \(line 17\)"):
        _program(tuple(SOURCES.items()), (("GOODBYE", 1),))


def test_the_engine_keeps_its_public_names_on_a_drive(tmp_path):
    manual = MANUAL.read_text()
    parameters = {name for function, _ in PARAMETERS for name in inspect.signature(function).parameters}
    public = set(re.findall(r"`(?:match|race|board)\.(\w+)", manual)).union(parameters, *EXPORTS.values())
    assert {name for name in public if len(name) > 1 and not name[0].isupper()} - {"self"} <= ENGINE_API
    examples = "\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    expected = []
    exec(examples, {"print": lambda *values: expected.append(" ".join(map(str, values)) + "\n")})
    assert on_micropython(drive_files("pybadge"), examples, tmp_path) == "".join(expected)


def test_no_module_takes_the_name_of_a_folder_or_of_one_that_circuitpython_has(pytestconfig):
    stubs = pytestconfig.rootpath / ".venv" / "board-stubs"
    taken = {path.name.removesuffix("-stubs") for path in stubs.glob("*-stubs")} | {"code", "engine", "hw"}
    taken |= {name.split("/")[1] for name in drive_files("pybadge") if name.count("/") > 1}
    flat = list(program().flat_names.values())
    assert len(set(flat)) == len(flat) > 50 and not taken & set(flat)


def test_code_py_stays_source():
    assert compile_modules({"code.py": b"import hw\n"}) == {"code.py": b"import hw\n"}


def test_python_that_a_board_lacks_is_refused():
    with pytest.raises(Refusal, match="hw/new.py is not Python that a board can run.*line 2"):
        compile_modules({"hw/new.py": b"\nx = [*range(3), 4]\n"})
