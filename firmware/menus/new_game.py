"""Begins a game of any kind, asking first if that would replace an unfinished one."""

from __future__ import annotations

from firmware.menus.launch import TITLES, launch, play
from firmware.saves.games import PRACTICE, fresh_seed, game_of, new_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def begin(app: App, kind: int, seed: int | None = None) -> None:
    seed = fresh_seed(app) if seed is None else seed
    if kind >= PRACTICE:
        launch(app, "tiles.solo.Solo", kind, seed)
        return
    game, save = game_of(kind), new_save(app, kind, seed)
    if app.profile.store.get(game):
        question = f"You have an unfinished game of {TITLES[game]}. A new game will replace it."
        then = lambda: play(app, game, save)  # noqa: E731
        app.open("menus.confirm.Confirm", "New game?", question, "Keep the old game", "Start a new game", then)
    else:
        play(app, game, save)
