"""The expected values are what CircuitPython 9.2.8 and 10.2.1 gave for the same calls, on the emulated Pico."""

import io

import pytest

from tools.sim.bitmaps import Bitmap, blit, fill_region, readinto


def values(bitmap):
    return [bitmap[at] for at in range(bitmap.width * bitmap.height)]


def test_a_16_bit_bitmap_is_a_buffer_of_padded_rows():
    bitmap = Bitmap(3, 2, 65536)
    view = memoryview(bitmap)
    io.BytesIO(b"\x34\x12\x78\x56").readinto(view[4:6])
    assert (len(view), view.itemsize, values(bitmap)) == (8, 2, [0, 0, 0, 0x1234, 0x5678, 0])


def test_the_first_pixel_is_in_the_lowest_bits_and_rows_are_whole_bytes():
    one, two = Bitmap(3, 2, 2), Bitmap(5, 1, 4)
    readinto(one, io.BytesIO(b"\x01\x06"), 1)
    readinto(two, io.BytesIO(b"\xe4\x02"), 2)
    assert (values(one), values(two)) == ([1, 0, 0, 0, 1, 1], [0, 1, 2, 3, 2])


def test_blit_skips_and_clips():
    source, target = Bitmap(5, 1, 4), Bitmap(4, 1, 65536)
    readinto(source, io.BytesIO(b"\xe4\x02"), 2)
    target.fill(9)
    blit(target, source, 1, 0, x1=1, y1=0, x2=5, y2=1, skip_source_index=2)
    assert values(target) == [9, 1, 9, 3]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda a, b: blit(a, b, -1, 0), ValueError),
        (lambda a, b: blit(a, b, 0, 5), ValueError),
        (lambda a, b: blit(a, b, 4, 4), None),
        (lambda a, b: blit(a, b, 0, 0, x2=3), ValueError),
        (lambda a, b: blit(a, b, 0, 0, x1=2, x2=1), ValueError),
        (lambda a, b: blit(a, b, 0, 0, x1=1, x2=1), None),
        (lambda a, b: blit(b, a, 0, 0), ValueError),
        (lambda a, b: fill_region(a, -1, 0, 2, 2, 0), ValueError),
        (lambda a, b: fill_region(a, 0, 0, 5, 2, 0), ValueError),
        (lambda a, b: fill_region(a, 3, 0, 2, 2, 0), ValueError),
        (lambda a, b: fill_region(a, 0, 0, 2, 2, 4), ValueError),
        (lambda a, b: b.fill(2), ValueError),
        (lambda a, b: a[4, 0], IndexError),
        (lambda a, b: readinto(a, io.BytesIO(b"123"), 2), EOFError),
        (lambda a, b: readinto(a, io.BytesIO(b"1234"), 3), ValueError),
    ],
)
def test_it_refuses_what_circuitpython_refuses(call, error):
    a, b = Bitmap(4, 4, 4), Bitmap(2, 2, 2)
    b.fill(1)
    if error:
        pytest.raises(error, call, a, b)
    else:
        call(a, b)
        assert not any(values(a))
