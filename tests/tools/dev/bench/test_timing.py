import random
from types import SimpleNamespace

import pytest

from tools.dev.bench.board import COLOUR, Change
from tools.dev.bench.figures import FRAMES, LOST, MOVE, SCREEN, Figure, Figures, extra_wire_ms, table
from tools.dev.bench.play import lowest_free_heap, random_taps
from tools.dev.bench.scenes import saved_games
from tools.dev.bench.stopwatch import Stopwatch, differences, frame_rates
from tools.dev.playtest.player import Player
from tools.sim import Handheld


def test_one_slow_press_in_twenty_is_allowed_but_one_slow_screen_or_frame_is_not():
    assert not Figure(MOVE, "", [16.04] * 19 + [200]).is_broken
    assert Figure(MOVE, "", [16] * 18 + [16.1, 200]).is_broken
    assert Figure(SCREEN, "", [50] * 19 + [76]).is_broken
    assert not Figure(FRAMES, "", [50, 200]).is_broken
    assert Figure(FRAMES, "", [60] * 99 + [49]).is_broken
    assert Figure(LOST, "", [1]).is_broken


@pytest.mark.parametrize(
    ("size", "hertz", "extra"),
    [((240, 240), 62.5e6, 0), ((240, 240), 31.25e6, 15), ((320, 240), 62.5e6, 5), ((128, 128), 62.5e6, 0)],
)
def test_only_a_whole_screen_may_take_its_extra_time_on_the_wire(size, hertz, extra):
    figures = Figures(extra_wire_ms(size, hertz))
    figures.note(SCREEN, "within", [75 + extra])
    figures.note(SCREEN, "over", [76 + extra])
    figures.note(MOVE, "over", [17])
    assert [figure.is_broken for figure in figures.all()] == [False, True, True]


def test_the_table_has_each_figure_beside_its_limit_aim_and_yardsticks():
    figures = [Figure(MOVE, "Flip", [10.04], "tile"), Figure(SCREEN, "Table", [90, 160], "screen")]
    lines = table(figures, {"tile": 2.5, "screen": 20}, {"tile": 20}).splitlines()
    assert lines[1].split() == "Flip 10.0 16 8 10.0 10.0 1 2.5 4.00 20.0 0.50 misses the aim".split()
    assert lines[3].split() == "Table 160 75 50 125 160 2 20 8.00 BREAKS THE LIMIT".split()


def test_a_pause_parts_two_motions_but_a_stall_is_a_slow_frame():
    assert frame_rates([0, 10, 50, 500, 900, 920]) == [[100, 25], [50]]
    assert frame_rates([]) == []


@pytest.mark.parametrize(("taken", "count"), [("abcd", 0), ("abd", 1), ("abccd", 1), ("acbd", 2), ("", 4)])
def test_lost_doubled_and_reordered_presses_count(taken, count):
    assert differences(list("abcd"), list(taken)) == count


def test_a_press_is_timed_to_the_end_of_the_first_picture_begun_after_it_was_taken():
    def run(ms, taps):
        pressed = 1000 + taps[0][0]
        board.changes += [
            Change(1, pressed + 15, pressed + 14, [False]),  # a bot's picture, which holds the press up
            Change(0, pressed + 16, pressed + 14, [0, "b", "press"]),
            Change(1, pressed + 20, pressed + 14, [True]),
            Change(1, pressed + 32, pressed + 31, [False]),
            Change(0, pressed + 50, pressed + 31, [0, "b", "release"]),
            Change(1, pressed + 91, pressed + 90, [False]),  # the animation's second frame
        ]

    board = SimpleNamespace(now=1000, changes=[], run=run, wait=int, watch=lambda *_: None, app=None)
    board.heap = SimpleNamespace(value=lambda word: word)
    assert Stopwatch(board).answers(["b"]) == [pytest.approx(31)]
    with pytest.raises(AssertionError, match="the firmware took"):
        Stopwatch(board).answers(["a"])


@pytest.mark.parametrize(("pixels", "answer"), [(64, (pytest.approx(9), 64, 7)), (0, (pytest.approx(10), 0, 7))])
def test_a_press_in_a_game_is_timed_until_the_loop_has_done_with_it(pixels, answer):
    def run(ms, taps):
        pressed = 1000 + taps[0][0]
        board.changes += [
            Change(0, pressed + 1, pressed - 500, [0, "a", "press"], 900),
            Change(1, pressed + 2, pressed - 500, [0, 6], 900),
            Change(1, pressed + 3, pressed - 500, [True, 6], 900),
            Change(1, pressed + 10, pressed + 9, [False, 7], 900 + pixels),
        ]

    board = SimpleNamespace(now=1000, changes=[], run=run, wait=int, watch=lambda *_: None, app=None)
    board.heap = SimpleNamespace(value=lambda word: word)
    assert Stopwatch(board).blind_press("a", 40) == answer


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_ignored_press_counts_until_it_is_taken_and_not_to_the_end_of_the_picture_that_gave_way(is_finished):
    def run(ms, taps):
        pressed = 1000 + taps[0][0]
        board.changes += [
            Change(1, pressed + 14, pressed - 500, [True, 6], 900),  # a bot has moved
            Change(1, pressed + 22, pressed + 22, [False, 6], 950),
            Change(0, pressed + 23, pressed + 22, [0, "a", "press"], 950),
            Change(1, pressed + 24, pressed + 22, [0, 6], 950),
        ]
        board.changes += [Change(1, pressed + 60, pressed + 59, [False, 6], 9000)] * is_finished

    board = SimpleNamespace(now=1000, changes=[], run=run, wait=int, watch=lambda *_: None)
    board.heap, board.app = SimpleNamespace(value=lambda word: word), SimpleNamespace(visits=6)
    assert Stopwatch(board).blind_press("a", 40) == (pytest.approx(23), 0, 6)


def test_the_monkey_holds_and_chords_but_never_presses_a_button_that_is_down():
    taps = random_taps(("a", "b", "down"), 500, random.Random(1))
    assert len(taps) == 500 and max(held for _, _, held in taps) > 1000
    assert any(later[0] < at + held for (at, _, held), later in zip(taps, taps[1:]))
    for button in ("a", "b", "down"):
        own = [tap for tap in taps if tap[1] == button]
        assert all(later[0] > at + held for (at, _, held), later in zip(own, own[1:]))


def test_a_line_that_is_cut_short_is_not_the_lowest_heap():
    assert lowest_free_heap("free heap 90000\nfree heap 21000\nfree heap 2") == 21000


def test_the_benchmark_starts_from_the_heaviest_saves():
    handheld = Handheld(COLOUR, nvm=saved_games())
    player, tags = Player(handheld), handheld.module("firmware.saves.store")
    player.choose(tags.LIVES)
    assert (player.screen.view.players, player.screen.view.round_number) == (4, 3)
    player.from_pause("Save and quit")
    player.choose(tags.TILES)
    assert len(player.screen.session.players) == 8
    handheld.close()
