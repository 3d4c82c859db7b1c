import pytest

from tools.boards import BOARDS
from tools.flash_chips import Chip, PowerCut

CHIPS = sorted({board.chip for board in BOARDS.values()})


@pytest.mark.parametrize("name, blank", [("rp2", b"\xff" * 4096), ("samd51", b"\xff" * 8192), ("esp32", bytes(8192))])
def test_a_new_chip_is_blank(name, blank):
    chip = Chip(name)
    assert len(chip) == len(blank) and chip[:] == blank


@pytest.mark.parametrize("name", CHIPS)
def test_a_write_changes_only_its_own_bytes(name):
    image = bytes(range(256)) * (len(Chip(name)) // 256)
    chip = Chip(name, image)
    chip[300:303] = b"cat"
    chip[-2] = 7
    assert chip.image == image[:300] + b"cat" + image[303:-2] + b"\7\xff"
    assert (chip.writes, chip.erases) == (2, 2)


@pytest.mark.parametrize("name, erases", [("rp2", [0, 0, 1]), ("samd51", [1, 2, 3]), ("esp32", [1, 2, 3])])
def test_only_rp2_writes_into_blank_space_without_erasing(name, erases):
    chip, seen = Chip(name), []
    for start in (0, 3, 3):
        chip[start : start + 3] = b"cat"
        seen.append(chip.erases)
    assert seen == erases


def cut_write(name, steps, start):
    chip = Chip(name)
    chip[0:3] = b"old"
    chip.cut_after(steps)
    with pytest.raises(PowerCut):
        chip[start : start + 3] = b"new"
    return chip


def test_a_cut_append_keeps_what_was_there():
    assert [cut_write("rp2", steps, 3)[0:6] for steps in range(3)] == [
        b"old\xff\xff\xff",
        b"oldn\xff\xff",
        b"oldne\xff",
    ]


@pytest.mark.parametrize("name", ["rp2", "samd51"])
def test_a_cut_can_fall_in_the_erase_or_after_it(name):
    size = len(Chip(name))
    assert cut_write(name, 1, 1)[0:4] == b"\xffld\xff"
    assert cut_write(name, size, 1).image == Chip(name).image
    assert cut_write(name, size + 2, 1)[0:4] == b"on\xff\xff"


def test_esp32_reads_as_blank_after_a_cut():
    assert cut_write("esp32", 0, 3)[0:4] == b"old\0"
    assert cut_write("esp32", 1, 3).image == cut_write("esp32", 8192, 3).image == bytes(8192)


def test_a_cut_counts_across_writes_and_happens_once():
    chip = Chip("rp2")
    chip.cut_after(3)
    chip[0:3] = b"abc"
    with pytest.raises(PowerCut):
        chip[3:5] = b"de"
    chip[3:5] = b"fg"
    assert chip[0:5] == b"abcfg" and chip.steps == 5
    assert not issubclass(PowerCut, Exception)


def test_mistakes_are_refused():
    with pytest.raises(ValueError, match="rp2, samd51, esp32"):
        Chip("z80")
    with pytest.raises(ValueError, match="4096 bytes, not 3"):
        Chip("rp2", b"cat")
    chip = Chip("rp2")
    with pytest.raises(ValueError, match="different lengths"):
        chip[4095:4098] = b"cat"
    with pytest.raises(ValueError, match="0 or more"):
        chip.cut_after(-1)
    assert chip.writes == 0
