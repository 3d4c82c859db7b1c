"""The public surface, which is promised for ever. docs/engine.md describes it."""

import importlib
import inspect
import re
from pathlib import Path

import pytest

from engine import IllegalMove, Rng
from engine.lives import Match
from engine.lives.bots import LEVELS, choose
from engine.lives.coach import bid_odds
from engine.tiles import Board, Race, theme_deck
from engine.tiles.solver import solve

EXPORTS = {
    "engine": {"IllegalMove", "Rng"},
    "engine.lives": {"Match"},
    "engine.lives.bots": {"LEVELS", "choose"},
    "engine.lives.coach": {"bid_odds"},
    "engine.lives.notation": {"format_move", "parse_card", "parse_move"},
    "engine.tiles": {"Board", "Race", "theme_deck"},
    "engine.tiles.notation": {"format_move", "parse_move"},
    "engine.tiles.solver": {"solve"},
}
PARAMETERS = [
    (Rng, "seed"),
    (Match, "players, seed=0, start=None, deals=None, play_on=False"),
    (Match.legal_moves, "self"),
    (Match.apply, "self, move"),
    (Match.winners, "self"),
    (Match.view, "self, seat"),
    (choose, "view, level, rng"),
    (bid_odds, "view"),
    (Board, "cells"),
    (Board.flip, "self, i"),
    (Board.swap, "self, i, j"),
    (Board.matches, "self, theme"),
    (solve, "board, theme, any_side=True"),
    (theme_deck, "seed"),
    (Race, "players, seed=0, punish=True"),
    (Race.apply, "self, move"),
    (Race.places, "self"),
]
MANUAL = Path(__file__).parents[2] / "docs" / "engine.md"


@pytest.mark.parametrize("name", EXPORTS)
def test_each_module_exports_its_public_names_and_no_more(name):
    module = importlib.import_module(name)
    assert set(module.__all__) == EXPORTS[name] <= set(vars(module))


@pytest.mark.parametrize("function, expected", PARAMETERS)
def test_parameters_keep_their_names_order_and_defaults(function, expected):
    parameters = inspect.signature(function).parameters.values()
    assert ", ".join(str(each.replace(annotation=each.empty)) for each in parameters) == expected


def test_attributes_and_constants():
    match, race = Match(3, start=2), Race(2)
    assert (match.to_move, match.moves, match.scores) == (2, [], [0, 0, 0])
    assert (race.moves, race.turner, race.open_themes, race.won, race.faults) == ([], 0, [], [0, 0], [0, 0])
    assert [type(board) for board in race.boards] == [Board, Board]
    assert LEVELS == ("easy", "normal", "hard")
    assert issubclass(IllegalMove, ValueError)


def test_the_manual_names_everything_and_its_examples_run():
    manual = MANUAL.read_text()
    assert [name for names in EXPORTS.values() for name in names if f"`{name}" not in manual] == []
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 2
    for example in examples:
        exec(example, {})
