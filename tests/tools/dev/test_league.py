import ctypes
import random
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from engine.lives import Match
from engine.lives.bots import features, network
from engine.lives.bots import position as at
from engine.lives.rules import BID, card_of, suit_of
from tools.dev.league import trainer
from tools.dev.league.__main__ import main
from tools.dev.league.kernel import Settings, address, load_kernel
from tools.dev.league.weights import Weights

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
START = trainer.START.read_bytes()


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    return load_kernel(tmp_path_factory.mktemp("league"))


@pytest.fixture
def brief(monkeypatch, kernel):
    """A schedule that takes a second."""
    for name, value in {"EXAMPLES": 250, "MIMIC_EPOCHS": 1, "MIMIC_PLAYOUTS": 30, "CRITIC_ALONE_ROUNDS": 0}.items():
        monkeypatch.setattr(trainer, name, value)
    monkeypatch.setattr(trainer, "WARM_UP_ROUNDS", 1)
    monkeypatch.setattr("tools.dev.league.__main__.load_kernel", lambda folder: kernel)


def ints(values):
    return (ctypes.c_int * len(values))(*values)


def scores_by_the_boards_features(weights, position, moves):
    def picked(layer, picker, *arguments):
        rows = []
        picker(position, *arguments, rows)
        return weights.layers[layer][rows].sum(axis=0)

    def weighed(layer, sums):
        return np.maximum(sums, 0) @ weights.layers[layer]

    suits = [picked(network.SUIT_ROWS, features.suit_rows, suit).clip(0) for suit in range(position[at.PLAYERS])]
    table = weighed(network.SUITS_TO_TABLE, np.hstack([suits[0], sum(suits[1:])]))
    table += picked(network.TABLE_ROWS, features.table_rows)
    plan = weighed(network.PLAN_TO_MOVE, weighed(network.TABLE_TO_PLAN, table))
    for move in moves:
        sums = plan + weighed(network.SUIT_TO_MOVE, suits[0 if move >= BID else suit_of(card_of(move))])
        verdict = weighed(network.VERDICT, sums + picked(network.MOVE_ROWS, features.move_rows, move))
        yield verdict.clip(0) @ weights.layers[network.SCORE][0]


@pytest.mark.parametrize("play_on", [False, True])
@pytest.mark.parametrize("players", [3, 4])
def test_the_league_offers_and_scores_the_moves_that_the_board_does(kernel, players, play_on):
    weights, match, picker = Weights(START), Match(players, 1, play_on=play_on), random.Random(1)
    moves, scores = ints([0] * 14), (ctypes.c_float * 14)()
    while match.to_move is not None:
        state, made = match.round, []
        setting = players, state.start, play_on, match.round_number, ints(match.scores), ints(sum(state.hands, []))
        while count := kernel.score_position(weights, *setting, ints(made), len(made), moves, scores):
            view = match.view(match.to_move)
            position = at.position_of(view)
            assert moves[:count] == [move for move in view.legal if not at.has_twin(position, move)]
            expected = scores_by_the_boards_features(weights, position, moves[:count])
            assert scores[:count] == pytest.approx(list(expected), abs=1e-3)
            made.append(picker.choice(view.legal))
            match.apply(made[-1])
        assert match.to_move is None or match.round is not state


def test_weights_come_back_as_they_were_read():
    assert Weights(START).pack() == START


def test_the_gradient_matches_a_small_change_in_each_layer(kernel):
    weights, gradient = Weights(START), Weights()
    weights.layers[network.SCORE] *= 0.1
    examples = np.zeros((40, kernel.example_size()), np.uint8)
    kernel.seed_chance(0)
    kernel.collect_examples(address(examples), len(examples), weights, 4, 50)
    kernel.imitate(address(examples), len(examples), weights, gradient)
    for layer, slopes in zip(weights.layers, gradient.layers):
        size, losses = np.linalg.norm(slopes), []
        for change in (0.01, -0.02):
            layer += slopes / size * change
            losses.append(kernel.imitate(address(examples), len(examples), weights, Weights()) * len(examples))
        layer += slopes / size * 0.01
        assert (losses[0] - losses[1]) / 0.02 == pytest.approx(size, rel=0.05)


def test_practice_teaches_a_network_that_knows_nothing(kernel, brief):
    blank, results = Weights(), (ctypes.c_float * 2)()
    blank.flat[:] = np.random.default_rng(0).normal(0, 0.08, blank.flat.shape)
    pupil = trainer.Trainer(kernel, blank.pack(), 0)
    for _ in range(12):
        pupil.step(10**6)
    leads = []
    for actor in (blank, pupil.actor.weights):
        kernel.spar(3, 300, Settings(), actor, blank, pupil.mimic, results)
        leads.append(results[1])
    assert leads[1] > leads[0] + 0.5


def test_the_command_is_seeded(tmp_path, brief, monkeypatch):
    monkeypatch.setattr(trainer, "ACTOR_RATE", 0.2)  # so that two steps show in weights of one byte
    pytest.importorskip("threadpoolctl", reason="`make test-all` installs it")

    def train(seed):
        result = CliRunner().invoke(main, ["--seed", seed, "--rounds", "500", "--out", tmp_path / "weights.bin"])
        assert result.exit_code == 0, result.output
        return (tmp_path / "weights.bin").read_bytes()

    assert train("1") == train("1") != train("2")


def test_the_command_refuses_a_missing_folder_before_it_trains(tmp_path):
    result = CliRunner().invoke(main, ["--out", tmp_path / "nowhere" / "weights.bin"])
    assert result.exit_code == 2 and "cannot write in the folder" in result.output
