"""Linked games on bad wires, and among boards that do not keep to the protocol."""

import random
import struct
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.link.wire import Wire
from tests.firmware.linking import ledger, line_of, room, table, until_told
from tools.dev.linked_games import Evening
from tools.dev.playtest import games, linked
from tools.dev.playtest.games import LIVES, TILES

COLOUR = "picosystem"


def hear(player, data):
    for start in range(0, len(data), 200):
        player.handheld.sockets[player.handheld.way].receive(data[start : start + 200])
        player.handheld.wait(8)


def in_play(*boards, **options):
    wires, players = table(LIVES, *boards, **options)
    linked.play(players, lambda: len(players[0].app.link.entries()) >= 7)
    wires.wait(500)
    return wires, players


def goes_on(players, text):
    linked.until_all(players, "LinkedTable")
    assert all(ledger(player).text.startswith(text) for player in players)
    linked.play(players, lambda: all(len(ledger(player).text) >= len(text) + 6 for player in players))


@pytest.mark.parametrize("seed", range(16))
def test_a_game_on_bad_wires_amid_mishaps_ends_alike_on_every_board(seed):
    tally = Evening(seed).play()
    assert tally[LIVES] + tally[TILES] == 1


def test_a_large_room_outlasts_a_silence_but_not_a_host_that_has_gone():
    wires, players = room(*[COLOUR] * 6)
    linked.gather(players, TILES)
    wires.unplugged.add(0)
    wires.wait(5000)
    wires.unplugged.clear()
    wires.wait(1000)
    assert [player.name for player in players[1:]] == ["Joined"] * 5 and "5 joined" in players[0].text
    wires.unplugged.add(0)
    wires.wait(8000)
    assert [player.name for player in players[1:]] == ["Linking"] * 5


class Port:
    def __init__(self, chunks):
        self.in_waiting, self.written = [chunk for chunk in chunks if chunk], []

    def read(self, most):
        data, self.in_waiting[0] = self.in_waiting[0][:most], self.in_waiting[0][most:]
        self.in_waiting = [chunk for chunk in self.in_waiting if chunk]
        return data

    def write(self, line):
        self.written.append(line)


def read_all(chunks):
    port = Port(chunks)
    wire, frames = Wire(SimpleNamespace(link=lambda _: None, ports=[port], cable="yes"), b"\xff\xfe\xfd"), []
    while port.in_waiting:
        frames += wire.receive()
        assert len(wire._unfinished[0]) <= 32
    return [frame for frame, _ in frames], port.written


_NOISE = st.binary(max_size=200) | st.text("#1a=A/\n\r", max_size=40).map(str.encode)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.tuples(_NOISE, st.binary(min_size=3, max_size=16)), max_size=6), st.integers(1, 200))
def test_the_reader_finds_just_the_frames_in_any_noise_however_it_is_cut(parts, size):
    sent = [b"\0" + frame for _, frame in parts]
    stream = b"".join(noise + line_of(frame) for (noise, _), frame in zip(parts, sent))
    frames, passed_on = read_all([stream[at : at + size] for at in range(0, len(stream), size)])
    assert frames == sent
    assert passed_on == [line_of(frame, hops=1) for frame in sent]


def test_no_damaged_byte_gives_another_frame():
    frame = bytes(range(17))
    line = line_of(frame)
    for at in range(len(line)):
        for byte in [b"", *map(bytes, zip(range(256)))]:
            assert read_all([line[:at] + byte + line[at + 1 :]])[0] in ([], [frame])


def test_a_frame_that_nobody_owns_does_not_go_round_for_ever():
    assert read_all([line_of(b"abcd", hops=15)]) == ([b"abcd"], [])


@pytest.mark.parametrize("seed", range(30))
def test_well_checked_nonsense_never_crashes_a_board(seed):
    rng, (wires, players) = random.Random(seed), table((LIVES, TILES)[seed % 2], COLOUR, COLOUR)
    wires.wait(4000)
    for _ in range(60):
        victim, other = rng.sample(players, 2)
        if not hasattr(victim.app.link, "ledger"):
            break
        own = ledger(victim)
        fields = struct.pack("<BHBH", rng.randrange(8) << 5, own._place, 0, own.check)
        frame = bytearray(ledger(other)._wire.address + fields + rng.randbytes(rng.choice((0, 1, 2, 3, 8, 8))))
        if rng.random() < 0.2:
            frame[rng.randrange(len(frame))] = rng.randrange(256)
        hear(victim, line_of(bytes(frame[: rng.choice((4, 17, 17, 17))])))
    wires.wait(4000)
    assert not any(player.app.profile.store.get(6) for player in players)


def test_noise_and_another_programs_bytes_touch_nothing():
    _, players = in_play(COLOUR, COLOUR, COLOUR)
    text, saves = ledger(players[1]).text, players[1].app.profile.store.get(10)
    hear(players[1], random.Random(1).randbytes(20_000) + b"$GPGGA,123519,4807.038,N*47\r\n# a comment\n" * 50)
    assert saves and players[1].app.profile.store.get(10) == saves
    goes_on(players, text)


def test_a_tx_wired_to_its_own_rx_is_named():
    _, (player,) = room(COLOUR)
    player.act("menu")
    until_told([player], "wired to its own RX")


