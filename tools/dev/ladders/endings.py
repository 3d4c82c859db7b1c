"""Finds puzzles in the rounds that bots play, and proves them."""

import copy
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from engine.lives import Match
from engine.lives.bots import choose
from engine.lives.round import Round
from engine.lives.rules import CARDS, OVER, PLAY, TAKE, TRUMP, beats, card_of, suit_of
from engine.rng import Rng
from firmware.games.lives.ladder_ending import LINE_AT, Ending
from firmware.games.lives.ladder_solver import ENDED, GOAL, SEAT, choices, mover
from firmware.games.lives.ladder_widgets import MOST_IN_HAND

from .beginner import obvious_move, wants_tricks
from .records import digits_of

if TYPE_CHECKING:
    from firmware.games.lives.ladder_solver import Position

MOST_CARDS = 15  # in all the hands
MOST_DIGITS = 75
_MOST_PROVED = 15_000  # positions, after which an ending is given up as too large


@dataclass(frozen=True)
class Puzzle:
    digits: tuple[int, ...]
    deal: int
    players: int
    tricks: int  # that the proved line lasts
    only_moves: int
    only_takes: int
    traps: int  # choices at which the obvious move loses
    odds: float  # against random choices, in bits
    idea: str  # of the first trap

    @property
    def difficulty(self) -> int:
        return round(self.tricks + self.only_moves + self.traps + self.odds)


@cache
def _each(cards: int) -> tuple[int, ...]:
    return tuple(1 << place for place in range(cards.bit_length()) if cards >> place & 1)


class _TooLarge(Exception):
    pass


class Proof:
    """All that is true of one ending. Unlike a board, it has room to remember every position."""

    def __init__(self, start: list[int]) -> None:
        self._start, self._solver = start, Ending(bytes(start)).solver
        self._after, self._proved = self._solver.after, 0
        self.is_made, self._test = cache(self._is_made), cache(self._hardest_test)

    def _is_made(self, position: "Position") -> bool:
        if not position[GOAL] or position[SEAT] == ENDED:
            return bool(position[GOAL] & 1)
        self._proved += 1
        if self._proved > _MOST_PROVED:
            raise _TooLarge
        is_ours = not mover(position)
        for card in _each(choices(position)):
            if self.is_made(self._after(position, card)) == is_ours:
                return is_ours
        return not is_ours

    def _winners(self, position: "Position") -> list[int]:
        return [card for card in _each(choices(position)) if self.is_made(self._after(position, card))]

    def _hardest_test(self, position: "Position") -> tuple[float, int]:
        """The longest odds that the rivals can set a player who takes the easiest way, and the next card."""
        if position[SEAT] == ENDED:
            return 0, 0
        good = self._winners(position)
        ways = [(self._test(self._after(position, card))[0], card) for card in good]
        if mover(position):
            return max(ways)
        odds, card = min(ways)
        return odds + math.log2(choices(position).bit_count() / len(good)), card

    def puzzle(self, opening: list[int], deal: int) -> Puzzle | None:
        """After these moves, if just one choice makes the bid, and the obvious line fails against the defence."""
        ending, line = Ending(bytes(self._start)), list[int]()
        now, bits = ending.round, self._solver.bits

        def make(move: int) -> None:
            if len(moves := now.legal_moves()) > 1:
                line.append(moves.index(move))
            ending.apply(move)

        for move in opening:
            make(move)
        if len(now.legal_moves()) < 2 or len(self._winners(ending.position)) != 1:
            return None
        only, ideas, odds = [], [], 0.0
        while now.phase != OVER:
            moves = {bits[card_of(move)]: move for move in now.legal_moves()}
            move = moves[self._test(ending.position)[1]]
            if not now.to_move:
                good = [moves[card] for card in self._winners(ending.position)]
                odds += math.log2(len(moves) / len(good))
                only += [now.phase] * (len(good) == 1 < len(moves))
                if obvious_move(now) not in good:
                    ideas.append(_idea(now, card_of(move)))
                elif not ideas:
                    move = obvious_move(now)
            make(move)
        digits = (*self._start[:2], len(opening), *self._start[3:], *line)
        if not ideas or len(digits) > MOST_DIGITS:
            return None
        tricks = len(now.past)
        return Puzzle(digits, deal, len(now.hands), tricks, len(only), only.count(TAKE), len(ideas), odds, ideas[0])


def _idea(now: Round, card: int) -> str:
    """What the right move does, where the obvious one fails."""
    aim, is_cat = "off the bid" if wants_tricks(now) else "on the bid", suit_of(card) == TRUMP
    if now.phase == TAKE:
        deed = "take"
    elif now.winning < 0:
        deed = "lead a Cat" if is_cat else "lead another suit"
    elif suit_of(card) != suit_of(now.table[now.leader]):
        deed = "trump" if is_cat else "discard"
    else:
        deed = "play over" if beats(card, now.table[now.winning]) else "play under"
    return f"{deed}, {aim}"


def _start_digits(now: Round, seat: int) -> list[int]:
    """Of a round between two tricks, turned so that this seat is the first."""
    players = len(now.hands)
    owners = {card: (owner - seat) % players + 1 for owner, hand in enumerate(now.hands) for card in hand}
    digits = [players - 3, (now.leader - seat) % players, 0, *(owners.get(card, 0) for card in range(CARDS))]
    digits += [digit for bid in now.bids[seat:] + now.bids[:seat] for digit in digits_of(bid, 2)]
    return digits + [0] * (LINE_AT - len(digits))


def _late_tricks(deal: int) -> Iterator[tuple[Round, list[tuple[int, int]]]]:
    """The round before each of its last tricks, and that trick's seats and moves."""
    match, rng = Match(3 + deal % 2, deal), Rng(deal)
    now = match.round
    while now.phase != OVER:
        before, moves = copy.deepcopy(now), list[tuple[int, int]]()
        while not moves or now.phase == TAKE or (now.phase == PLAY and now.winning >= 0):
            moves.append((now.to_move, choose(match.view(now.to_move), "normal", rng)))
            match.apply(moves[-1][1])
        sizes = [len(hand) for hand in before.hands]
        if sum(sizes) <= MOST_CARDS and 1 < min(sizes) <= max(sizes) <= MOST_IN_HAND:
            yield before, moves


def puzzles_in(deal: int) -> Iterator[Puzzle]:
    for before, moves in _late_tricks(deal):
        for seat in range(len(before.hands)):
            proof = Proof(_start_digits(before, seat))
            with suppress(_TooLarge):
                for at in (at for at, (who, _) in enumerate(moves) if who == seat):
                    if puzzle := proof.puzzle([move for _, move in moves[:at]], deal):
                        yield puzzle
