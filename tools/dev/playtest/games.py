"""Sets up and plays both games through a Player."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.lives.rules import BID, shape_of

from .player import Player

LIVES, TILES = "lives", "tiles"
_NAMED = {"Easy": "3 Easy", "Normal": "6 Normal", "Hard": "9 Hard"}


def set_up(player: Player, game: str, seats: Sequence[str] = ()) -> None:
    """From the home screen to the game's set-up. Each seat is "person", "Easy", "Normal", "Hard" or another level."""
    player.choose(game)
    if not seats:
        return
    player.set_row("Players", str(len(seats)))
    player.choose_row("Seats")
    for seat, who in enumerate(seats):
        player.choose(seat)
        player.set_row("Played by", "A person" if who == "person" else "A bot")
        if who != "person":
            player.set_row("Level", _NAMED.get(who, who))
        player.act("back")
    player.act("back")


def start(player: Player, game: str, seats: Sequence[str] = ()) -> None:
    set_up(player, game, seats)
    player.choose_row("Start")


def best_move(player: Player) -> int:
    """What the hard bot would do in the person's place."""
    engine = player.handheld.module
    return engine("engine.lives.bots").choose(player.screen.view, "hard", engine("engine.rng").Rng(0))


def first_move(player: Player) -> int:
    """On e-ink a card that was just taken is offered last, which must not make this a different game."""
    return min(player.choices) if player.screen.is_midway() else player.choices[0]


def make_move(player: Player, move: int) -> None:
    """With labels, a bid is its shape and then, if that matters, its side."""
    if not player.eink or getattr(player.screen, "view", None) is None or player.screen.view.phase != BID:
        return player.choose(move)
    table = player.screen
    player.choose(next(choice for choice in player.choices if shape_of(choice - BID) == shape_of(move - BID)))
    if player.screen is table and player.actions.get("back") == "Back":
        player.choose(move)


def take_hint(player: Player) -> None:
    """By its button where it has one, and past the warning that comes before a game's first."""
    if "alt" in player.actions:
        player.act("alt")
        if "helped" in player.screen.advice:
            player.act("alt")
    else:
        player.from_pause("Hint")
    player.wait_for(lambda: player.screen.advised is not None)


def lives_step(player: Player, decide: Callable[[Player], int] = first_move) -> None:
    """Makes one choice, or presses on past whatever else is showing."""
    player.look()
    if player.choices:
        make_move(player, decide(player))
    elif player.name in ("Table", "Lesson", "Retry") and "ok" not in player.actions:
        player.tap(next(iter(player.app.directions)))  # a turn that follows a hurry waits for this
    else:
        player.act("ok")


def play_lives(player: Player, decide: Callable[[Player], int] = first_move, until: str = "Results") -> None:
    while player.name != until:
        lives_step(player, decide)


def make(player: Player, step: Sequence[int]) -> None:
    if len(step) == 2:
        player.choose(*step)
    elif player.eink:
        player.choose(step[0], step[0])
    else:
        player.go_to(step[0])
        player.act("back")


def at_tiles(player: Player) -> bool:
    return bool(player.screen.labels_itself and player.choices)


def solution(player: Player, card: int = 0) -> Any:  # noqa: ANN401
    screen = player.screen
    return player.handheld.module("engine.tiles.solver").solve(screen.board, screen.themes[card])


def solve(player: Player, card: int = 0) -> None:
    """Copies the card by the shortest way, unless the round ends first."""
    player.wait_for(lambda: at_tiles(player))
    for step in solution(player, card):
        if at_tiles(player):
            make(player, step)


def win_card(player: Player, card: int = 0) -> None:
    solve(player, card)
    if at_tiles(player):
        player.act("hold")


def claim_wrongly(player: Player) -> None:
    if any(player.screen.board.matches(theme) for theme in player.screen.themes):
        make(player, (4,))
    player.act("hold")


def give_up(player: Player) -> None:
    player.from_pause("Pass")


def tiles_step(player: Player, attempt: Callable[[Player], None] = win_card) -> None:
    player.look()
    if at_tiles(player):
        attempt(player)
    else:
        name = player.name
        player.wait(600)
        if player.name == name and "ok" in player.actions and not player.choices:
            player.act("ok")


def play_tiles(player: Player, attempt: Callable[[Player], None] = win_card, until: str = "Results") -> None:
    while player.name != until:
        tiles_step(player, attempt)
