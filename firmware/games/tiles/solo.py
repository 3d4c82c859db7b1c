"""Nine Tiles alone: practice, puzzles for par, and a time attack over ten cards."""

import struct

from engine.rng import Rng
from engine.rng_state import STATE_BYTES, rng_from, state_of
from engine.tiles.board import Board, shuffled_board
from engine.tiles.solver import solve
from engine.tiles.themes import DECK_SIZE, SYMBOLS, draw_themes
from firmware.core.app import HELPED, PLAYED_BEFORE, Session
from firmware.core.screen import ALT, BACK, OK, BadSave, Canvas
from firmware.core.sound import FANFARE, HAPPY
from firmware.games.tiles import BEST_TEN, CARDS_AT_PAR, PUZZLE, PUZZLES_AT_PAR, TIME_ATTACK, layout, widgets
from firmware.games.tiles.grid_screen import PLAYING, STOPPED, GridScreen
from firmware.saves.challenge import MOST_TERMS, encode_challenge, saved_terms, target_words
from firmware.saves.records import Records, records_at
from firmware.text import say, say_one, seconds, words
from firmware.typedefs import TYPE_CHECKING, Row, Sequence, Text, Theme

if TYPE_CHECKING:
    from firmware.games.tiles.solution import Solution
    from firmware.menus.challenges import GiveChallenge
else:
    GiveChallenge = "firmware.menus.challenges.GiveChallenge"
    Solution = "firmware.games.tiles.solution.Solution"

ATTACK_CARDS = 10
# A save: the card's number, how far it has got, the moves, the clock, and the generator before this pile was drawn.
# Then the tiles when the card was dealt, and now.
_FIELDS, _FIELD_BYTES = "<IBHI", 11
_FRESH, _COUNTED, _DONE = range(3)


def _packed(cells: Sequence[tuple[int, int]]) -> bytes:
    return bytes([SYMBOLS * shown + hidden for shown, hidden in cells])


def _board(tiles: bytes) -> Board:
    return Board([divmod(tile, SYMBOLS) for tile in tiles])


