"""Erases over 100 games on each chip. docs/saves.md gives these figures."""

import random
from types import SimpleNamespace

import pytest

from firmware.core.app import Session
from firmware.core.screen import Screen
from firmware.games.game import game_named
from firmware.games.lives.table import Table
from firmware.games.opening import read_session
from firmware.games.tiles.race_screen import RaceScreen
from firmware.saves.profile import Profile
from tools.flash_chips import Chip


def app_on(chip, spare):
    """The real saving code and screens, with no panel, so that 100 games are quick."""
    panel = SimpleNamespace(spare=memoryview(bytearray(spare)))
    device, nothing = SimpleNamespace(nvm=chip, chip=chip.name, panel=panel), lambda *_: 0
    return SimpleNamespace(
        profile=Profile(device),
        device=SimpleNamespace(has_spare_heap=False),
        time=0,
        animates=False,
        redraw=nothing,
        open=nothing,
    )


def new_session(app, name, kind, seed):
    game = game_named(name)
    seats = game.seats(app.profile, game.players(kind))
    body = bytes(len(seats)) if name == "tiles" else b""
    app.profile.store.put(game.tag, Session(kind, seed, 2 * (name == "tiles"), seats).pack(body))
    return read_session(game, app.profile.store.get(game.tag))


def play_lives(app, seed):
    rng, table = random.Random(seed), Table(new_session(app, "lives", 2, seed))
    while table.state.match.to_move is not None:
        table.pick(rng.choice(table.state.match.legal_moves()))
        app.profile.write_if_due()


def play_tiles(app, seed):
    screen = RaceScreen(new_session(app, "tiles", 6, seed))
    while True:
        screen.round.give_up(screen.attempt)
        screen.go_on("")
        while screen.working:
            screen.go_on("")
        app.profile.write_if_due()
        if screen.state.places():
            return
        screen.next_card()


@pytest.mark.parametrize(
    ("name", "play", "most"),
    [
        ("rp2", play_lives, 80),
        ("rp2", play_tiles, 55),
        ("samd51", play_lives, 400),
        ("samd51", play_tiles, 820),
        ("esp32", play_lives, 4100),
        ("esp32", play_tiles, 820),
    ],
)
def test_erases_in_100_games(name, play, most, monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: None)  # slow on the host, and no use there
    chip = Chip(name)
    app = app_on(chip, 2560)
    monkeypatch.setattr(Screen, "app", app, raising=False)
    for seed in range(100):
        play(app, seed)
    print(name, play.__name__, chip.erases, "erases", chip.writes, "writes")
    assert most // 2 < chip.erases <= most
