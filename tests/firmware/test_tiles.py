"""Nine Tiles, told as stories of button presses."""

import pytest

from tools.dev.playtest import games
from tools.dev.playtest.games import TILES
from tools.dev.playtest.inspection import sprites


def families(player):
    return [family for family, _ in sprites(player)]


def race_of(player):
    return player.app.stack.screens[0].state.race


def start(player, seats=("person", "Easy"), handicaps=(), **rules):
    games.set_up(player, TILES, seats)
    player.choose_row("House rules")
    for label, setting in rules.items():
        player.set_row(label.replace("_", " "), setting)
    player.act("back")
    for seat, handicap in handicaps:
        player.choose("seats", seat)
        player.set_row("Handicap", handicap)
        player.act("back")
        player.act("back")
    player.choose_row("Start")


def take_turn(player, think_ms=0, card=0, detours=0):
    player.wait_for(lambda: "Pass to" in player.text or games.at_tiles(player))
    if "Pass to" in player.text:
        player.act("ok")
    player.wait_for(lambda: games.at_tiles(player))
    player.wait(think_ms)
    for _ in range(2 * detours):
        games.make(player, (4,))
    games.win_card(player, card)
    player.wait(600)
    player.act("ok")
    player.wait(300)


@pytest.fixture
def racer(switch_on):
    player = switch_on()
    start(player)
    player.wait_for(lambda: games.at_tiles(player))
    return player


def test_a_race_is_three_presses_from_power_on_and_starts_with_a_countdown(switch_on):
    player = switch_on()
    for button in ("right", "a", "a"):
        player.tap(button)
    assert "count" in families(player) and "symbol" not in families(player)
    player.wait(2000)
    assert families(player).count("symbol") == families(player).count("tile") == 9


def test_a_quick_player_wins_four_cards(racer):
    games.play_tiles(racer)
    assert "You won!" in racer.text
    racer.act("back")
    racer.open("RECORDS")
    racer.act("ok")
    assert "Won v 1-4 1/1" in racer.text and "Cards at par 4/4" in racer.text


def test_an_idle_player_sees_the_bots_close_in_and_loses(switch_on):
    player = switch_on("pygamer")
    start(player, ("person", "Hard"))
    bot, progress = player.screen.round.attempts[1], []
    player.watch = lambda player: progress.append(bot.right)
    player.wait_for(lambda: " won" in player.text)
    assert progress[-1] == 9 and len(set(progress)) > 3
    games.play_tiles(player, lambda player: player.wait(1000))
    assert player.screen.lost


def test_a_flip_is_one_press_and_a_move_can_be_cancelled(racer):
    cells = racer.screen.board.cells
    before = list(cells)
    racer.tap("b")
    assert cells[4] == before[4][::-1]
    for button in ("b", "a", "left", "b", "a", "a"):
        racer.tap(button)
    assert cells == before and racer.screen.lifted < 0
    for button in ("a", "up", "a"):
        racer.tap(button)
    assert (cells[0], cells[3]) == (before[3], before[0])


def test_a_claim_is_never_automatic_and_cannot_be_made_by_a_slip(racer):
    games.solve(racer)
    racer.wait(1000)
    racer.tap("y", 200)
    racer.handheld.down("y")
    racer.wait(50)
    racer.tap("a")
    racer.wait(800)
    racer.handheld.up("y")
    racer.tap("b")
    assert race_of(racer).won == [0, 0]
    racer.act("hold")
    assert race_of(racer).won == [1, 0]


def test_a_wrong_claim_shows_the_tiles_that_differ_and_two_put_you_out(racer):
    games.solve(racer)
    games.make(racer, (7,))
    racer.act("hold")
    assert list(racer.screen.marked) == [7] and "1 tile differs" in racer.text
    assert race_of(racer).faults == [1, 0]
    games.play_tiles(racer, games.claim_wrongly)
    assert racer.screen.lost and "out" in racer.text


def test_without_punishment_a_wrong_claim_costs_nothing(switch_on):
    player = switch_on()
    start(player, Punishment="Off")
    player.wait_for(lambda: games.at_tiles(player))
    for _ in range(3):
        games.claim_wrongly(player)
    assert "No match" in player.text
    games.win_card(player)
    assert (race_of(player).won, race_of(player).faults) == ([1, 0], [0, 0])


def test_a_pause_hides_the_card_and_stops_every_clock(racer):
    racing = racer.screen
    racer.wait(3000)
    racer.act("menu")
    clock = racing.banked
    racer.wait(200_000)
    assert not {"symbol", "tile"} & set(families(racer))
    racer.act("back")
    assert racing.elapsed(racer.app.device.now()) - clock < 100 and racing.round.attempts[1].moves == 0


