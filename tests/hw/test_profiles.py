import ast
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from firmware import device as interface
from tools.boards import BOARDS, VARIANTS, profiles
from tools.errors import Refusal
from tools.paths import BOARD_ROOT
from tools.sim.runtime import STANDARD_MODULES

every_board = pytest.mark.parametrize("board", BOARDS)
STUBS = Path(sys.prefix, "board-stubs", "board_definitions")
PIN = re.compile(r"^(\w+): microcontroller.Pin  # (\w+)", re.MULTILINE)
every_image = pytest.mark.parametrize(
    "board", {board.circuitpython_id: board for board in VARIANTS}.values(), ids=lambda board: board.circuitpython_id
)


def stub(board):
    if not STUBS.is_dir():
        pytest.skip("circuitpython-stubs is not installed: `make types` does that")
    return (STUBS / board.circuitpython_id / "__init__.pyi").read_text("utf-8")


def members(*protocols):
    return {name for kind in protocols for name in [*vars(kind), *kind.__annotations__] if not name.startswith("_")}


@every_board
def test_the_device_meets_the_interface(bare, board):
    device, facts = bare(board).device, BOARDS[board]
    kind = (
        [interface.InkPanel] if facts.eink else [interface.ColourPanel, *[interface.AdjustablePanel] * bool(facts.pico)]
    )
    for thing, names in (
        (device, members(interface.Device)),
        (device.keys, members(interface.Keys)),
        (device.panel, members(interface.Panel, *kind)),
    ):
        assert [name for name in names if not hasattr(thing, name)] == []
    assert (device.board, device.chip, device.buttons, device.problems) == (board, facts.chip, facts.buttons, [])
    assert (device.panel.width, device.panel.height) == facts.size
    dims = "backlight" in facts.model.wires and "backlight" not in facts.model.no_timer
    assert (device.panel.eink, device.has_backlight) == (facts.eink, dims)
    assert device.adjustable is (device.panel if facts.pico and not facts.eink else None)


@every_image
def test_every_pin_is_one_that_circuitpython_gives_the_board(board):
    """A profile can only use the simulator's names, so this holds it to the real ones."""
    real = dict(PIN.findall(stub(board)))
    assert board.model.pins.items() <= real.items()
    for other in Path(sys.prefix).glob(f"board-stubs-*/board_definitions/{board.circuitpython_id}/__init__.pyi"):
        assert board.model.pins.items() <= dict(PIN.findall(other.read_text("utf-8"))).items(), other


@every_image
def test_every_module_is_one_that_the_board_has(bare, board):
    real = re.search(r"Included modules: (.*)", stub(board))[1].split(", ")
    unlisted = {"gc", "micropython", "__future__"}  # part of the interpreter
    modules = bare(board.id, circuitpython_id=board.circuitpython_id).runtime.modules
    assert {*modules, *STANDARD_MODULES} - unlisted <= set(real)
    assert ("alarm" in modules) == ("alarm" in real)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"RP2040"', '"RP2041"', "'RP2041' is not one of RP2040"),
        ('"st7789"', '"st7798"', "'st7798' is not one of st7789"),
        ("speaker =", "speeker =", "'speeker' is not one of"),
        ("heap_kb =", "heap =", "'heap'"),
        ('"AUDIO GPIO11"', '"board AUDIO GPIO11"', "speaker must be like"),
        ("speaker =", 'link_tx = "TX GPIO0"\nspeaker =', r"link_tx, link_rx and \[cable\] go together"),
        ("[wires]", "[wire]", "does not give 'wires'"),
        ("[wires]", "[wires", "cannot be read"),
        ("name =", 'circuitpython_id = "other.one"\nname =', "file name other_one.py"),
    ],
)
def test_a_mistake_in_a_profiles_facts_is_named(tmp_path, right, wrong, cause):
    path = tmp_path / "pimoroni_picosystem.py"
    path.write_text((profiles.FOLDER / path.name).read_text("utf-8").replace(right, wrong, 1), "utf-8")
    with pytest.raises(Refusal, match=f"pimoroni_picosystem.py.*{cause}"):
        profiles.handheld(path, profiles.facts_in(path))


@every_board
def test_only_this_boards_drivers_stay_loaded(bare, board):
    never_shipped = ("firmware.device", "firmware.typedefs")
    modules = {name: each for name, each in bare(board).runtime.loader.modules.items() if name not in never_shipped}
    assert not [name for name in modules if not re.fullmatch(r"hw(\.(?!boards)\w+)?", name)]
    assert ("hw.ink" in modules) != ("hw.colour" in modules)
    statements = 0
    for module in modules.values():
        with open(module.__file__, encoding="utf-8") as source:
            statements += sum(isinstance(node, ast.stmt) for node in ast.walk(ast.parse(source.read())))
    assert statements < 510


def test_a_board_with_no_profile_is_named(bare):
    handheld = bare("picosystem")
    runtime = handheld._start_runtime()  # as the code that opens the device runs only once
    runtime.modules["board"].board_id = "some_other.board"
    with pytest.raises(RuntimeError, match="hw/boards/some_other_board.py is missing"):
        runtime.loader.load("hw").open_device()


def test_each_boot_has_its_own_seed(bare):
    handheld, seeds = bare("picosystem", seed=5), []
    for _ in range(5):
        seeds.append(handheld.device.seed)
        handheld.power_cycle()
    assert seeds[0] == 5 and len(set(seeds)) == 5 and max(seeds) < 1 << 30


def test_autoreload_is_off_only_while_the_game_runs(bare):
    runtime = bare("pybadge").runtime
    assert runtime.modules["supervisor"].runtime.autoreload is False
    runtime.finish()
    assert runtime.modules["supervisor"].runtime.autoreload is True


def test_boot_py_leaves_the_drive_and_the_console_alone():
    disabled = []

    def import_module(name, *_):
        return SimpleNamespace(disable=lambda: disabled.append(name))

    exec((BOARD_ROOT / "boot.py").read_text(), {"__builtins__": {"__import__": import_module}})
    assert disabled == ["usb_hid", "usb_midi"]
