import numpy as np
import pytest

from tools.boards import BOARDS
from tools.sim import Handheld

INK = [board for board in BOARDS if BOARDS[board].eink]
COLOUR = [board for board in BOARDS if board not in INK]
DIMMING = [board for board in COLOUR if "backlight" in {*BOARDS[board].model.wires} - {*BOARDS[board].model.no_timer}]
RED, BLACK, WHITE = (248, 0, 0), (0, 0, 0), (255, 255, 255)


def show(handheld, paint, width):
    assert paint(handheld.device, width)
    while not handheld.device.panel.ready():
        handheld.wait(50)


@pytest.mark.parametrize("board", COLOUR)
def test_a_rectangle_lands_where_it_is_sent(bare, paint, board):
    handheld = bare(board)
    paint(handheld.device)
    assert handheld.picture().getbbox() == (0, 0, 30, 10) and handheld.picture().getpixel((0, 0)) == RED
    handheld.device.panel.send(101, 50, 3, 2, memoryview(b"\x07\xe0" * 6).cast("H"))
    assert np.argwhere(np.array(handheld.picture())[..., 1]).tolist() == [
        [y, x] for y in (50, 51) for x in (101, 102, 103)
    ]
    assert handheld.display.auto_refresh is False and handheld.display.root_group is None


@pytest.mark.parametrize("board", DIMMING)
def test_the_backlight_waits_for_a_picture(bare, paint, board):
    handheld = bare(board)
    handheld.device.set_brightness(40)
    handheld.device.nap(10)
    assert handheld.brightness == 0
    paint(handheld.device)
    assert handheld.brightness == 40
    handheld.device.set_brightness(250)
    assert handheld.brightness == 100


def test_a_backlight_that_cannot_dim_stays_on(bare, paint):
    handheld = bare("wio-terminal")
    assert handheld.brightness == 0
    paint(handheld.device)
    handheld.device.set_brightness(2)
    assert handheld.brightness == 100


def test_the_sprigs_panel_is_turned_back_for_the_console(bare):
    handheld = bare("sprig")
    assert handheld.machine.controller._order == 0x60
    handheld.runtime.finish()
    assert handheld.machine.controller._order == 0xC0


def test_part_of_a_picture_is_lit_at_the_next_nap(bare):
    handheld = bare("pico-st7789")
    handheld.device.panel.send(0, 0, 1, 1, memoryview(b"\xf8\0").cast("H"))
    assert handheld.brightness == 0
    handheld.device.nap(0)
    assert handheld.brightness == 100 and handheld.picture().getpixel((0, 0)) == RED


def test_the_console_is_lit_if_the_program_ends_before_drawing(bare):
    handheld = bare("pico-st7789")
    handheld.runtime.finish()
    assert handheld.brightness == 100 and not handheld.machine.controller.asleep


@pytest.mark.parametrize(("board", "megahertz"), [("pico-st7789", 75), ("pico-ili9341", 40), ("pico-st7735", 24)])
def test_a_pico_asks_for_the_spi_speed_of_its_controller(bare, board, megahertz):
    assert bare(board).display.bus.spi.frequency == megahertz * 1_000_000


@pytest.mark.parametrize("board", INK)
def test_a_picture_arrives_when_busy_ends(bare, paint, board):
    handheld = bare(board)
    panel = handheld.device.panel
    assert panel.ready() and paint(handheld.device)
    while panel.busy():
        assert handheld.picture().getpixel((0, 0)) == WHITE
        assert not panel.ready() and not panel.refresh()
        handheld.wait(100)
    picture = handheld.picture()
    assert [picture.getpixel(at) for at in ((0, 0), (29, 9), (30, 9), (29, 10))] == [BLACK, BLACK, WHITE, WHITE]
    assert handheld.refreshes == 1


