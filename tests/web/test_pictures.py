"""The simulator walks the tour. The page is given the same keys, times and link bytes, and must paint the same."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from tools.dev.gallery import SEED
from tools.dev.playtest.tour import Tour
from tools.sim import Handheld
from tools.sim.runtime import LARGE_HEAP

_START = """([code, tape]) => {
    nine.stop();
    nine.resume = nine.tell = () => {};
    nine.python.globals.set("tape", tape);
    nine.python.runPython(code + "\\nstops = play(tape, facts, host)");
}"""
_NEXT = """() => {
    nine.python.runPython("stop = next(stops)");
    return [nine.python.globals.get("stop"), document.getElementById("glass").toDataURL()];
}"""


class _Port:
    def __init__(self, port, note):
        self._port, self._note, self.write, self.deinit = port, note, port.write, port.deinit

    @property
    def in_waiting(self):
        return self._note(self._port.in_waiting)

    def read(self, most):
        return bytes.fromhex(self._note((self._port.read(most) or b"").hex()))


class Recorder(Handheld):
    """Writes down all that the firmware learns from its device, for playback.py."""

    def __init__(self, board):
        self.tape, self.pictures, self._waiting, self._is_turning = [], [], [], False
        super().__init__(board, SEED, free_heap=LARGE_HEAP)  # as the page has
        self.machine.usb = True  # so that a sleep does not restart it

    def stop(self, name, _player):
        self._waiting.append(name)
        if not self._is_turning:  # or else a picture may be half sent
            self._take_pictures()

    def _take_pictures(self):
        for name in self._waiting:
            # The page leaves its picture on in a sleep, where a colour panel goes dark.
            self.pictures.append((name, self._before_sleep if self.asleep else self.picture()))
            self.tape.append(["stop", name])
        self._waiting.clear()

    def _note(self, value):
        if self._is_turning:
            self.tape.append(value)
        return value

    def _tap(self, device):
        keys, panel, link = device.keys, device.panel, device.link
        poll, readers = keys.poll, [(device, "now battery ready_speaker"), (keys, "waiting")]
        for part, names in readers + [(panel, "busy ready refresh")] * panel.eink:
            for name in names.split():
                setattr(part, name, self._tapped(getattr(part, name)))
        keys.poll = self._tapped(lambda: poll() and [keys.button, keys.action, keys.time])

        def tapped_link(is_on):
            link(is_on)
            device.ports[:] = [_Port(port, self._note) for port in device.ports]
            self._note(len(device.ports))

        device.link = tapped_link
        self.tape.append({name: getattr(device, name) for name in ("seed", "cable", "has_radio", "wakes_slowly")})

    def _tapped(self, read):
        def tapped():
            was_inside, self._is_inside = self._is_inside, True  # one of these may call another
            value = read()
            self._is_inside = was_inside
            return value if was_inside else self._note(value)

        return tapped

    def _run_program(self):
        self._start_device()
        device, self._is_inside = self.device, False
        self._tap(device)
        self._skip_idle_naps(device)
        self._is_turning = True
        self.app = app = self.module("firmware.main").start(device)
        painter, show = app.painter, app.painter.show

        def show_whole(*picture):  # it never gives way, as in playback.py
            painter.interrupts = painter.interrupts and (lambda: False)
            return show(*picture)

        painter.show = show_whole
        show_crash = app.show_crash
        app.show_crash = lambda *details: (self.tape.append(["crash", *details]), show_crash(*details))
        while True:
            self._is_turning = True
            self.tape.append(["turn"])
            wait = app.step()
            self._is_turning = False
            if device.dozing:
                self._before_sleep = self.picture()
            self._take_pictures()
            device.nap(wait)


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "badger2040w"])
def test_at_the_tours_stops_the_pictures_equal_the_simulators(visit, board):
    recorder = Recorder(board)
    Tour(recorder, recorder.stop, widest=False).walk()
    recorder.close()
    page = visit(f"#board={board}").page
    page.evaluate(_START, [Path(__file__).with_name("playback.py").read_text(), json.dumps(recorder.tape)])
    assert len(recorder.pictures) > 100
    for name, wanted in recorder.pictures:
        stop, address = page.evaluate(_NEXT)
        picture = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
        is_same = picture.tobytes() == wanted.convert("RGB").tobytes()
        assert (stop, picture.size, is_same) == (name, wanted.size, True)
