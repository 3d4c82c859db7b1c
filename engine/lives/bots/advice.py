"""A sentence to go with a hint. It states what the seat can prove about the move, not why the network likes it."""

from __future__ import annotations

from engine.lives.bots import position as at
from engine.lives.bots.features import SURE, overtaking, standing
from engine.lives.rules import BID, SHAPES, SUIT_NAMES, TAKE, TRUMP, beats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.lives.view import View


def reason(view: View, move: int) -> str:
    """At most 58 ASCII characters."""
    if move not in view.legal:
        raise ValueError(f"{repr(move)} is not a legal move for seat {view.seat}")
    position = at.position_of(view)
    if move >= BID:
        return _for_bid(position, move - BID)
    if move >= TAKE:
        return _for_take(position, move - TAKE)
    return _for_play(position, move) if len(view.legal) > 1 else "It is the only card you may play."


def _for_bid(position: list[int], bid: int) -> str:
    spaces = SHAPES[bid % 7]
    aim = f"Aims for {spaces[0]} or {spaces[1] if len(spaces) > 1 else spaces[0] + 4} tricks"
    if position[at.LEADER] != 1:  # someone has yet to bid
        for space in spaces:
            if at.covered(position, 1 - bid // 7) >> space - 1 & 1:
                return f"{aim}, and blocks later bids on {space}."
    return f"{aim} with {_count(position[at.HELD + TRUMP], 'trump')}, for {4 // len(spaces)} points."


def _for_take(position: list[int], card: int) -> str:
    suit, need = SUIT_NAMES[card // 9], _need(position)
    above, below = standing(position, card, 1, at.HIDDEN)
    if not above and not below:
        fact = f"Nobody else holds any {suit}"
    elif not below:
        fact = f"Nobody else holds a lower {suit}"
    elif not above:
        fact = f"Nobody else holds a higher {suit}"
    elif card // 9 == TRUMP:
        fact = "It gives you a trump"
    else:
        fact = f"Others hold {above} higher in {suit}"
    return f"{fact}; you need {_count(need, 'more trick')}."


def _for_play(position: list[int], card: int) -> str:
    winning, need = position[at.WINNING], _need(position)
    led = (card if winning < 0 else position[at.PLAYED + position[at.LEADER]]) // 9
    later = [slot for slot in (1, 2, 3) if position[at.SCORES + slot] >= 0 and position[at.PLAYED + slot] < 0]
    loses = winning >= 0 and not beats(card, position[at.PLAYED + winning])
    threats = [] if loses else [overtaking(position, slot, card, led) for slot in later]
    if loses or any([must == SURE for _, must in threats]):
        if not need:
            return "It cannot win, so your cube stays beside your cat."
        if not later and not _need(position, winning) and _need(position, winning, 1):
            return "The trick moves a rival's cube away from their cat."
        return f"It cannot win this trick; you need {_count(need, 'more trick')}."
    if all([cannot == SURE for cannot, _ in threats]):
        need = _need(position, 0, 1)
        if not need:
            return "Sure to win, which leaves your cube beside your cat."
        return f"Sure to win; you will then need {_count(need, 'more trick')}."
    above = standing(position, card, 1, at.HIDDEN)[0]
    fact = f"Others hold {above} higher in {SUIT_NAMES[card // 9]}" if above else "Only a trump can beat it"
    return f"{fact}; you need {_count(need, 'more trick')}."


def _need(position: list[int], slot: int = 0, won: int = 0) -> int:
    return at.tricks_needed(position[at.BIDS + slot], position[at.TRICKS + slot] + won)


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"
