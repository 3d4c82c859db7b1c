"""Watches a handheld while anything at all is done to it, and objects when a promise is broken."""

from typing import Any

from .inspection import layout_faults, repaint_differs, secrets_shown, stale_parts, unloaded_but_kept
from .player import Player
from .recorder import Recorder

_THOROUGH_EVERY = 13


class Referee:
    def __init__(self, handheld: Recorder) -> None:
        self.handheld = handheld
        self.player = Player(handheld)
        self.screens: set[str] = set()
        self._app: Any = None
        self._invited: int | None = None  # the seat that the last cover screen asked for
        self._looks = self._visits = 0
        handheld.after_wait = self._look
        self._look()

    def _look(self) -> None:
        app = self.handheld.app
        if app is None or not app.stack.screens:
            return
        if app is not self._app:
            self._app, self._invited, adopt = app, None, app.controls.adopt

            def watched_adopt(screen: object) -> object:
                asking = adopt(screen)
                self._described(screen)
                return asking

            app.controls.adopt = watched_adopt
            self._described(app.screen)
        self._looks += 1
        if self._looks % _THOROUGH_EVERY == 0 and not self.handheld.asleep:
            _object_to(layout_faults(self.player) + stale_parts(self.player))
            _object_to(["a partial repaint differs from a full one"] * repaint_differs(self.player))

    def _described(self, screen: Any) -> None:  # noqa: ANN401
        self.screens.add(type(screen).__module__ + "." + type(screen).__name__)
        _object_to(secrets_shown(self.player))
        if self._visits != self.player.app.visits:
            self._visits = self.player.app.visits
            _object_to(unloaded_but_kept(self.player))
        if type(screen).__name__ != "Table":
            self._invited = None
        elif screen.mode == self.handheld.module("firmware.games.lives.table_picture").COVERED:
            self._invited = screen.state.match.to_move
        elif len(screen.session.people) > 1 and screen.viewer not in (None, self._invited):
            _object_to([f"seat {screen.viewer}'s hand is shown, but the cover asked for {self._invited}"])


def _object_to(faults: list[str]) -> None:
    if faults:
        raise AssertionError("; ".join(faults))
