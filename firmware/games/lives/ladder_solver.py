"""Solves an ending with open hands, in which seat 0 wants its bid and all the others are out to stop it.

A set of cards is a number, with a bit for each card of the ending. Cats have the highest. With at most 15 cards,
such a number costs a board no heap.
"""

from engine.lives.round import Round
from engine.lives.rules import TRUMP, points, suit_of
from firmware.typedefs import TYPE_CHECKING, Iterator

if TYPE_CHECKING:
    from firmware.typedefs import Any  # here, or the build would keep the import

    # The hands as the trick began; a bit for each number of further tricks that makes the bid;
    # the leader and who is to play; and the trick: its cards, the suit that was led, the best card and whose that is.
    Position = tuple[Any, ...]

GOAL, SEAT, WINNER = 1, 3, 7
TAKING, ENDED = -1, -2  # in place of a seat
POSITIONS_A_STEP = 40
_MOST_CHOICES = 28  # in one line of play: seven tricks of three cards and a take


class Solver:
    # What the last search found: whether seat 0 makes its bid, the best card, and how many positions it looked at.
    is_made, best, effort = False, 0, 0
    _searched: "Position | None" = None

    def __init__(self, now: Round) -> None:
        """The round must be between two tricks."""
        self.bits: dict[int, int] = {}
        self._suits, bit = [0, 0, 0, 0], 1
        cards = sorted([card for hand in now.hands for card in hand])
        for suit in (3, 2, 1, TRUMP):
            for card in cards:
                if suit_of(card) == suit:
                    self.bits[card] = bit
                    self._suits[suit] |= bit
                    bit <<= 1
        self._cats = self._suits[TRUMP]
        hands = tuple([sum([self.bits[card] for card in hand]) for hand in now.hands])
        most = min([len(hand) for hand in now.hands[1:]])  # each trick won costs every rival a card
        goal = sum([1 << more for more in range(most + 1) if points(now.bids[0], now.tricks[0] + more) > 0])
        self.start: Position = (hands, goal, now.leader, now.leader, 0, 0, 0, 0)

    def after(self, position: "Position", card: int) -> "Position":
        hands, goal, leader, seat, table, led, best, winner = position
        if seat == TAKING:
            left = [hand & ~table for hand in hands]
            left[winner] |= card
            return tuple(left), goal, winner, winner, 0, 0, 0, 0
        if not table:
            for led in self._suits:
                if led & card:
                    break
        if card > best and card & (led | self._cats):
            best, winner = card, seat
        table |= card
        seat = (seat + 1) % len(hands)
        if seat == leader:
            seat, goal = TAKING, goal if winner else goal >> 1
            for hand in hands:
                if not hand & ~table:
                    seat = ENDED
        return hands, goal, leader, seat, table, led, best, winner

    def search(self, position: "Position") -> Iterator[None]:
        """Yields after each short step of work. Where every card fails, the best is the one that took most refuting."""
        if position is self._searched:
            return
        cards, most, self.effort, self._searched = choices(position), 0, 0, None
        self.is_made, self.best, is_ours = bool(position[GOAL] & 1), 0, not mover(position)
        while cards:
            card, before = cards & -cards, self.effort
            cards ^= card
            yield from self._settle(self.after(position, card))
            if self.is_made == is_ours:
                self.best = card
                break
            if self.effort - before > most:
                self.best, most = card, self.effort - before
        self._searched = position

    def _settle(self, position: "Position") -> Iterator[None]:
        """Depth first, with a list for a stack: a board has too few nested calls."""
        stack: list[Any] = [None] * _MOST_CHOICES
        depth, effort, after = 0, self.effort, self.after
        while True:
            effort += 1
            if not effort % POSITIONS_A_STEP:
                yield None
            if position[GOAL] and position[SEAT] != ENDED:
                cards = choices(position)
            else:
                is_made = bool(position[GOAL] & 1)
                while True:  # back to the last choice that its maker would like to change
                    if not depth:
                        self.is_made, self.effort = is_made, effort
                        return
                    depth -= 1
                    position, cards = stack[depth]
                    if is_made == bool(mover(position)):
                        break
            card = cards & -cards
            if cards != card:
                stack[depth] = position, cards ^ card
                depth += 1
            position = after(position, card)


def mover(position: "Position") -> int:
    return position[WINNER if position[SEAT] < 0 else SEAT]


def choices(position: "Position") -> int:
    """The cards that may be played or taken. Even neighbours differ, as a rival may take the one that is played."""
    hands, _, _, seat, table, led, _, winner = position
    return hands[seat] & led or hands[seat] if seat >= 0 else table & ~hands[winner] if seat == TAKING else 0
