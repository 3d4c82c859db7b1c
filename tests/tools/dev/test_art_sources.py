"""The sprites, fonts and colours, before they are packed."""

import struct
import zlib
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from tools.dev.art import lettering, pack, sheets, sprites
from tools.dev.art.palette import FILLS
from tools.dev.art.sets import SETS
from tools.paths import BOARD_ROOT

# Rows, rows of a capital, the widest glyph and the space.
FONTS = {"small": (9, 7, 5, 2), "medium": (13, 10, 10, 3), "big": (18, 14, 14, 4)}
FONTS |= {"roomy": (18, 14, 13, 4), "giant": (26, 20, 21, 6)}


def colours(image):
    return {colour for _, colour in image.getcolors(image.width * image.height)}


def grey(frame):
    return Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame).convert("L")


def edges(frame):
    """Where the brightness steps, which stays the same if a shape is only recoloured."""
    image = grey(frame)
    steps = [ImageChops.difference(image, ImageChops.offset(image, *way)) for way in ((1, 0), (0, 1))]
    return np.array(steps) > 40


def contrast(first, second):
    """The ratio that WCAG defines."""

    def luminance(colour):
        linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted(map(luminance, (first, second)))
    return light / dark


def assembled(stored, start, size):
    """A frame in pieces, read as docs/panels.md describes it."""
    pixels = np.full(size[::-1], pack.CLEAR, "<u2")
    for top, bottom, place in struct.iter_unpack("<BBH", stored[start + 1 :][: 4 * stored[start]]):
        (left, right, kind), data = stored[2 * place :][:3], stored[2 * place + 3 :]
        shape = {0: (1, 1), 1: (1, right - left)}.get(kind, (bottom - top, right - left))
        data = zlib.decompress(data[: 2 * kind], -15) if kind > 2 else data
        piece = np.frombuffer(data, "<u2", shape[0] * shape[1]).reshape(shape)
        np.copyto(pixels[top:bottom, left:right], piece, where=piece != pack.CLEAR)
    return pixels


def assert_holds(stored, art, families, is_lean):
    """Another zlib may deflate differently, so a family in pieces is compared by its last frame, put together."""
    index, count = 4 + 12 * len(families), len(families)
    plain = pack.pack(art, families, {})
    entries, plain_entries = (struct.iter_unpack("<HHii", data[index:][: 12 * count]) for data in (stored, plain))
    lettering_at = slice(index + 12 * count, struct.unpack_from("<HHii", plain, index)[2])
    solid_at = 2 * len(pack.palette.FILLS) + len(art.spacing)  # which families are solid depends on which are cut
    ours, theirs = stored[lettering_at], plain[lettering_at]
    assert ours[:solid_at] == theirs[:solid_at] and ours[solid_at + 4 : -3] == theirs[solid_at + 4 : -3], "Run make art"
    for (name, frames), entry, plain_entry in zip(families.items(), entries, plain_entries):
        (*size, first, stride), (*plain_size, start, step) = entry, plain_entry
        assert size == plain_size, "Run make art"
        if first >= 0:
            assert stored[first:][: stride * len(frames)] == plain[start:][: step * len(frames)], "Run make art"
            continue
        expected = np.full(size[::-1], pack.CLEAR, "<u2")
        for pixels, needed, _ in pack.layers(name, frames[-1], is_lean):
            np.copyto(expected, pixels, where=needed)
        assert (assembled(stored, -first - stride * (len(frames) - 1), size) == expected).all(), f"{name}: run make art"


