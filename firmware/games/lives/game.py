"""What the menus know of 9 Lives."""

from firmware.core.app import App
from firmware.games.game import TALLY, Game
from firmware.games.lives import BIDS_MADE, GAMES_WON, PLAYS_ON
from firmware.saves.profile import BOT, Profile
from firmware.saves.store import LIVES, LIVES_LESSON
from firmware.text import say_one, words
from firmware.typedefs import TYPE_CHECKING, Row

if TYPE_CHECKING:
    from firmware.games.lives.lesson import Lesson
    from firmware.games.lives.linked import LinkedTable
    from firmware.games.lives.table import Table
else:
    Lesson = "firmware.games.lives.lesson.Lesson"
    LinkedTable = "firmware.games.lives.linked.LinkedTable"
    Table = "firmware.games.lives.table.Table"

_PLAY_ON = (5, 2, 0)


class Lives(Game):
    title, note, picture, rules = words.LIVES, words.LIVES_NOTE, 0, "lives-rules"
    tag, kinds, players_setting, seats_at, records_at = LIVES, range(4), (4, 2, 0), 9, GAMES_WON
    fewest, most = 3, 4
    first_screen, linked_screen = Table, LinkedTable
    layout = "firmware.games.lives.layout.measure"
    lesson, lesson_tag = (Lesson, bytes((0, BOT, BOT))), LIVES_LESSON
    has_form = True
    record_pages = ((words.LIVES, ((words.BIDS_MADE, BIDS_MADE, TALLY),)),)

    def kind(self, profile: Profile, players: int = 0) -> int:
        return 2 * super().kind(profile, players) + PLAYS_ON * profile.get(_PLAY_ON)

    def players(self, kind: int) -> int:
        return self.fewest + kind // 2

    def rule_rows(self, app: App) -> list[Row]:
        return [(_PLAY_ON, words.PLAY_ON, say_one(words.OFF_ON, app.profile.get(_PLAY_ON)), words.PLAY_ON_NOTE)]
