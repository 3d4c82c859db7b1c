"""Runs the loop for ever, and turns an unexpected error into a calm screen and a restart."""

from __future__ import annotations

from firmware.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Device


def run(device: Device) -> None:
    app = App(device)
    try:
        while True:
            app.step()
    except Exception as error:  # Ctrl-C and a reload are not Exceptions, so they pass
        device.report(error)
        cause = type(error).__name__ + ": " + str(error)
    _print_moves(app)
    # The error may have been a full heap, so everything is unloaded before the screen that tells of it.
    app.start_over("menus.crash.Crash", cause)
    while True:
        app.step()


def _print_moves(app: App) -> None:
    for screen in app.stack.screens:
        try:
            print(screen.history(), end="")
        except Exception as error:
            app.device.report(error)
