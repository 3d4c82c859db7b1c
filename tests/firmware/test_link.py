"""Finding each other, and playing linked, when nothing goes wrong."""

import pytest

from tests.firmware.linking import NAMES, ledger, room, table, until_told
from tools.dev.playtest import games, linked
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import secrets_shown
from tools.sim.linked import Linked

COLOUR = "picosystem"


def idle(player):
    pass


def racing(players):
    players[0].wait_for(lambda: all(map(games.at_tiles, players)))


def winners(player):
    return [attempt.seat for attempt in player.screen.round.attempts if attempt.won]


def games_recorded(player):
    records = player.handheld.module("firmware.saves.records").Records(player.app.profile.store, 0)
    counts = [records.get(player.app.link.session.records_at + at) for at in range(8)]
    return sum(counts[::2]), sum(counts[1::2])


@pytest.mark.parametrize("game", [LIVES, TILES])
@pytest.mark.parametrize("boards", [(COLOUR, "badger2040"), ("magtag", "pybadge"), ("pico-display", "pico-lcd-1.44")])
def test_the_first_card_is_four_presses_away(game, boards):
    _, players = table(game, *boards)
    assert max(len(player.presses) for player in players) <= 4


@pytest.mark.parametrize(
    ("way", "game", "boards"),
    [
        ("cable", TILES, ("pybadge", "pico-st7789")),
        ("usb", LIVES, (COLOUR, "thumby-color")),
        ("radio", TILES, ("ugame-s3", "magtag")),
    ],
)
def test_each_way_carries_a_game_between_fully_simulated_boards(switch_on, way, game, boards):
    players = [switch_on(board, seed) for seed, board in enumerate(boards)]
    Linked([player.handheld for player in players], way)
    linked.gather(players, game)
    linked.start(players)

    def is_under_way():
        assert not [secret for player in players for secret in secrets_shown(player)]
        return len(players[1].app.link.entries()) >= 8

    linked.play(players, is_under_way, [games.win_card, idle])
    players[0].wait_for(lambda: ledger(players[0]).text == ledger(players[1]).text)
    assert not any(ledger(player).fault for player in players)


def test_the_links_code_and_ports_are_there_only_while_linking():
    _, (host, guest) = table(TILES, COLOUR, COLOUR)
    assert guest.handheld.device.ports
    guest.from_pause("Save and quit")
    assert guest.name == "Home" and not guest.handheld.device.ports
    assert not [name for name in guest.handheld._loader.modules if ".link." in name or "linked" in name]


def test_alone_it_says_how_to_connect(switch_on):
    player = switch_on("ugame-s3")
    player.act("menu")
    assert "open Link on each" in player.text
    player.choose("help")
    pages = []
    while player.name == "LinkHelp":
        pages.append(player.text)
        player.act("ok")
    assert all(word in " ".join(pages) for word in ("By radio", "By cable", "nine link"))


def test_people_sit_under_their_own_names_and_bots_fill_up():
    _, players = table(LIVES, COLOUR, COLOUR, rules=[("Players", "4")])
    for player in players:
        session = player.app.link.session
        assert [name for name, _ in session.players[:2]] == list(NAMES[:2])
        assert [who >= 8 for who in session.seats] == [False, False, True, True]


def test_nine_lives_needs_no_cover_and_ends_alike_and_one_press_each_plays_again():
    _, players = table(LIVES, COLOUR, "pybadge", "badger2040")
    seen = set()
    linked.play(players, lambda: seen.update(p.name for p in players) or {p.name for p in players} == {"LinkedResults"})
    assert seen <= {"LinkedTable", "Summary", "LinkedResults", "Linked"}
    order = players[0].screen._order
    for seat, player in enumerate(players):
        assert player.screen._order == order
        assert games_recorded(player) == (1, (1, seat) in order)
    first_game = players[0].app.link.session.seed
    for player in players:
        assert players[0].name == "LinkedResults"
        player.act("ok")
    linked.until_all(players, "LinkedTable")
    assert len({player.app.link.session.seed for player in players} - {first_game}) == 1


def test_a_hint_is_shown_to_the_table():
    _, players = table(LIVES, COLOUR, COLOUR, COLOUR)
    linked.play(players, lambda: players[1].choices and len(players[1].screen.view.legal) > 1)
    games.take_hint(players[1])
    until_told([players[0], players[2]], "Bob* took a hint")


