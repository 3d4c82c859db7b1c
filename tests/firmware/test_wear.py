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
from firmware.saves.store import LIVES, PLAYERS, RECORDS, TILES
from firmware.text import open_words
from tools.dev.playtest.household import fill_records
from tools.flash_chips import Chip

LEAST_SPARE = 3072  # that any panel lends the journal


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


def fill(app):
    """Eight people who have each played everything 100 times, a released version's records, and both games saved."""
    store = app.profile.store
    fill_records(store, 100)
    store.put(PLAYERS, b"\0ABCDEF" * 8)
    store.put(RECORDS, b"\x64\0" * 48)
    store.put(LIVES, bytes(100))
    store.put(TILES, bytes(60))


# The limits are the erases with one set of records for the whole handheld. A set for each person must cost no more.
@pytest.mark.parametrize(
    ("name", "play", "is_full", "most"),
    [
        ("rp2", play_lives, False, 69),
        ("rp2", play_tiles, False, 46),
        ("rp2", play_lives, True, 85),
        ("rp2", play_tiles, True, 59),
        ("samd51", play_lives, True, 395),
        ("samd51", play_tiles, True, 812),
        ("esp32", play_lives, True, 3826),
        ("esp32", play_tiles, True, 812),
    ],
)
def test_erases_in_100_games(name, play, is_full, most, monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: None)  # slow on the host, and no use there
    open_words()
    chip = Chip(name)
    app = app_on(chip, LEAST_SPARE)
    monkeypatch.setattr(Screen, "app", app, raising=False)
    if is_full:
        fill(app)
    for seed in range(100):
        play(app, seed)
    print(name, play.__name__, is_full, chip.erases, "erases", chip.writes, "writes")
    assert most // 3 < chip.erases <= most and app.profile.store.is_saving()
