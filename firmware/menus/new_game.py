"""Begins a game of any kind, asking first if that would replace an unfinished one."""

from __future__ import annotations

from engine.rng import Rng
from firmware.menus.launch import TITLES, launch, play
from firmware.saves.games import (
    BY_MOVES,
    FIRST_RACE,
    HELPED,
    PRACTICE,
    PUNISHED,
    SEED_BITS,
    Header,
    game_of,
    players_of,
)
from firmware.saves.profile import BOT, HANDICAPS, LIVES_SEATS, PUNISH, RACE_BY, TILES_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def _fresh_seed(app: App) -> int:
    rng = Rng(app.seed)
    app.seed = rng.next_seed()
    return rng.next_seed() & SEED_BITS


def races_by_moves(app: App) -> bool:
    """Until it is set, e-ink races by moves and colour by time."""
    return (app.eink, False, True)[app.profile.settings[RACE_BY]]


def new_save(app: App, kind: int, seed: int) -> bytes:
    """A game not yet begun, with the seats and house rules from set-up."""
    settings, players = bytes(app.profile.settings), players_of(kind)
    if kind < FIRST_RACE:
        return Header(kind, seed, 0, settings[LIVES_SEATS : LIVES_SEATS + players]).pack()
    flags = PUNISHED * settings[PUNISH] | BY_MOVES * races_by_moves(app)
    seats = settings[TILES_SEATS : TILES_SEATS + players]
    handicaps = settings[HANDICAPS : HANDICAPS + players]
    if any([handicap for who, handicap in zip(seats, handicaps) if who >= BOT]):
        flags |= HELPED
    return Header(kind, seed, flags, seats).pack() + handicaps


def begin(app: App, kind: int, seed: int | None = None) -> None:
    seed = _fresh_seed(app) if seed is None else seed
    if kind >= PRACTICE:
        launch(app, "tiles.solo.Solo", kind, seed)
        return
    game, save = game_of(kind), new_save(app, kind, seed)
    if app.profile.store.get(game):
        question = f"You have an unfinished game of {TITLES[game]}.\nA new game will replace it."
        then = lambda: play(app, game, save)  # noqa: E731
        app.open("menus.confirm.Confirm", "New game?", question, "Keep the old game", "Start a new game", then)
    else:
        play(app, game, save)
