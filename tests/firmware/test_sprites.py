import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from firmware.layouts import frame
from firmware.ui.inflate import inflate
from tools.dev.art import pack
from tools.dev.art.deflate import deflated
from tools.dev.art.sets import SETS
from tools.dev.art.sprites import FAMILIES
from tools.dev.playtest.resized import Resized


def noise(width, height):
    """In so few colours that deflating keeps them all."""
    dots = np.random.default_rng(width).integers(0, 2, (height, width, 4), np.uint8) * 255
    dots[..., 1] |= 128  # never magenta
    return Image.fromarray(dots)


@pytest.mark.parametrize("is_cut", [False, True], ids=["plain", "in pieces"])
@pytest.mark.parametrize("width", [240, 251])  # a bitmap pads an odd row
def test_a_painted_sprite_is_its_source_wherever_the_strips_cut_it(tmp_path, monkeypatch, is_cut, width):
    sizes = [(1, 1), (24, 30), (25, 31), (48, 48), (177, 25), (240, 30)]
    names = ("logo", "game", "mascot", "face", "portrait", "mark")
    families = {name: [Image.new("RGBA", size), noise(*size)] for name, size in zip(names, sizes)}
    families |= {name: [Image.new("RGBA", (1, 1))] for name in FAMILIES if name not in families}
    cuts = {name: pack.cut(name, families[name]) for name in names if is_cut}
    (tmp_path / "art").write_bytes(pack.pack(SETS["large"], families, cuts))
    handheld = Resized("picosystem", (width, 240), lean=True)  # so that its painter keeps the code for pieces
    painter = handheld.app.painter
    monkeypatch.setattr(frame, "open", lambda *_: (tmp_path / "art").open("rb"), raising=False)
    canvas = frame.canvas_for(handheld.device.panel)
    painter.art = canvas.art
    assert {first < 0 for _, _, first, _ in canvas.art.families[: len(names)]} == {is_cut}
    painter.show([], True)
    paper = handheld.picture().convert("RGBA")
    for family, (_, image) in enumerate(list(families.values())[: len(sizes)]):
        across, down = width - image.width, 240 - image.height
        for place, afresh in [((0, 0), True), ((across, 29), False), ((across // 2, down), False)]:
            canvas.clear()
            canvas.sprite(family, 1, *place)
            painter.show(canvas.items, afresh)
            expected = paper.copy()
            expected.alpha_composite(image, place)
            error = np.asarray(handheld.picture(), int) - np.asarray(expected.convert("RGB"), int)
            assert np.abs(error).max() < 8, (family, place)  # what five bits a colour lose
    canvas.art.file.close()


def test_the_papers_colour_in_a_sprite_is_not_taken_for_clear():
    image = Image.new("RGBA", (2, 1))
    image.putpixel((1, 0), pack.palette.PAPER)
    clear, painted = np.frombuffer(pack.colour_frame(image), ">u2").tolist()
    assert clear.to_bytes(2) == pack._rgb565(pack.palette.PAPER) and abs(painted - clear) == 1


def test_a_sprite_may_not_use_the_colour_that_stands_for_none():
    with pytest.raises(ValueError, match="magenta"):
        pack.pack(SETS["large"], {"dot": [Image.new("RGBA", (1, 1), "#ff00ff")]}, {})


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.binary(min_size=1, max_size=9), st.integers(1, 300) | st.just(1)), max_size=30))
def test_the_slow_inflater_gives_what_zlib_does(runs):
    plain = (b"".join(part * times for part, times in runs) + bytes(512))[:512]
    memory = bytearray(b"\xff" * 512 + deflated(plain).ljust(928, b"\xff"))
    inflate(memoryview(memory).cast("H"), 256)
    assert memory[:512] == plain


def test_a_heap_with_no_room_for_zlib_paints_the_same(switch_on):
    def fail(*_):
        raise MemoryError

    player = switch_on("picopad")
    picture = player.handheld.picture().tobytes()
    player.handheld.module("firmware.ui.strips").decompress = fail
    player.app.painter.show([], True)
    player.app.painter.show(player.app.controls.picture(), True)
    assert player.app.painter._is_tight and player.handheld.picture().tobytes() == picture
