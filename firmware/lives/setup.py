"""Set-up for 9 Lives."""

from __future__ import annotations

from firmware.menus.launch import launch
from firmware.menus.menu import ON_OFF, OPENS
from firmware.menus.setup import GameSetup
from firmware.saves.profile import LIVES_PLAYERS, LIVES_SEATS, PLAY_ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.menu import Row


class Setup(GameSetup):
    title = "9 Lives"
    count_at, seats_at, fewest, most = LIVES_PLAYERS, LIVES_SEATS, 3, 4

    def kind(self) -> int:
        settings = self.app.profile.settings
        return 2 * settings[LIVES_PLAYERS] + settings[PLAY_ON]

    def rows(self) -> list[Row]:
        return super().rows() + [
            (
                PLAY_ON,
                "Play on (house rule)",
                ON_OFF[self.app.profile.settings[PLAY_ON]],
                "A last-card winner plays on",
            ),
            ("lesson", "Learn to play", OPENS, "A three-minute lesson"),
        ]

    def choose(self, value: str) -> None:
        if value == "lesson":
            launch(self.app, "lives.lesson.Lesson")
        else:
            super().choose(value)