class Solo(GridScreen):
    number = 0  # of the card on the table, from 1
    _counted = False
    _own_time = ""  # at the end of a time attack that can be a challenge

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.kind = kind = session.kind
        self.has_clock, self.show_backs = kind == TIME_ATTACK, kind == PUZZLE
        self.survives_restart = not self.has_clock  # a restart would set the clock going
        self._rng = Rng(session.seed)
        self._before_pile = state_of(self._rng)
        self._pile: list[Theme] = draw_themes(self._rng)
        self.board = shuffled_board(self._rng)
        try:
            self._restore(session.body) if session.body else self._deal()
        except ValueError:
            raise BadSave from None

    def _next_theme(self) -> Theme:
        if not self._pile:
            self._before_pile = state_of(self._rng)
            self._pile = draw_themes(self._rng)
        self.number += 1
        if self.kind == PUZZLE:
            # A fresh grid, so that a code gives the same puzzles however the earlier ones were solved.
            self.board = shuffled_board(self._rng)
        return self._pile.pop(0)

    def _deal(self) -> None:
        theme = self._next_theme()
        self._first_cells, self._counted = tuple(self.board.cells), False
        if not self.has_clock:  # help spoils one card, or a whole time attack
            self.session.flags &= ~HELPED
        self._lay_out(theme, 0, self.elapsed(self.app.time), self.number == 1)

    def _lay_out(self, theme: Theme, moves: int, clock: int, counts_down: bool) -> None:
        self.par = 0 if self.has_clock else len(solve(Board(self._first_cells), theme) or ())
        self.begin(self.board, [theme], moves, clock, 3 * (self.has_clock and counts_down))
        self._keep()

    def _restore(self, body: bytes) -> None:
        tiles = body[_FIELD_BYTES + STATE_BYTES :]
        first, now = _board(tiles[:9]), _board(tiles[9:])
        number, progress, moves, clock = struct.unpack_from(_FIELDS, body)
        if not 0 < number <= (ATTACK_CARDS if self.has_clock else 1 << 24) or clock >> 29:
            raise ValueError("no solo game reaches the saved card")
        if number > DECK_SIZE:
            self._rng, self._pile = rng_from(body[_FIELD_BYTES:][:STATE_BYTES]), []
            self.number = (number - 1) // DECK_SIZE * DECK_SIZE
        while self.number < number:
            theme = self._next_theme()
        self.board, self._first_cells, self._counted = now, tuple(first.cells), progress != _FRESH
        self._deal() if progress == _DONE and not self.has_clock else self._lay_out(theme, moves, clock, True)

    def _keep(self) -> None:
        """It is written with the next record, pause or sleep."""
        is_done = self.mode == STOPPED
        fields = self.number, _DONE if is_done else self._counted, min(self.moves, 0xFFFF), self.elapsed(self.app.time)
        body = struct.pack(_FIELDS, *fields) + self._before_pile + _packed(self._first_cells + tuple(self.board.cells))
        has_begun = self.number > 1 or self.moves or self._counted or (self.has_clock and self.banked)
        self.keep_place(body if has_begun and not (is_done and self.has_clock) else b"", None)

    def leave(self) -> None:
        super().leave()
        self._keep()

    def _records(self) -> Records:
        return records_at(self.app.profile, self.session, 0)

    def claim(self) -> None:
        app = self.app
        if not self.board.matches(self.themes[0]):
            return self.show_mismatch()
        app.sound.play(HAPPY)
        if not self.has_clock:
            at_par = self.moves == self.par
            if not self._counted:
                self._records().tally(PUZZLES_AT_PAR if self.kind == PUZZLE else CARDS_AT_PAR, at_par)
            self._counted = True
            self.stop(words.AT_PAR if at_par else words.A_MATCH, say(words.MOVES_TAKEN, self.moves, self.par))
        elif self.number < ATTACK_CARDS:
            return self._deal()
        else:
            time = self.elapsed(app.time)
            app.sound.play(FANFARE)
            self.stop(say(words.TEN_CARDS_IN, seconds(time)), self._judge(time))
        self._keep()
        app.profile.save()

    def _judge(self, time: int) -> Text:
        """Enters a time attack in the records, and says how it compares."""
        session, records, tenths = self.session, self._records(), max(1, time // 100)
        is_best, terms = records.time(BEST_TEN, time), saved_terms(self.app.profile.store, session)
        if tenths <= MOST_TERMS and not session.flags & HELPED:
            session.code = encode_challenge(session.kind, session.seed, tenths)
            self._own_time = target_words(tenths, True)
        if terms is not None:
            won = words.BEAT_IT_HELPED if session.flags & HELPED else words.BEAT_IT
            verdict = say(won if tenths < terms else words.TO_BEAT if tenths > terms else words.TIED_IT, session.target)
            return verdict.split("|")[-1]
        if session.flags & PLAYED_BEFORE:
            return say_one(words.PLAYED_BEFORE, 1)
        best = records.get(BEST_TEN)
        return words.BEST_YET if is_best else say(words.BEST_IS, seconds(100 * best)) if best else words.TOO_LONG

    def offer_next(self, c: Canvas) -> None:
        c.action(OK, words.TRY_AGAIN if self.session.target else words.PLAY_AGAIN if self.has_clock else words.NEXT)
        if not self.has_clock:
            c.action(ALT, words.SOLUTION)
            c.action(BACK, words.RETRY)
        elif self._own_time:
            c.action(ALT, words.CHALLENGE)

    def go_on(self, role: str) -> None:
        if role == ALT and self.has_clock:
            self.app.open(GiveChallenge, self.session.code, self._own_time)
        elif role == ALT:
            self.app.open(Solution, [(self.session.players[0][0], self._first_cells, self.themes[0], self.moves)])
        elif role == BACK:
            self.begin(Board(self._first_cells), self.themes)
        elif self.has_clock:
            from firmware.menus.new_game import begin_again

            begin_again(self.app, self.session)
        else:
            self._deal()

    def pause_rows(self) -> list[Row]:
        own: list[Row] = [("retry", words.START_AGAIN, "", ""), ("skip", words.SKIP_CARD, "", "")]
        return super().pause_rows() + (own if self.mode == PLAYING and not self.has_clock else [])

    def from_pause(self, value: str) -> Text:
        if value == "hint":
            return super().from_pause(value)
        if value == "retry":
            self.session.flags |= HELPED * (self.moves > 0)
            self.begin(Board(self._first_cells), self.themes)
        else:
            if self.kind == PUZZLE and self.moves and not self._counted:
                self._records().tally(PUZZLES_AT_PAR, 0)
                self.app.profile.save()
            self._deal()
        self.app.back()
        return ""

    def draw_strip(self, c: Canvas) -> None:
        c.part(layout.STRIP_PART, (self.number, self.has_clock or self.par), self._draw_caption)

    def _draw_caption(self, c: Canvas) -> None:
        if self.session.target:
            return widgets.draw_caption(c, say(words.CARD_AND_TARGET, self.number, ATTACK_CARDS, self.session.target))
        caption = words.CARD_OF if self.has_clock else words.PUZZLE_IS if self.show_backs else words.CARD_IS
        widgets.draw_caption(c, say(caption, self.number, ATTACK_CARDS if self.has_clock else self.par))
