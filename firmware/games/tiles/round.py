"""One round of a race. Each seat runs on its own clock, and claims count in order, as at one table."""

import gc

from engine.tiles.board import Board
from engine.tiles.race import CLAIM, FLIP, PASS, RIGHT, SWAP, TURN, WRONG
from firmware.games.tiles import BEST_CARD, CARDS_AT_PAR, MOST_MOVES, SEES_BACKS, STEP_MS
from firmware.games.tiles.state import CLAIMED, PASSED, RaceState
from firmware.typedefs import TYPE_CHECKING, Step, Theme

if TYPE_CHECKING:
    from firmware.saves.records import Records

NEVER = 0x3FFFFFFF
# By moves, claims are ordered by moves over par in the high bits, then by time.
_TIME_BITS = 22
# By moves, time only breaks ties, and bots take as long as people do to count their moves.
_PONDERING = 4
_MOVES_KEPT = 20
# Bots notice one after another that a card has gone, which also spreads out their planning.
_NOTICE_MS = 120
# As tuples, seven bots' runs would take eight times the heap. So a step is one number: its wait and two cells.
_NO_CELL, _WAIT_SHIFT = 9, 8


class Attempt:
    """One seat's part in a round."""

    moves = right = 0  # `right` is how many of a bot's tiles match its card
    theme: Theme | None = None  # the card that it is after, or that it claimed
    claimed = won = failed = False

    def __init__(self, seat: int, board: Board, clock: int, due: int) -> None:
        self.seat, self.clock, self.first_cells = seat, clock, tuple(board.cells)
        self.steps: list[int] = []  # what is left of its source's run
        self.due = due  # the place in the order of its next step or claim; NEVER while a person is still at work


