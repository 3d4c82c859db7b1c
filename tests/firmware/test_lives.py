"""9 Lives, told as stories of button presses."""

import pytest

from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES
from tools.dev.playtest.inspection import sprites
from tools.dev.playtest.recorder import Recorder
from tools.dev.playtest.referee import Referee

PLAY, TAKE, BID = 0, 36, 72


def until_choice(player, phase=None):
    while not (player.choices and phase in (None, player.screen.view.phase)):
        games.lives_step(player)


def cards_drawn(player):
    return [card for family, card in sprites(player) if family.startswith("card")]


def records(player):
    player.open("RECORDS")
    return player.text


def test_a_game_is_two_presses_from_power_on(switch_on):
    player = switch_on()
    player.tap("a")
    player.tap("a")
    assert player.name == "Table"


def test_a_good_player_wins_and_plays_again(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("person", "Easy", "Easy"))
    for played in range(1, 8):  # noqa: B007
        games.play_lives(player, games.best_move)
        if "You won!" in player.text:
            break
        player.act("ok")
    assert "You won!" in player.text
    player.act("ok")
    assert (player.name, player.screen.view.round_number, player.screen.view.scores) == ("Table", 0, (0, 0, 0))
    player.from_pause("Save and quit")
    assert f"/{played} - Won v 5-7" in records(player)


def test_a_careless_player_loses_to_hard_bots(switch_on):
    player = switch_on("pybadge")
    games.start(player, LIVES, ("person", "Hard", "Hard", "Hard"))
    games.play_lives(player)
    assert player.screen.lost and "You won" not in player.text
    player.act("back")
    assert "Continue" not in player.text
    assert "Won v 8-10 0/1 -" in records(player)


