"""9 Lives with a handheld each. A move is made only once it is in the ledger, where each is one byte."""

from firmware.core.screen import OK, Canvas
from firmware.games.game_screen import GameScreen, Session, State
from firmware.games.lives.state import MatchState
from firmware.games.lives.table import Table
from firmware.games.lives.table_picture import ENDED, WATCHING
from firmware.games.sources import Elsewhere, Source
from firmware.saves.profile import BOT
from firmware.text import say, words
from firmware.typedefs import Row, Text

_HINTED = 0xF0  # plus a seat, in the ledger
_NO_MOVE = 0xFF  # in a note, which is a move and whether a hint was taken
_PATIENCE_MS = 3000  # after which the table says whom it is waiting for


class LinkedTable(Table):
    _chosen, _is_hinted, _text, _patient_until = _NO_MOVE, False, b"", 0

    def __init__(self, session: Session) -> None:
        self.session, self._link = session, session.link
        self._read_ledger()
        session.body = self._written
        super().__init__(session)
        self._link.spend(LinkedTable, Table, GameScreen, MatchState, State)
        # Nor can a move be taken back.
        MatchState.replay = GameScreen.restore = GameScreen.keep_place = None  # type: ignore[assignment]
        Table.print_history = Table.pause_rows = None  # type: ignore[assignment]

    def _read_ledger(self) -> None:
        """Whoever has taken a hint wears a star for the rest of the game."""
        self._text, moves, players = self._link.ledger.text, self._link.entries(), self.session.players
        for seat, (name, cat) in enumerate(players):
            hint = bytes((_HINTED + seat,))
            if hint in moves:
                moves, players[seat] = moves.replace(hint, b""), (name.rstrip("*")[:5] + "*", cat)
        self._written = moves

    def _unread(self) -> bytes:
        return self._written[len(self.state.match.moves) :]

    def _is_bot(self, seat: int) -> bool:
        return self.session.seats[seat] >= BOT

    def source(self, seat: int) -> Source:
        ledger = self._link.ledger
        is_ours = ledger.seat == (ledger.host if self._is_bot(seat) else seat)
        return self.state.sources[seat] if is_ours and self._chosen == _NO_MOVE and not self._unread() else Elsewhere()

    def proceed(self, dwell: int) -> None:
        self._patient_until = self.app.time + _PATIENCE_MS
        self.waits_for_link = self.state.match.to_move is not None  # at the end, others may leave first
        if not self.state.lingering:
            self.state.last_round = None  # there is no review, and a hint needs its heap
        super().proceed(dwell)

    def _is_waiting(self) -> bool:
        return self.mode == WATCHING and self._decided is None and not (self._thinking or self.peeking)

    def _schedule(self, now: int) -> None:
        super()._schedule(now)
        # As against the clock, saving waits: a small heap cannot hold its code beside the coach's.
        self.timed = self.mode != WATCHING and self.working and not self.app.device.has_spare_heap
        if self._is_waiting():
            is_patient, seat = now < self._patient_until, self.view.to_move
            self.wake = self._due if self._unread() else self._patient_until if is_patient else None
            # A slow panel waits for what will come soon, but not for a person.
            self.working = bool(self._unread()) or (is_patient and (self._is_bot(seat) or seat == self.viewer))

    def tick(self, now: int) -> None:
        if not self._is_waiting():
            return super().tick(now)
        self.heard()
        self._schedule(now)
        self.app.redraw()

    def make(self, move: int) -> None:
        self._chosen = move
        self.proceed(0)
        self._post()

    def ask_advice(self) -> None:
        self._is_hinted |= len(self.view.legal) > 1
        super().ask_advice()
        self._post()

    def heard(self) -> None:
        app, ledger = self.app, self._link.ledger
        if self.mode != ENDED and self._text is ledger.text and not self._unread() and ledger.may_write():
            self._write_next()
        if self._text is not ledger.text:
            self._read_ledger()
            app.redraw()
        unread = self._unread()
        if unread and self.mode != ENDED:
            app.time = app.device.now()
            if app.time < self._due and self._is_bot(self.view.to_move) and self._chosen == _NO_MOVE:
                return self._schedule(app.time)
            self._chosen, self._is_hinted = _NO_MOVE, False
            try:
                super().make(unread[0])
            except ValueError:
                return self._link.refuse()
        self._post()

    def _write_next(self) -> None:
        ledger, seat = self._link.ledger, self.view.to_move
        note = bytes((self._chosen, 0)) if self._is_bot(seat) else ledger.note_of(seat)
        if len(note) == 2:
            entry = bytes((_HINTED + seat,)) * (note[1] and ledger.text[-1] != _HINTED + seat)
            entry += note[:1] * (note[0] in self.state.match.legal_moves())
            if entry:
                ledger.write(entry)

    def _post(self) -> None:
        match = self.state.match
        if self._text is self._link.ledger.text and not self._unread():
            position = b"".join([bytes(part) for part in match.round.hands + [match.round.tricks, match.scores]])
            self._link.post(bytes((self._chosen, self._is_hinted)), position)
            self._link.ledger.is_changed |= self._chosen != _NO_MOVE and self._link.ledger.may_write()

    def resume(self) -> None:
        if self._is_hinted and self._chosen == _NO_MOVE:  # another's pause does not take a hint away
            self._wanted = "hint"
        super().resume()

    def pause_rows(self) -> list[Row]:
        return [("hint", words.HINT, "", words.LIVES_HINT_NOTE), ("tracker", words.TRACKER, ">", words.TRACKER_NOTE)]

    def _prompt(self) -> Text:
        seat, players = self.view.to_move, self.session.players
        if self._is_waiting() and not self._unread():
            if self._link.entries()[-1:] == bytes((_HINTED + seat,)) and seat != self.viewer:
                return say(words.TOOK_A_HINT, players[seat][0])
            if self.app.device.now() >= self._patient_until:
                seat = self._link.ledger.host if self._is_bot(seat) or seat == self.viewer else seat
                return words.WAITING_FOR_OTHERS if seat == self.viewer else say(words.WAITING_FOR, players[seat][0])
        return super()._prompt()

    def _offer_actions(self, c: Canvas) -> None:
        super()._offer_actions(c)
        if self.mode == WATCHING:  # nobody else can be hurried
            c.actions = [action for action in c.actions if action[0] != OK]
