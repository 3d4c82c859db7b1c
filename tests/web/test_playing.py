"""Touch, keys and gamepads, on the page as a phone and a laptop show it."""

import pytest

from tests.web import stories
from tests.web.conftest import LAPTOP
from tools.boards import BOARDS
from tools.dev.web.site import SITE

SIZES = [(390, 664), (360, 560), (844, 390), (667, 320), (1280, 720), (820, 1180)]


def test_a_whole_game_of_9_lives_by_touch(visit):
    visitor, tapped = visit(), []
    visitor.start("lives")
    visitor.wait(300)
    assert visitor.page.get_by_text("between two for both").is_visible()
    while visitor.name != "Results":
        if choices := visitor.choices:
            before, move = visitor.ask(stories.MOVES), choices[len(tapped) % len(choices)]
            visitor.choose(move)
            tapped.append(move)
            assert visitor.ask(f"screen.state.match.moves[{before}]") == move
        else:
            stories.go_on(visitor)
    assert len(tapped) > 25 and "Game over" in visitor.text


def test_a_whole_game_of_nine_tiles_by_touch_and_its_challenge_as_a_link(visit):
    visitor = visit()
    visitor.start("tiles")
    assert visitor.page.get_by_text("Tap it twice to flip").is_visible()
    while visitor.name != "Results":
        stories.win_card(visitor) if visitor.ask(f"bool({stories.AT_TILES})") else stories.go_on(visitor)
    assert not visitor.ask("screen.lost")
    visitor.page.get_by_role("button", name="Share").tap()
    assert visitor.page.get_by_text("and your result to beat").is_visible()
    assert visit(visitor.page.input_value("#link")).name == "TakeChallenge"


def test_a_step_of_each_ladder_by_touch(visit):
    visitor = visit()
    for game in ("lives", "tiles"):
        visitor.reload().choose(game, "ladder", "start")
        visitor.act("ok")
        visitor.wait_for("type(screen).__name__.endswith('Step') and app.canvas.offers")
        if game == "tiles":
            stories.copy_card(visitor)
        while game == "lives" and not visitor.ask("screen.is_over"):
            visitor.choose(visitor.ask("list(screen.ending.think())[-1]"))
            visitor.wait_for("screen.is_over or app.canvas.offers")
        visitor.wait(1000)
        visitor.reload().choose(game, "ladder")
        assert visitor.ask("max(screen._heights)") == 1


def test_it_plays_alone_from_a_disk_and_asks_for_nothing(visit, tmp_path):
    (tmp_path / "index.html").write_bytes((SITE / "index.html").read_bytes())
    visitor = visit(address := (tmp_path / "index.html").as_uri())
    visitor.start("lives")
    moves = stories.play_lives(visitor, 1)
    stories.go_on_with(visitor.reload(), "lives")
    assert visitor.ask("list(screen.state.match.moves)") == moves
    assert {url for url in visitor.requests if not url.startswith(("blob:", "data:"))} == {address}


def test_two_fingers_a_hold_and_a_rolling_thumb(visit):
    visitor = visit()
    visitor.start("tiles")
    held, (down, right, a) = "sorted(driver.device.keys._held)", map(visitor.button, ("down", "right", "a"))
    visitor.fingers("Start", down)
    visitor.fingers("Start", down, a)
    assert visitor.ask(held) == ["a", "down"]
    visitor.fingers("Move", right, a)
    visitor.page.screenshot()  # a move is handed over with the next frame
    assert visitor.ask(held) == ["a", "right"]
    visitor.fingers("End")
    assert visitor.ask(held) == []
    visitor.wait(100)
    visitor.fingers("Start", right)
    seen = set()
    for _ in range(12):
        visitor.wait(50)
        seen.add(visitor.ask("screen.focus"))
    assert len(seen) == 3  # it repeats, round the row


def test_nothing_scrolls_zooms_or_is_selected(visit):
    visitor = visit()
    for start, end in (((100, 20), (300, 600)), ((195, 655), (195, 20))):
        visitor.stroke(start, ((start[0] + end[0]) / 2, 300), end, hold_ms=900)
    visitor.fingers("Start", (180, 440), (210, 440))
    for reach in range(30, 190, 30):
        visitor.fingers("Move", (195 - reach, 440), (195 + reach, 440))
    visitor.fingers("End")
    state = "[scrollX, scrollY, visualViewport.scale, visualViewport.pageTop, String(getSelection())]"
    assert visitor.page.evaluate(state) == [0, 0, 1, 0, ""]


def faults_in_fit(page, board, width, height):
    page.set_viewport_size({"width": width, "height": height})
    boxes = """() => [...document.querySelectorAll("#glass, #picker, nav button, [data-button]")].map(each =>
        ({name: each.id || each.dataset.button, ...each.getBoundingClientRect().toJSON()}))"""
    parts = {part["name"]: part for part in page.evaluate(boxes)}
    assert set(board.buttons) < set(parts)
    for name, part in parts.items():
        if not (-1 < part["left"] < part["right"] < width + 1 and -1 < part["top"] < part["bottom"] < height + 1):
            yield f"{name} is off the page"
        if min(part["width"], part["height"]) < 28:
            yield f"{name} is too small"
        for other in parts.values():
            across = min(part["right"], other["right"]) - max(part["left"], other["left"])
            down = min(part["bottom"], other["bottom"]) - max(part["top"], other["top"])
            leeway = 10 if {name, other["name"]} < set(board.buttons) else 0  # at the corners of round buttons
            if name < other["name"] and min(across, down) > leeway:
                yield f"{name} covers {other['name']}"
    glass = parts["glass"]
    assert glass["width"] / glass["height"] == pytest.approx(board.size[0] / board.size[1], 0.01)
    if (width, height) == SIZES[0] and glass["width"] != width:
        yield "the glass does not take the whole width"


