"""A view as one flat list of numbers, which the board and the trainer's compiled code can both read.

Players are listed by slot: 0 is the viewer, 1 plays next, 3 played before, and 2 is empty with three players.
"""

from __future__ import annotations

from engine.lives.rules import BID, BIDS_A_SIDE, CARDS, RANKS, SHAPES, card_of, rank_of, shape_of, side_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.lives.view import View

# Entries 0 to 35 say where each card is: in a slot's hand, or one of these.
HIDDEN, TABLE, GONE = 4, 5, 6
# Then come the cards held at slot * 4 + suit, four entries by slot, and the single facts. "None" is -1.
HELD, BIDS, TRICKS, SCORES, PLAYED = CARDS, 52, 56, 60, 64
PLAYERS, PHASE, ROUND, PLAY_ON, LEADER, WINNING, SIZE = 68, 69, 70, 71, 72, 73, 74

# The rug spaces that each shape of bid covers, one bit a space.
COVERS = tuple(sum(1 << space - 1 for space in spaces) for spaces in SHAPES)


def slot_of(seat: int, viewer: int, players: int) -> int:
    after = (seat - viewer) % players
    return 3 if after == players - 1 else after


def tricks_needed(bid: int, tricks: int) -> int:
    """How many more tricks bring the cube beside the cat."""
    more = 0 if tricks else 1
    while not COVERS[shape_of(bid)] >> (tricks + more - 1) % 4 & 1:
        more += 1
    return more


def shortest_hand(view: View) -> int:
    """As the trick began. The round has at least this many tricks to go."""
    return min([sum(suits) + (card >= 0) for suits, card in zip(view.suits, view.table)])


def position_of(view: View) -> list[int]:
    position = [-1] * SIZE  # at once, as a full heap may have only one hole that large
    for card in range(CARDS):
        position[card] = GONE if view.seen[card] or card >= RANKS * view.players else HIDDEN
    for at in range(HELD, BIDS):
        position[at] = 0
    position[PLAYERS], position[PHASE], position[LEADER] = view.players, view.phase, 0
    position[ROUND], position[PLAY_ON] = view.round_number, int(view.play_on)
    for seat in range(view.players):
        slot = slot_of(seat, view.seat, view.players)
        for card in view.known[seat] if slot else view.hand:
            position[card] = slot
        for suit in range(4):
            position[HELD + slot * 4 + suit] = view.suits[seat][suit]
        position[BIDS + slot] = view.bids[seat]
        position[TRICKS + slot] = view.tricks[seat]
        position[SCORES + slot] = view.scores[seat]
        position[PLAYED + slot] = view.table[seat]
        if view.table[seat] >= 0:
            position[view.table[seat]] = TABLE
        if seat == view.leader:
            position[LEADER] = slot
        if seat == view.winning:
            position[WINNING] = slot
    return position


def covered(position: list[int], side: int) -> int:
    spaces = 0
    for slot in range(4):
        if side_of(position[BIDS + slot]) == side:
            spaces |= COVERS[shape_of(position[BIDS + slot])]
    return spaces


def has_twin(position: list[int], move: int) -> bool:
    """Whether a lower legal move comes to the same thing, so that this one need not be weighed."""
    if move >= BID:
        left, right = covered(position, 0), covered(position, 1)
        is_free_on_left = position[LEADER] == 1 and not left & COVERS[shape_of(move - BID)]
        return move >= BID + BIDS_A_SIDE and (left == right or is_free_on_left)
    card = lower = card_of(move)
    while rank_of(lower) > 1:
        lower -= 1
        if position[lower] != GONE:
            return position[lower] == position[card] and lower != position[PLAYED]
    return False
