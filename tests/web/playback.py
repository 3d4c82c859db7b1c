"""Runs in the page's MicroPython. It starts the firmware on the page's device, but with a simulated run's inputs."""

import json
import sys

sys.modules.clear()
import handheld.driver  # noqa: E402


class Port:
    def __init__(self, read):
        self._read = read

    @property
    def in_waiting(self):
        return self._read()

    def read(self, most):
        return bytes.fromhex(self._read())

    def write(self, line): ...


def taped(device, read):
    keys, panel = device.keys, device.panel
    for name, value in read().items():
        setattr(device, name, value)

    def poll():
        event = read()
        if event:
            keys.button, keys.action, keys.time = event
        return bool(event)

    def link(is_on):
        device.ports = [Port(read) for _ in range(read())]

    def refresh():
        if not read():
            return False
        panel.ready = lambda: True
        plain_refresh()
        panel.ready = read
        return True

    device.now = device.battery = device.ready_speaker = keys.waiting = read
    keys.poll, device.link = poll, link
    if panel.eink:
        plain_refresh, panel.refresh = panel.refresh, refresh
        panel.busy = panel.ready = read
    return device


def never_give_way(painter):
    """A painter looks for a key after each strip, and the page's strips are not the simulator's."""
    show = painter.show

    def uninterrupted(items, afresh):
        painter.interrupts = painter.interrupts and (lambda: False)  # one that may give way also takes the backlog
        return show(items, afresh)

    painter.show = uninterrupted


def play(tape, facts, host):
    """Yields at each stop, with its picture on the page's canvas."""
    values, start = iter(json.loads(tape)), handheld.driver.start
    handheld.driver.start = lambda device: start(taped(device, lambda: next(values)))
    driver = handheld.driver.Driver(facts, host, "", 0)
    app = driver.app
    app.controls = driver.touch._scheme  # touch reads the clock, and the simulator had none
    never_give_way(app.painter)
    for step, *details in values:
        if step == "turn":
            driver.device.dozing = False
            app.step()
        elif step == "crash":
            app.show_crash(*details)
        else:
            host.show(*driver.device.panel.glass())
            yield details[0]
