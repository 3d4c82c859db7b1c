"""The loop under any driver, moves from any source, lettering, words, and panels of other sizes."""

import shutil
from operator import attrgetter

import pytest

from tools.build import drive_files
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, repaint_differs, unloaded_but_kept
from tools.dev.playtest.resized import Resized
from tools.dev.playtest.tour import Tour
from tools.errors import Refusal
from tools.paths import BOARD_ROOT
from tools.sim import Handheld
from tools.sim.runtime import SMALL_HEAP


@pytest.mark.parametrize("board", ["picosystem", "badger2040w"])
def test_a_driver_that_never_naps_gets_the_game_a_doze_and_the_crash_screen(board):
    """As a page would drive it: from outside, one turn at a time."""
    handheld = Handheld(board, program=None)
    loop = handheld.module("firmware.main").start(handheld.device)
    handheld.device.nap = None

    def run(ms):
        end = handheld.now + ms
        while handheld.now < end:
            handheld.wait(min(max(loop.turn(), 5), end - handheld.now))

    def tap(button):
        for change in (handheld.down, handheld.up):
            change(button)
            run(60)
        run(6000)

    run(6000)
    assert 100 <= loop.turn() <= 500, "with nothing to do, it asks to be left alone"
    tap("a")
    tap("a")
    assert type(loop.screen).__name__ == "Table"
    run(250_000)
    assert handheld.device.dozing
    handheld.device.dozing = False
    run(6000)
    assert type(loop.screen).__name__ == "Table"
    loop.screen.draw = None
    loop.redraw()
    run(6000)
    assert type(loop.screen).__name__ == "Crash" and isinstance(handheld.errors[0], TypeError)


def test_a_recording_can_take_a_seat_in_9_lives(switch_on):
    first, second = switch_on(seed=2), switch_on(seed=2)
    games.start(first, LIVES, ("person", "Hard", "Hard"))
    games.play_lives(first, until="Summary")
    moves = first.app.stack.screens[0].state.pack()
    games.start(second, LIVES, ("person", "Easy", "Easy"))
    sources, table = second.handheld.module("firmware.games.sources"), second.screen
    table.state.replay(b"")
    table.state.sources = [sources.Recording(dict(enumerate(moves)), source) for source in table.state.sources]
    table.proceed(0)
    second.wait_for(lambda: "Scores" in second.text)
    assert table.state.pack() == moves and not second.choices


def test_a_recording_can_take_a_seat_in_a_race(switch_on):
    player = switch_on()
    games.start(player, TILES, ("person", "Easy"))
    screen, module = player.screen, player.handheld.module
    race, theme = screen.state.race, screen.themes[0]
    run = [(200, step) for step in module("engine.tiles.solver").solve(race.boards[1], theme) + [()]]
    screen.round.attempts[1].steps, screen.round.attempts[1].theme, screen.round.attempts[1].due = [], None, 0
    screen.state.sources[1] = module("firmware.games.sources").Recording({2 * len(race.pile): (theme, run)}, None)
    player.wait_for(screen.round.is_over)
    assert race.won == [0, 1] and screen.round.attempts[1].clock == 200 * len(run)


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "magtag"])
@pytest.mark.parametrize("font", [0, 1])
def test_a_character_that_the_lettering_lacks_draws_a_box(switch_on, board, font):
    player = switch_on(board)
    canvas, painter = player.app.canvas, player.app.painter

    def picture(letters):
        player.settle()
        canvas.clear()
        width = canvas.text(letters, 10, 40, 0, font) - 10
        player.wait_for(lambda: painter.show(canvas.items, True))
        player.handheld.settle()
        assert width == canvas.measure(letters, font)
        return player.handheld.picture().crop((0, 30, 120, 70))

    player.screen.wake = None
    assert picture("Züge") == picture("Z猫ge") == picture("Z\tge") == picture("Z🐱ge") != picture("Zuge")
    assert picture("Züge") != picture("Z ge")


def test_an_object_that_outlives_its_module_is_noticed(switch_on):
    player = switch_on()
    games.start(player, LIVES)
    player.app.kept = player.screen.state.think
    player.from_pause("Save and quit")
    for name in ("MatchState", "MatchState.think"):
        assert f"{name} is kept, but firmware.games.lives.state is unloaded" in unloaded_but_kept(player)


@pytest.mark.parametrize(
    ("title", "paths"), [(LIVES, "state state.match state.match.round view"), (TILES, "state state.race round")]
)
def test_a_stale_pointer_into_a_closed_game_keeps_nothing_more_of_it(switch_on, title, paths):
    player = switch_on(free_heap=SMALL_HEAP)
    games.start(player, title)
    parts = attrgetter(*paths.split())(player.screen)
    player.from_pause("Save and quit")
    assert [set(vars(part).values()) for part in parts] == [{None}] * len(parts)


@pytest.mark.parametrize(
    ("board", "size"),
    [
        *[("picosystem", size) for size in ((320, 240), (480, 320), (240, 320))],
        ("pybadge", (240, 135)),
        ("badger2040", (400, 300)),
    ],
)
def test_the_layouts_serve_other_panels(board, size):
    def stop(name, player):
        if not player.handheld.asleep:
            assert layout_faults(player) == [] and not repaint_differs(player), name

    Tour(Resized(board, size, 3), stop).walk()


@pytest.fixture
def copy(tmp_path, monkeypatch):
    for name in ("engine", "firmware", "hw"):
        shutil.copytree(BOARD_ROOT / name, tmp_path / name)
    monkeypatch.setattr("tools.sim.runtime.BOARD_ROOT", tmp_path)
    return tmp_path


def test_words_are_the_same_however_an_editor_saves_them(copy, switch_on):
    for path in (copy / "firmware/text/en").iterdir():
        untidy = path.read_bytes().replace(b" = ", b"\t=  ") if "-" not in path.name else path.read_bytes()
        path.write_bytes(b"\xef\xbb\xbf" + untidy.replace(b"\n", b" \r\n") + b"\r\n")
    player = switch_on()
    games.start(player, LIVES)
    player.act("menu")
    assert player.text.startswith("Paused Code ") and "Save and quit" in player.text
    player.choose("rules")
    assert player.text.startswith("The aim 1/8 Bid how many")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Hello there", "is not NAME = sentence"), ("BACK = Again", "is taken"), ("LONG = " + "x" * 256, "too long")],
)
def test_a_faulty_line_of_words_is_refused_by_its_place(copy, line, cause):
    path = copy / "firmware/text/en/lives.txt"
    path.write_text(line + "\n" + path.read_text())
    with pytest.raises(Refusal, match=f"text/en/lives.txt, line 1 .*{cause}"):
        drive_files("pybadge", copy)
