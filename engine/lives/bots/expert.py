"""Level 10: the network, whose best moves in a round's last tricks are tried out on a few deals that fit the view."""

from __future__ import annotations

from engine.lives.bots.endgame import solve
from engine.lives.bots.network import SCORE_ONE, score_moves
from engine.lives.bots.position import GONE, HIDDEN, has_twin, position_of
from engine.lives.bots.stakes import OWN_SHIFT, first_fork
from engine.lives.rules import BID, CARDS, RANKS, TAKE, card_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.lives.bots.endgame import Trick
    from engine.lives.view import View
    from engine.rng import Rng

_SHORTEST_HAND = 3  # the search begins when some hand is down to this
_MOST_MOVES, _MOST_DEALS = 3, 6
_MOST_STEPS = 200  # of a whole move. They are counted, not timed, so that every board makes the same one
_HOPELESS = 12 * SCORE_ONE  # a move so far behind the network's best is not tried
_TRUST = 70  # what SCORE_ONE of the network's opinion counts for, against a move's worth in one deal


def think_ahead(view: View, rng: Rng) -> Iterator[int | None]:
    """Yields None after each short step of work, and the move last of all."""
    position = position_of(view)
    yield None
    moves = [move for move in view.legal if not has_twin(position, move)]
    merits = [0] * len(moves)
    if len(moves) > 1:
        for steps, _ in enumerate(_weigh(view, position, moves, merits, rng)):
            if steps == _MOST_STEPS:
                break
            yield None
    yield moves[merits.index(max(merits))]


def _weigh(view: View, position: list[int], moves: list[int], merits: list[int], rng: Rng) -> Iterator[None]:
    """Keeps the moves' merits up to date, deal by deal, so that it can be stopped at any step."""
    merits[:] = scores = yield from score_moves(position, moves)
    seats = [(view.seat + player) % view.players for player in range(view.players)]
    # Each hand as this trick began or, if it is over, as the next will.
    sizes = [sum(view.suits[s]) + (s == view.seat if view.phase == TAKE else view.table[s] >= 0) for s in seats]
    if view.phase == BID or min(sizes) > _SHORTEST_HAND:
        return
    ranked = sorted([(-score, place) for place, score in enumerate(scores) if score > max(scores) - _HOPELESS])
    del ranked[_MOST_MOVES:]
    if len(ranked) < 2:
        return
    moves[:] = [moves[place] for _, place in ranked]
    merits[:] = scores = [scores[place] for _, place in ranked]
    fork = yield from first_fork(view, sizes)
    bits, suits = _as_bits(position)
    trick, worths, tried = _trick_of(view, bits, suits), [0] * len(moves), []
    for deals in range(1, _MOST_DEALS + 1):
        yield None
        hands = _deal(view, position, seats, bits, rng)
        if hands not in tried:  # each deal is as likely as any other, so one that comes again is only more evidence
            tried.append(hands)
            for place, move in enumerate(moves):
                worths[place] += (yield from solve(hands, suits, fork, trick, bits[card_of(move)])) >> OWN_SHIFT
                yield None
        merits[:] = [worth * deals // len(tried) + score * _TRUST // SCORE_ONE for worth, score in zip(worths, scores)]


def _as_bits(position: list[int]) -> tuple[list[int], list[int]]:
    """Each live card's bit, and each suit's bits, as endgame.py wants them."""
    bits, suits, bit = [0] * CARDS, [0, 0, 0, 0], 1
    for suit in (3, 2, 1, 0):
        for card in range(suit * RANKS, suit * RANKS + RANKS):
            if position[card] != GONE:
                bits[card] = bit
                suits[suit] |= bit
                bit <<= 1
        bit <<= 1
    return bits, suits


def _trick_of(view: View, bits: list[int], suits: list[int]) -> Trick:
    down = [bits[card] for card in view.table if card >= 0]
    if not down:
        return 0, 0, 0, 0, view.players
    led, top = suits[suit_of(view.table[view.leader])], bits[view.table[view.winning]]
    return led, top, (view.winning - view.seat) % view.players, sum(down), view.players - len(down)


def _deal(view: View, position: list[int], seats: list[int], bits: list[int], rng: Rng) -> list[int]:
    """Everyone's hand, with the unseen cards of each suit shared out at random."""
    unseen: list[list[int]] = [[], [], [], []]
    for card in range(CARDS):
        if position[card] == HIDDEN:
            unseen[suit_of(card)].append(bits[card])
    hands = [sum([bits[card] for card in view.hand])]
    for seat in seats[1:]:
        hand, counts = 0, list(view.suits[seat])
        for card in view.known[seat]:
            hand |= bits[card]
            counts[suit_of(card)] -= 1
        for cards, count in zip(unseen, counts):
            for _ in range(count):
                hand |= cards.pop(rng.below(len(cards)))
        hands.append(hand)
    return hands
