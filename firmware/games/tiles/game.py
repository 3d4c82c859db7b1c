"""What the menus know of Nine Tiles."""

from firmware.core.app import HELPED, App
from firmware.games import tiles
from firmware.games.game import TALLY, TIME, Game
from firmware.saves.profile import BOT
from firmware.saves.store import TILES, TILES_LESSON, TILES_SOLO
from firmware.text import say, say_one, words
from firmware.typedefs import TYPE_CHECKING, Row, Setting, Text

if TYPE_CHECKING:
    from firmware.games.tiles.lesson import Lesson
    from firmware.games.tiles.linked import LinkedRace
    from firmware.games.tiles.menus import HouseRules
    from firmware.games.tiles.race_screen import RaceScreen
    from firmware.games.tiles.solo import Solo
    from firmware.games.tiles.solo_menu import SoloMenu
else:
    HouseRules = "firmware.games.tiles.menus.HouseRules"
    Lesson = "firmware.games.tiles.lesson.Lesson"
    LinkedRace = "firmware.games.tiles.linked.LinkedRace"
    RaceScreen = "firmware.games.tiles.race_screen.RaceScreen"
    Solo = "firmware.games.tiles.solo.Solo"
    SoloMenu = "firmware.games.tiles.solo_menu.SoloMenu"

_TIMES = ((words.ONE_CARD, tiles.BEST_CARD, TIME), (words.TEN_CARDS, tiles.BEST_TEN, TIME))
_BESTS = _TIMES + ((words.PAR_PUZZLES, tiles.PUZZLES_AT_PAR, TALLY),)


class Tiles(Game):
    title, note, picture, rules = words.TILES, words.TILES_NOTE, 1, "tiles-rules"
    tag, players_setting, seats_at, records_at = TILES, (6, 7, 1), 13, tiles.GAMES_WON
    kinds = range(tiles.FIRST_RACE, tiles.TIME_ATTACK + 1)
    timed_kinds = (tiles.TIME_ATTACK,)
    fewest, most, usual_bot = 2, 8, BOT
    first_screen, solo_screen, linked_screen = RaceScreen, Solo, LinkedRace
    layout = "firmware.games.tiles.layout.measure"
    lesson, lesson_tag, solo_tag = (Lesson, b"\0"), TILES_LESSON, TILES_SOLO
    record_pages = ((words.TILES, ((words.CARDS_AT_PAR, tiles.CARDS_AT_PAR, TALLY),)), (words.BESTS, _BESTS))

    def players(self, kind: int) -> int:
        return super().players(kind) if kind < tiles.PRACTICE else 1

    def house_rules(self, app: App, seats: bytes) -> tuple[int, bytes]:
        from firmware.games.tiles.menus import HANDICAPS_AT, PUNISH, races_by_moves

        steps = bytes([app.profile.get((HANDICAPS_AT + seat, tiles.MOST_STEPS + 1, 0)) for seat in range(len(seats))])
        helped = any([step for who, step in zip(seats, steps) if who >= BOT])
        return tiles.PUNISHED * app.profile.get(PUNISH) | tiles.BY_MOVES * races_by_moves(app) | HELPED * helped, steps

    def seat_rows(self, app: App, seat: int) -> list[Row]:
        from firmware.games.tiles.menus import child_rows

        return child_rows(app, seat)

    def seat_options(self, app: App, seats: bytes, flags: int, body: bytes) -> tuple[int, bytes]:
        from firmware.games.tiles.menus import with_child_options

        return with_child_options(app, seats, flags, body)

    def rule_rows(self, app: App) -> list[Row]:
        return [(HouseRules, words.HOUSE_RULES, ">", words.HOUSE_RULES_NOTE)]

    def setup_rows(self, app: App) -> list[Row]:
        return self.rule_rows(app) + [(SoloMenu, words.PLAY_SOLO, ">", words.PLAY_SOLO_NOTE)]

    def handicap(self, app: App, seat: int) -> tuple[Setting, Text, Text]:
        from firmware.games.tiles.menus import HANDICAPS_AT, races_by_moves

        setting = (HANDICAPS_AT + seat, tiles.MOST_STEPS + 1, 0)
        amount = app.profile.get(setting)
        if races_by_moves(app):
            amount = min(amount, tiles.MOST_MOVES)
            setting, full = (HANDICAPS_AT + seat, tiles.MOST_MOVES + 1, amount), 1 + (amount > 1)
        else:
            amount, full = amount * tiles.STEP_MS // 1000, 3
        return setting, say(words.PLUS, amount) if amount else "", say_one(words.HANDICAPS, amount and full, amount)
