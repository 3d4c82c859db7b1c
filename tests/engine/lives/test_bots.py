import builtins
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Rng
from engine.lives import Match
from engine.lives.bots import LEVELS, choose, features, network, think
from engine.lives.bots import position as at
from engine.lives.notation import format_move, parse_card, parse_move
from engine.lives.rules import BID
from tools.dev.coach.players import CHILD, play

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
with open(network.PATH, "rb") as shipped:
    WEIGHTS = shipped.read()


@st.composite
def matches(draw):
    """A match part of the way through, after random moves."""
    seed = draw(st.integers(0, 10**6))
    match, picker = Match(draw(st.integers(3, 4)), seed, play_on=draw(st.booleans())), random.Random(seed)
    for _ in range(picker.randrange(110)):  # no match is over so soon
        match.apply(picker.choice(match.legal_moves()))
    return match


def view_of(match):
    return match.view(match.to_move)


def redeal(match, shuffler):
    """Shuffles, within each suit, every card that the seat to move has not seen."""
    state = match.round
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.to_move]
    for suit in range(4):
        places = [(h, i) for h in others for i, card in enumerate(h) if card // 9 == suit and not state.seen[card]]
        cards = [hand[index] for hand, index in places]
        shuffler.shuffle(cards)
        for (hand, index), card in zip(places, cards):
            hand[index] = card
    for hand in others:
        hand.sort()


def strength(level, others, players, count, play_on=False):
    """The share of wins, over a fair share, of one bot among others. None plays at random."""
    wins = 0
    for seed in range(count):
        match, rng = Match(players, seed, play_on=play_on), Rng(seed)
        while match.to_move is not None:
            view, mover = view_of(match), others if match.to_move else level
            match.apply(choose(view, mover, rng) if mover else view.legal[rng.below(len(view.legal))])
        wins += (0 in match.winners()) / len(match.winners())
    return wins * players / count


@seeded
@given(matches(), st.integers(1, 10))
def test_a_move_is_legal_and_ignores_what_the_seat_cannot_know(match, level):
    move = choose(view_of(match), level, Rng(5))
    assert move in match.legal_moves()
    redeal(match, random.Random(0))
    assert choose(view_of(match), level, Rng(5)) == move


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize(
    ("level", "others", "count", "least"),
    [("easy", None, 50, 1.1), ("normal", 1, 25, 1.3)],
)
def test_each_level_beats_weaker_play(level, others, count, least, players):
    assert strength(level, others, players, count) > least


@seeded
@given(matches())
def test_the_names_stand_for_levels_3_6_and_9(match):
    view = view_of(match)
    assert [choose(view, name, Rng(1)) for name in LEVELS] == [choose(view, level, Rng(1)) for level in (3, 6, 9)]


@pytest.mark.parametrize("players", [3, 4])
def test_level_1_loses_to_a_child_who_follows_the_lesson(players):
    matches = [play([CHILD] + [1] * (players - 1), seed) for seed in range(120)]
    assert sum((0 in match.winners()) / len(match.winners()) for match in matches) > 1.15 * 120 / players


def test_hard_beats_normal():
    assert strength("hard", "normal", 3, 60) > 1.25


@pytest.mark.parametrize("play_on", [False, True])
@pytest.mark.parametrize("players", [3, 4])
def test_hard_routs_random_play(players, play_on):
    assert strength("hard", None, players, 20, play_on) > 0.6 * players


def test_hard_heeds_the_match_score_and_normal_does_not():
    changed = dict.fromkeys(LEVELS, 0)
    for seed in range(20):
        level_game, behind = Match(4, seed, start=0), Match(4, seed, start=0)
        behind.scores, behind.round_number = [6, 8, 0, 0], 3
        for level in LEVELS:
            changed[level] += choose(level_game.view(0), level, Rng(1)) != choose(behind.view(0), level, Rng(1))
    assert changed["hard"] > changed["normal"] == changed["easy"] == 0


def test_touching_cards_are_weighed_once():
    hands = ["C1 C2 C4 M1 M3 M5 Y7 Y8 Y9", "C3 C5 C6 M2 M4 M6 Y1 Y2 Y3", "C7 C8 C9 M7 M8 M9 Y4 Y5 Y6"]
    match = Match(3, start=0, deals=[[[parse_card(card) for card in hand.split()] for hand in hands]] * 4)

    def weighed():
        view = view_of(match)
        return " ".join(format_move(m).split()[1] for m in view.legal if not at.has_twin(at.position_of(view), m))

    assert weighed() == "L1 L2 L3 L4 L1-2 L2-3 L3-4"
    match.apply(parse_move("bid L1-2"))
    assert weighed() == "L3 L4 L3-4 R1 R2 R3 R4 R1-2 R2-3 R3-4"
    match.apply(parse_move("bid R4"))
    assert weighed() == "L3 L4 L3-4 R1 R2 R1-2 R2-3"
    match.apply(parse_move("bid R1"))
    assert weighed() == "C1 C4 M1 M3 M5 Y7"


@seeded
@given(matches())
def test_features_stay_within_their_layers(match):
    view = view_of(match)
    position = at.position_of(view)
    pickers = [(network.TABLE_ROWS, features.table_rows, ())]
    pickers += [(network.SUIT_ROWS, features.suit_rows, (suit,)) for suit in range(view.players)]
    pickers += [(network.MOVE_ROWS, features.move_rows, (move,)) for move in view.legal]
    for layer, picker, arguments in pickers:
        rows = []
        count = picker(position, *arguments, rows)
        assert len(set(rows)) == len(rows) and 0 <= min(rows) and max(rows) < count
        assert count == network.LAYERS[layer][0] or arguments[0] >= BID


def test_thinking_comes_in_short_steps_and_leaves_no_file_open(monkeypatch):
    files, reads, real_open = [], [0], builtins.open

    def watched_open(path, mode):
        file = real_open(path, mode)
        real_readinto = file.readinto

        def readinto(buffer):
            reads[-1] += 1
            return real_readinto(buffer)

        file.readinto = readinto
        files.append(file)
        return file

    monkeypatch.setattr(network, "open", watched_open, raising=False)
    view, steps = view_of(Match(4, 1)), []
    for step in think(view, "hard", Rng(0)):
        steps.append(step)
        reads.append(0)
    assert set(steps[:-1]) == {None} and 0 < max(reads) <= 12
    dropped = think(view, "hard", Rng(0))
    for _ in range(5):
        next(dropped)
    assert choose(view, "hard", Rng(0)) == steps[-1]
    dropped.close()
    assert [file.closed for file in files] == [True] * 3


@pytest.mark.parametrize("level", ["", "Hard", None, "2", 0, 11, True, 2.0, []])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="easy, normal or hard"):
        choose(view_of(Match(3)), level, Rng(0))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_to_move_is_refused(level):
    with pytest.raises(ValueError, match="seat 1 is not to move"):
        choose(Match(3, start=0).view(1), level, Rng(0))


@pytest.mark.parametrize(
    "data", [None, b"", WEIGHTS[:-1], WEIGHTS + b"\0", bytes(len(WEIGHTS)), b"\xff" * len(WEIGHTS)], ids=range(6)
)
def test_unusable_weights_are_named(data, tmp_path, monkeypatch):
    monkeypatch.setattr(network, "PATH", str(tmp_path / "weights.bin"))
    if data is not None:
        (tmp_path / "weights.bin").write_bytes(data)
    with pytest.raises(OSError, match=f"weights.bin is {'missing' if data is None else 'damaged'}"):
        choose(view_of(Match(3)), "hard", Rng(0))


@seeded
@given(st.integers(0, len(WEIGHTS) - 1), st.binary(min_size=1, max_size=600))
def test_damaged_weights_are_refused_or_do_no_harm(tmp_path_factory, start, junk):
    view, path = view_of(Match(4, 2)), tmp_path_factory.getbasetemp() / "weights.bin"
    right = choose(view, "hard", Rng(0))
    path.write_bytes(WEIGHTS[:start] + junk + WEIGHTS[start + len(junk) :])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "PATH", str(path))
        try:
            assert choose(view, "hard", Rng(0)) == right
        except OSError as error:
            assert "damaged" in str(error)