@pytest.mark.parametrize(
    ("board", "ms"),
    [("badger2040", 1000), ("badger2040w", 2900), ("badger2350", 3200), ("magtag", 5200), ("pico-ssd1680", 2200)],
)
def test_pictures_follow_each_other_as_fast_as_the_panel_allows(bare, paint, board, ms):
    handheld = bare(board)
    show(handheld, paint, 1)
    start = handheld.now
    show(handheld, paint, 2)
    assert handheld.now - start == pytest.approx(ms, abs=60)


@pytest.mark.parametrize("board", INK)
def test_a_refresh_with_nothing_changed_is_harmless(bare, paint, board):
    handheld = bare(board)
    show(handheld, paint, 1)
    panel = handheld.device.panel
    assert panel.refresh() and not panel.busy() and panel.ready() and handheld.refreshes == 1


def test_a_refusal_from_displayio_means_try_again(bare, paint):
    handheld = bare("magtag")

    def refuse():
        raise RuntimeError("Refresh too soon")

    handheld.display.refresh = refuse
    assert paint(handheld.device) is False


def test_the_badger_cleans_every_tenth_picture_or_every_one(bare, paint):
    handheld = bare("badger2040")
    panel = handheld.device.panel
    assert handheld.device.has_fast_refresh and panel.fast
    for width in range(1, 13):
        show(handheld, paint, width)
        panel.refresh()  # with nothing changed, it must not count
    panel.fast = False
    for width in (20, 21):
        show(handheld, paint, width)
    assert handheld.machine.controller.busy_times == [2400, *[840] * 9, 2400, 840, 2400, 2400]


def test_the_badger_2350_halves_its_waveform_and_leaves_no_grey(bare, paint):
    handheld = bare("badger2350")
    for width in (1, 2, 3):
        handheld.device.panel.fast = width < 3
        show(handheld, paint, width)
    assert handheld.machine.controller.busy_times == [3360, 1680, 3360]
    assert sorted(handheld.picture().getcolors()) == [(30, BLACK), (264 * 176 - 30, WHITE)]


def test_the_badgers_waveforms_are_balanced_and_end_on_the_right_colour(bare, paint):
    handheld = bare("badger2040")
    for width in (1, 2):
        show(handheld, paint, width)
        frames = {}
        for command, table in handheld.machine.controller.tables.items():
            rows = [table[at : at + 6] for at in range(0, 42, 6)]
            frames[command] = [
                (0, 1, -1)[row[0] >> 6 - 2 * phase & 3]
                for row in rows
                for _ in range(row[5])
                for phase in range(4)
                for _ in range(row[1 + phase])
            ]
        assert {(sum(volts), len(volts)) for volts in frames.values()} == {(0, (240, 84)[width - 1])}
        assert [frames[command][-1] for command in range(0x20, 0x25)] == [0, -1, -1, 1, 1]


@pytest.mark.parametrize("board", ["badger2040", "pico-ssd1680"])
def test_a_display_with_our_sequences_does_not_outlive_them(bare, paint, board):
    handheld = bare(board)
    paint(handheld.device)
    handheld.runtime.finish()
    assert handheld.display is None and handheld.picture().getpixel((0, 0)) == BLACK


@pytest.mark.parametrize(("free", "least"), [(112_640, 3072), (130_000, 4096), (160_000, 4096)])
def test_every_panel_lends_the_journal_enough(free, least):
    lent = {board: len(Handheld(board, program=None, free_heap=free).device.panel.spare) for board in BOARDS}
    assert min(lent.values()) >= least, lent


def test_a_window_that_is_already_set_is_not_sent_again(bare, monkeypatch):
    panel, commands = bare("pico-st7789").device.panel, []
    monkeypatch.setattr(panel, "_send", lambda command, _: commands.append(command))
    for x, y in ((0, 0), (0, 5), (7, 5), (7, 5)):
        panel.send(x, y, 2, 2, memoryview(bytes(8)))
    assert bytes(commands).hex(" ") == "2a 2b 2c 2b 2c 2a 2c 2c"
    panel.adjust(1, 0, 0, False, False)
    panel.send(7, 5, 2, 2, memoryview(bytes(8)))
    assert commands[-3:] == [0x2A, 0x2B, 0x2C]
