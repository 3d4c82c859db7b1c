"""A move, its chance and a plan. The plan is what the seat can prove, not why the network likes the move."""

from __future__ import annotations

from engine.lives.bots import position as at
from engine.lives.bots.features import SURE, overtaking, standing
from engine.lives.coach import advised, odds, proved
from engine.lives.rules import BID, RANKS, TAKE, TRUMP, beats, card_of, side_of, spaces_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.lives.view import View

    # A kind, and the number and the card that go with it, or 0. docs/coach.md puts each kind in words.
    Sentence = tuple[int, int, int]

AIM, AIM_WIDE, TRUMPS, BLOCKS, NEED, ON_BID, OUT_OF_REACH = range(7)
WIN, DUCK, SPOIL, ONLY_TRUMPS, HIGHER_OUT, TAKE_TOP, TAKE_BOTTOM, TAKE_MIDDLE = range(7, 15)
LAST_TRICK, THEN_DUCK, THEN_WIN, IF_WON_DUCK, TOP_TRUMP = range(15, 20)


def hint(view: View) -> Generator[None, None, tuple[int, int, list[Sentence]]]:
    move = yield from advised(view)
    chance = (yield from odds(view, (move,), move))[0]
    return move, chance, (yield from plan(view, at.position_of(view), move, chance))


def plan(view: View, position: list[int], move: int, chance: int) -> Generator[None, None, list[Sentence]]:
    """Where the seat stands, what the move does, and what follows. `chance` is the move's, from `odds`."""
    is_lost = not chance
    for other in view.legal:
        is_lost = is_lost and (other == move or (yield from proved(view, other, False)))
    yield
    if move >= BID:
        return _for_bid(position, move - BID)
    need = _need(position, 0, 0)
    now = _for_take(position, card_of(move)) if move >= TAKE else _for_play(position, move)
    then = _afterwards(view, position, now) if chance else []
    return [(OUT_OF_REACH, 0, 0) if is_lost else (NEED if need else ON_BID, need, 0), now] + then


def _need(position: list[int], slot: int, won: int) -> int:
    return at.tricks_needed(position[at.BIDS + slot], position[at.TRICKS + slot] + won)


def _for_bid(position: list[int], bid: int) -> list[Sentence]:
    spaces = spaces_of(bid)
    sentences = [(TRUMPS, position[at.HELD + TRUMP], 0), (AIM if len(spaces) == 1 else AIM_WIDE, spaces[0], 0)]
    for space in spaces if position[at.LEADER] != 1 else ():  # someone has yet to bid
        if at.covered(position, 1 - side_of(bid)) >> space - 1 & 1:
            return sentences + [(BLOCKS, space, 0)]
    return sentences


def _for_take(position: list[int], card: int) -> Sentence:
    above, below = standing(position, card, 1, at.HIDDEN)
    return TAKE_TOP if not above else TAKE_MIDDLE if below else TAKE_BOTTOM, above, card


def _for_play(position: list[int], card: int) -> Sentence:
    winning = position[at.WINNING]
    led = suit_of(card if winning < 0 else position[at.PLAYED + position[at.LEADER]])
    later = [slot for slot in (1, 2, 3) if position[at.SCORES + slot] >= 0 and position[at.PLAYED + slot] < 0]
    loses = winning >= 0 and not beats(card, position[at.PLAYED + winning])
    threats = [] if loses else [overtaking(position, slot, card, led) for slot in later]
    if loses or any([must == SURE for _, must in threats]):
        spoils = not later and not _need(position, winning, 0) and _need(position, winning, 1)
        return SPOIL if spoils else DUCK, 0, card
    if all([cannot == SURE for cannot, _ in threats]):
        return WIN, 0, card
    above = standing(position, card, 1, at.HIDDEN)[0]
    return HIGHER_OUT if above else ONLY_TRUMPS, above, card


def _afterwards(view: View, position: list[int], now: Sentence) -> list[Sentence]:
    kind, _, card = now
    if kind < TAKE_TOP and at.shortest_hand(view) == 1:
        return [] if view.play_on else [(LAST_TRICK, 0, 0)]
    need = _need(position, 0, kind in (WIN, ONLY_TRUMPS, HIGHER_OUT))
    if kind == WIN:
        return [(THEN_WIN if need else THEN_DUCK, need, 0)]
    if not need and kind in (ONLY_TRUMPS, HIGHER_OUT):
        return [(IF_WON_DUCK, 0, 0)]
    # A card on the table may be taken, so it is still in play.
    live = [trump for trump in range(RANKS) if position[trump] != at.GONE]
    return [(TOP_TRUMP, 0, live[-1])] if live and live[-1] != card and not position[live[-1]] else []
