"""Where each card is, as far as one seat can tell. It lies outside the coach, whose import would load the network."""

from __future__ import annotations

from engine.lives.rules import RANKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.lives.view import View

# Any other place is the seat that is known to hold the card.
UNSEEN, ON_TABLE, GONE = 4, 5, 6


def places(view: View) -> bytearray:
    """By card. If the backs leave only one seat that can hold a suit's unseen cards, they are known too."""
    where = bytearray([GONE if seen else UNSEEN for seen in view.seen[: RANKS * view.players]])
    for seat, played in enumerate(view.table):
        if played >= 0:
            where[played] = ON_TABLE
        for card in view.known[seat]:
            where[card] = seat
    for card in view.hand:
        where[card] = view.seat
    for suit in range(view.players):
        cards = range(suit * RANKS, suit * RANKS + RANKS)
        held = [where[card] for card in cards]
        holders = [seat for seat in range(view.players) if view.suits[seat][suit] > held.count(seat)]
        for card in cards if len(holders) == 1 else ():
            if where[card] == UNSEEN:
                where[card] = holders[0]
    return where
