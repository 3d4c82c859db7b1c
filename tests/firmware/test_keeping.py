"""What was won is kept, however a game is interrupted."""

import random

import pytest

from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.player import Refusal

CHIPS = ["picosystem", "pybadge", "magtag"]
TWO_CARDS = ("person", "person", "Easy", "Easy", "Easy")


def interrupt(player, how):
    """Then starts again from nvm, and goes back into the game if there is one."""
    if how == "sleep":
        player.handheld.wait(600_000)
    elif how != "power" and "menu" in player.actions:
        player.act("menu")
        if how == "quit":
            player.choose("quit")
    player.handheld.wait(700)
    player.handheld.power_cycle()
    player.look()
    if player.name == "Home" and "Continue" in player.text:
        player.choose(next(choice for choice in player.choices if choice in (4, 5)))
    player.look()


def game_state(player):
    return getattr(player.app.stack.screens[0], "state", None)


def games_counted(player):
    records = player.handheld.module("firmware.saves.records").Records(player.app.profile.store, 0)
    return sum(records.get(at) for at in range(0, 16, 2))


def until_someone_is_asked(player):
    player.wait_for(lambda: "ok" in player.actions or player.choices)


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize("how", ["pause", "sleep", "quit", "power"])
def test_one_of_two_cards_stays_won_and_the_other_stays_open(switch_on, board, how):
    player = switch_on(board)
    games.start(player, TILES, TWO_CARDS)
    while "One card is still open" not in player.text:
        games.tiles_step(player)
    race = game_state(player).race
    before = race.won[:], race.open_themes[:], [board.cells[:] for board in race.boards[:2]], player.text
    assert sum(race.won) == 1
    interrupt(player, how)
    until_someone_is_asked(player)
    race = game_state(player).race
    assert (race.won, race.open_themes, [board.cells for board in race.boards[:2]], player.text) == before


@pytest.mark.parametrize("board", CHIPS)
def test_quitting_keeps_a_finished_turn_and_one_that_is_half_done(switch_on, board):
    player = switch_on(board)
    games.start(player, TILES, ("person", "person"))
    player.act("ok")
    games.win_card(player)
    first = player.screen.round.attempts[0].clock
    player.act("ok")
    player.act("ok")
    player.wait_for(lambda: games.at_tiles(player))
    games.make(player, (0, 8))
    cells = player.screen.board.cells[:]
    interrupt(player, "quit")
    until_someone_is_asked(player)
    assert "Pass to P2" in player.text
    player.act("ok")
    assert (player.screen.board.cells, player.screen.moves) == (cells, 1)
    player.wait_for(lambda: games.at_tiles(player))
    games.give_up(player)
    player.wait_for(lambda: player.name == "Lobby")
    assert "P1 won" in player.text and player.screen.round.attempts[0].clock == first


def test_the_piles_last_card_does_not_come_back(switch_on):
    player = switch_on()
    games.start(player, TILES)
    games.play_tiles(player, until="Lobby")
    del game_state(player).race.pile[:-1]
    player.act("ok")
    player.wait_for(lambda: games.at_tiles(player))
    interrupt(player, "quit")
    assert player.name == "Lobby" and player.actions["ok"] == "Results" and games_counted(player) == 1
    player.act("ok")
    player.act("back")
    assert "Continue" not in player.text


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize(("mode", "place"), [("Puzzles", 20), ("Practice", 18)])
def test_a_solo_record_outlasts_the_switch(switch_on, board, mode, place):
    player = switch_on(board)
    player.choose(TILES, "firmware.games.tiles.solo_menu.SoloMenu")
    player.choose_row(mode)
    games.win_card(player)
    interrupt(player, "power")
    assert player.handheld.module("firmware.saves.records").Records(player.app.profile.store, 0).get(place + 1) == 1


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (LIVES, ("person", "Easy", "Easy")),
        (LIVES, ("person", "person", "Easy")),
        (TILES, ("person", "Hard")),
        (TILES, TWO_CARDS),
        (TILES, ("person", "Hard", "Hard", "Hard", "Hard")),
    ],
)
def test_nothing_announced_as_won_is_lost_at_any_press(switch_on, board, game, seats):
    """Only RP2 can afford to save a trick, or a card that a bot takes while the clock runs."""
    rng, player = random.Random(f"{board} {game} {seats}"), switch_on(board, seed=len(seats))
    games.start(player, game, seats)
    cuts = 0

    def won():
        state = game_state(player)
        if game == TILES:
            return state.race.won[:]
        tricks = sum(36 <= move < 72 for move in state.match.moves)
        return [state.match.round_number, tricks * (how != "power" or board == "picosystem")]

    def one_press(player):
        steps = games.solution(player)
        if rng.random() < 0.03:
            games.claim_wrongly(player)
        elif steps:
            games.make(player, steps[0])
        else:
            player.act("hold")

    while game_state(player):
        try:
            games.lives_step(player) if game == LIVES else games.tiles_step(player, one_press)
        except Refusal:  # a bot ended the round between two presses
            continue
        how = rng.choice(("pause", "sleep", "quit", "power"))
        if not game_state(player) or rng.random() > (0.04 if game == LIVES else 0.08):
            continue
        if player.screen.timed and board != "picosystem" and how == "power" or player.screen.working:
            continue
        before, cuts = won(), cuts + 1
        interrupt(player, how)
        if game_state(player):
            player.wait_for(lambda: not player.screen.working)
            assert all(now >= then for now, then in zip(won(), before)), (how, player.text)
        elif not any(before) and not games_counted(player):  # a chip that wears is first written once a card is won
            games.start(player, game, seats)
    assert cuts and games_counted(player) == 1