class Round:
    def __init__(self, state: RaceState) -> None:
        self.state, self.race, race, sources = state, state.race, state.race, state.sources
        race.moves.clear()
        state.rngs.clear()
        gc.collect()
        state.start = state.position()
        race.apply((TURN,))
        self.themes = race.open_themes[:]
        self._pars: dict[int, int] = {}
        # Bots with a head start could end a live race before it was seen, so a person with a handicap takes a turn.
        own = [state.handicaps[seat] for seat, source in enumerate(sources) if source.at_buttons]
        self.live = own == [min(state.handicaps)] and not state.by_moves
        self._replayed = 0 if state.turns else NEVER
        step_ms = 0 if state.by_moves else STEP_MS
        self.attempts = [
            Attempt(seat, board, step_ms * state.handicaps[seat], NEVER * sources[seat].at_buttons)
            for seat, board in enumerate(race.boards)
        ]

    def is_over(self) -> bool:
        return not self.race.open_themes

    def par(self, attempt: Attempt, theme: Theme) -> int:
        key = 2 * attempt.seat + self.themes.index(theme)
        if key not in self._pars:
            from engine.tiles.solver import solve

            par = len(solve(Board(attempt.first_cells), theme) or ())
            gc.collect()  # or what is kept next lands amid the solver's garbage, and breaks up the free heap
            self._pars[key] = par
        return self._pars[key]

    def added_moves(self, attempt: Attempt) -> int:
        return min(self.state.handicaps[attempt.seat], MOST_MOVES) * self.state.by_moves

    def waiting_person(self) -> Attempt | None:
        """The next person who has yet to claim or pass."""
        for attempt in self.attempts:
            if attempt.due == NEVER and self.race.may_claim(attempt.seat):
                return attempt
        return None

    def replay_turn(self, attempt: Attempt) -> bool:
        """Takes the next of the save's turns for this person, if one is left. Bots repeat their own moves."""
        turn = self._replayed != NEVER and self.state.turn(self._replayed)
        self._replayed = self._replayed + 1 if turn else NEVER
        if turn:
            end, attempt.clock, attempt.moves, self.race.boards[attempt.seat] = turn
            if end == CLAIMED:
                self.claim(attempt, attempt.clock)
            elif end == PASSED:
                self.give_up(attempt)
        return bool(turn)

    def next_up(self) -> Attempt | None:
        first = None
        for attempt in self.attempts:
            if attempt.due < (first.due if first else NEVER) and self.race.may_claim(attempt.seat):
                first = attempt
        return first

    def advance(self, limit: int = NEVER) -> bool:
        """Plays out the next thing that is due by the limit, and says whether there was one."""
        attempt = self.next_up()
        if not attempt or attempt.due > limit:
            return False
        if attempt.claimed:
            self._settle(attempt)
            return True
        if attempt.steps:
            self._step(attempt)
        elif self._set_pace(attempt):
            self._ask_source(attempt)
        if attempt.steps:
            # By moves only the claim has a place in the order, so the steps before it are due at once.
            attempt.due = 0 if self.state.by_moves else attempt.clock + (attempt.steps[0] >> _WAIT_SHIFT)
            if self.live and attempt.theme:
                attempt.right = 9 - len(self.race.boards[attempt.seat].differences(attempt.theme))
        return True

    def move(self, attempt: Attempt, step: Step) -> None:
        del self.race.moves[:-_MOVES_KEPT]
        self.race.apply((FLIP if len(step) == 1 else SWAP, attempt.seat) + step)
        attempt.moves += 1

    def claim(self, attempt: Attempt, clock: int) -> None:
        """Enters a claim, which counts when its turn in the order comes."""
        board = self.race.boards[attempt.seat]
        attempt.theme = theme = min([(len(board.differences(theme)), theme) for theme in self.themes])[1]
        attempt.claimed, attempt.clock, attempt.due = True, clock, clock
        if self.state.by_moves:
            over = max(0, attempt.moves - self.par(attempt, theme)) + self.added_moves(attempt)
            attempt.due = min(over, 200) << _TIME_BITS | min(clock, (1 << _TIME_BITS) - 1)

    def card_of(self, attempt: Attempt) -> Theme:
        """The card that it claimed, or else the nearest."""
        return attempt.theme or min([(self.par(attempt, theme), theme) for theme in self.themes])[1]

    def has_matched(self, attempt: Attempt) -> bool:
        return attempt.claimed and self.race.boards[attempt.seat].matches(self.card_of(attempt))

    def give_up(self, attempt: Attempt) -> None:
        if not self.is_over():
            self.race.apply((PASS, attempt.seat))

    def record(self, records: "Records", seat: int) -> None:
        attempt = self.attempts[seat]
        if self.has_matched(attempt):
            records.tally(CARDS_AT_PAR, attempt.moves <= self.par(attempt, self.card_of(attempt)))
            if not (self.state.by_moves or self.state.aids[seat] & SEES_BACKS):
                records.time(BEST_CARD, attempt.clock - STEP_MS * self.state.handicaps[seat])

    def _set_pace(self, bot: Attempt) -> bool:
        """A bot's time follows the mean par of the people still in. Each par is slow to find, so a call finds one."""
        race, known, pars = self.race, len(self._pars), []
        people = [self.attempts[seat] for seat in self.state.session.people if not race.is_out(seat)]
        for theme in race.open_themes * bool(people):
            total = len(people) // 2
            for person in people:
                total += self.par(person, theme)
                if len(self._pars) > known:
                    return False
            pars.append(total // len(people))
        # One that goes on with its card after a wrong claim has only a move left.
        self.state.pars = pars if pars and bot.theme not in race.open_themes else None
        return True

    def _ask_source(self, attempt: Attempt) -> None:
        again = attempt.theme is not None
        runs = self.state.sources[attempt.seat].next_move(attempt.seat, 2 * len(self.race.pile) + again)
        attempt.theme, run = [run for run in runs if run][0]
        if not (again and self.live):
            gc.collect()  # as in par(), but never under a running clock
        cells = [(wait, step + (_NO_CELL, _NO_CELL)) for wait, step in run]
        attempt.steps = [wait << _WAIT_SHIFT | step[0] << 4 | step[1] for wait, step in cells]
        attempt.clock = max(attempt.clock, 0 if self.state.by_moves else attempt.due)

    def _step(self, attempt: Attempt) -> None:
        packed = attempt.steps.pop(0)
        cells = packed >> 4 & 15, packed & 15
        attempt.clock += (packed >> _WAIT_SHIFT) * (_PONDERING if self.state.by_moves else 1)
        if cells[0] == _NO_CELL:
            self.claim(attempt, attempt.clock)
        else:
            self.move(attempt, cells[: 2 - (cells[1] == _NO_CELL)])

    def _settle(self, attempt: Attempt) -> None:
        race, state = self.race, self.state
        verdict = race.verdict(attempt.seat)
        race.apply((CLAIM, attempt.seat))
        attempt.claimed = attempt.won = verdict == RIGHT
        attempt.failed = attempt.failed or (verdict == WRONG and race.punish)
        if state.sources[attempt.seat].at_buttons:
            attempt.due = NEVER
        elif state.by_moves:
            attempt.due = 0
        for other in () if state.by_moves else self.attempts:
            if other.steps and other.theme not in race.open_themes:
                other.steps, other.due = [], attempt.clock + _NOTICE_MS * (other.seat + 1)
