"""Opens the art for a panel, as tools/dev/art/pack.py writes it, and works out the measures that all screens share."""

import struct
from array import array

from firmware.device import ColourPanel, InkPanel, Panel
from firmware.text import FOLDER
from firmware.typedefs import BufferedReader
from firmware.ui.canvas import GLYPHS, Art, Canvas, Font
from firmware.ui.sprites import KEY

# Each set of art, and the least width and height that it needs.
_COLOUR_SETS = (
    "huge 480 320  huge-tall 320 480  wide 320 240  tall 240 320  large 240 240  "
    "short 240 135  slim 135 240  small 160 128  tiny 128 128"
)
_INK_SETS = "ink-large 400 300  ink-square 264 176  ink 296 128  ink-narrow 250 122"


def _read(file: BufferedReader, layout: str) -> tuple[int, ...]:
    return struct.unpack(layout, file.read(struct.calcsize(layout)))


def _font(file: BufferedReader, panel: Panel) -> Font:
    font = Font()
    font.height, bits, largest, size = _read(file, "<4H")
    font.widths, font.tops, font.bottoms = file.read(GLYPHS), file.read(GLYPHS), file.read(GLYPHS)
    font.starts = array("H", file.read(2 * GLYPHS))
    if bits == 1:
        font.bitmap = panel.new_bitmap(largest, 1, 256)
    font.pixels = memoryview(font.bitmap or bytearray(largest))
    font.place = file.seek(size, 1) - size
    return font


def art_files(width: int, height: int, eink: bool) -> list[str]:
    """Those that would do for a panel, best first. The build chooses among them, and the first on the drive is used."""
    sets = (_INK_SETS if eink else _COLOUR_SETS).split()
    fitting = [sets[at] for at in range(0, len(sets), 3) if int(sets[at + 1]) <= width and int(sets[at + 2]) <= height]
    return ["art/" + name + end for name in fitting for end in (".bin", "-lean.bin")]


def _open_first(paths: list[str]) -> BufferedReader:
    for path in paths:
        try:
            return open(FOLDER + path, "rb")
        except OSError:
            pass
    raise OSError("the drive has no art for this panel: run nine flash again")


def canvas_for(panel: ColourPanel | InkPanel) -> Canvas:
    art = Art()
    art.file = file = _open_first(art_files(panel.width, panel.height, panel.eink))
    family_count, colour_count = _read(file, "<HH")
    file.seek(4 + 12 * family_count)  # past their names
    art.families = [_read(file, "<HHii") for _ in range(family_count)]
    art.colours = _read(file, f"<{colour_count}H")
    c = Canvas(art)
    c.width, c.height, c.tinted = panel.width, panel.height, not panel.eink
    c.gap, c.margin, c.stroke, c.top, footer, c.least_row, c.most_row = file.read(7)
    [art.solid] = _read(file, "<i")
    font = _font(file, panel)
    art.fonts = (font, _font(file, panel))
    c.line, c.capital = font.height + font.height // 6, font.bottoms[ord("H") - 32]
    c.bottom, c.edge = c.height - footer, 2 * c.gap - 1
    c.note_y = c.bottom - c.line
    c.label_width = 2 * c.size(KEY)[0] + c.gap if panel.eink else 0
    return c
