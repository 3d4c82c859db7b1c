from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.boards import BOARDS
from tools.sim import Handheld


def watch(handheld, ms):
    """Polls as the loop would, and gives each event with its time."""
    device, found = handheld.device, []
    end = device.now() + ms
    while device.now() < end:
        device.nap(end - device.now())
        while device.keys.poll():
            found.append((device.keys.button, device.keys.action, device.keys.time))
    return found


@pytest.mark.parametrize("board", BOARDS)
def test_every_button_gives_its_own_press_and_release(bare, events, board):
    handheld = bare(board)
    for button in BOARDS[board].buttons:
        handheld.down(button)
        handheld.wait(20)
        assert events(handheld) == [(button, "press")]
        handheld.up(button)
        handheld.wait(20)
        assert events(handheld) == [(button, "release")]


BOUNCE = st.lists(st.integers(1, 5000), max_size=12).map(lambda times: sorted(times)[len(times) % 2 :])
KEYS = ["a", "b", "up"]


def move(handheld, at_us, button, is_down, bounce):
    """Books an edge, and after it the bounce: an even number of edges more, so many microseconds later."""
    for number, later in enumerate([0, *bounce]):
        handheld.clock.after(at_us + later, partial(handheld.machine.press, button, is_down == (number % 2 == 0)))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    taps=st.lists(
        st.tuples(st.sampled_from(KEYS), st.integers(15_000, 99_000), st.integers(15_000, 60_000), BOUNCE, BOUNCE),
        min_size=1,
        max_size=6,
    ),
    read_every=st.sampled_from([1, 3, 25, 2000]),
    board=st.sampled_from(["picosystem", "pybadge", "badger2040"]),
    idle=st.sampled_from([0, 50_000]),
)
def test_bounce_makes_no_press_false_lost_doubled_or_reordered(taps, read_every, board, idle):
    """However late the queue is read, with keys that overlap, and as the scan changes its pace."""
    handheld = Handheld(board, program=None)
    device, keys = handheld.device, handheld.device.keys
    handheld.wait(idle)
    device.nap(20)
    start, at, free_at, sent, found = device.now(), 0, dict.fromkeys(KEYS, 0), [], []
    for button, gap, held, closing, opening in taps:
        at = max(at + gap + 10_000, free_at[button])
        move(handheld, at, button, True, closing)
        move(handheld, at + held + 10_000, button, False, opening)
        free_at[button] = at + held + 35_000
        sent.append((button, start + at // 1000))
    while device.now() < start + at // 1000 + 100:
        handheld.wait(read_every)
        while keys.poll():
            found.append((keys.button, keys.action, keys.time))
        device.nap(0)
    presses = [(button, time) for button, action, time in found if action == "press"]
    assert [button for button, _ in presses] == [button for button, _ in sent]
    assert all(
        0 <= time - edge <= (18 if idle or handheld.board.eink else 7) for (_, time), (_, edge) in zip(presses, sent)
    )
    for button in KEYS:
        actions = [action for name, action, _ in found if name == button]
        assert actions == ["press", "release"] * [name for name, _ in sent].count(button)


def test_a_bounce_is_not_worth_waking_for(bare, events):
    handheld = bare("picosystem")
    move(handheld, 0, "a", True, [1500, 2500, 3500, 5000])
    handheld.wait(1)
    assert events(handheld) == [("a", "press")]
    for _ in range(20):
        handheld.wait(1)
        assert not handheld.device.keys.waiting()


@pytest.mark.parametrize("held_ms", range(1, 13))
def test_a_very_short_tap_does_not_stick(bare, held_ms):
    handheld = bare("picosystem")
    move(handheld, 500, "up", True, [])
    move(handheld, 500 + 1000 * held_ms, "up", False, [1000, 2000, 4000, 5000])
    assert [event[:2] for event in watch(handheld, 1000)] == [("up", "press"), ("up", "release")]


def test_the_queue_holds_half_a_second_of_quick_presses_that_bounce_at_every_scan(bare, events):
    handheld, worst = bare("picosystem"), [1000, 2000, 3000, 4000]
    for number in range(6):
        move(handheld, 83_000 * number + 50, "ab"[number % 2], True, worst)
        move(handheld, 83_000 * number + 40_050, "ab"[number % 2], False, worst)
    handheld.wait(500)
    assert len(handheld.device.keys.scanner.events) == 6 * 2 * 5
    assert events(handheld) == [("a", "press"), ("a", "release"), ("b", "press"), ("b", "release")] * 3


@pytest.mark.parametrize("board", ["picosystem", "pygamer"])
def test_the_scan_slows_when_nobody_plays_and_the_first_press_quickens_it(bare, board):
    handheld = bare(board)
    keys = handheld.device.keys
    handheld.down("b")  # held throughout
    handheld.wait(44_000)
    assert [event[1] for event in watch(handheld, 10)] == ["press"] and keys.scanner.interval_us == 1000
    handheld.wait(2000)
    assert watch(handheld, 50) == [] and keys.scanner.interval_us == 8000
    move(handheld, 100, "a", True, [2000, 5000])
    move(handheld, 20_100, "a", False, [2000, 5000])
    assert [event[:2] for event in watch(handheld, 100)] == [("a", "press"), ("a", "release")]
    assert keys.scanner.interval_us == 1000
    handheld.up("b")
    assert [event[:2] for event in watch(handheld, 50)] == [("b", "release")]


def test_e_ink_scans_slowly_even_in_play(bare):
    handheld = bare("badger2040")
    handheld.tap("a")
    assert len(watch(handheld, 50)) == 2 and handheld.device.keys.scanner.interval_us == 8000


@pytest.mark.parametrize("start", [1000, 64_400, 64_520, 70_000])
def test_a_press_keeps_its_time_through_a_stall_and_the_wrap(bare, start):
    handheld = bare("picosystem")
    device = handheld.device
    handheld.wait(start - device.now())
    handheld.tap("a")
    handheld.wait(3000)
    assert device.keys.poll()
    assert start <= device.keys.time <= start + 1
    assert device.now() == start + 3080


def test_the_clock_outlasts_many_wraps(bare):
    handheld = bare("magtag")
    start, day = handheld.device.now(), 86_400_000
    for days in range(1, 30):
        handheld.wait(day)
        assert handheld.device.now() == start + days * day


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "pygamer"])
def test_a_held_direction_repeats(bare, board):
    handheld = bare(board)
    handheld.down("left")
    (_, action, pressed_at), *repeats = watch(handheld, 700)
    assert action == "press" and {event[:2] for event in repeats} == {("left", "repeat")}
    assert [event[2] - pressed_at for event in repeats] == pytest.approx([350, 440, 530, 620], abs=4)
    handheld.up("left")
    assert [event[1] for event in watch(handheld, 700)] == ["release"]


