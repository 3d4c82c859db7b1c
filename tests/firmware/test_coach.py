"""The coach, the levels and the ratings, by the buttons. tests/engine checks that what the coach says is true."""

import pytest

from engine import rating
from engine.lives import Match, tracker
from engine.lives.coach import bid_odds, hints, review
from engine.lives.rules import BID, PLAY, shape_of
from firmware import text
from firmware.games.lives import hint_words, phrases
from firmware.saves.profile import BOT, LEVEL_OF
from firmware.saves.ratings import FORM_GAMES, form_of, put_form
from firmware.saves.records import RATING, Records
from firmware.saves.store import LIVES as LIVES_SAVE
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, sprites

BOTH = pytest.mark.parametrize("board", ["picosystem", "magtag"])
CAT_8, MOUSE_3 = 7, 11


def finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def until_choice(player, phase):
    while len(player.choices) < 2 or player.screen.view.phase != phase:
        games.lives_step(player)


def rating_of(player, first=0):
    return Records(player.app.profile.store, 0, 0).rivalry(first, RATING)


def levels(player):
    return [LEVEL_OF[who - BOT] for who in player.screen.session.seats if who >= BOT]


def judged(state, seat=0):
    """The engine's own verdict on each of a seat's decisions, by the move's number."""
    match, verdicts = Match(len(state.session.seats), state.session.seed), {}
    for at, move in enumerate(state.match.moves[: state.first_move]):
        if match.to_move == seat and len(match.legal_moves()) > 1:
            verdicts[at] = (match.round_number, *finished(review.judge(match.view(seat), move)))
        match.apply(move)
    return verdicts


def to_the_last_summary(player):
    state = player.screen.state
    while not (player.name == "Summary" and state.places()):
        games.lives_step(player)
    return state


@pytest.mark.parametrize(
    ("kind", "number", "card", "sentence"),
    [
        (hints.AIM, 2, 0, "Aim for 2 or 6 tricks."),
        (hints.AIM_WIDE, 3, 0, "Aim for 3-4 or 7-8 tricks."),
        (hints.TRUMPS, 1, 0, "You hold one trump."),
        (hints.TRUMPS, 0, 0, "You hold no trumps."),
        (hints.BLOCKS, 3, 0, "It blocks later bids on 3."),
        (hints.NEED, 1, 0, "You need one more."),
        (hints.ON_BID, 0, 0, "You are on your bid."),
        (hints.OUT_OF_REACH, 0, 0, "Your bid is out of reach."),
        (hints.WIN, 0, CAT_8, "Win it with the Cat 8."),
        (hints.DUCK, 0, MOUSE_3, "Duck with the Mouse 3: it cannot win."),
        (hints.SPOIL, 0, MOUSE_3, "Duck with the Mouse 3, to push a rival off their bid."),
        (hints.ONLY_TRUMPS, 0, MOUSE_3, "Play the Mouse 3: only a trump can beat it."),
        (hints.HIGHER_OUT, 2, MOUSE_3, "Play the Mouse 3: others hold two higher."),
        (hints.TAKE_TOP, 0, CAT_8, "Take the Cat 8: nobody else holds a higher Cat."),
        (hints.TAKE_BOTTOM, 4, MOUSE_3, "Take the Mouse 3: nobody else holds a lower Mouse."),
        (hints.TAKE_MIDDLE, 4, MOUSE_3, "Take the Mouse 3: others hold four higher."),
        (hints.LAST_TRICK, 0, 0, "This is the final trick."),
        (hints.THEN_DUCK, 0, 0, "Then duck."),
        (hints.THEN_WIN, 3, 0, "Then win three more."),
        (hints.IF_WON_DUCK, 0, 0, "If it wins, duck after that."),
        (hints.TOP_TRUMP, 0, CAT_8, "Your Cat 8 is the top trump."),
    ],
)
def test_each_kind_of_sentence_has_its_own_words(kind, number, card, sentence):
    text.open_words()
    assert hint_words.hint_words([(kind, number, card)], 40).split("|")[0] == sentence + " Chance of your bid: 40%."


@BOTH
def test_a_bidder_who_asks_sees_the_chance_of_every_bid(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES)
    until_choice(player, BID)
    assert "%" not in player.text
    games.take_hint(player)
    player.settle()
    chances = bid_odds(player.screen.view)
    assert len(set(chances.values())) > 3
    for move in player.choices:
        if not player.eink:
            player.go_to(move)
        text.open_words()
        bid = phrases.bid_words(shape_of(move - BID), 0).split("|")[0]
        chance, worth = chances[move], 2 if "-" in bid else 4
        assert (f"{worth}p {chance}%" if player.eink else f"{bid}: {chance}% chance of {worth} pts") in player.text


