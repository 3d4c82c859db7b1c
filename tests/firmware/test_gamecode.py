import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.saves.gamecode import ALPHABET, SEEDS, decode, encode
from tools.dev.wasm.runner import run
from tools.paths import BOARD_ROOT

PINNED = {
    (0, 0): "MKOJKDP",
    (0, 1): "IRBOKGW",
    (0, 2): "SSJXMDZ",
    (1, 0): "XFKZRWS",
    (7, 123456): "SFOHPON",
    (15, SEEDS - 1): "DKKJSAJ",
}
dice = random.Random(4)
GAMES = [(dice.randrange(16), dice.randrange(SEEDS)) for _ in range(3000)]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=400)


def refusal(text):
    with pytest.raises(ValueError) as caught:
        decode(text)
    faults = (BOARD_ROOT / "firmware/text/en/common.txt").read_text().split("CODE_FAULTS = ")[1].splitlines()[0]
    return faults.split("|")[caught.value.args[0]]


def test_codes_never_change():
    assert {game: encode(*game) for game in PINNED} == PINNED
    assert [decode(code) for code in PINNED.values()] == list(PINNED)


def test_micropython_agrees():
    script = "from firmware.saves.gamecode import *\n"
    script += f"for game in {list(PINNED)}: print(encode(*game), decode(encode(*game)))"
    assert run(script, BOARD_ROOT, 40).output.splitlines() == [f"{code} {game}" for game, code in PINNED.items()]


def test_every_code_is_seven_letters_and_reads_back():
    codes = [encode(*game) for game in GAMES]
    assert {len(code) for code in codes} == {7}
    assert set("".join(codes)) == set(string.ascii_uppercase) - set("LQU")
    assert [decode(code) for code in codes] == GAMES


def test_every_wrong_letter_and_every_swap_is_caught():
    for code in [encode(*game) for game in GAMES[:60]]:
        slips = {code[:at] + letter + code[at + 1 :] for at in range(7) for letter in ALPHABET}
        slips |= {code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :] for b in range(7) for a in range(b)}
        assert {refusal(slip) for slip in slips - {code}} == {"A letter is wrong. Try again"}


def test_neighbouring_games_do_not_look_alike():
    pairs = [(encode(3, seed), encode(3, seed + 1)) for seed in range(1000)]
    pairs += [(encode(0, seed), encode(1, seed)) for seed in range(1000)]
    shared = [sum(a == b for a, b in zip(*pair)) for pair in pairs]
    assert max(shared) <= 4 and sum(shared) / len(shared) < 0.36  # by chance alone, 7 / 23 = 0.30


@pytest.mark.parametrize("typed, meant", list(zip("Ll1Qq0Uu2568", "IIIOOOVVZSGB")))
def test_look_alikes_are_forgiven(typed, meant):
    game = next(game for game in GAMES if meant in encode(*game))
    assert decode(encode(*game).replace(meant, typed)) == game


def test_case_spaces_dashes_and_an_editors_padding_are_forgiven():
    assert decode("\ufeff sfo-hP\tOn \r\n") == (7, 123456)


def test_each_refusal_says_what_to_do():
    assert {refusal(text) for text in ("", "SFOHPO", "SFOHPONA", "SFOHPON" + " " * 58, None)} == {
        "Type 7 letters, or 12"
    }
    assert {refusal(text) for text in ("SFOHPO3", "SFOHPO?", "ſFOHPON")} == {"Use only the letters A to Z"}
    # These six letters pass 27 bits, so no check letter makes a code of them.
    assert {refusal("AAAAAZ" + letter) for letter in ALPHABET} == {"A letter is wrong. Try again"}


@pytest.mark.parametrize("game", [(-1, 0), (16, 0), (0, -1), (0, SEEDS), (0, 1.0), ("1", 0)])
def test_a_game_out_of_range_has_no_code(game):
    with pytest.raises(ValueError, match="whole number"):
        encode(*game)


@seeded
@given(st.text(max_size=80) | st.text(ALPHABET + "l0 -3", max_size=9) | st.text(ALPHABET, min_size=7, max_size=7))
def test_any_text_is_a_game_or_a_short_refusal(text):
    try:
        game = decode(text)
    except ValueError:
        refusal(text)
    else:
        assert decode(encode(*game)) == game
        assert encode(*game) == text or not set(text) <= set(ALPHABET)
