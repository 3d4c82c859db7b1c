import shutil

import pytest
from click.testing import CliRunner

from tools.dev.duel import matches
from tools.dev.duel.__main__ import main
from tools.dev.duel.rival import compile_rival

needs_a_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


def duel(options):
    return CliRunner().invoke(main, options.split())


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return compile_rival(tmp_path_factory.mktemp("rival"))


@pytest.fixture
def first_move_bot(monkeypatch):
    """Stands in for the bots, so that new weights change nothing here."""
    monkeypatch.setattr(matches, "choose", lambda view, level, rng: view.legal[0])


@needs_a_compiler
@pytest.mark.parametrize("players, leads", [(3, [-6.5, -5.0, -4.5]), (4, [-4.33, -7.67, -6.67, -5.67])])
def test_the_yardstick_plays_as_it_did_when_the_bots_were_measured(library, first_move_bot, players, leads):
    outcomes = matches.Duel(library, "hard", players, playouts=100).play_every_seat(seed=1)
    assert [round(outcome.score_lead, 2) for outcome in outcomes] == leads


@needs_a_compiler
def test_a_seed_repeats_its_figures():
    def figures(seed):
        result = duel(f"--level normal --players 3 --playouts 10 --matches 7 --seed {seed}")
        assert result.exit_code == 0, result.output
        return result.output.partition("; p95 move")[0]

    first = figures(1)
    assert first.startswith("normal, 3 players, rival 10: strength ") and first.endswith("(95%, 6 matches)")
    assert first == figures(1) != figures(2)


@needs_a_compiler
def test_a_bot_below_the_strength_needed_fails():
    result = duel("--level easy --players 3 --playouts 0 --matches 6 --need 3.5")
    assert result.exit_code == 1 and "the strength is below 3.5" in result.output


@pytest.mark.parametrize(
    "compiler, cause", [("no-such-compiler", "needs a C compiler"), ("false", "could not compile")]
)
def test_a_missing_or_broken_compiler_is_named(monkeypatch, compiler, cause):
    monkeypatch.setenv("CC", compiler)
    result = duel("--matches 8")
    assert result.exit_code == 1 and cause in result.output and compiler in result.output


@pytest.mark.parametrize(
    "option", ["--level expert", "--level 11", "--players 5", "--playouts -1", "--matches 0", "--seed -1"]
)
def test_a_bad_option_is_named(option):
    result = duel(option)
    assert result.exit_code == 2 and option.split()[0] in result.output
