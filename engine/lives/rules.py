"""Cards, bids and moves as small numbers, and the rules that need no game state.

A card is suit * 9 + rank - 1. A bid is side * 7 + shape. A move is PLAY + card, TAKE + card or BID + bid.
"""

SUIT_NAMES = ("Cat", "Mouse", "Yarn", "Fish")
TRUMP = 0
HAND_SIZE = 9
ROUNDS = 4
TARGET = 9

# Each kind of move also names the phase in which it is made.
PLAY = 0
TAKE = 36
BID = 72
OVER = 86

# The rug spaces that each shape of bid covers.
SHAPES = ((1,), (2,), (3,), (4,), (1, 2), (2, 3), (3, 4))


def kind_of(move: int) -> int:
    return move - move % 36


def card_name(card: int) -> str:
    return f"{SUIT_NAMES[card // 9]} {card % 9 + 1}"


def beats(card: int, best: int) -> bool:
    """Whether a card takes over a trick from the best card so far."""
    return card > best if card // 9 == best // 9 else card // 9 == TRUMP


def blocks(bid: int, other: int) -> bool:
    mine, theirs = SHAPES[bid % 7], SHAPES[other % 7]
    return bid // 7 == other // 7 and mine[0] <= theirs[-1] and theirs[0] <= mine[-1]


def cube_space(tricks: int) -> int:
    """Where a cube stands: on a space from 1 to 4, or at 0 before its first trick."""
    return (tricks - 1) % 4 + 1 if tricks else 0


def points(bid: int, tricks: int) -> int:
    """What a bid gains or loses, before the floor at zero."""
    spaces = SHAPES[bid % 7]
    if not tricks:
        return -spaces[0]
    miss = 2
    for space in spaces:
        miss = min(miss, (space - tricks) % 4, (tricks - space) % 4)
    return -miss if miss else 4 // len(spaces)
