"""Starts the game of a code or a challenge."""

from firmware.core.app import App
from firmware.games.game import all_games
from firmware.menus.keyboard import Keyboard
from firmware.menus.new_game import begin
from firmware.saves.challenge import LONG, decode_any, table_of
from firmware.saves.gamecode import LENGTH
from firmware.saves.profile import LEVELS
from firmware.text import say_one, words
from firmware.typedefs import TYPE_CHECKING, Text

if TYPE_CHECKING:
    from firmware.menus.challenges import TakeChallenge
else:
    TakeChallenge = "firmware.menus.challenges.TakeChallenge"


def open_code(app: App, text: str) -> Text:
    """Returns why not, if it cannot."""
    try:
        kind, seed, terms = decode_any(text)
    except ValueError as error:
        return say_one(words.CODE_FAULTS, error.args[0])
    for game in all_games():
        if kind not in game.kinds:
            continue
        if terms is None:
            begin(app, game.name, kind, seed)
            return ""
        level, seat, _, _ = table_of(terms)
        if kind in game.timed_kinds if game.is_solo(kind) else level < LEVELS and seat < game.players(kind):
            app.open(TakeChallenge, game.name, kind, seed, terms)
            return ""
    return words.CODE_TOO_NEW


class CodeEntry(Keyboard):
    title, message, lengths = words.GAME_CODE, words.WHERE_CODES_ARE, (LENGTH, LONG)

    def submit(self) -> None:
        refusal = open_code(self.app, self.typed)
        if refusal:
            self.refuse(refusal)