def test_a_pause_stops_every_clock_and_says_who():
    _, players = table(TILES, COLOUR, COLOUR, COLOUR)
    racing(players)
    race = players[0].screen
    players[2].act("menu")
    until_told(players[:2], "Cy paused")
    clock = race.banked
    players[0].wait(5000)
    players[2].act("back")
    racing(players)
    assert race.elapsed(players[0].app.time) - clock < 300


def test_the_last_winner_turns_the_next_card():
    _, players = table(TILES, COLOUR, COLOUR, COLOUR)
    linked.play(players, lambda: {p.name for p in players} == {"LinkedStandings"}, [idle, idle, games.win_card])
    players[0].wait(3000)
    assert ["ok" in player.actions for player in players] == [False, False, True]
    players[2].act("ok")
    racing(players)


def test_each_sees_how_the_others_are_doing():
    _, players = table(TILES, COLOUR, COLOUR, COLOUR)
    racing(players)
    games.solve(players[2])
    players[1].wait(1500)
    assert [right == 9 for _, right, _ in players[1].screen._bars] == [False, True]


@pytest.mark.parametrize(("lead_ms", "winner"), [(-100, 0), (100, 1)])
def test_a_claim_that_is_held_up_on_its_way_still_wins_by_its_own_time(lead_ms, winner):
    wires, players = table(TILES, COLOUR, COLOUR)
    racing(players)
    for player in players:
        games.solve(player)
    wires.unplugged.add(1)
    for player in players[:: 1 if lead_ms < 0 else -1]:
        player.handheld.down(player.app.controls.buttons["hold"])
        wires.wait(abs(lead_ms))
    wires.wait(1200)
    assert winners(players[0]) == []
    wires.unplugged.clear()
    wires.wait(600)
    assert [winners(player) for player in players] == [[winner]] * 2


def test_a_slow_panel_does_not_lose_the_race():
    """The e-ink shows the card seconds later and claims later, but has had it for less time."""
    wires, (colour, ink) = table(TILES, COLOUR, "magtag", rules=[("Race by", "Time")])
    racing([colour, ink])
    wires.wait(5000)
    behind = lambda: colour.screen.elapsed(colour.app.device.now()) - ink.screen.elapsed(ink.app.device.now())  # noqa: E731
    lag = behind()
    assert abs(lag) > 500
    early, late = (colour, ink) if lag > 0 else (ink, colour)
    for player in (colour, ink):
        games.solve(player)
    wires.wait(6000)
    for player in (early, late):
        player.handheld.down(player.app.controls.buttons["hold"])
        wires.wait(abs(lag) // 2)
    colour.wait_for(lambda: winners(colour) and winners(ink))
    assert winners(colour) == winners(ink) == [ledger(late).seat]


def test_a_wrong_claim_is_told_to_all():
    _, players = table(TILES, COLOUR, COLOUR, COLOUR, rules=[("Punishment", "On")])
    racing(players)
    games.claim_wrongly(players[1])
    players[0].wait(500)
    assert [player.screen.state.race.faults[:] for player in players] == [[0, 1, 0]] * 3


def test_by_moves_the_fewest_win_and_not_the_first():
    _, players = table(TILES, COLOUR, COLOUR, rules=[("Race by", "Moves")])
    racing(players)
    for _ in range(20):
        games.make(players[0], (0,))
    for player in players:
        games.win_card(player)
    players[0].wait(500)
    assert [winners(player) for player in players] == [[1]] * 2


def test_a_handicap_is_added_to_a_claims_time():
    _, players = room(COLOUR, COLOUR)
    linked.gather(players, TILES)
    players[0].choose("handicaps", 0, 0, 0, 0)
    players[0].act("back")
    linked.start(players)
    racing(players)
    for player in players:
        games.win_card(player)
    players[0].wait(500)
    assert [winners(player) for player in players] == [[1]] * 2


def test_eight_race_for_two_open_cards():
    _, players = table(TILES, *[COLOUR] * 8)
    racing(players)
    games.win_card(players[7], 1)
    players[0].wait(500)
    games.win_card(players[3])
    players[0].wait(800)
    assert [winners(player) for player in players] == [[3, 7]] * 8