def test_the_hand_is_sorted_and_the_cursor_visits_only_legal_cards(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    narrowed = 0
    while player.name == "Table":
        if player.choices:
            match = player.screen.state.match
            assert cards_drawn(player) == sorted(match.round.hands[0])
            assert sorted(player.choices) == sorted(match.legal_moves())
            visited = {player.screen.focus}
            for button in ["right"] * 9 + ["down"] * 3 + ["right"] * 7:
                player.tap(button)
                visited.add(player.screen.focus)
            assert visited == set(match.legal_moves())
            narrowed += "Follow " in player.text
        games.lives_step(player)
    assert narrowed


def test_the_table_shows_the_others_suits_and_the_cards_seen_taken(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    while not (player.choices and any(player.screen.view.known[1:])):
        games.lives_step(player)
    state = player.screen.state.match.round
    expected = [card if state.seen[card] else 36 + card // 9 for hand in state.hands[1:] for card in hand]
    assert sorted(frame for family, frame in sprites(player) if family == "mini") == sorted(expected)


def test_the_last_trick_is_shown_on_request(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    while not (player.choices and player.screen.view.past):
        games.lives_step(player)
    before, (_, cards, winner, _) = player.screen.view.legal, player.screen.view.past[-1]
    player.act("back")
    assert sorted(frame for family, frame in sprites(player) if family == "played") == sorted(cards)
    assert player.screen.session.players[winner][0] + " won, took" in player.text and not player.choices
    player.act("back")
    assert tuple(sorted(player.choices)) == before


def test_bots_wait_to_be_followed_and_a_press_hurries_them(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("person", "Easy", "Easy", "Easy"))
    until_choice(player, BID)
    while player.choices or player.screen.state.match.to_move != 1:
        games.lives_step(player)
    moves = player.screen.state.match.moves
    made = len(moves)
    player.wait(500)
    assert len(moves) == made
    player.act("ok")
    player.wait(100)
    assert len(moves) == made + 1


@pytest.mark.parametrize("seats", [("person", "Easy", "Easy"), ("person", "person", "person")])
def test_a_hurrying_thumb_neither_plays_a_card_nor_lifts_a_cover(switch_on, seats):
    player = switch_on()
    games.start(player, LIVES, seats)
    until_choice(player)
    games.lives_step(player)
    state = player.screen.state
    people, bids = state.session.people, state.match.round.bids
    mine = [(bids[seat], state.match.round.hands[seat][:]) for seat in people]
    for _ in range(30):
        player.tap("a", 180)
    assert ("Your turn" if len(people) == 1 else "Pass to") in player.text
    assert [(bids[seat], state.match.round.hands[seat]) for seat in people] == mine


def test_leaving_at_the_end_of_a_round_keeps_its_summary(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    while "Scores" not in player.text:
        games.lives_step(player)
    player.from_pause("Save and quit")
    player.tap("a")
    player.act("ok")
    assert "Round 1 of 4" in player.text


def test_the_summary_says_why(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    games.play_lives(player, until="Summary")
    state = player.app.stack.screens[0].state
    for tricks, score in zip(state.last_round.end.tricks, state.match.scores):
        assert f"won {tricks}: " in player.text and (f"+{score}" in player.text or not score)
    explanation = player.handheld.module("firmware.games.lives.summary").explanation
    assert explanation(0, 5, 0).startswith("Bid 1 or 5, won 5: a hit!|")
    assert explanation(12, 4, 1).startswith("Bid 2-3 or 6-7, won 4: 1 off|")
    assert explanation(3, 0, 2).startswith("Bid 4 or 8, won 0: 4 off, but 0 is the floor|")


def test_play_on_is_a_house_rule(switch_on):
    player = switch_on()
    games.set_up(player, LIVES)
    player.set_row("Play on (house rule)", "On")
    player.choose_row("Start")
    assert player.screen.view.play_on


@pytest.mark.parametrize("board", ["picosystem", "magtag"])
def test_three_people_and_a_bot_play_a_match_and_each_sees_only_their_own_hand(board):
    handheld = Recorder(board, 4)
    player = Referee(handheld).player
    games.start(player, LIVES, ("person", "person", "Hard", "person"))
    covers = 0
    while player.name != "Results":
        if "Pass to" in player.text or "Play it" in player.text:
            covers += 1
            state = player.screen.state.match.round
            assert cards_drawn(player) == []
            shows_last = state.past and (player.eink or state.phase != TAKE)
            face_up = {*state.table, *(state.past[-1][1] if shows_last else ())} - {-1}
            assert {card for family, card in sprites(player) if family == "played"} == face_up
            assert player.screen.session.players[state.to_move][0] in player.actions["ok"]
        elif player.choices:
            match = player.screen.state.match
            assert sorted(cards_drawn(player)) == match.round.hands[match.to_move]
        games.lives_step(player)
    assert covers > 60


def test_a_pause_a_restart_or_a_sleep_brings_the_cover_back(switch_on):
    player = switch_on("pico-st7789")
    games.start(player, LIVES, ("person", "person", "person"))

    def restart():
        player.act("menu")
        player.handheld.power_cycle()
        player.tap("a")

    def sleep():
        player.handheld.wait(250_000)
        player.tap("a")

    for interrupt in (lambda: player.from_pause("Resume"), lambda: player.from_pause("Hint"), restart, sleep):
        player.act("ok")
        assert len(cards_drawn(player)) == 9
        interrupt()
        player.wait(500)
        assert "Pass to" in player.text and cards_drawn(player) == []


def test_a_game_with_a_hint_is_counted_apart(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    while len(player.choices) < 2 or player.screen.view.phase != PLAY:
        games.lives_step(player)
    games.take_hint(player)
    player.handheld.power_cycle()
    player.tap("a")
    games.play_lives(player)
    player.act("back")
    assert "Won v 5-7 - " in records(player) and "/1 Won v 8-10" in player.text


def test_undo_goes_back_to_the_last_choice_and_the_bots_repeat_themselves(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    until_choice(player)
    player.from_pause("Undo")
    assert "Nothing to undo" in player.text
    player.act("back")
    before = list(player.screen.state.match.moves)
    games.lives_step(player)
    until_choice(player)
    after = list(player.screen.state.match.moves)
    player.from_pause("Undo")
    assert player.screen.state.match.moves == bytes(before) and player.screen.session.flags & 1
    games.lives_step(player)
    until_choice(player)
    assert player.screen.state.match.moves == bytes(after)


def test_with_others_a_move_can_be_undone_until_another_is_made(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("person", "person", "person"))
    until_choice(player)
    bidder = player.screen.viewer
    games.lives_step(player)
    player.from_pause("Undo")
    assert player.screen.state.match.moves == b"" and cards_drawn(player) == []
    assert "Pass to " + player.screen.session.players[bidder][0] in player.text
    until_choice(player, PLAY)
    before = bytes(player.screen.state.match.moves)
    games.lives_step(player)
    player.from_pause("Undo")
    assert player.screen.state.match.moves == before


def test_with_others_a_card_that_a_bot_has_answered_stays(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("person", "person", "Easy"))
    until_choice(player, PLAY)
    while not (player.screen.viewer == 1 and len(player.choices) > 1 and player.screen.view.table[2] < 0):
        games.lives_step(player)
    games.lives_step(player)
    player.wait(4000)
    player.from_pause("Undo")
    assert player.name == "Pause" and "Too late" in player.text


def test_the_lesson_refuses_another_move_and_leaves_the_saved_game_alone(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    player.from_pause("Save and quit")
    saved = dict(player.app.profile.store.sections)
    player.choose(LIVES, "lesson")
    until_choice(player)
    player.choose(BID)
    assert "Not yet! Bid 3-4" in player.text and len(player.screen.state.match.moves) == 1
    while player.name != "Setup":
        if player.choices:
            player.wait_for(lambda: player.screen.advice)
        games.lives_step(player, lambda player: player.screen.advised)
    assert player.app.profile.store.sections == saved


def test_bots_can_play_alone_and_show_no_hand(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("Easy", "Normal", "Hard"))
    while player.name != "Results":
        assert cards_drawn(player) == []
        games.lives_step(player)
    player.act("back")
    assert "/1" not in records(player)
