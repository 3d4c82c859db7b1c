import tomllib

import hypothesis
import pytest
from hypothesis import strategies as st

from tools.boards import BOARDS
from tools.build.settings import MAX_BYTES, named_board, with_board, without_board
from tools.errors import Refusal

COLOUR, INK = BOARDS["pico-st7789"], BOARDS["pico-ssd1680"]
BOM = b"\xef\xbb\xbf"


@pytest.mark.parametrize(
    "before",
    [None, b"", b'KEY = "x"', b'KEY = "x"\r\n', BOM + b'KEY = "x"\n', b'[table]\nKEY = "x"\n', b"\n\n# note\n"],
)
def test_the_key_is_added_changed_and_taken_out_again(before):
    after = with_board(with_board(before, INK), COLOUR)
    theirs = tomllib.loads((before or b"").decode("utf-8-sig"))
    assert tomllib.loads(after.decode("utf-8-sig")) == theirs | {"NINE_BOARD": COLOUR.id}
    assert with_board(after, COLOUR) == after
    assert without_board(after) == before


def test_later_edits_outlast_an_update_and_an_uninstall():
    edited = b"A = 1\r\n" + with_board(None, INK).replace(b"\n", b" \r\n") + b"B = 2\r\n"
    assert with_board(edited, INK) == edited
    assert without_board(edited) == b"A = 1\r\nB = 2\r\n"


@pytest.mark.parametrize(
    "line",
    [
        b'NINE_BOARD="pico-ssd1680"',
        b'  NINE_BOARD = " Pico-SSD1680 "  # e-ink\r\n',
        "nine_board = ‘pico-ssd1680’".encode("utf-8-sig"),
        "NINE_BOARD = pico-ssd1680".encode("utf-16"),
    ],
)
def test_the_owners_own_key_is_read_and_never_changed(line):
    assert named_board(line) == INK.id
    assert with_board(line, INK) == without_board(line) == line
    with pytest.raises(Refusal, match="Change that line"):
        with_board(line, COLOUR)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"NINE_BOARD pico-st7789", "has no ="),
        (b"NINE_BOARD = 'pico-st7789'\nNINE_BOARD = 'pico-ssd1680'", "set twice"),
        (b'NINE_BOARD = "magtag"', "names no board"),
        ("KEY = 1".encode("utf-16"), "UTF-8"),
        (b"#" * (MAX_BYTES + 1), "64 KB"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_take_the_key_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        with_board(data, COLOUR)


def test_a_typing_slip_in_our_own_line_is_mended():
    assert with_board(with_board(None, INK).replace(b"1680", b"168"), INK) == with_board(None, INK)


PIECES = [BOM, b"\n", b"\r\n", b" ", b"#", b"[t]", b"NINE_BOARD", b"=", b'"pico-st7789"', b'NINE_BOARD="pico-st7789"']


@hypothesis.settings(derandomize=True, deadline=None, database=None, max_examples=300)
@hypothesis.given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=3), max_size=8).map(b"".join))
def test_any_file_is_refused_or_can_be_put_back(before):
    try:
        after = with_board(before, COLOUR)
    except Refusal as refusal:
        assert "settings.toml" in str(refusal)
    else:
        assert named_board(after) == COLOUR.id
        assert without_board(after) == before
