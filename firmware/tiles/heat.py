"""One round of a race. Bots and people each run on their own clock, and claims count in order, as at one table."""

from __future__ import annotations

import gc

from engine.rng import Rng
from engine.tiles.board import Board
from engine.tiles.race import CLAIM, FLIP, PASS, RIGHT, SWAP, TURN, WRONG
from engine.tiles.racers import plan
from engine.tiles.solver import solve
from firmware.saves.profile import BOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.tiles.themes import Theme
    from firmware.tiles.contest import Contest

NEVER = 0x3FFFFFFF
_LEVELS = ("easy", "normal", "hard")
# By moves, claims are ordered by moves over par in the high bits, then by time.
_TIME_BITS = 22
# By moves, time only breaks ties, and bots take as long as people do to count their moves.
_PONDERING = 4
_MOVES_KEPT = 40
# Bots notice one after another that a card has gone, which also spreads out their planning.
_NOTICE_MS = 120


def _pack(wait: int, step: tuple[int, ...]) -> int:
    """As tuples, seven bots' plans would take eight times the heap. A cell of 9 stands for none."""
    first, second = (step + (9, 9))[:2]
    return wait << 8 | first << 4 | second


def _unpack(packed: int) -> tuple[int, tuple[int, ...]]:
    cells = packed >> 4 & 15, packed & 15
    return packed >> 8, cells[: 2 - cells.count(9)]


class Runner:
    """One seat's round."""

    def __init__(self, seat: int, board: Board, clock: int) -> None:
        self.seat, self.clock = seat, clock
        self.first_cells = board.cells[:]
        self.moves = self.right = 0  # `right` is how many of a bot's tiles match its card
        self.theme: Theme | None = None  # the card that it is after, or that it claimed
        self.steps: list[int] = []  # a bot's plan, packed
        self.due = 0  # the place in the order of its next step or claim; NEVER while a person is still at work
        self.claimed = self.won = self.failed = False
        self._pars: dict[Theme, int] = {}

    def par(self, theme: Theme) -> int:
        if theme not in self._pars:
            par = len(solve(Board(self.first_cells), theme) or ())
            gc.collect()  # or what is kept next lands amid the solver's litter, and breaks up the free heap
            self._pars[theme] = par
        return self._pars[theme]


class Heat:
    def __init__(self, contest: Contest) -> None:
        self.contest, self.race = contest, contest.race
        race = self.race
        race.moves.clear()
        gc.collect()
        race.apply((TURN,))
        self.themes = race.open_themes[:]
        self.live = len(contest.people) == 1 and not contest.by_moves
        self._rngs = [Rng(contest.header.seed ^ (len(race.pile) * 8 + seat) << 22) for seat in range(race.players)]
        self.runners = []
        for seat, board in enumerate(race.boards):
            runner = Runner(seat, board, 0 if contest.by_moves else 10_000 * contest.handicaps[seat])
            if seat in contest.people:
                runner.due = NEVER
            self.runners.append(runner)

    def is_over(self) -> bool:
        return not self.race.open_themes

    def waiting_person(self) -> Runner | None:
        """The next person who has yet to claim or pass."""
        for seat in self.contest.people:
            if self.race.may_claim(seat) and self.runners[seat].due == NEVER:
                return self.runners[seat]
        return None

    def next_up(self) -> Runner | None:
        order = [(runner.due, runner.seat) for runner in self.runners if self.race.may_claim(runner.seat)]
        return self.runners[min(order)[1]] if order and min(order)[0] < NEVER else None

    def advance(self, limit: int = NEVER) -> bool:
        """Plays out the next thing that is due by the limit, and says whether there was one."""
        runner = self.next_up()
        if not runner or runner.due > limit:
            return False
        if runner.claimed:
            self._settle(runner)
        elif not runner.steps:
            self._plan(runner)
        else:
            self._step(runner)
        return True

    def move(self, runner: Runner, step: tuple[int, ...]) -> None:
        if len(self.race.moves) > _MOVES_KEPT:
            del self.race.moves[: _MOVES_KEPT // 2]
        self.race.apply((FLIP if len(step) == 1 else SWAP, runner.seat) + step)
        runner.moves += 1

    def claim(self, runner: Runner, clock: int) -> None:
        """Enters a claim, which counts when its turn in the order comes."""
        board, contest = self.race.boards[runner.seat], self.contest
        runner.theme = theme = min([(len(board.differences(theme)), theme) for theme in self.themes])[1]
        runner.claimed, runner.clock, runner.due = True, clock, clock
        if contest.by_moves:
            over = max(0, runner.moves - runner.par(theme)) + min(contest.handicaps[runner.seat], 5)
            runner.due = min(over, 200) << _TIME_BITS | min(clock, (1 << _TIME_BITS) - 1)

    def card_of(self, runner: Runner) -> Theme:
        """The card that it claimed, or else the nearest."""
        return runner.theme or min([(runner.par(theme), theme) for theme in self.themes])[1]

    def has_matched(self, runner: Runner) -> bool:
        return runner.claimed and self.race.boards[runner.seat].matches(self.card_of(runner))

    def give_up(self, runner: Runner) -> None:
        self.race.apply((PASS, runner.seat))

    def _plan(self, bot: Runner) -> None:
        contest, board = self.contest, self.race.boards[bot.seat]
        level = _LEVELS[contest.header.seats[bot.seat] - BOT]
        again = bot.theme is not None
        bot.theme, steps = plan(board, self.race.open_themes, level, self._rngs[bot.seat], contest.by_moves, again)
        if not (again and self.live):
            gc.collect()  # as in Runner.par, but never under a running clock
        bot.steps = [_pack(wait, step) for wait, step in steps]
        bot.clock = max(bot.clock, 0 if contest.by_moves else bot.due)
        self._look(bot)

    def _step(self, bot: Runner) -> None:
        wait, step = _unpack(bot.steps.pop(0))
        bot.clock += wait * (_PONDERING if self.contest.by_moves else 1)
        if step:
            self.move(bot, step)
            self._look(bot)
        else:
            self.claim(bot, bot.clock)

    def _look(self, bot: Runner) -> None:
        # By moves only the claim has a place in the order, so the steps before it are due at once.
        bot.due = 0 if self.contest.by_moves else bot.clock + _unpack(bot.steps[0])[0]
        if self.live and bot.theme:
            bot.right = 9 - len(self.race.boards[bot.seat].differences(bot.theme))

    def _settle(self, runner: Runner) -> None:
        race, contest = self.race, self.contest
        verdict = race.verdict(runner.seat)
        race.apply((CLAIM, runner.seat))
        runner.won = verdict == RIGHT
        runner.failed = runner.failed or (verdict == WRONG and race.punish)
        runner.claimed = runner.won
        if contest.by_moves or runner.seat in contest.people:
            runner.due = NEVER if runner.seat in contest.people else 0
        if not contest.by_moves:
            for bot in self.runners:
                if bot.steps and bot.theme not in race.open_themes:
                    bot.steps, bot.due = [], runner.clock + _NOTICE_MS * (bot.seat + 1)
