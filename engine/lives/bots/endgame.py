"""Plays out the last tricks with every hand open, each player choosing what is best for it.

A card is one bit, and a hand is a small integer. Higher cards have higher bits, trumps the highest, and a spare bit
parts the suits. So of two cards that count in a trick, the larger number wins.
"""

from __future__ import annotations

from engine.lives.bots.stakes import MASKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from engine.lives.bots.stakes import Fork

    # The suit led, the best card, its player, all the cards down, and how many are to come: with none, one is taken.
    Trick = tuple[int, int, int, int, int]

_WORK_A_STEP, _LAST_TRICK_WORK = 60, 3


def _follow(hands: list[int], fork: Fork, led: int, trumps: int, top: int, winner: int, player: int, left: int) -> int:
    """The outcome of a last trick. With nothing to save a card for, a player tries only its highest and lowest."""
    while left:
        left -= 1
        player = (player + 1) % len(hands)
        hand = hands[player]
        high = hand & led or hand & trumps  # as a number, a set of cards ranks as its highest does
        if high < top:
            continue
        low = high & -high if hand & led or high == hand else 0
        if low != high:
            best = _follow(hands, fork, led, trumps, high, player, player, left) if left else fork[player]
            mask = MASKS[player]
            if best & mask == fork[-2] & mask:
                return best
            if low > top:
                top, winner = low, player
            other = _follow(hands, fork, led, trumps, top, winner, player, left) if left else fork[winner]
            return other if other & mask > best & mask else best
        top, winner = low, player
    return fork[winner]  # type: ignore[no-any-return]


def _last_trick(hands: list[int], fork: Fork, suits: list[int], leader: int) -> int:
    best, mask, left = 0, MASKS[leader], len(hands) - 1
    for led in suits:
        cards = hands[leader] & led
        while cards:
            outcome = _follow(hands, fork, led, suits[0], cards, leader, leader, left)
            if outcome & mask > best & mask:
                best = outcome
                if best & mask == fork[-2] & mask:
                    return best
            cards = cards & -cards if cards & cards - 1 else 0
    return best


def solve(hands: list[int], suits: list[int], fork: Fork, trick: Trick, options: int) -> Generator[None, None, int]:
    """The outcome if player 0 plays or takes the best of these cards. Trumps are first in `suits`.

    Yields between short steps. A board allows few nested calls, so the way back is kept in lists. They are used
    again, as a new one for each card would be slow to place in a crowded heap.
    """
    led, top, winner, table, left = trick
    players, trumps = len(hands), suits[0]
    player = best = gone = work = depth = 0
    way_back: list[list[Any]] = []
    while True:
        if options:
            card = options & -options
            options ^= card
            hands[player] ^= card
            work += 1
            if not left and fork[-1]:
                outcome = _last_trick(hands, fork, suits, player)
                work += _LAST_TRICK_WORK
            elif left == 1 and isinstance(fork[player if card > top and card & (led | trumps) else winner], int):
                outcome = fork[player if card > top and card & (led | trumps) else winner]
            else:
                if depth == len(way_back):
                    way_back.append([0] * 11)
                kept, depth = way_back[depth], depth + 1
                kept[0], kept[1], kept[2] = player, options, best  # more than three at once would make a tuple
                kept[3], kept[4], kept[5] = card, fork, led
                kept[6], kept[7], kept[8] = top, winner, table
                kept[9], kept[10] = left, gone
                if left:
                    if not led:
                        for led in suits:
                            if led & card:
                                break
                    if card > top and card & (led | trumps):
                        top, winner = card, player
                    table, left = table | card, left - 1
                    if left:
                        player = (player + 1) % players
                        options = hands[player] & led or hands[player]
                    else:
                        player, options, fork = winner, table ^ top, fork[winner]
                else:
                    gone |= table ^ card
                    led = top = table = 0
                    options, left = hands[player], players
                options &= ~((options << 1) + gone)  # of cards that touch, only the lowest
                best = 0
                continue
        elif depth:
            outcome, depth = best, depth - 1
            player, options, best, card, fork, led, top, winner, table, left, gone = way_back[depth]
        else:
            return best
        hands[player] ^= card
        mask = MASKS[player]
        if outcome & mask > best & mask:
            best = outcome
            if best & mask == fork[-2] & mask:
                options = 0
        if work > _WORK_A_STEP:
            work = 0
            yield
