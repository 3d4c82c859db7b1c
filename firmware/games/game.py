"""What the menus know of a game. Each folder's game.py has a subclass."""

from firmware.core.app import App, Session
from firmware.core.stack import fetch
from firmware.games import GAMES
from firmware.saves.profile import BOT, MATCHED, Profile
from firmware.typedefs import Route, Row, Setting, Text

# How a record is shown: successes out of tries, tries alone, or a time.
TALLY, TRIES, TIME = range(3)


class Game:
    name: str
    layout: str  # the path of a function that takes the canvas, and returns its `places`
    title: int
    note: int  # on the home screen
    picture: int  # a frame of the GAME sprite
    rules: str  # its pages in text/en

    # Each of these numbers is this game's alone, and is part of the saves' format.
    tag: int  # its section
    lesson_tag = solo_tag = 0  # and those of its lesson and its solo games, if it has any
    kinds: range  # all that a code says besides the seed. By default, one for each number of players
    players_setting: Setting  # less the fewest
    seats_at: int  # in the settings, with a byte for each seat
    records_at: int  # four tallies of games won

    fewest: int
    most: int
    usual_bot = BOT + 1
    first_screen: Route[[Session]]
    linked_screen: Route[[Session]] | None = None  # if it can be played on linked handhelds
    lesson: tuple[Route[[Session]], bytes] | None = None  # a screen, and the seats at it
    solo_screen: Route[[Session]]  # for a kind of game that one person plays alone
    has_form = False  # whether the records chart how well each game was played
    timed_kinds: tuple[int, ...] = ()  # those of them that end with a time, which can be a challenge
    # A title, and its records as a name, a place and how it is shown. The first page also has the games won.
    record_pages: tuple[tuple[int, tuple[tuple[int, int, int], ...]], ...]

    def kind(self, profile: Profile, players: int = 0) -> int:
        """The kind of game that is set up, or the same for another number of players."""
        return self.kinds[players - self.fewest if players else profile.get(self.players_setting)]

    def players(self, kind: int) -> int:
        return self.fewest + kind - self.kinds[0]

    def is_solo(self, kind: int) -> bool:
        return self.players(kind) < self.fewest

    def tags(self) -> tuple[int, int, int]:
        return self.tag, self.solo_tag, self.lesson_tag

    def house_rules(self, app: App, seats: bytes) -> tuple[int, bytes]:
        """The flags of a new game, and its own part of the save."""
        return 0, b""

    def seat_options(self, app: App, seats: bytes, flags: int, body: bytes) -> tuple[int, bytes]:
        """Adds each seat's own options to the house rules, for a game on one handheld."""
        return flags, body

    def seat_rows(self, app: App, seat: int) -> list[Row]:
        """What else can be set for a person's seat. Each row's value is its setting."""
        return []

    def rule_rows(self, app: App) -> list[Row]:
        return []

    def setup_rows(self, app: App) -> list[Row]:
        return self.rule_rows(app)

    def handicap(self, app: App, seat: int) -> tuple[Setting, Text, Text] | None: ...  # its value, short and in full

    def seat_setting(self, seat: int) -> Setting:
        return self.seats_at + seat, MATCHED + 1, self.usual_bot if seat else 0

    def seats(self, profile: Profile, count: int) -> bytes:
        """Who is set up to sit in the first few seats. Nobody can have two, so a bot takes a second."""
        seats: list[int] = []
        for seat in range(count):
            who = profile.get(self.seat_setting(seat))
            seats.append(self.usual_bot if who < BOT and who in seats else who)
        return bytes(seats)


def game_named(name: str) -> Game:
    game = fetch(dict(GAMES)[name])()
    game.name = name
    return game


def all_games() -> list[Game]:
    return [game_named(name) for name, _ in GAMES]