@BOTH
def test_a_hint_gives_a_card_its_chance_and_a_plan(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES)
    until_choice(player, PLAY)
    move, chance, plan = finished(hints.hint(player.screen.view))
    games.take_hint(player)
    player.settle()
    text.open_words()
    assert player.screen.advised == move and phrases.card_name(move) in player.text and f" {chance}%" in player.text
    assert any(form in player.text for form in hint_words.hint_words(plan, chance).split("|"))


def test_the_first_hint_says_that_it_is_help_before_it_is(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    until_choice(player, BID)
    player.act("alt")
    player.wait(2000)
    assert "count as helped" in player.text and player.screen.advised is None and not player.screen.session.flags
    player.act("alt")
    player.wait_for(lambda: player.screen.advised)
    assert player.screen.session.flags == 1
    games.lives_step(player)
    until_choice(player, PLAY)
    player.act("alt")
    assert "helped" not in player.text


@BOTH
@pytest.mark.parametrize(("game", "row"), [(LIVES, "hint"), (LIVES, "undo"), (TILES, "hint")])
def test_the_pause_menu_says_so_too(switch_on, board, game, row):
    player = switch_on(board)
    games.start(player, game)
    if game == LIVES:
        until_choice(player, PLAY)
    else:
        player.wait_for(lambda: games.at_tiles(player))
    session = player.screen.session
    player.act("menu")
    player.choose(row) if player.eink else player.go_to(row)
    player.settle()
    assert "as helped" in player.text and player.name == "Pause" and not session.flags & 1
    player.choose(row)
    player.wait(500)
    assert session.flags & 1


@BOTH
def test_the_tracker_shows_what_the_seat_knows_and_is_not_help(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES, ("person", "Easy", "Easy", "Easy"))
    while not (player.choices and len(player.screen.view.past) == 3):
        games.lives_step(player)
    table = player.screen
    places = list(tracker.places(table.view))
    player.from_pause("Card tracker")
    player.settle()
    words = player.text.split()
    assert words.count("Me") == len(table.view.hand) and layout_faults(player) == []
    assert words.count("?") - ("unseen" in player.text) == places.count(tracker.UNSEEN) > 0
    assert sum(word.isdigit() for word in words) == 36 - places.count(tracker.GONE) < 36
    assert not table.session.flags


def test_the_tracker_does_not_load_the_network(switch_on):
    player = switch_on("pybadge")
    games.start(player, LIVES)
    until_choice(player, PLAY)
    player.from_pause("Card tracker")
    modules = player.app.stack._modules
    assert "engine.lives.tracker" in modules and "engine.lives.bots.network" not in modules


def test_with_others_the_tracker_waits_for_the_cover(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("person", "person", "person"))
    until_choice(player, PLAY)
    player.from_pause("Card tracker")
    assert "Pass to" in player.text
    player.act("ok")
    assert player.name == "Tracker" and player.text.split().count("Me") == 9
    player.act("back")
    assert "Pass to" in player.text


@BOTH
def test_the_review_goes_to_the_worst_slips_of_any_round_and_ends_with_a_figure(switch_on, board):
    player = switch_on(board)
    games.start(player, LIVES)
    state = to_the_last_summary(player)
    verdicts = judged(state)
    worst = sorted(sorted(verdicts, key=lambda at: -verdicts[at][1])[:4])
    assert len({verdicts[at][0] for at in worst}) > 1 and min(verdicts[at][1] for at in worst) >= review.MATTERED
    player.act("alt")
    for at in worst:
        player.settle()
        _, _, chance, better, better_chance, _, _ = verdicts[at]
        assert (player.screen.move, player.screen.better) == (state.match.moves[at], better)
        assert f": {chance}%" in player.text and f" {better_chance}%" in player.text and layout_faults(player) == []
        assert [card for family, card in sprites(player) if family.startswith("card")] == list(player.screen.view.hand)
        player.act("ok")
    player.settle()
    figure = sum(verdict[-1] for verdict in verdicts.values()) // len(verdicts)
    assert f"{figure} of 100" in player.text and f"in {len(verdicts)} choices" in player.text
    player.act("ok")
    player.act("ok")
    assert player.name == "Results" and form_of(player.app.profile.store, 0) == [figure]


def test_a_round_played_as_the_hints_say_has_no_slip(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    games.play_lives(player, lambda player: finished(hints.advised(player.screen.view)), "Summary")
    player.act("alt")
    player.settle()
    assert "100 of 100" in player.text and "No slip" in player.text


@BOTH
@pytest.mark.parametrize("seats", [(), ("person", "person", "Easy")])
def test_playing_on_from_a_slip_leaves_the_match_as_it_was(switch_on, board, seats):
    player = switch_on(board)
    games.start(player, LIVES, seats)
    state = player.screen.state
    to_the_last_summary(player)
    player.act("alt")
    player.settle()
    player.act("ok")
    player.settle()
    assert f"{state.session.players[player.screen.view.seat][0]} " in player.screen.verdict[0][:7]
    saved, moves, picture = dict(player.app.profile.store.sections), state.pack(), player.handheld.picture()
    at, better, hand = player.screen.moments[1], player.screen.better, player.screen.view.hand
    for ends_it in (True, False):
        player.act("alt")
        player.wait_for(lambda: player.choices)
        assert player.screen.state.pack() == moves[:at] and player.screen.view.hand == hand
        games.make_move(player, better)
        if ends_it:
            games.play_lives(player, until="Summary")
            assert list(player.actions) == ["ok"]
            player.act("ok")
        else:
            player.from_pause("Quit")
        player.settle()
        assert player.name == "Review" and player.handheld.picture() == picture
    assert player.app.profile.store.sections == saved and state.pack() == moves and not state.session.flags


@pytest.mark.parametrize("patience", [0, 5000])
def test_a_match_moves_the_rating_once_however_fast_its_end_is_left(switch_on, patience):
    player = switch_on()
    games.start(player, LIVES)
    scores = to_the_last_summary(player).match.scores
    player.wait(patience)
    player.act("ok")
    [figure] = form_of(player.app.profile.store, 0)
    assert rating_of(player) == rating.after_match(0, scores[0], [(6, score) for score in scores[1:]], figure)
    assert "ating" in player.text
    player.wait(3000)
    player.handheld.power_cycle()
    assert form_of(player.app.profile.store, 0) == [figure]


def test_a_helped_match_is_not_rated(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    until_choice(player, BID)
    games.take_hint(player)
    games.play_lives(player)
    assert (rating_of(player), form_of(player.app.profile.store, 0)) == (0, [])


def test_match_me_follows_the_rating(switch_on):
    player = switch_on()
    games.start(player, TILES, ("person", "Match me", "Match me"))
    first = levels(player)
    assert first == rating.match_me(0, 2)
    games.play_tiles(player)
    player.act("ok")
    player.wait_for(lambda: games.at_tiles(player))
    assert sorted(levels(player)) == rating.match_me(rating_of(player, 8), 2) and sum(levels(player)) > sum(first)
    assert rating_of(player) == 0


@pytest.mark.parametrize("game", [LIVES, TILES])
def test_the_bots_row_steps_through_ten_levels_and_each_is_saved(switch_on, game):
    player = switch_on()
    games.set_up(player, game)
    player.set_row("Bots", "Match me")
    for level in range(1, 11):
        player.choose("level")
        assert {row[1]: row[2] for row in player.rows}["Bots"].split()[0] == str(level)
        assert {LEVEL_OF[who - BOT] for who in player.screen.seats()[1:]} == {level}
    player.choose_row("Start")
    player.from_pause("Save and quit")
    player.handheld.power_cycle()
    player.tap("a")
    player.look()
    assert set(levels(player)) == {10}


def test_the_three_names_keep_their_bytes_in_a_save(switch_on):
    player = switch_on()
    games.start(player, LIVES, ("person", "Easy", "Normal", "Hard"))
    assert player.app.profile.store.get(LIVES_SAVE)[5:9] == bytes((0, 8, 9, 10)) and levels(player) == [3, 6, 9]


@pytest.mark.parametrize("board", ["picosystem", "magtag", "pico-lcd-1.44"])
def test_the_records_chart_the_last_games(switch_on, board):
    player = switch_on(board)
    store, form = player.app.profile.store, [0, 100, 100, *range(40, 90, 5)]
    Records(store, 0, 0).tally(0, 1)
    put_form(store, 0, form)
    put_form(store, 7, [1])
    assert form_of(store, 0) == form[-FORM_GAMES:] and form_of(store, 7) == [1] and form_of(store, 1) == []
    player.open("RECORDS")
    while "out of 100" not in player.text:
        player.act("ok")
        player.settle()
    assert "75 80 85" in player.text and layout_faults(player) == []
    player.act("alt")
    player.choose("yes")
    assert form_of(store, 0) == [] and form_of(store, 7) == [1]
