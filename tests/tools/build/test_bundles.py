"""Modules that share a file must do what they did apart, and a traceback must still lead to the source."""

import ast
import subprocess
import sys

import pytest

from tests.tools.build.test_bytecode import on_micropython
from tests.tools.drives import fill
from tools.build import mpy
from tools.build.bundles import _COMPANIONS, choose_bundles
from tools.build.contents import _program, _sources, program
from tools.build.flat_modules import imported_as
from tools.build.source import module_name
from tools.paths import BOARD_ROOT

BEGIN = "from firmware.main import begin; begin()"


def sources(**modules):
    files = {f"firmware/{name}.py": code.encode() for name, code in modules.items()}
    return files | {"code.py": b"from firmware.main import begin\n"}


def built_and_run(files, folder):
    built = _program(tuple(files.items()), ())
    return built, on_micropython(built.files, BEGIN, folder)


def on_cpython(files, folder):
    return subprocess.check_output([sys.executable, "-SE", "-c", BEGIN], cwd=fill(folder, files), text=True)


def test_only_modules_that_the_same_starts_load_share_a_file():
    files = sources(
        main="def begin():\n    from firmware.one import first\n    return 'firmware.two.Two'\n",
        one="from firmware.own import mine\nfrom firmware.both import ours\nfirst = mine, ours\n",
        two="from firmware.both import ours\nclass Two: pass\n",
        own="mine = []\n",
        both="ours = []\n",
    )
    assert choose_bundles(files, ()) == {"firmware.one": ["firmware.own", "firmware.one"]}
    assert choose_bundles(files, ["firmware.own"]) == {}


@pytest.mark.parametrize(
    ("helper", "is_bundled"),
    [
        ("def tell(): return 'plain'\n", True),
        ("from os import sep as mark\ndef tell(): return '''two\nlines''' + mark\n", True),
        ("count = 0\ndef tell():\n    global count\n    count += 1\n    return count\n", True),
        ("seen = [n for n in range(3)]\ndef tell(): return seen\n", True),
        ("kept = ['theirs']\ndef tell(): return kept\n", False),  # main has a `kept` too
        ("def len(thing): return -1\ndef tell(): return len('')\n", False),  # and uses the built-in
        ("def tell(): return 'tell' in str(globals()) or True\n", False),
    ],
)
def test_a_bundle_does_what_its_modules_did(tmp_path, helper, is_bundled):
    main = "from firmware.helper import tell\nkept = ['mine']\ndef begin(): print(tell(), tell(), kept, len(kept))\n"
    files = sources(main=main, helper=helper)
    built, output = built_and_run(files, tmp_path / "built")
    assert output == on_cpython(files, tmp_path / "source")
    assert ("firmware.helper" in built.bundled_in) == is_bundled


def test_a_module_that_is_written_to_stays_one(tmp_path):
    main = "from firmware import helper, other\ndef begin(): helper.level = 2; print(helper.tell(), other.far())\n"
    files = sources(main=main, helper="level = 1\ndef tell(): return level\n", other="def far(): return 'far'\n")
    built, output = built_and_run(files, tmp_path)
    assert output == "2 far\n" and set(built.bundled_in) == {"firmware.main", "firmware.other"}


def test_jumps_and_lines_survive_a_new_order_of_names(tmp_path):
    """With over 128 names some need a second byte, so each branch changes length, across the reach of a short jump."""
    names = "".join(f"class Name{n}: worth = {n}\n" for n in range(150))
    branches = "".join(
        f"""
def walk{size}(*, skip, by=1):
    for n in range(5):
        try:
            if n == skip: continue
            while n % 3:
                yield {" + ".join(f"Name{149 - n}.worth" for n in range(size))} + (lambda: n * by)()
                n += 1
            if n > 5: break
        finally:
            yield "and {{}}".format(n)
"""
        for size in range(5, 32)
    )
    calls = "".join(f"    print(list(walk{size}(skip=2)))\n" for size in range(5, 32))
    helper = f"{names}{branches}def tell():\n{calls}" + "\n" * 2100 + "def fail(): raise KeyError\n"
    main = (
        "from firmware.helper import tell, fail\ndef begin(last=int):\n    tell()\n    last()\ndef end(): begin(fail)\n"
    )
    files = sources(main=main, helper=helper)
    files["code.py"] = b"from firmware.main import begin, end\n"
    built, output = built_and_run(files, tmp_path / "built")
    assert output == on_cpython(files, tmp_path / "source") and output.count("\n") == 27
    failure = on_micropython(built.files, "from firmware.main import end; end()", tmp_path / "built")
    assert failure.endswith(f"line {helper.count(chr(10))}, in helper\nKeyError: \n")


def test_only_words_stay_names(tmp_path):
    built, output = built_and_run(sources(main="def begin(): print('a {}'.format('word'), 1, sep='--')\n"), tmp_path)
    module = mpy.read(built.files["firmware/main.mpy"])
    assert output == "a word--1\n"
    assert "word" in module.names and "a {}" not in module.names and mpy.string("a {}") in module.constants


def test_a_compiled_file_is_written_as_it_was_read():
    compiled = [data for path, data in program().files.items() if path.endswith(".mpy")]
    assert len(compiled) > 50 and all(mpy.write(mpy.read(data)) == data for data in compiled)


def test_a_traceback_from_any_raise_names_its_file_and_function_and_in_hw_its_line():
    built, lines, checked = program(), {}, 0
    for path, data in built.files.items():
        module = mpy.read(data) if path.endswith(".mpy") else None
        for code in module.code.walk() if module else ():
            place = imported_as(path.removesuffix(".mpy") + ".py"), module.names[code.name]
            lines.setdefault(place, set()).update(line for _, line in code.lines)
    for path, code in _sources(BOARD_ROOT).items():
        name = module_name(path)
        head = built.bundled_in.get(name, name)
        file, leaf = (
            built.flat_names.get(head, head).removeprefix("firmware."),
            name.rpartition(".")[2].replace("_", ""),
        )
        parts = [part for each, part in lines if each == file]
        own = [part for part in parts if name not in built.bundled_in or str(part).lower().replace("_", "") == leaf]
        nodes = ast.walk(ast.parse(code)) if path.endswith(".py") and "/" in path else ()
        for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
            for node in (node for node in ast.walk(function) if isinstance(node, ast.Raise)):
                checked += 1
                span = {*range((node if path.startswith("hw/") else function).lineno, node.end_lineno + 1)}
                assert any(lines[file, part] & span for part in own), (path, node.lineno)
    assert checked > 40


@pytest.mark.parametrize("names", _COMPANIONS)
def test_companions_share_a_file(names):
    """If this fails, a module has gone, or two of them give one global name different meanings."""
    modules = [name if name.startswith(("hw", "engine")) else f"firmware.{name}" for name in names.split()]
    heads = {program().bundled_in.get(module) for module in modules}
    assert len(heads) == 1 and None not in heads
