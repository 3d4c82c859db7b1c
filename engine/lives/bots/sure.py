"""Proves that a bid will be made, or missed, from one seat's view.

The backs show how many unseen cards of each suit a rival holds, and any of those cards could be theirs. So the search
needs no deals: it lets a rival play whichever unseen card does the proof most harm.
"""

from __future__ import annotations

from engine.lives.bots.position import GONE, HIDDEN, TABLE, tricks_needed
from engine.lives.rules import CARDS, RANKS, beats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.lives.view import View

# A state says where each card is, by seat. Then come the unseen cards held at seat * 4 + suit; by seat, the hand's
# size as the trick began and the card played; and the single facts. _WON leaves out the trick on the table.
_UNSEEN, _SIZES, _PLAYED, _TURN, _COUNT, _WINNER, _WON, _LENGTH = CARDS, 52, 56, 60, 61, 62, 63, 64
_NO_CARD = 255
_DEEPEST = 14  # moves, each of which holds a state on the heap
_MOVES_PER_STEP = 3


def proves(view: View, move: int, made: bool, effort: int) -> Generator[None, None, bool]:
    """Whether, after this play or take, the seat can force its bid or, if not `made`, must miss it.

    It gives up, and returns False, once it has tried `effort` moves.
    """
    state = _start(view)
    yield
    stack = [(state, [move % CARDS])]
    for tried in range(1, effort + 1):
        state, cards = stack[-1]
        state = _after(state, cards.pop(), view)
        outcome = _outcome(state, view)
        if outcome is None and len(stack) < _DEEPEST:
            stack.append((state, _choices(state, view)))
        else:
            holds = outcome is made
            # One good move is enough where the seat chooses, and one bad move anywhere else.
            while not stack[-1][1] or holds == (made and stack[-1][0][_TURN] == view.seat):
                stack.pop()
                if not stack:
                    return holds
        if not tried % _MOVES_PER_STEP:
            yield
    return False


def _start(view: View) -> bytearray:
    state = bytearray(_LENGTH)
    for card in range(CARDS):
        state[card] = GONE if view.seen[card] or card >= RANKS * view.players else HIDDEN
    for seat, played in enumerate(view.table):
        for suit in range(4):
            state[_UNSEEN + seat * 4 + suit] = view.suits[seat][suit]
        for card in view.hand if seat == view.seat else view.known[seat]:
            state[card] = seat
            state[_UNSEEN + seat * 4 + card // RANKS] -= 1
        state[_SIZES + seat] = sum(view.suits[seat]) + (played >= 0)
        state[_PLAYED + seat] = played & _NO_CARD
        if played >= 0:
            state[played] = TABLE
            state[_COUNT] += 1
    state[_TURN], state[_WINNER] = view.seat, max(view.winning, 0)
    state[_WON] = view.tricks[view.seat] - (state[_COUNT] == view.players)
    return state


def _after(state: bytearray, card: int, view: View) -> bytearray:
    state = bytearray(state)
    seat, count = state[_TURN], state[_COUNT]
    if count == view.players:
        for other in range(count):
            state[state[_PLAYED + other]] = GONE
            state[_PLAYED + other] = _NO_CARD
            state[_SIZES + other] -= other != seat
        state[card], state[_COUNT] = seat, 0
        state[_WON] += seat == view.seat
        return state
    state[_UNSEEN + seat * 4 + card // RANKS] -= state[card] == HIDDEN
    if not count or beats(card, state[_PLAYED + state[_WINNER]]):
        state[_WINNER] = seat
    state[card], state[_PLAYED + seat], state[_COUNT] = TABLE, card, count + 1
    state[_TURN] = state[_WINNER] if count + 1 == view.players else (seat + 1) % view.players
    return state


def _choices(state: bytearray, view: View) -> list[int]:
    seat, count, players = state[_TURN], state[_COUNT], view.players
    if count == players:
        return [state[_PLAYED + other] for other in range(players) if other != seat]
    # Touching cards come to the same thing only in the last trick. Before it, one may be taken and meet the other.
    is_last = not view.play_on and min(state[_SIZES : _SIZES + players]) == 1
    cards = _held(state, state[_PLAYED + (seat - count) % players] // RANKS, is_last) if count else []
    for suit in range(0 if cards else players):
        cards += _held(state, suit, is_last)
    return cards


def _held(state: bytearray, suit: int, one_of_a_run: bool) -> list[int]:
    """The cards of a suit that the seat to move may have."""
    seat, cards, last = state[_TURN], [], GONE
    unseen = HIDDEN if state[_UNSEEN + seat * 4 + suit] else seat
    for card in range(suit * RANKS, suit * RANKS + RANKS):
        place = state[card]
        if place != GONE and place != last:
            last = place if one_of_a_run else GONE
            if place == seat or place == unseen:
                cards.append(card)
    return cards


def _outcome(state: bytearray, view: View) -> bool | None:
    """Whether the bid is made, if every count of tricks that the seat could still reach gives the same answer."""
    me, winner = view.seat, state[_WINNER]
    sizes = list(state[_SIZES : _SIZES + view.players])
    beaten = state[_PLAYED + me] != _NO_CARD and winner != me
    fewest = state[_COUNT] == view.players and not beaten
    need = tricks_needed(view.bids[me], state[_WON] + fewest)
    if beaten and ((min(sizes) == 1 and not view.play_on) or _is_harmless(state, me, need > 0)):
        return not need
    for seat in range(view.players if beaten else 0):
        sizes[seat] -= seat != winner and state[_PLAYED + seat] != _NO_CARD
    # A winner's hand keeps its size, and the others shrink. But winning with a last card ends the round.
    own = sizes.pop(me)
    most = min(sizes) if own > 1 or (own and view.play_on) else min(own, min(sizes))
    if need > most - fewest:
        return False
    if need or most - fewest > 1 or tricks_needed(view.bids[me], state[_WON] + most):
        return None
    return True


def _is_harmless(state: bytearray, me: int, wants_more: bool) -> bool:
    """Whether the seat holds no trump, and only the lowest cards of each suit, so that it cannot win the lead.

    With two of a suit it still might, if it wants to: the lower may be taken, and led back.
    """
    undercut = True
    for card in range(CARDS):
        undercut = undercut and (card < RANKS or card % RANKS > 0)
        if state[card] != me:
            undercut = undercut or state[card] != GONE
        elif undercut:
            return False
        else:
            undercut = wants_more
    return True
