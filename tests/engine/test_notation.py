import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.lives import notation as lives
from engine.tiles import notation as tiles

CARDS = [suit + rank for suit in "CMYF" for rank in "123456789"]
BIDS = [side + spaces for side in "LR" for spaces in ("1", "2", "3", "4", "1-2", "2-3", "3-4")]
LIVES_MOVES = [f"{verb} {card}" for verb in ("play", "take") for card in CARDS] + [f"bid {bid}" for bid in BIDS]
TILES_MOVES = ["turn"] + [f"{verb} {seat}" for verb in ("claim", "pass") for seat in range(8)]
TILES_MOVES += [f"flip {seat} {i}" for seat in range(8) for i in range(9)]
TILES_MOVES += [f"swap {seat} {i} {j}" for seat in range(8) for i in range(9) for j in range(9)]
GAMES = pytest.mark.parametrize("game, moves", [(lives, LIVES_MOVES), (tiles, TILES_MOVES)], ids=["lives", "tiles"])


def test_lives_moves_keep_the_numbers_that_saves_hold():
    assert [lives.parse_move(text) for text in LIVES_MOVES] == list(range(86))
    assert [lives.parse_card(text) for text in CARDS] == list(range(36))


@GAMES
def test_every_move_reads_back_in_any_case_and_padding(game, moves):
    for text in moves:
        assert game.format_move(game.parse_move(text)) == text
        assert game.parse_move("\ufeff " + text.swapcase().replace(" ", " \t") + "\r\n") == game.parse_move(text)


@GAMES
def test_text_is_limited_to_64_characters(game, moves):
    assert game.parse_move(moves[0].ljust(64)) == game.parse_move(moves[0])
    for text in (moves[0].ljust(65), None, b"turn", 7):
        with pytest.raises(ValueError, match="text of at most 64 characters"):
            game.parse_move(text)


@pytest.mark.parametrize("text", ["", "C", "C0", "C10", "X1", "7C", "C 7", "CC", "C7 M2"])
def test_what_is_no_card(text):
    with pytest.raises(ValueError, match=f"^{text!r} is not a card"):
        lives.parse_card(text)


@pytest.mark.parametrize(
    "text",
    ["", "bid", "bid L", "bid L5", "bid X1", "bid L4-1", "bid L1-3", "ask L1", "put L1", "lead C7", "play C7 C8"],
)
def test_what_is_no_move_of_9_lives(text):
    with pytest.raises(ValueError, match=f"^{text!r} is not a move: write"):
        lives.parse_move(text)


@pytest.mark.parametrize(
    "text",
    ["", "go", "turn 0", "claim", "claim 8", "claim -1", "claim 01", "flip 0", "flip 0 9", "swap 0 1 9", "pass ²"],
)
def test_what_is_no_move_of_nine_tiles(text):
    with pytest.raises(ValueError, match=f"^{text!r} is not a move: write"):
        tiles.parse_move(text)


@pytest.mark.parametrize("game", [lives, tiles])
@pytest.mark.parametrize("move", [-1, 86, None, True, 1.0, (), [0], (5,), (-1, 0), (3, 8), (3, -1), (1, 0, 9), (0, 0)])
def test_only_moves_can_be_formatted(game, move):
    with pytest.raises(ValueError, match=re.escape(repr(move))):
        game.format_move(move)


WORDS = "bid play take turn flip swap claim pass L1 r2-3 C7 f9 0 7 8 9 -1 ٣ ſwap".split()


@GAMES
@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text(max_size=70) | st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=5).map(" ".join))
def test_any_text_is_the_move_that_it_spells_or_a_refusal(game, moves, text):
    spelled = " ".join(text.replace("\ufeff", " ").lower().split())
    if len(text) <= 64 and spelled in map(str.lower, moves):
        assert game.format_move(game.parse_move(text)).lower() == spelled
    else:
        with pytest.raises(ValueError, match="is not a|at most 64"):
            game.parse_move(text)
