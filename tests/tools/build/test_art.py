import shutil
from pathlib import Path

import numpy as np
import pytest

from firmware.layouts import frame
from tools.build.art import LEAN_ROOM, art_files
from tools.dev.playtest.resized import Resized
from tools.errors import Refusal
from tools.paths import BOARD_ROOT

PANELS = {
    "tiny": (128, 160),
    "small": (160, 128),
    "slim": (170, 320),
    "short": (240, 135),
    "large": (280, 240),
    "tall": (240, 320),
    "wide": (320, 240),
    "huge-tall": (320, 480),
    "huge": (480, 320),
    "ink-narrow": (250, 122),
    "ink": (296, 128),
    "ink-square": (264, 176),
    "ink-large": (400, 300),
}


@pytest.mark.parametrize("name", PANELS)
def test_the_build_names_the_art_that_the_firmware_opens(name):
    size, eink = PANELS[name], name.startswith("ink")
    assert art_files(*size, eink) == {f"firmware/art/{name}.bin"}
    assert Resized("magtag" if eink else "picosystem", size).app.canvas.art.file.name.endswith(f"art/{name}.bin")
    [lean] = art_files(*size, eink, lean=True)
    assert (BOARD_ROOT / lean).stat().st_size <= LEAN_ROOM


def test_every_file_of_art_is_some_panels():
    used = [art_files(*size, name.startswith("ink"), lean) for name, size in PANELS.items() for lean in (False, True)]
    assert set().union(*used) == {f"firmware/art/{path.name}" for path in (BOARD_ROOT / "firmware" / "art").iterdir()}


def test_a_lean_drive_has_the_same_pictures_but_for_shades_on_edges(tmp_path, monkeypatch):
    [lean] = art_files(320, 240, False, lean=True)
    assert lean == "firmware/art/wide-lean.bin"
    handheld = Resized("picosystem", (320, 240), lean=True)
    app, full = handheld.app, np.asarray(Resized("picosystem", (320, 240)).picture(), int)
    drive = Path(tmp_path, "firmware", "art")
    drive.mkdir(parents=True)
    monkeypatch.setattr(frame, "open", lambda path, mode: (drive / Path(path).name).open(mode), raising=False)
    with pytest.raises(OSError, match="no art for this panel"):
        frame.canvas_for(handheld.device.panel)
    shutil.copy(BOARD_ROOT / lean, drive)
    app.painter.art = frame.canvas_for(handheld.device.panel).art
    app.painter.show(app.controls.picture(), True)
    app.painter.art.file.close()
    assert np.abs(np.asarray(handheld.picture(), int) - full).mean() < 1


@pytest.mark.parametrize(("size", "eink"), [((127, 240), False), ((160, 80), False), ((200, 200), True)])
def test_a_panel_that_is_too_small_is_refused_by_its_size(size, eink):
    with pytest.raises(Refusal, match=f"{size[0]}x{size[1]}"):
        art_files(*size, eink)
