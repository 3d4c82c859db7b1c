"""What the table of 9 Lives tells someone who only looks at it, checked against the engine."""

import copy
import random
from collections import Counter

import pytest

from engine.lives.match import Match
from engine.lives.rules import BID, OVER, PLAY, TAKE, points, shape_of, spaces_of
from tools.dev.handovers import handovers
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES
from tools.dev.playtest.inspection import sprite_of, sprites

SPRITE, CROWN, TICK = 2, 0, 2
BOARDS = ["picosystem", "pybadge", "thumby-color", "magtag"]
FAMILY = ("person", "person", "person")


def laps(bid):
    return ["-".join(str(space + lap) for space in spaces_of(bid)) for lap in (0, 4)]


def rows(player):
    """By seat: the lettering from left to right, and the sprites, between the seat's name and the next."""
    names = [name for name, _ in player.screen.session.players]
    tops = sorted((item[0], names.index(item[5])) for item in player.items if item[5] in names and item[2] < 40)
    pitch, found = tops[1][0] - tops[0][0], {}
    for top, seat in tops:
        inside = [item for item in player.items if top <= (item[0] + item[1]) // 2 + 1 < top + pitch - 3]
        inside.sort(key=lambda item: item[2])
        pictures = [sprite_of(player.app.canvas.art, item[5]) for item in inside if item[4] == SPRITE]
        found[seat] = [item[5] for item in inside if isinstance(item[5], str)], pictures
    return found


def until(player, condition):
    while not condition():
        assert player.name != "Results"
        games.lives_step(player)


def go_on(player):
    player.choose(player.handheld.module("firmware.saves.store").LIVES)


def is_forced(player):
    return "Play it" in player.actions.get("ok", "")


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("board", BOARDS)
def test_each_row_has_its_bid_tricks_points_tick_and_crown(switch_on, board, players):
    player, ticks, scores = switch_on(board), set(), set()
    games.start(player, LIVES, ["person"] + ["Easy"] * (players - 1))
    match = player.screen.state.match
    while match.round_number < 2 and player.name != "Results":
        if player.choices and match.round.phase != BID:
            player.wait(200)
            now, shown = match.round, rows(player)
            assert len(shown) == players
            for seat, (texts, pictures) in shown.items():
                bid, tricks, (first, second) = now.bids[seat], now.tricks[seat], laps(now.bids[seat])
                assert f"{match.scores[seat]} pts" in texts
                assert {f"{first} or {second}", f"{first}/{second}"} & set(texts)
                assert [text for text in texts if text.isdigit()] == [str(tricks)]
                assert (("icon", TICK) in pictures) == (points(bid, tricks) > 0)
                assert (("icon", CROWN) in pictures) == (seat == now.winning)
                ticks.add(points(bid, tricks) > 0)
                scores.add(match.scores[seat])
        games.lives_step(player)
    assert ticks == {True, False} and len(scores) > 1


@pytest.mark.parametrize("board", BOARDS)
def test_a_hint_leaves_every_row_in_view(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES, ("person", "Easy", "Easy", "Easy"))
    until(player, lambda: player.choices and player.screen.view.phase == PLAY and player.screen.view.past)
    player.from_pause("Hint")
    player.wait_for(lambda: player.screen.advice)
    player.settle()
    view, shown = player.screen.view, rows(player)
    assert [[text for text in shown[seat][0] if text.isdigit()] for seat in range(4)] == [[str(n)] for n in view.tricks]
    assert any(form in player.text for form in player.screen.advice.split("|"))


def outcomes(now):
    """Whether the round ends with this trick, for every way in which the trick can be finished."""
    if now.phase != PLAY:
        return {now.phase == OVER}
    found = set()
    for move in now.legal_moves():
        after = copy.copy(now)
        after.hands, after.seen = [hand[:] for hand in now.hands], now.seen[:]
        after.table, after.tricks, after.past = now.table[:], now.tricks[:], []
        after.apply(move)
        found |= outcomes(after)
    return found


def positions(players, play_on, deals):
    for seed in range(deals):
        match, chance = Match(players, seed, play_on=play_on), random.Random(seed)
        while match.round_number == 0 and match.to_move is not None:
            yield match
            match.apply(chance.choice(match.legal_moves()))


@pytest.mark.parametrize("play_on", [False, True])
@pytest.mark.parametrize("players", [3, 4])
def test_the_notice_of_the_final_trick_is_never_wrong_and_never_missing(switch_on, players, play_on):
    module, notices = switch_on().handheld.module, Counter()
    ending, words = module("firmware.games.lives.phrases").ending, module("firmware.text.words")
    for match in positions(players, play_on, 300):
        notice, now = ending(match.view(0)), match.round
        notices[notice] += 1
        if now.phase != PLAY or min(map(len, now.hands)) > 2:
            assert not notice
        elif notice != words.MAYBE_FINAL:
            assert outcomes(now) == {notice == words.FINAL_TRICK}
        else:
            assert play_on
    assert notices[words.FINAL_TRICK] > 300 and (notices[words.MAYBE_FINAL] > 100) == play_on


@pytest.mark.parametrize("board", ["picosystem", "magtag"])
def test_the_table_warns_all_through_the_final_trick_and_in_no_other(switch_on, board):
    player, warned = switch_on(board), []
    games.start(player, LIVES, FAMILY)
    now = player.screen.state.match.round
    while now.phase != OVER:
        if now.phase == PLAY:
            warned.append((len(now.past), "final trick" in player.text.lower()))
        games.lives_step(player)
    assert warned[-1][1] and all(is_warned == (trick == len(now.past) - 1) for trick, is_warned in warned)


def test_under_the_house_rule_a_trick_may_be_final(switch_on):
    player = switch_on("wio-terminal")
    games.set_up(player, LIVES, FAMILY)
    player.set_row("Play on (house rule)", "On")
    player.choose_row("Start")
    until(player, lambda: "ay be" in player.text)
    now = player.screen.state.match.round
    assert sum(len(hand) + (card >= 0) == 1 for hand, card in zip(now.hands, now.table)) == 1


def test_a_magtag_lists_seven_bids_and_asks_for_the_side_when_it_matters(switch_on):
    player = switch_on("magtag")
    games.start(player, LIVES, ["person"] * 4)
    match = player.screen.state.match
    player.act("ok")
    assert [shape_of(move - BID) for move in player.choices] == list(range(7))
    assert max(map(len, player.app.controls.codes)) == 2
    player.choose(player.choices[0])
    assert len(match.moves) == 1
    player.act("ok")
    player.choose(BID + 2)
    assert "Which side" in player.text and player.choices == [BID + 2, BID + 9] and len(match.moves) == 1
    player.act("back")
    player.choose(BID + 2, BID + 9)
    assert match.moves[1] == BID + 9


@pytest.mark.parametrize("board", ["pybadge", "badger2040"])
def test_the_sheet_has_every_round_and_outlasts_a_restart(switch_on, board):
    player, expected = switch_on(board), [[], [], []]
    games.start(player, LIVES, ("person", "Easy", "Easy"))
    match = player.screen.state.match
    for number in range(2):
        now, before = match.round, list(match.scores)
        games.play_lives(player, until="Summary")
        for seat, cells in enumerate(expected):
            gain = match.scores[seat] - before[seat]
            cells += [laps(now.bids[seat])[0], str(now.tricks[seat]), f"{gain:+d}" if gain else "0"]
        if number == 0:
            player.act("ok")
    names = [name for name, _ in player.app.stack.screens[0].session.players]
    player.act("back")
    sheet = player.text
    for name, cells, score in zip(names, expected, match.scores):
        assert f"Bid Won Pts {' '.join(cells)} {name} {score} pts" in sheet
    player.act("back")
    player.act("ok")
    player.from_pause("Save and quit")
    player.handheld.power_cycle()
    go_on(player)
    player.from_pause("Score sheet")
    assert player.text == sheet


@pytest.mark.parametrize("board", ["picosystem", "magtag"])
def test_the_cover_is_the_public_table_with_the_last_trick(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES, FAMILY)
    assert "Everyone may look" in player.text
    now, names = player.screen.state.match.round, [name for name, _ in player.screen.session.players]
    until(player, lambda: "Pass to" in player.text and now.phase == TAKE)
    assert f"{names[now.winning]} won the trick" in player.text
    until(player, lambda: "Pass to" in player.text and now.past and now.phase == PLAY)
    player.wait(200)
    _, cards, winner, _ = now.past[-1]
    assert f"Last trick: {names[winner]} won, took" in player.text
    assert {card for family, card in sprites(player) if family == "played"} == {*cards, *now.table} - {-1}
    assert sprites(player).count(("icon", CROWN)) == 1
    assert [str(now.tricks[seat]) in texts for seat, (texts, _) in rows(player).items()] == [True] * 3


@pytest.mark.parametrize("board", ["picosystem", "magtag"])
def test_a_forced_card_is_played_for_its_owner_whose_hand_is_never_drawn(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES, FAMILY)
    until(player, lambda: is_forced(player) and player.screen.view.table.count(-1) == 2)
    match, drawn = player.screen.state.match, set()
    legal, made = match.legal_moves(), len(match.moves)
    player.watch = lambda player: drawn.update(family for family, _ in sprites(player))
    player.act("ok")
    player.wait_for(lambda: not player.screen.working, 20)
    assert list(match.moves[made:]) == legal and not drawn & {"card", "card_dim"}


def test_the_owner_of_a_forced_card_may_look_first(switch_on):
    player = switch_on()
    games.start(player, LIVES, FAMILY)
    until(player, lambda: is_forced(player))
    match = player.screen.state.match
    made = len(match.moves)
    player.act("back")
    assert len(match.moves) == made and player.choices == match.legal_moves()
    assert [card for family, card in sprites(player) if family.startswith("card")] == match.round.hands[match.to_move]


@pytest.mark.parametrize("board", ["pybadge", "magtag"])
def test_a_cover_is_the_same_picture_whatever_the_unseen_cards_are(switch_on, board):
    player, forced = switch_on(board), 0
    games.start(player, LIVES, FAMILY)
    now = player.screen.state.match.round
    while now.phase != OVER:
        if player.actions.get("ok", "").startswith(("I am", "Play it")):
            player.wait(200)
            picture, hands = player.items, now.hands
            now.hands = [sorted(c if now.seen[c] else next_unseen(now, c) for c in hand) for hand in hands]
            player.from_pause("Resume")
            assert player.items == picture
            now.hands = hands
            forced += is_forced(player)
        games.lives_step(player)
    assert forced


def next_unseen(now, card):
    unseen = [other for other in range(card - card % 9, card - card % 9 + 9) if not now.seen[other]]
    return unseen[unseen.index(card) - 1]


@pytest.mark.parametrize("players", [3, 4])
def test_the_backs_tell_exactly_when_a_move_is_forced(switch_on, players):
    has_one_card = switch_on().handheld.module("firmware.games.lives.cover").has_one_card
    for match in positions(players, True, 100):
        view = match.view(0)
        view.hand = view.legal = ()
        assert has_one_card(view) == (len(match.legal_moves()) == 1)


def test_forced_cards_save_handovers():
    taken, declined = map(sum, zip(*handovers(3, 1)))
    assert declined // 2 < taken < 0.9 * declined


def lesson_step(player):
    if player.choices:
        player.wait_for(lambda: player.screen.advice)
    games.lives_step(player, lambda player: player.screen.advised)


@pytest.mark.parametrize("board", ["pybadge", "magtag"])
def test_the_lesson_teaches_what_decides_games_and_its_round_bears_it_out(switch_on, board):
    player, read = switch_on(board), ""
    player.choose(LIVES)
    player.choose_row("Learn to play")
    match = player.app.stack.screens[0].state.match
    moves, past, bids, tricks = match.moves, match.round.past, match.round.bids, match.round.tricks
    while player.name != "Setup":
        read += player.text * (player.name == "LessonPage")
        lesson_step(player)
    for title in ("Choosing a bid", "Blocking", "Which card to take", "Past nine tricks"):
        assert title in read
    assert "first to 9" not in read
    blocked = Match(3, 0)
    blocked.apply(moves[0])
    blocked.apply(moves[1])
    assert {space for move in blocked.legal_moves() for space in spaces_of(move - BID)} == {1, 2}
    assert len(past) > 9 and points(bids[0], tricks[0]) > 0


@pytest.mark.parametrize("made", [1, 7, 14, 20])
def test_the_lesson_goes_on_after_a_restart_and_its_save_ends_with_it(switch_on, made):
    player = switch_on()
    player.choose(LIVES)
    player.choose_row("Learn to play")
    match = player.app.stack.screens[0].state.match
    while not (player.choices and len(match.moves) >= made):
        lesson_step(player)
    moves, hand = bytes(match.moves), player.screen.view.hand
    player.from_pause("Save and quit")
    player.handheld.power_cycle()
    go_on(player)
    while not player.choices:
        player.act("ok")
    assert (bytes(player.screen.state.match.moves), player.screen.view.hand) == (moves, hand)
    while player.name != "Setup":
        lesson_step(player)
    player.handheld.power_cycle()
    assert "Continue" not in player.text
