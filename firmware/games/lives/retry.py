"""Plays a round on from a moment of the review. The match itself is left as it is, and nothing is saved."""

from firmware.core.app import HELPED, Session
from firmware.games.lives.table import Table
from firmware.saves.profile import BOT
from firmware.text import words
from firmware.typedefs import Row

_HARD_BOT = BOT + 2


class Retry(Table):
    title = words.SECOND_TRY

    def __init__(self, real: Session, seat: int, moves: bytes) -> None:
        """The hard bot plays for any other people."""
        seats = bytes([who if who >= BOT or at == seat else _HARD_BOT for at, who in enumerate(real.seats)])
        session = Session(real.kind, real.seed, real.flags | HELPED, seats, moves)
        session.players, session.rules = real.players, real.rules
        super().__init__(session)
        self.state.lingering = False  # if the moment is the first bid of a round
        self.state.close_round()
        self.state.last_round = None
        self.proceed(0)

    def after_summary(self) -> None:
        self.app.back()
        self.app.back()

    quit = after_summary

    def pause_rows(self) -> list[Row]:
        return super().pause_rows()[:3]  # the hint, the undo and the tracker
