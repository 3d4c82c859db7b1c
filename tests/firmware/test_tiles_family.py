"""Nine Tiles round the family: ghosts, a child's seat, and a lesson that is kept."""

import pytest

from tools.dev.playtest import games
from tools.dev.playtest.games import TILES
from tools.dev.playtest.inspection import sprites

BACKS, FINISH = "Show tile backs", "Always finish"


def start(player, seats, options=()):
    games.set_up(player, TILES, seats)
    for option in options:
        player.choose("seats", 0)
        player.set_row(option, "On")
        player.act("back")
        player.act("back")
    player.choose_row("Start")


def uncover(player):
    player.wait_for(lambda: "Pass to" in player.text)
    player.act("ok")
    player.wait_for(lambda: games.at_tiles(player))


def take_turn(player, think_ms=0, detours=0, card=0):
    """Returns the time, as the screen gave it."""
    uncover(player)
    player.wait(think_ms)
    for _ in range(2 * detours):
        games.make(player, (4,))
    games.win_card(player, card)
    time = player.screen.caption.split(" s")[0]
    player.act("ok")
    return time


def bar(player):
    """How long the ghost's bar is."""
    progress = player.handheld.module("firmware.ui.canvas").PROGRESS
    return sum(item[3] - item[2] for item in player.items if item[4:] == (3, progress))


def bars(player, seconds):
    return [player.wait(1000) or bar(player) for _ in range(seconds)]


def backs(player):
    return [family for family, _ in sprites(player)].count("under")


def restart(player):
    player.from_pause("Save and quit")
    player.handheld.power_cycle()
    player.tap("a")


def test_the_next_person_races_the_ghost_of_the_best_run(switch_on):
    player = switch_on()
    start(player, ["person"] * 4)
    cats = [cat for _, cat in player.screen.session.players]
    take_turn(player, think_ms=12_000)
    best = take_turn(player, think_ms=6000)
    take_turn(player, think_ms=9000)
    uncover(player)
    assert f"Time to beat: {best} s" in player.text and ("face", cats[1]) in sprites(player)
    lengths = bars(player, 10)
    assert len(set(lengths[:5])) == 1, "it waits, as that person did"
    assert lengths[4] < lengths[-2] == lengths[-1]


def test_a_pass_or_a_wrong_claim_leaves_no_ghost(switch_on):
    player = switch_on()
    start(player, ["person"] * 3)
    uncover(player)
    games.give_up(player)
    uncover(player)
    games.claim_wrongly(player)
    player.act("ok")
    uncover(player)
    assert "P3 against the clock" in player.text and not bar(player)


def test_the_ghost_is_gone_with_the_next_card(switch_on):
    player = switch_on()
    start(player, ["person"] * 2)
    games.play_tiles(player, until="Lobby")
    player.act("ok")
    uncover(player)
    assert "beat" not in player.text


def test_after_a_restart_the_ghost_has_its_time_and_a_steady_pace(switch_on):
    player = switch_on()
    start(player, ["person"] * 2)
    best = take_turn(player, think_ms=8000)
    restart(player)
    uncover(player)
    lengths = bars(player, 11)
    assert f"Time to beat: {best} s" in player.text and lengths == sorted(lengths) and len(set(lengths)) > 3


def test_each_of_two_cards_has_its_own_ghost(switch_on):
    player = switch_on("pico-lcd-2")
    start(player, ["person"] * 3 + ["Easy"] * 2)
    second = take_turn(player, card=1)
    first = take_turn(player, think_ms=3000)
    uncover(player)
    assert f"Card 1: {first} s" in player.text and f"Card 2: {second} s" in player.text


def test_a_lone_ghost_has_the_whole_strip_and_names_its_card(switch_on):
    player = switch_on("thumby-color")
    start(player, ["person"] * 2 + ["Easy"] * 3)
    best = take_turn(player, card=1)
    uncover(player)
    assert f"Card 2: beat {best} s" in player.text and "Card 1" not in player.text


@pytest.mark.parametrize(("detours", "target"), [(0, "par"), (1, "+2")])
def test_by_moves_the_ghost_moves_when_you_do(switch_on, detours, target):
    player = switch_on("magtag")
    start(player, ["person"] * 2)
    take_turn(player, detours=detours)
    uncover(player)
    assert f"Par {len(games.solution(player))}; beat {target} in " in player.text
    first = bar(player)
    assert bars(player, 20) == [first] * 20
    for _ in range(12):
        games.make(player, (0,))
    assert bar(player) > first


def test_only_the_childs_seat_sees_the_backs_even_after_a_restart(switch_on):
    player = switch_on()
    start(player, ["person"] * 2, [BACKS])
    player.app.profile.change((30, 2, 0), 0)  # the game's save holds it, and not only the settings
    restart(player)
    player.act("ok")
    uncover(player)
    assert backs(player) == 9 and not player.screen.session.flags & 1
    games.win_card(player)
    player.act("ok")
    uncover(player)
    assert backs(player) == 0