def test_another_version_is_named_and_not_counted():
    wires, (player,) = room(COLOUR, way="usb")
    player.act("menu")
    hear(player, line_of(b"\1\2\x13\0\0\xff\1Zed   \0", b"2"))
    assert "Another version" in player.text and "2 here" not in player.text


def test_a_greeting_that_comes_late_does_not_unseat_a_guest():
    wires, (host, guest) = room(COLOUR, COLOUR, way="usb")
    lines = []
    wires.mangle = lambda line: lines.append(line) or line
    linked.gather([host, guest], TILES)
    hear(host, b"".join(lines[:4]))
    assert "1 joined" in host.text


def test_a_second_host_is_named_and_both_tables_can_play():
    _, players = room(*[COLOUR] * 4)
    for player in players:
        player.act("menu")
    players[0].choose(0)
    players[1].choose(1)
    until_told(players[:2], "hosting too")
    players[2].choose_row("Join Ann: 9 Lives")
    players[3].choose_row("Join Bob: Nine Tiles")
    until_told(players[:2], "1 joined")
    linked.start(players[::2])
    linked.start(players[1::2])
    assert [player.name for player in players] == ["LinkedTable", "LinkedRace"] * 2


@pytest.mark.parametrize(("game", "most"), [(LIVES, 4), (TILES, 8)])
def test_one_too_many_is_told_that_the_table_is_full(game, most):
    _, players = room(*[COLOUR] * (most + 1))
    players[-1].act("menu")
    linked.gather(players[:-1], game)
    linked.join(players[-1])
    until_told(players[-1:], "table is full")
    linked.start(players[:-1])
    assert len(players[0].app.link.session.seats) == most


def test_an_illegal_move_from_a_guest_is_ignored():
    wires, players = table(LIVES, COLOUR, COLOUR, COLOUR)
    linked.play(players, lambda: players[1].choices)
    text = ledger(players[1]).text
    players[1].screen.pick(200)
    wires.wait(2000)
    assert [ledger(player).text for player in players] == [text] * 3


def test_an_illegal_move_from_the_host_stops_the_game_and_is_not_saved():
    _, players = in_play(COLOUR, COLOUR, COLOUR)
    saves = [player.app.profile.store.get(10) for player in players]
    ledger(players[0]).write(b"\xc8")
    until_told(players, "rules do not allow")
    assert [player.app.profile.store.get(10) for player in players] == saves


def test_boards_that_reach_different_positions_all_say_so():
    _, players = in_play(COLOUR, COLOUR, COLOUR)
    players[2].screen.state.match.scores[0] += 1
    linked.play(players, lambda: all("disagree" in player.text for player in players))
    assert len(players[0].app.link.entries()) <= 10


@pytest.mark.parametrize("way", ["cable", "usb"])
def test_a_pulled_cable_names_who_is_missing_and_the_game_goes_on(way):
    wires, players = in_play(COLOUR, COLOUR, COLOUR, way=way)
    text = ledger(players[0]).text
    wires.unplugged.add(2)
    until_told(players[:1], "Cy is missing")
    wires.unplugged.clear()
    goes_on(players, text)


@pytest.mark.parametrize("board", [COLOUR, "pybadge", "ugame-s3"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_board_that_restarts_comes_back_by_itself_and_misses_nothing(board, seat):
    wires, players = in_play(board, board, board, way="usb")
    text = ledger(players[2]).text
    players[seat].handheld.switch_off(5000)
    until_told(players[2:], ("Ann", "Bob")[seat] + " is missing")
    wires.wait(6000)
    goes_on(players, text)


def test_a_racer_who_restarts_has_their_tiles_back():
    wires, players = table(TILES, "pybadge", "pybadge")
    players[1].wait_for(lambda: games.at_tiles(players[1]))
    games.solve(players[1])
    wires.wait(500)
    players[1].handheld.switch_off(0)
    wires.wait(2000)
    players[1].wait_for(lambda: players[1].name == "LinkedRace" and games.at_tiles(players[1]))
    assert not games.solution(players[1])


@pytest.mark.parametrize("seat", [0, 2])
def test_a_bot_takes_a_missing_seat_even_the_hosts_and_its_owner_is_told(seat):
    wires, players = in_play(COLOUR, COLOUR, COLOUR, way="usb")
    text, missing = ledger(players[0]).text, players.pop(seat)
    wires.unplugged.add(seat)
    until_told(players, "is missing")
    players[1].act("ok")
    players[1].choose("yes")
    goes_on(players, text)
    assert all(player.app.link.session.seats[seat] >= 8 for player in players)
    wires.unplugged.clear()
    until_told([missing], "let a bot take your seat")


@pytest.mark.parametrize("game", [LIVES, TILES])
def test_a_linked_game_is_continued_another_day(game):
    wires, players = table(game, COLOUR, "pybadge")
    linked.play(players, lambda: players[0].name == "LinkedStandings" or len(players[0].app.link.entries()) > 40)
    wires.wait(500)
    text = ledger(players[0]).text
    players[0].from_pause("Save and quit")
    until_told(players[1:], "is missing")
    players[1].act("back")
    for player in players:
        player.handheld.switch_off(0)
    wires.wait(2000)
    for player in players:
        assert player.name == "Home"
        player.act("menu")
        player.choose_row("Continue")
    linked.until_all(players, "LinkedTable", "Summary", "LinkedRace", "LinkedStandings")
    assert [ledger(player).text for player in players] == [text] * 2
    linked.play(players)
