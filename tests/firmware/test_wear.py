"""Erases over 100 games on each chip. docs/saves.md gives these figures."""

import random
from types import SimpleNamespace

import pytest

from firmware.lives.table import Table
from firmware.menus.new_game import new_save
from firmware.saves.profile import Profile
from firmware.saves.store import LIVES, TILES
from firmware.tiles.host import Host
from tools.flash_chips import Chip


def app_on(chip):
    """The real saving code and screens, with no panel, so that 100 games are quick."""
    profile, nothing = Profile(SimpleNamespace(nvm=chip, chip=chip.name)), lambda *_: 0
    return SimpleNamespace(profile=profile, time=0, eink=False, playing=0, pace=nothing, redraw=nothing, open=nothing)


def play_lives(app, seed):
    rng = random.Random(seed)
    app.profile.store.put(LIVES, new_save(app, 2, seed))
    table = Table(app)
    while table.session.match.to_move is not None:
        table.make(rng.choice(table.session.match.legal_moves()))
        app.profile.write_if_due()


def play_tiles(app, seed):
    app.profile.store.put(TILES, new_save(app, 6, seed))
    host = Host(app)
    while True:
        host.heat.give_up(host.heat.runners[0])
        while host.heat.advance():
            pass
        host.resume()
        app.profile.write_if_due()
        if host.contest.race.places():
            return
        host.next_card()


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
    app = app_on(chip)
    for seed in range(100):
        play(app, seed)
    print(name, play.__name__, chip.erases, "erases", chip.writes, "writes")
    assert most // 2 < chip.erases <= most
