"""How cards, bids and what happens at the table are put into words."""

from engine.lives.rules import BID, OVER, PLAY, RANKS, TAKE, beats, card_of, kind_of, rank_of, spaces_of, suit_of
from engine.lives.view import View
from firmware.text import say, say_one, words
from firmware.typedefs import Player, Text

WON_TRICK = OVER  # besides moves, what can happen at the table


def card_name(card: int) -> str:
    return say(words.CARD_NAME, say_one(words.SUITS, suit_of(card)), rank_of(card))


def bid_name(bid: int, lap: int = 0) -> str:
    """The spaces, as in "2-3", or on the second lap of the rug "6-7"."""
    spaces = spaces_of(bid)
    return f"{spaces[0] + 4 * lap}-{spaces[1] + 4 * lap}" if len(spaces) > 1 else str(spaces[0] + 4 * lap)


def bid_words(bid: int, tricks: int) -> str:
    """The tricks that make it. The shortest form has only the lap that can still be reached."""
    return say(words.BID_LAPS, bid_name(bid), bid_name(bid, 1), bid_name(bid, tricks > spaces_of(bid)[-1]))


def bid_meaning(move: int) -> str:
    spaces = spaces_of(move - BID)
    first, last = spaces[0], spaces[-1]
    return say(words.SPACE_MEANS if first == last else words.PAIR_MEANS, first, first + 4, last, last + 4)


def event_words(players: list[Player], seat: int, what: int) -> str:
    name, kind = players[seat][0], kind_of(what)
    if what == WON_TRICK:
        return say(words.WON_TRICK, name)
    if kind == BID:
        return say(words.DID_BID, name, bid_name(what - BID))
    return say(words.DID_TAKE if kind == TAKE else words.DID_PLAY, name, card_name(card_of(what)))


def trick_words(players: list[Player], view: View) -> str:
    """Of the last trick."""
    _, _, winner, taken = view.past[-1]
    name = players[winner][0]
    return say(words.WON_AND_TOOK, name, card_name(taken)) if taken >= 0 else say(words.WON_LAST, name)


def ending(view: View) -> Text:
    """Whether this trick ends the round, going by what everyone can see."""
    table, is_sure = view.table, not view.play_on
    short = [seat for seat, suits in enumerate(view.suits) if sum(suits) + (table[seat] >= 0) == 1]
    if view.phase != PLAY or not short:
        return ""
    # Under the house rule, the round goes on if the only player with a last card wins with it.
    if len(short) > 1 or table[short[0]] >= 0:
        is_sure |= short != [view.winning]
    elif view.winning >= 0:
        is_sure |= not beats(view.suits[short[0]].index(1) * RANKS + RANKS - 1, table[view.winning])
    return words.FINAL_TRICK if is_sure else words.MAYBE_FINAL


def instruction(view: View) -> Text:
    if view.phase != PLAY:
        return words.NOW_BID if view.phase == BID else words.NOW_TAKE
    if view.winning < 0:
        return words.NOW_LEAD
    led = suit_of(view.table[view.leader])
    return say(words.NOW_FOLLOW if suit_of(view.legal[0]) == led else words.NOW_DISCARD, say_one(words.SUITS, led))
