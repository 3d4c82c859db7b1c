"""The fullest and widest that screens can be, and the checker that judges them."""

import pytest

from firmware.ui import sprites
from tools.dev.gallery import SEED
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.inspection import layout_faults, out_of_reach
from tools.dev.playtest.player import Player
from tools.dev.playtest.resized import Resized
from tools.dev.playtest.tour import Tour

USUAL = ["picosystem 240x240", "pybadge 160x128", "magtag 296x128", "pybadge 128x128", "magtag 250x122"]
# Those that each set of art was drawn for, common panels, and those just too small for the next set.
COLOUR = (
    "128x128 160x128 128x160 240x135 135x240 320x240 240x320 480x320 320x480 "
    "160x160 170x320 320x170 176x220 220x176 280x240 320x320 400x240 480x272 "
    "159x128 134x480 239x134 239x239 319x239 319x479 479x319 480x128"
)
INK = "250x122 264x176 400x300 296x152 360x240 384x168 263x175 295x127 399x299 400x122 250x300"
OTHERS = [f"picosystem {size}" for size in COLOUR.split()] + [f"badger2040 {size}" for size in INK.split()]
OTHERS += [f"picosystem {size} lean" for size in ("240x320", "480x320", "320x480")]
OTHERS += ["pico-display 128x128", "pico-lcd-1.14 135x240"]  # few buttons make long footers


def pytest_generate_tests(metafunc):
    if "player" in metafunc.fixturenames:
        usual = USUAL[3:] if "tour" in metafunc.function.__name__ else USUAL  # test_tour.py has the first three
        metafunc.parametrize("player", usual + OTHERS * metafunc.config.getoption("--every-panel"), indirect=True)


@pytest.fixture
def player(request):
    board, size, *lean = request.param.split()
    handheld = Resized(board, tuple(map(int, size.split("x"))), SEED, bool(lean))
    yield Player(handheld)
    handheld.close()


def give_widest_names(player):
    measure, letters = player.app.canvas.measure, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    name = max(letters, key=measure) + max(letters.lower(), key=measure) * 5
    people = player.handheld.module("firmware.saves.people")
    people.save_people(player.app.profile.store, [(name, cat) for cat in range(8)])


def watch_layout(player):
    checked = []

    def watch(player):
        if player.items not in checked[-1:]:
            checked.append(player.items)
            assert layout_faults(player) == [], player.text

    player.watch = watch
    return checked


def test_the_whole_tour_fits(player):
    def stop(name, player):
        assert layout_faults(player) == [], name
        assert player.handheld.asleep or out_of_reach(player) == [], name

    Tour(player.handheld, stop).walk()


def test_four_of_the_widest_names_with_a_hint_at_every_move(player):
    give_widest_names(player)
    checked = watch_layout(player)
    games.start(player, LIVES, ["person"] * 4)
    while player.name != "Summary":
        if player.choices and not player.screen.advice:
            player.from_pause("Hint")
            player.act("ok")
            player.wait_for(lambda: player.screen.advice)
        games.lives_step(player)
    player.act("alt")
    while player.name == "Review":
        player.settle()
        player.act("ok")
    assert len(checked) > 200


@pytest.mark.parametrize("rivals", [2, 3])
def test_a_low_battery_fits_on_the_table(player, rivals):
    player.handheld.battery = 3
    player.wait_for(lambda: player.app.canvas.low_battery)
    checked = watch_layout(player)
    games.start(player, LIVES, ["person"] + ["Easy"] * rivals)
    while player.name != "Summary":
        games.lives_step(player)
    assert player.app.canvas.low_battery and len(checked) > 10


def test_eight_of_the_widest_names_with_faults_and_handicaps(player):
    give_widest_names(player)
    for seat in range(8):
        player.app.profile.change((21 + seat, 7, 0), 6)
    checked = watch_layout(player)
    games.start(player, TILES, ["person"] * 8)
    games.play_tiles(player, games.claim_wrongly, until="Lobby")
    player.act("ok")
    player.wait(40_000)
    games.play_tiles(player, until="Lobby")
    assert len(checked) > 50


def test_the_largest_records_fit(player):
    tag = player.handheld.module("firmware.saves.store").RECORDS
    for count in (999, 65000):
        player.app.profile.store.put(tag, count.to_bytes(2, "little") * 48)
        player.open("RECORDS")
        for _ in range(3):
            assert layout_faults(player) == []
            player.act("ok")
        player.act("back")


def test_every_note_and_notice_fits(player):
    canvas, words = player.app.canvas, player.handheld.module("firmware.text.words")
    notices = (
        "SAVE_NOT_OPENED NOT_SAVING SAVES_FULL CANNOT_SAVE CODE_TOO_NEW HOLD_TO_WAKE FINISH_FIRST TOO_LATE_TO_UNDO"
    )
    names = [name for name in vars(words) if name.endswith("_NOTE")] + notices.split()
    assert len(names) > 30
    for name in names:
        assert canvas.measure(canvas.fit(getattr(words, name), canvas.width - 2)) <= canvas.width, name


def test_every_hint_fits(player):
    games.start(player, LIVES, ["person", "Easy", "Easy", "Easy"])
    while not player.choices:
        games.lives_step(player)
    words, text = (player.handheld.module(name) for name in ("firmware.text.words", "firmware.text"))
    hint_words = player.handheld.module("firmware.games.lives.hint_words")
    mouse_8 = 16
    plans = [[(4, 4, 0), (kind, 8, mouse_8), (17, 3, 0)] for kind in range(7, 15)]
    plans += [[(2, 8, 0), (kind, 3, mouse_8), (3, 4, 0)] for kind in (0, 1)]
    hints = [hint_words.hint_words(plan, 100) for plan in plans] + [text.say(words.WILL_BE_HELPED)]
    hints += [text.say(words.NOT_YET, text.say(value)) for name, value in vars(words).items() if "GUIDE_" in name]
    for player.screen.advice in hints:
        player.app.redraw()
        player.wait(1000)
        assert layout_faults(player) == []
        assert any(form[:12] in player.text for form in player.screen.advice.split("|"))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda c: c.text("Too far", 220, 100), "is clipped"),
        (lambda c: c.text("On the logo", 80, 20), "overlaps"),
        (lambda c: c.sprite(sprites.CARD, 0, 60, 20), "overlaps"),
        (lambda c: c.text("Edge", 104, 66), "crosses"),
    ],
)
def test_the_checker_finds_faults(switch_on, spoil, fault):
    player = switch_on()
    assert layout_faults(player) == []
    player.app.controls.picture = lambda: player.app.canvas.items
    spoil(player.app.canvas)
    assert fault in " ".join(layout_faults(player))
