import pytest

from tools.sim import Handheld


@pytest.fixture
def bare():
    """Makes a handheld with no program, so that the test calls the device itself."""
    return lambda board, **options: Handheld(board, program=None, **options)


@pytest.fixture
def events():
    def drain(handheld):
        keys, found = handheld.device.keys, []
        while keys.poll():
            found.append((keys.button, keys.action))
        return found

    return drain


@pytest.fixture
def paint():
    """Sends a picture that is dark but for a bright block in its top left corner, or the reverse on e-ink."""

    def send(device, width=30):
        panel = device.panel
        if panel.eink:
            panel.bitmap.fill(1)
            panel.fill_region(panel.bitmap, 0, 0, width, 10, 0)
            return panel.refresh()
        bitmap = panel.new_bitmap(panel.width, panel.height, 65536)
        panel.fill_region(bitmap, 0, 0, width, 10, 0x00F8)
        panel.send(0, 0, panel.width, panel.height, memoryview(bitmap))
        return True

    return send