def test_every_board_starts_and_fits_with_nothing_covered(visit):
    visitor, faults = visit(device=LAPTOP), []
    kinds = {(board.size, board.buttons, board.eink): board for board in BOARDS.values()}.values()
    for board in BOARDS.values():
        visitor.page.select_option("#picker", board.id)
        assert visitor.ask("[type(screen).__name__, app.canvas.width, app.canvas.height]") == ["Home", *board.size]
        for size in SIZES if board in kinds else ():
            faults += [f"{board.id} at {size}: {fault}" for fault in faults_in_fit(visitor.page, board, *size)]
    assert not faults, "\n".join(faults)


def test_on_e_ink_a_touch_waits_for_the_picture_and_the_game_follows_the_picker(visit):
    visitor = visit()
    visitor.start("lives")
    moves = stories.play_lives(visitor, 1)
    visitor.page.select_option("#picker", "magtag")
    visitor.wait(100)
    visitor.stroke(visitor.place(move := visitor.choices[0]))
    assert visitor.ask("list(screen.state.match.moves)") == moves and visitor.page.locator("#handheld.busy").count()
    visitor.choose(move)
    assert visitor.ask("list(screen.state.match.moves)")[len(moves)] == move
    assert visitor.reload().page.input_value("#picker") == "magtag"


def test_a_hidden_tab_pauses_a_race(visit):
    visitor = visit(workers="allow")  # a tab that comes back looks for a new version
    visitor.start("tiles")
    visitor.wait(1000)
    clock = "[each for each in app.stack.screens if hasattr(each, 'lifted')][0].elapsed(app.device.now())"
    before = visitor.ask(clock)
    stories.set_hidden(visitor, True)
    visitor.wait(600_000)
    stories.set_hidden(visitor, False)
    visitor.wait(2000)
    assert visitor.name == "Pause" and 0 <= visitor.ask(clock) - before <= 500


def test_it_sleeps_and_the_touch_that_wakes_it_chooses_nothing(visit):
    visitor = visit()
    place = visitor.place("lives")
    visitor.wait(250_000)
    assert visitor.name == "Asleep"
    visitor.stroke(place)
    visitor.wait(1100)
    assert visitor.name == "Home"


def test_keys_the_mouse_and_a_gamepad(visit):
    pad = "navigator.getGamepads = () => [null, pad]; pad = {axes: [0, 0], buttons: [{}, {}]}"
    visitor = visit(device=LAPTOP, before=pad)
    page = visitor.page
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    assert "Nine Tiles" in visitor.text and visitor.name == "Setup"
    page.get_by_role("button", name="Mute").click()  # which does not take the keys from the game
    page.keyboard.press("Escape")
    assert visitor.name == "Home"
    page.evaluate("dispatchEvent(new Event('gamepadconnected')); pad.axes[0] = -1")
    visitor.wait(50)
    assert visitor.ask("screen.focus") == "lives"
    page.evaluate("pad.axes[0] = 0; pad.buttons[0].pressed = true")
    visitor.wait(50)
    assert "9 Lives" in visitor.text and visitor.name == "Setup"
    page.mouse.click(*visitor.label("back"))
    assert visitor.name == "Home"


def test_every_control_has_a_name_and_is_reached_by_tab_and_the_screen_is_read_out(visit):
    visitor = visit(device=LAPTOP)
    page, names = visitor.page, []
    visitor.wait(300)
    assert "Nine Tiles" in page.locator("#words").text_content()
    for _ in range(13):
        page.keyboard.press("Tab")
        names.append(page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
    buttons = [f"{name.title()} button" for name in BOARDS["picosystem"].buttons]
    assert names == ["Mute", "Share", "Help and saves", "Handheld", *buttons, "Put Nine on a real handheld"]
    page.get_by_role("button", name="Right button").press("Enter")
    visitor.wait(300)
    assert page.locator("#words").text_content() == "Nine Tiles"
    page.get_by_role("button", name="A button").evaluate("button => button.click()")  # as a screen reader does
    assert visitor.name == "Setup"


def test_sound_starts_with_a_touch_and_can_be_muted(visit):
    listen = """volumes = []; const set = AudioParam.prototype.setTargetAtTime;
        AudioParam.prototype.setTargetAtTime = function (...all) { volumes.push(all[0]); set.apply(this, all); }"""
    visitor = visit(before=listen)
    assert visitor.page.evaluate("volumes") == []
    visitor.choose("lives")
    assert any(visitor.page.evaluate("volumes.splice(0)"))
    visitor.page.get_by_role("button", name="Mute").tap()
    visitor.reload().choose("lives")
    assert set(visitor.page.evaluate("volumes")) == {0}