@pytest.mark.parametrize(("board", "button"), [("picosystem", "a"), ("badger2040", "up"), ("pico-ssd1680", "down")])
def test_nothing_else_repeats(bare, board, button):
    handheld = bare(board)
    handheld.down(button)
    assert [event[1] for event in watch(handheld, 2000)] == ["press"]


def test_a_stall_is_not_followed_by_a_burst(bare, events):
    handheld = bare("picosystem")
    handheld.down("up")
    watch(handheld, 100)
    handheld.wait(5000)
    assert events(handheld) == [("up", "repeat")]


def test_a_full_queue_keeps_what_it_holds_and_then_goes_by_what_is_down(bare, events):
    handheld = bare("picosystem")
    handheld.down("up")
    handheld.wait(20)
    handheld.flood("a")
    handheld.up("up")  # lost, with the queue full
    handheld.down("b")  # held throughout, and its press lost
    handheld.wait(20)
    taps = [("a", "press"), ("a", "release")] * 31
    assert events(handheld) == [("up", "press"), *taps, ("a", "press")]
    handheld.wait(20)
    assert sorted(events(handheld)) == [("a", "release"), ("b", "press"), ("up", "release")]
    handheld.tap("x")
    assert events(handheld) == [("x", "press"), ("x", "release")]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from("duffppw"), st.sampled_from(["a", "up", "left"]), st.integers(0, 70))))
def test_presses_and_releases_always_alternate(steps):
    handheld, held = Handheld("picosystem", program=None), set()
    keys = handheld.device.keys

    def poll(most):
        while most and keys.poll():
            assert (keys.button in held) == (keys.action != "press")
            (held.discard if keys.action == "release" else held.add)(keys.button)
            most -= 1

    for kind, button, amount in steps:
        if kind == "p":
            poll(amount)
        elif kind == "f":
            handheld.flood(button, amount)
        else:
            (handheld.down if kind == "d" else handheld.up)(button)
            handheld.wait(amount)
    for button in ("a", "up", "left"):
        handheld.up(button)
    handheld.wait(20)
    poll(1000)
    handheld.wait(20)  # after an overflow, the keys are read afresh
    poll(1000)
    assert not held


@pytest.mark.parametrize(
    ("board", "button", "bounces"),
    [("picosystem", "up", True), ("pygamer", "a", True), ("pygamer", "up", False), ("badger2040", "a", True)],
)
def test_a_key_held_at_the_start_is_swallowed(bare, board, button, bounces):
    handheld = bare(board)
    handheld.down(button)
    handheld.power_cycle()
    assert watch(handheld, 1000) == []
    move(handheld, 100, button, False, [2000, 4000] * bounces)  # a stick has no contact
    assert watch(handheld, 50) == []
    handheld.down(button)
    assert [event[:2] for event in watch(handheld, 50)] == [(button, "press")]


def test_the_stick_does_not_chatter_or_move_twice_on_a_diagonal(bare, events):
    handheld, seen = bare("pygamer"), []
    for place in [(0.45, 0), (0.55, 0), (0.45, 0), (0.55, 0.1), (0.7, 0.9), (0.3, 0), (0.2, 0), (0, -1), (0, 1)]:
        handheld.machine.stick = place
        seen.append([" ".join(event) for event in events(handheld)])
    assert seen == [[], ["right press"], [], [], [], [], ["right release"], ["up press"], ["up release", "down press"]]


@pytest.mark.parametrize("board", ["picosystem", "pygamer", "magtag"])
def test_a_nap_ends_on_time_or_at_a_key(bare, board):
    handheld = bare(board)
    device = handheld.device
    for ms in (1, 2, 7, 500):
        start = device.now()
        device.nap(ms)
        assert device.now() - start == ms
    for delay in range(100, 106):
        handheld.clock.after(delay * 1000, lambda: handheld.machine.press("a", "a" not in handheld.machine.held))
        device.nap(500)
        assert device.keys.poll() and device.now() - device.keys.time <= 2
