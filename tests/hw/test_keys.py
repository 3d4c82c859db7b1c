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


def test_a_bouncing_contact_is_one_press(bare, events):
    handheld = bare("picosystem")
    for settles in (handheld.down, handheld.up):
        for _ in range(3):
            for change in (handheld.down, handheld.up) if settles == handheld.down else (handheld.up, handheld.down):
                change("a")
                handheld.wait(5)
        settles("a")
        handheld.wait(50)
    assert events(handheld) == [("a", "press"), ("a", "release")]


@pytest.mark.parametrize("start", [1000, 64_400, 64_520, 70_000])
def test_a_press_keeps_its_time_through_a_stall_and_the_wrap(bare, start):
    handheld = bare("picosystem")
    device = handheld.device
    handheld.wait(start - device.now())
    handheld.tap("a")
    handheld.wait(3000)
    assert device.keys.poll()
    assert start + 5 <= device.keys.time <= start + 10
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


def test_a_full_queue_keeps_what_it_holds_and_releases_the_rest(bare, events):
    handheld = bare("picosystem")
    handheld.down("up")
    handheld.wait(20)
    handheld.flood("a")
    handheld.up("up")  # lost, with the queue full
    handheld.down("b")  # held throughout, and its press lost
    handheld.wait(20)
    taps = [("a", "press"), ("a", "release")] * 31
    assert events(handheld) == [("up", "press"), *taps, ("a", "press"), ("up", "release"), ("a", "release")]
    handheld.wait(1000)
    handheld.up("b")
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
    assert not held


@pytest.mark.parametrize(("board", "button"), [("picosystem", "up"), ("pygamer", "up"), ("badger2040", "a")])
def test_a_key_held_at_the_start_is_swallowed(bare, board, button):
    handheld = bare(board)
    handheld.down(button)
    handheld.power_cycle()
    assert watch(handheld, 1000) == []
    handheld.up(button)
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
