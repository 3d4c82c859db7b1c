"""What makes e-ink playable: short labels, few refreshes, and presses that do not wait for the panel."""

import pytest

from engine.lives.rules import PLAY, TAKE
from firmware.ui.codes import make_codes
from tools.dev.bench import ink
from tools.dev.bench.ink import INK_BOARDS, QUICK_MS, SLOW_MS, count_game
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, sprites

# One of each size of panel, with four buttons among them.
UNLIKE = ["magtag", "pico-epaper-2.13", "badger2350"]
SEATS = ("person", "Easy", "Easy", "Easy")


def strongest(player):
    return min(player.screen.view.legal, key=lambda card: (card > 8, -(card % 9)))


def win_a_trick(switch_on, board):
    """On this seed it is the first, which leaves the most cards to label."""
    player = switch_on(board, seed=10)
    games.start(player, LIVES, SEATS)
    while player.screen.view.phase != TAKE:
        games.lives_step(player, strongest)
    assert len(player.screen.view.hand) == 8
    return player


def labels_on_show(player):
    """From left to right under the hand, as the picture spells them."""
    c, badges = player.app.canvas, player.handheld.module("firmware.ui.scheme").BADGES
    boxes = [item for item in player.items if item[4] == player.handheld.module("firmware.ui.canvas").SPRITE]
    keys = [(box[:4], badges[frame]) for box, (name, frame) in zip(boxes, sprites(player)) if name == "key"]
    labels, end = [], None
    for (top, _, left, right), button in keys:
        if c.places[2][0] < top < c.bottom:
            labels += [()] * (left != end)
            labels[-1], end = (*labels[-1], button), right
    return labels


def enter(player, *labels):
    """Without a look at the glass."""
    for label in labels:
        for button in label:
            player.tap(button)


def label_of(player, value):
    return player.app.controls.codes[player.choices.index(value)]


@pytest.mark.parametrize("digits", ["abc", "abcu"])
def test_no_label_starts_another_and_none_is_longer_than_it_must_be(digits):
    for count in range(1, 28):
        codes = make_codes(count, tuple(digits))
        assert len(set(codes)) == count
        assert not any(one != other and other[: len(one)] == one for one in codes for other in codes)
        assert len(digits) ** (max(map(len, codes)) - 1) < max(count, 2)


@pytest.mark.parametrize(("board", "pace"), [(board, SLOW_MS) for board in INK_BOARDS] + [("magtag", QUICK_MS)])
def test_a_trick_costs_one_refresh_whoever_leads_and_wins(board, pace):
    costs = {kind: set(each) for kind, each in count_game(board, LIVES, pace).moves.items()}
    assert costs == {"won": {1}, "lost": {1}, "led and won": {1}, "led and lost": {1}}


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_slow_swap_or_flip_costs_one_refresh(board):
    costs = {kind: set(each) for kind, each in count_game(board, TILES, SLOW_MS).moves.items()}
    assert costs == {"swap": {1}, "flip": {1}}


def test_the_bench_reports_a_player_who_is_shown_half_moves(monkeypatch):
    table, is_broken = ink.measure(["badger2040"])
    assert not is_broken and table.count("badger2040") == 4 and "BROKEN" not in table
    monkeypatch.setattr(ink, "SLOW_MS", 12_000)
    table, is_broken = ink.measure(["badger2040"])
    assert is_broken and table.count("BROKEN") == 2


@pytest.mark.parametrize("board", UNLIKE)
def test_every_turn_shows_the_last_trick_and_who_won_it(switch_on, board):
    player, winners = switch_on(board, seed=10), set()
    games.start(player, LIVES, SEATS)
    while player.name == "Table":
        view = player.screen.view
        assert layout_faults(player) == [] and "Hint" not in player.text
        if view.legal and view.phase == TAKE:
            assert {("played", card) for card in view.table} <= set(sprites(player)) and "You won" in player.text
        elif view.legal and view.past:
            _, cards, winner, _ = view.past[-1]
            name = player.screen.session.players[winner][0]
            assert {("played", card) for card in cards} <= set(sprites(player))
            assert f"{name} won" in player.text
            winners.add(winner)
        games.lives_step(player, strongest)
    assert len(winners) > 2


