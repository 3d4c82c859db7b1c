"""Puts the program together, and drives it on a board."""

from firmware.core.loop import FILE_ERRORS, Loop
from firmware.device import Device
from firmware.saves.store import PICTURE
from firmware.text import open_words
from firmware.typedefs import TYPE_CHECKING

if TYPE_CHECKING:
    from firmware.menus.asleep import Asleep
    from firmware.menus.crash import Crash
    from firmware.menus.home import Home
    from firmware.menus.launch import Loading
    from firmware.menus.picture import Picture
else:
    Asleep = "firmware.menus.asleep.Asleep"
    Crash = "firmware.menus.crash.Crash"
    Home = "firmware.menus.home.Home"
    Loading = "firmware.menus.launch.Loading"
    Picture = "firmware.menus.picture.Picture"


def start(device: Device) -> Loop:
    """Any driver can then call turn(), and wait for as long as it says or until a key."""
    open_words()
    loop = Loop(device, Home, Asleep, Crash)
    if device.has_spare_heap:  # it stays, so that it shows at once
        loop.stack.load(Loading)
        loop.stack.keep_modules()
    panel = device.adjustable
    if panel and (panel.is_asked_for or loop.profile.store.get(PICTURE)):
        from firmware.saves.picture import adjust, saved_adjustment

        adjust(panel, saved_adjustment(loop.profile.store, panel))
        if panel.is_asked_for:
            loop.open(Picture, panel)
    # There is only ever one of each of these, so the code that made them can give up its 3 KB.
    parts = [device, device.keys, device.panel, loop, loop.canvas, loop.painter, loop.controls, loop.stack]
    for part in parts + [loop.profile, loop.profile.store, loop.power, loop.sound]:
        kind = type(part)
        for _ in range(7):  # a painter has up to six forebears
            if kind is not object:
                kind.__init__, kind = None, kind.__bases__[0]  # type: ignore[misc, assignment]
    return loop


def run(device: Device) -> None:
    global start
    try:
        loop = start(device)
        del start  # and its code
        while True:
            device.nap(loop.turn())
    except Exception as error:
        device.report(error)
        of_a_file = isinstance(error, FILE_ERRORS)
    from firmware.damaged import give_up

    give_up(device, of_a_file)
