"""Nine Tiles. These numbers are part of the saves' format."""

# Kinds of game. The races run from two players to eight.
FIRST_RACE, PRACTICE, PUZZLE, TIME_ATTACK = 4, 11, 12, 13
# Flags.
PUNISHED, BY_MOVES = 2, 4
# In the records.
GAMES_WON, CARDS_AT_PAR, PUZZLES_AT_PAR, BEST_CARD, BEST_TEN = 8, 18, 20, 22, 23
# A handicap is so many steps, each of ten seconds or one move.
MOST_STEPS, MOST_MOVES, STEP_MS = 6, 5, 10_000
# A seat's options for a child, which lie above its handicap in one byte.
HANDICAP_BITS, SEES_BACKS, FINISHES = 7, 8, 16

# Not saved. A move that has been made is one number: the clock in steps of 16 ms, and two cells, alike for a flip.
COARSE_SHIFT, CLOCK_SHIFT = 4, 8