def test_seeing_the_backs_against_a_bot_counts_as_helped(switch_on):
    player = switch_on()
    start(player, ("person", "Easy"), [BACKS])
    assert player.screen.session.flags & 1


def test_a_bots_seat_has_no_options_for_a_child(switch_on):
    player = switch_on()
    player.choose(TILES, "seats", 1)
    assert "Handicap" in player.text and "backs" not in player.text


def test_a_child_finishes_after_the_card_has_gone_and_that_wins_and_costs_nothing(switch_on):
    player = switch_on()
    start(player, ("person", "Hard"), [FINISH])
    screen = player.screen
    player.wait_for(lambda: "Finish yours" in player.text)
    assert games.at_tiles(player) and not screen.timed and not screen.session.flags & 1
    games.claim_wrongly(player)
    assert "No match" in player.text
    games.win_card(player)
    assert "You finished it!" in player.text
    games.play_tiles(player, until="Lobby")
    assert (screen.state.race.won, screen.state.race.faults) == ([0, 1], [0, 0])
    player.act("ok")
    games.win_card(player)
    assert screen.has_clock and screen.state.race.won == [1, 1]


def test_a_child_may_finish_either_of_two_cards_or_pass(switch_on):
    player = switch_on()
    start(player, ("person", "Hard", "Easy", "Easy", "Easy"), [FINISH])
    screen = player.screen
    player.wait_for(lambda: "took a card" in player.text)
    assert len(screen.themes) == 2
    games.win_card(player, [theme in screen.state.race.open_themes for theme in screen.themes].index(False))
    assert "You finished it!" in player.text
    games.play_tiles(player, until="Lobby")
    player.act("ok")
    player.wait_for(lambda: "Finish yours" in player.text)
    games.give_up(player)
    player.wait_for(lambda: player.name == "Lobby")
    assert sum(screen.state.race.won) + sum(screen.state.race.faults) == 4 and not screen.state.race.won[0]


def test_a_child_finishes_the_games_last_card_too(switch_on):
    player = switch_on()
    start(player, ("person", "Hard"), [FINISH])

    def dawdle(player):
        player.wait_for(lambda: "Finish yours" in player.text)
        games.win_card(player)

    games.play_tiles(player, dawdle)
    assert player.screen.lost


def learn(player, until):
    while not until():
        if not player.choices:
            player.act("ok")
        elif player.screen.marked:
            games.make(player, player.screen.marked)
        elif "Turn the card" in player.text:
            player.act("alt")
        else:
            games.win_card(player)


@pytest.mark.parametrize(("board", "shown", "said"), [("picosystem", 0, "are hidden"), ("magtag", 9, "still show")])
def test_the_lesson_ends_with_the_backs_as_a_race_has_them_and_says_so(switch_on, board, shown, said):
    player = switch_on(board)
    player.choose(TILES, "lesson")
    learn(player, lambda: player.choices)
    assert backs(player) == 9
    learn(player, lambda: "Over to you" in player.text)
    assert said in player.text
    player.act("ok")
    assert backs(player) == shown


def test_the_lesson_has_the_card_turned(switch_on):
    player = switch_on()
    player.choose(TILES, "lesson")
    learn(player, lambda: player.choices and "Turn the card" in player.text)
    games.make(player, (0, 4))
    assert "Not yet: turn the card" in player.text and not player.screen.moves
    player.act("alt")
    assert "Swap the marked tiles" in player.text


@pytest.mark.parametrize("place", [(0, 1), (1, 2), (2, 0)])
def test_the_lesson_goes_on_from_where_it_was_left_and_is_then_forgotten(switch_on, place):
    player = switch_on()
    player.choose(TILES, "lesson")
    learn(player, lambda: player.choices and (player.screen._card, player.screen.moves) == place)
    tag, before = player.screen.session.tag, sprites(player)
    restart(player)
    learn(player, lambda: player.choices)
    assert sprites(player) == before
    learn(player, lambda: player.name == "Setup")
    assert not player.app.profile.store.get(tag)


@pytest.mark.parametrize("body", [b"\3\0", b"\0\3", b"\2\1", b"\0"])
def test_a_lessons_save_that_makes_no_sense_is_refused(switch_on, body):
    player = switch_on()
    player.choose(TILES, "lesson")
    tag, save = player.screen.session.tag, player.screen.session.pack(body)
    player.from_pause("Save and quit")
    player.app.profile.store.put(tag, save)
    player.app.profile.store.commit()
    player.handheld.power_cycle()
    player.tap("a")
    assert player.name == "Home" and player.app.notice and not player.handheld.errors