@pytest.mark.parametrize("name", SETS)
def test_a_set_is_whole_and_legible_without_colour(name):
    """In one test, as drawing a set takes a second or two."""
    art, families = SETS[name], sprites.draw(name)
    assert {family for family, frames in families.items() if not frames} <= {"lone_symbol", "cube" * art.mono}
    for family, frames in families.items():
        is_sliver = family == "mini" and frames[0].height < 12  # its suit is drawn before it
        allowed = [{255}] if family in ("mini", "score") and not is_sliver else [{255}, {0, 255}]
        assert all(colours(frame.getchannel("A")) in allowed for frame in frames), family
        used = {colour[:3] for frame in frames for colour in colours(frame) if colour[3]}
        assert not art.mono or used <= {(0, 0, 0), (255, 255, 255)}, family
        # A pip is told by its darkness, and is the same shape either way.
        shapes = [
            np.array(grey(f)) < 128 if family == "score" else edges(f)
            for f in (frames[:9] + frames[-1:] if is_sliver else frames)
        ]
        for (first, one), (second, other) in combinations(enumerate(shapes), 2):
            assert (one != other).sum() >= 3, (family, first, second)
    for card, dim in zip(families["card"], families["card_dim"]):
        assert sum(ImageChops.difference(grey(card), grey(dim)).histogram()[64:]) >= 30
    for end in [".bin", "-lean.bin"][: 1 + (art.has_lean and not art.mono)]:
        assert_holds((BOARD_ROOT / "firmware" / "art" / (name + end)).read_bytes(), art, families, "lean" in end)


@pytest.mark.parametrize("name", FONTS)
def test_a_font_is_complete_and_within_its_limits(name):
    height, capital, widest, space = FONTS[name]
    font = lettering.font(name)
    assert list(font) == [chr(code) for code in range(32, 128)]
    assert font[" "] == ["." * space] * height
    assert len({tuple(rows) for rows in font.values()}) == 96
    assert len({len(font[digit][0]) for digit in "0123456789"}) == 1
    for letter, rows in font.items():
        assert len(rows) == height and len({len(row) for row in rows}) == 1 and len(rows[0]) <= widest, letter
        assert set("".join(rows)) <= {"#", "."}, letter
        inked = [y for y, row in enumerate(rows) if "#" in row]
        if letter.isalnum():
            assert inked[-1] == (height if letter in "gjpqy" else capital) - 1 or letter == "Q", letter
        if letter.isupper() or letter.isdigit():
            assert inked[0] == 0, letter
        if letter.isalpha():
            assert any(row[0] == "#" for row in rows) and any(row[-1] == "#" for row in rows), letter


def test_black_text_reads_on_the_light_fills_and_the_cursor_shows_on_them():
    assert " ".join(FILLS) == "paper bar panel active good bad white line cursor ink progress"
    for fill in list(FILLS.values())[:7]:
        assert contrast(fill, (0, 0, 0)) >= 10
        assert contrast(fill, FILLS["cursor"]) >= 2.3


def test_unknown_names_are_refused():
    with pytest.raises(ValueError, match="no set of art 'vast'"):
        sprites.draw("vast")
    with pytest.raises(ValueError, match="no font 'huge'"):
        lettering.font("huge")


def test_a_sheet_is_read_as_editors_save_it():
    assert sheets.parse("\ufeff; note\r\n@ a b \r\n #.  #\r\n\r\n.# .\r\n", "s") == {"a": ["#.", ".#"], "b": ["#", "."]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("@ a b\n#", "s, line 2: 1 rows for 2 names"),
        ("@ a\n#\n##", "line 3: this row of a"),
        ("@ a\n#\n@ a", "a is drawn twice"),
        ("@ a", "a has no rows"),
        (" " * (sheets.SIZE_LIMIT + 1), "longer than"),
    ],
    ids=["missing", "ragged", "doubled", "empty", "long"],
)
def test_a_bad_sheet_names_its_fault(text, cause):
    with pytest.raises(ValueError, match=cause):
        sheets.parse(text, "s")


def test_an_unknown_paint_is_named():
    with pytest.raises(ValueError, match="no paint 'z'"):
        sheets.picture(["#z"])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["@ a", "@ a b", "@", "# .", "##", "#", "; x", ""]) | st.text(max_size=4)))
def test_any_sheet_gives_rectangles_or_a_clear_error(lines):
    try:
        drawings = sheets.parse("\n".join(lines), "fuzzed")
    except ValueError as error:
        assert str(error).startswith("fuzzed")
    else:
        assert all(len({len(row) for row in rows}) == 1 for rows in drawings.values())