def test_no_press_is_lost_across_the_wrap_of_the_ticks(switch_on):
    player = switch_on()
    player.choose(TILES, "firmware.games.tiles.solo_menu.SoloMenu")
    player.choose_row("Time attack")
    player.wait_for(lambda: games.at_tiles(player))
    began = player.handheld.now
    for _ in range(900):
        player.handheld.tap("b", 63)
    assert player.handheld.now > 66_000 and player.screen.moves == 900
    assert abs(player.screen.elapsed(player.app.device.now()) - (player.handheld.now - began)) < 200


def test_passing_is_unpunished(racer):
    games.give_up(racer)
    racer.wait_for(lambda: racer.name == "Lobby")
    assert race_of(racer).faults[0] == race_of(racer).won[0] == 0


def test_hints_lead_to_par_and_are_counted_apart(racer):
    par = len(games.solution(racer))
    for _ in range(par):
        racer.from_pause("Hint")
        games.make(racer, racer.screen.marked)
    racer.from_pause("Hint")
    assert "It matches" in racer.text
    games.play_tiles(racer, until="Lobby")
    assert f"{par}/{par}" in racer.text
    racer.from_pause("Save and quit")
    racer.open("RECORDS")
    racer.act("ok")
    assert "Cards at par - 1/1" in racer.text


def test_the_shortest_solution_plays_from_where_the_tiles_started(racer):
    first, par, theme = list(racer.screen.board.cells), len(games.solution(racer)), racer.screen.themes[0]
    take_turn(racer, detours=1)
    assert f"{par + 2}/{par}" in racer.text
    racer.act("alt")
    assert racer.screen.board.cells == first and f"Par is {par}" in racer.text
    racer.wait(1500 * par)
    assert racer.screen.board.matches(theme)


def test_people_take_a_card_in_turn_and_the_faster_wins(switch_on):
    player = switch_on()
    start(player, ("person", "person"))
    assert "Pass to P1" in player.text and "symbol" not in families(player)
    take_turn(player, think_ms=5000)
    player.wait(60_000)
    assert "Pass to P2" in player.text and "symbol" not in families(player)
    take_turn(player, think_ms=1000)
    assert race_of(player).won == [0, 1] and "P2 won the card" in player.text


def test_a_late_claim_is_void_and_goes_on_from_its_own_clock(switch_on):
    player = switch_on()
    start(player, ["person"] * 5)
    heat = player.screen.round
    take_turn(player, think_ms=6000)
    take_turn(player)
    for _ in range(3):
        player.act("ok")
        player.wait_for(lambda: games.at_tiles(player))
        games.give_up(player)
    assert "Pass to P1" in player.text and "still open" in player.text
    player.act("ok")
    assert player.screen.themes == heat.themes[1:] and player.screen.banked > 6000
    take_turn(player)
    assert (race_of(player).won, race_of(player).faults) == ([1, 1, 0, 0, 0], [0] * 5)


def test_a_wrong_claim_after_the_card_has_gone_is_unpunished(switch_on):
    player = switch_on()
    start(player, ("person", "person"))
    player.act("ok")
    player.wait(20_000)
    games.claim_wrongly(player)
    player.wait(600)
    player.act("ok")
    take_turn(player)
    assert (race_of(player).won, race_of(player).faults) == ([0, 1], [0, 0])


@pytest.mark.parametrize(
    ("handicaps", "detours", "won"), [((), 1, [0, 1]), ((), 0, [1, 0]), (((0, "+1 move"),), 0, [0, 1])]
)
def test_by_moves_ranks_over_each_players_own_par_then_by_time(switch_on, handicaps, detours, won):
    player = switch_on("badger2040")
    start(player, ("person", "person"), handicaps)
    player.act("ok")
    assert families(player).count("under") == 9
    take_turn(player, detours=detours)
    take_turn(player, think_ms=30_000)
    assert race_of(player).won == won


def test_eight_racers_with_a_handicap(switch_on):
    player = switch_on()
    start(player, ["person"] * 3 + ["Easy"] * 5, [(0, "+10 s")])
    assert len(player.screen.round.themes) == 2
    while player.name != "Results":
        if player.name == "Lobby":
            race = race_of(player)
            assert race.won[0] == 0, "the adult is as quick as the children, but ten seconds behind"
            player.act("ok")
        else:
            seat = player.screen.attempt.seat
            take_turn(player, card=seat % len(player.screen.round.race.open_themes))
    assert player.screen.headline in ("P2 won!", "P3 won!")


