"""How moves and bids are put into words."""

from __future__ import annotations

from engine.lives.rules import BID, PLAY, SHAPES, SUIT_NAMES, TAKE, card_name, kind_of
from firmware.lives.session import WON_TRICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.lives.view import View
    from firmware.saves.people import Player


def bid_name(bid: int) -> str:
    return "-".join([str(space) for space in SHAPES[bid % 7]])


def bid_tricks(bid: int, joint: str) -> str:
    """Both laps of the rug, as in "2-3 or 6-7"."""
    return bid_name(bid) + joint + "-".join([str(space + 4) for space in SHAPES[bid % 7]])


def bid_meaning(bid: int) -> str:
    return "Win " + bid_tricks(bid, " or ") + (": 2 points" if bid % 7 > 3 else " tricks: 4 points")


def move_words(move: int) -> str:
    kind = kind_of(move)
    if kind == BID:
        return "bid " + bid_name(move - BID)
    return ("took " if kind == TAKE else "played ") + card_name(move - kind)


def event_words(players: list[Player], seat: int, what: int) -> str:
    return players[seat][0] + " " + ("won the trick" if what == WON_TRICK else move_words(what))


def trick_words(players: list[Player], trick: tuple[int, tuple[int, ...], int, int]) -> str:
    _, _, winner, taken = trick
    return players[winner][0] + " won" + (", took " + card_name(taken) if taken >= 0 else "")


def instruction(view: View) -> str:
    if view.phase != PLAY:
        return "Bid: one space pays 4, two pay 2" if view.phase == BID else "You won: take a card"
    if view.winning < 0:
        return "Your lead: play any card"
    led = view.table[view.leader] // 9
    return "You must follow " + SUIT_NAMES[led] if view.legal[0] // 9 == led else f"No {SUIT_NAMES[led]}: play any card"
