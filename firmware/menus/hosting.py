"""The host's set-up of a linked game. People sit in the order in which they joined, and bots take the other seats."""

from engine.rng import Rng
from firmware.core.app import Session
from firmware.games.game import Game
from firmware.layouts.company import draw_company
from firmware.link.company import linked_players
from firmware.link.room import Room
from firmware.menus.levels import level_name, stepped
from firmware.menus.menu import OPENS, START, Menu
from firmware.saves.gamecode import SEEDS
from firmware.saves.people import entry_of
from firmware.saves.profile import BOT, MOVE
from firmware.saves.store import LINKED_OPEN
from firmware.text import say, say_one, words
from firmware.typedefs import TYPE_CHECKING, Any, Player, Row, Text
from firmware.ui.canvas import Canvas
from firmware.ui.cover import draw_interlude
from firmware.ui.sprites import BUSY

if TYPE_CHECKING:
    from firmware.games.linked import Linked
    from firmware.menus.link_help import LinkHelp
else:
    Linked = "firmware.games.linked.Linked"
    LinkHelp = "firmware.menus.link_help.LinkHelp"

_OWN_PART = 10  # bytes of the save, after its table: seat 0, none gone, page 1, and then no flags and no note


class Handicaps(Menu):
    title = words.HANDICAPS_TITLE

    def __init__(self, game: Game, players: list[Player]) -> None:
        self._game, self._players = game, players

    def rows(self) -> list[Row]:
        handicaps = [self._game.handicap(self.app, seat) for seat in range(len(self._players))]
        pairs = [(seat, handicap) for seat, handicap in enumerate(handicaps) if handicap]
        return [(seat, self._players[seat][0], handicap[1] or "0", words.HANDICAP_NOTE) for seat, handicap in pairs]

    def adjust(self, value: Any, step: int) -> bool:  # noqa: ANN401
        handicap = self._game.handicap(self.app, value)
        return super().adjust(handicap and handicap[0], step)


class Hosting(Menu):
    _count = 0  # of players, if the host has asked for more than there must be
    _save = b""

    def __init__(self, room: Room, game: Game, number: int) -> None:
        self._room, self._game, self._bot, self.title = room, game, game.usual_bot, game.title
        room.host(number, game.most)

    def _people(self) -> bytes:
        """As a page of the ledger starts."""
        people = [self._room.person] + [guest.person for guest in self._room.guests()]
        return bytes((len(people),)) + b"".join([entry_of(person) for person in people])

    def _seats(self) -> bytes:
        people = self._people()[0]
        bots = max(self._count, self._game.fewest, people) - people
        return bytes(list(range(people)) + [self._bot] * bots)

    def _players(self) -> list[Player]:
        return linked_players(self._people(), [who < BOT for who in self._seats()], 0)

    def heard(self) -> None:
        room = self._room
        if not self._save:
            self.app.redraw()
        elif not [guest for guest in room.unseated or () if guest in room.visitors]:
            self.app.switch(Linked, self._save)

    def rows(self) -> list[Row]:
        app, game, seats = self.app, self._game, self._seats()
        level = level_name(self._bot) if max(seats) >= BOT else words.NO_BOTS
        rows: list[Row] = [
            (START, words.START if self._room.guests() else words.HOW_TO_CONNECT, "", self._news()),
            ("players", words.PLAYERS, str(len(seats)), words.PLAYER_COUNT_NOTE),
            ("level", words.BOTS, level, words.BOTS_NOTE),
        ]
        handicaps = [game.handicap(app, seat) for seat in range(len(seats))]
        if handicaps[0]:
            setting = say_one(words.OFF_ON, any([handicap and handicap[1] for handicap in handicaps])) + " " + OPENS
            rows.append(("handicaps", words.HANDICAPS_TITLE, setting, words.HANDICAP_NOTE))
        return rows + game.rule_rows(app)

    def _news(self) -> Text:
        room = self._room
        if room.oddity:
            return (words.LOOPED, words.OTHER_VERSION)[room.oddity - 1]
        if room.hosts():
            return words.ANOTHER_HOST
        return words.START_LINKED_NOTE if room.guests() else words.OTHERS_MUST_JOIN

    def draw(self, c: Canvas) -> None:
        if self._save:
            return draw_interlude(c, BUSY, words.LINKING)
        people = self._people()[0]
        c.header(self.title, say(words.HOW_MANY_JOINED, people - 1))
        self.draw_rows(c, draw_company(c, self._players()[:people], c.top + c.edge), c.note_y - 1)
        c.note(self._news())

    def adjust(self, value: object, step: int) -> bool:
        if value == "players":
            fewest, most = max(self._game.fewest, self._people()[0]), self._game.most
            self._count = fewest + (len(self._seats()) + step - fewest) % (most + 1 - fewest)
        elif value == "level":
            self._bot = stepped(self._bot, step, False)  # the guests' ratings are on their own handhelds
        return value in ("players", "level") or super().adjust(value, step)

    def choose(self, value: Any) -> None:  # noqa: ANN401
        if value == "handicaps":
            self.app.open(Handicaps, self._game, self._players())
        elif value != START:
            self.app.open(value)
        elif self._room.guests():
            self._start()
        else:
            self.app.open(LinkHelp)

    def _start(self) -> None:
        app, game, seats, rng = self.app, self._game, self._seats(), Rng(self.app.seed)
        app.seed, seed = rng.next_seed(), rng.next_seed() % SEEDS
        flags, body = game.house_rules(app, seats)
        save = Session(game.kind(app.profile, len(seats)), seed, flags, seats).pack(body)
        head = bytes((LINKED_OPEN,)) + self._room.table + b"\0\0\1" + bytes(_OWN_PART - 1)
        self._save, self.working = head + self._people() + bytes((len(save),)) + save, True
        self._room.deal()

    def leave(self) -> None:
        self.app.profile.save(MOVE)