def test_bots_do_not_react_to_the_person(switch_on):
    def bot_moves(busy):
        player = switch_on(seed=5)
        start(player, ("person", "Normal", "Normal"))
        heat = player.screen.round
        player.wait_for(lambda: games.at_tiles(player))
        if busy:
            games.solve(player)
        player.wait_for(heat.is_over)
        return [move for move in heat.race.moves[1:] if move[1]], [runner.clock for runner in heat.attempts[1:]]

    assert bot_moves(busy=True) == bot_moves(busy=False)


def test_the_lesson_says_why_it_refuses_a_move(switch_on):
    player = switch_on()
    player.choose(TILES, "lesson")
    player.act("ok")
    player.act("ok")
    before = list(player.screen.board.cells)
    games.make(player, (0,))
    assert "No: flip the marked tile" in player.text and player.screen.board.cells == before
    player.act("hold")
    assert "Not yet" in player.text


def solo(player, label):
    player.choose(TILES, "firmware.games.tiles.solo_menu.SoloMenu")
    player.choose_row(label)
    player.wait_for(lambda: games.at_tiles(player))


def test_practice_has_no_clock_and_outlasts_the_pile(switch_on):
    player = switch_on()
    solo(player, "Practice")
    assert not player.screen.timed
    for _ in range(31):
        player.from_pause("Skip this card")
    take_turn(player)
    assert "Card 33" in player.text


def test_a_puzzle_can_be_retried_but_counts_only_once(switch_on):
    player = switch_on()
    solo(player, "Puzzles")
    first = list(player.screen.board.cells)
    games.make(player, (0,))
    games.make(player, (0,))
    games.win_card(player)
    assert "A match!" in player.text
    player.wait(600)
    player.act("back")
    assert player.screen.board.cells == first
    games.win_card(player)
    assert "Par: the fewest" in player.text
    player.from_pause("Save and quit")
    player.open("RECORDS")
    player.act("ok")
    player.act("ok")
    assert "Par puzzles 0/1" in player.text


def test_time_attack_keeps_the_best_time_for_ten_cards(switch_on):
    player = switch_on()
    solo(player, "Time attack")
    times = []
    for dawdle in (9000, 30_000):
        player.wait(dawdle)
        for _ in range(10):
            games.win_card(player)
        times.append((player.screen.title.split(" in ")[1], player.spelt(player.screen.caption)))
        player.wait(600)
        player.act("ok")
    assert [caption for _, caption in times] == ["Your best yet!", "Best: " + times[0][0]]


@pytest.mark.parametrize(
    ("attempt", "won", "faults"), [(games.win_card, 1, 0), (games.claim_wrongly, 0, 1), (games.solve, 0, 0)]
)
@pytest.mark.parametrize("by", ["Time", "Moves"])
def test_quitting_keeps_a_decided_card_and_never_turns_it_up_again(switch_on, by, attempt, won, faults):
    player = switch_on()
    start(player, Race_by=by)
    player.wait_for(lambda: games.at_tiles(player))
    seen = player.screen.themes
    attempt(player)
    player.from_pause("Save and quit")
    player.handheld.power_cycle()
    player.tap("a")
    assert (race_of(player).won[0], race_of(player).faults[0]) == (won, faults)
    if (by, attempt) == ("Moves", games.solve):  # with no live rival, the turn goes on from where it was
        player.wait_for(lambda: games.at_tiles(player))
        assert player.screen.themes == seen and player.screen.moves and player.screen.board.matches(seen[0])
        return
    player.act("ok")
    assert player.screen.round.themes != seen


def test_a_double_tap_does_not_start_the_next_persons_clock(switch_on):
    player = switch_on()
    start(player, ("person", "person"))
    player.act("ok")
    games.win_card(player)
    player.act("ok")
    player.tap("a")
    assert "Pass to P2" in player.text


def test_a_card_that_goes_leaves_the_other_where_it_was(switch_on):
    player = switch_on()
    start(player, ("person", "Hard", "Easy", "Easy", "Easy"))
    player.wait_for(lambda: games.at_tiles(player))
    before = player.items
    player.wait_for(lambda: "took a card" in player.text)
    symbols = [item for item in player.items if item[4] == 2 and item[2] > 165 and 22 < item[0] < 185]
    assert len(symbols) == 9 and all(item in before for item in symbols)


def test_once_every_person_is_out_the_bots_play_on_to_the_end(switch_on):
    player = switch_on()
    start(player, ("person", "Easy", "Easy"))
    games.play_tiles(player, games.claim_wrongly, until="Lobby")
    player.act("ok")
    games.play_tiles(player, games.claim_wrongly, until="Lobby")
    assert player.actions["ok"] == "Results"


def test_a_handicapped_bot_makes_the_game_count_as_helped(switch_on):
    player = switch_on()
    start(player, ("person", "Hard"), [(1, "+60 s")])
    assert player.screen.session.flags & 1