@pytest.mark.parametrize("board", INK_BOARDS)
@pytest.mark.parametrize("place", [0, 7, 8])
def test_the_picture_for_a_take_labels_the_lead_too(switch_on, board, place):
    player = win_a_trick(switch_on, board)
    match, take, refreshes = player.screen.state.match, player.choices[1], player.handheld.refreshes
    cards, labels, made = [*player.screen.view.hand, take - TAKE], labels_on_show(player), len(match.moves)
    assert "then lead" in player.text and len(labels) == 9
    enter(player, label_of(player, take))
    player.wait(8000)
    assert player.handheld.led and player.handheld.refreshes == refreshes
    enter(player, labels[place])
    assert list(match.moves[made : made + 2]) == [take, cards[place]]


@pytest.mark.parametrize("board", UNLIKE)
def test_a_lead_before_the_take_and_a_second_take_do_nothing(switch_on, board):
    player = win_a_trick(switch_on, board)
    match, takes = player.screen.state.match, list(player.app.controls.codes)
    made = len(match.moves)
    enter(player, *labels_on_show(player))
    assert len(match.moves) == made
    enter(player, takes[0], *takes)
    assert len(match.moves) == made + 1 and match.round.phase == PLAY


@pytest.mark.parametrize("board", UNLIKE)
def test_someone_who_stops_after_the_take_is_shown_it_under_the_same_labels(switch_on, board):
    player = win_a_trick(switch_on, board)
    match, take, labels = player.screen.state.match, player.choices[0], labels_on_show(player)
    enter(player, label_of(player, take))
    player.wait_for(player.app.device.panel.busy)
    assert "Your lead" in player.text and ("card", take - TAKE) in sprites(player) and labels_on_show(player) == labels
    made = len(match.moves)
    enter(player, labels[-1])
    assert player.app.device.panel.busy() and match.moves[made] == take - TAKE


def test_a_pause_between_the_take_and_the_lead_loses_nothing(switch_on):
    player = win_a_trick(switch_on, "badger2040")
    card = player.choices[0] - TAKE
    player.choose(TAKE + card)
    player.act("menu")
    player.act("back")
    assert card in player.choices and player.choices == sorted(player.screen.view.hand)


def test_a_take_warns_that_its_lead_is_to_the_final_trick(switch_on):
    warnings = []
    for seed in range(1, 5):
        player = switch_on("badger2040", seed)
        games.start(player, LIVES, SEATS)
        while player.name != "Results":
            is_take = player.name == "Table" and player.choices and player.screen.view.phase == TAKE
            is_warned = "final trick" in player.text
            games.lives_step(player, lambda player: player.screen.view.legal[-1])
            if is_take:
                warnings.append(is_warned)
                assert is_warned == ("final trick" in player.text)
    assert set(warnings) == {True, False}


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_named_tile_is_shown_only_to_someone_who_stops(switch_on, board):
    player = switch_on(board)
    games.start(player, TILES)
    refreshes = player.handheld.refreshes
    player.choose(4)
    player.wait(9000)
    assert player.handheld.led and player.handheld.refreshes == refreshes
    player.wait(5000)
    assert player.handheld.refreshes == refreshes + 1 and player.screen.lifted == 4


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_move_is_not_kept_off_the_glass_by_the_start_of_the_next(switch_on, board):
    player = switch_on(board)
    games.start(player, TILES)
    player.wait(6000)
    refreshes = player.handheld.refreshes
    player.choose(0, 1, 2)
    player.wait(1500)
    assert player.handheld.refreshes == refreshes + 1


@pytest.mark.parametrize("board", INK_BOARDS)
def test_the_menu_can_be_asked_for_while_a_trick_is_on_its_way(switch_on, board):
    player = win_a_trick(switch_on, board)
    player.choose(player.choices[0])
    enter(player, label_of(player, player.choices[0]))
    player.wait_for(player.app.device.panel.busy, 20)
    menu = player.app.controls.buttons["menu"]
    enter(player, (menu, menu))  # the second would close a menu that has not been seen
    player.look()
    assert player.name == "Pause"


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_label_that_begins_before_its_picture_does_not_end_as_another(switch_on, board):
    player = switch_on(board)
    player.tap("a")
    player.wait_for(player.app.device.panel.busy, 20)
    while player.app.asking != player.app.seen:
        player.tap("b", 200)
    player.tap("a")  # by itself, this is Start
    assert player.name == "Setup"
    player.handheld.wait(700)
    player.tap("a")
    player.look()
    assert player.name == "Table"


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_whole_solution_is_entered_ahead_of_the_picture(switch_on, board):
    player = switch_on(board)
    games.start(player, TILES)
    racing, panel = player.screen, player.app.device.panel
    assert racing.show_backs and not racing.has_clock, "e-ink races by moves"
    steps = games.solution(player)
    games.make(player, steps[0])
    player.wait_for(panel.busy, 20)
    refreshes = player.handheld.refreshes
    for step in steps[1:]:
        games.make(player, step)
    assert racing.board.matches(racing.themes[0]) and player.handheld.refreshes == refreshes
    player.settle()
    assert player.handheld.refreshes == refreshes + 1


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_press_is_never_applied_to_choices_not_yet_seen(switch_on, board):
    player = switch_on(board)
    for _ in range(4):
        player.tap("a")
    player.look()
    assert player.name == "Setup"
    player.tap("a")
    player.tap("a")
    player.look()
    assert player.screen.view.bids[0] < 0


def test_a_press_queued_during_a_stall_is_not_applied_to_the_next_picture(switch_on):
    player = switch_on("badger2040w")
    player.tap("a")
    player.wait_for(player.app.device.panel.busy, 20)
    player.handheld.flood("a", 2)
    player.handheld.clock.sleep(4_000_000)
    player.wait(3000)
    assert player.name == "Setup"


@pytest.mark.parametrize(("board", "cancel"), [("badger2040", "down"), ("magtag", "d")])
def test_a_first_press_lights_the_led_and_can_be_cancelled(switch_on, board, cancel):
    player = switch_on(board)
    player.choose(LIVES)
    refreshes = player.handheld.refreshes
    player.tap("b")
    player.wait(8000)
    assert player.handheld.led and player.handheld.refreshes == refreshes
    player.tap(cancel)
    player.wait(300)
    assert player.name == "Setup" and not player.handheld.led
    player.tap("a")
    player.look()
    assert player.name == "Table"


def test_the_badgers_up_button_flips_the_named_tile(switch_on):
    player = switch_on("badger2040")
    games.start(player, TILES)
    before = player.screen.board.cells[5]
    for button in ("b", "c", "up"):
        player.tap(button)
    assert player.screen.board.cells[5] == before[::-1]


@pytest.mark.parametrize("board", INK_BOARDS)
def test_a_timed_race_starts_when_the_picture_is_there(switch_on, board):
    player = switch_on(board)
    player.choose(TILES, "firmware.games.tiles.menus.HouseRules", "by")
    player.act("back")
    player.tap("a")
    player.wait_for(lambda: player.name == "RaceScreen" and player.app.device.panel.busy(), 20)
    while player.app.device.panel.busy():
        assert player.screen.elapsed(player.app.device.now()) == 0
        player.handheld.wait(20)
    player.wait(1000)
    assert 950 <= player.screen.elapsed(player.app.device.now()) <= 1050


def test_the_cover_cannot_be_skipped_before_it_is_on_the_glass(switch_on):
    player = switch_on("magtag")
    games.start(player, LIVES, ["person"] * 3)
    player.act("ok")
    with_hand = player.handheld.picture()
    for button in player.app.controls.codes[0]:
        player.tap(button)
    for _ in range(200):
        if player.handheld.picture() == with_hand:
            assert player.screen.viewer is None
            player.tap("a")
    assert "Pass to" in player.text and not [family for family, _ in sprites(player) if family.startswith("card")]


def test_a_slow_press_of_cancel_or_menu_is_no_claim(switch_on):
    player = switch_on("magtag")
    games.start(player, TILES)
    race = player.screen.round.race
    player.choose(0)
    player.tap("d", 2000)
    assert player.screen.lifted < 0 and games.at_tiles(player)
    player.tap("d", 700)
    assert player.name == "Pause" and race.faults == [0, 0, 0]


def test_trying_again_and_again_after_a_refusal_gets_through(switch_on):
    player = switch_on("badger2040")
    player.choose(LIVES)
    back = player.app.controls.buttons["back"]
    player.act("back")
    enter(player, label_of(player, LIVES))
    assert player.name == "Setup" and not player.app.settled()
    for _ in range(20):
        player.tap(back)
        player.handheld.wait(200)
    assert player.name == "Home"
