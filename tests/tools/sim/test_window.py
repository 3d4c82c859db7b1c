import math

import pygame
import pytest

from tools.boards import BOARDS
from tools.sim import Handheld, command, window
from tools.sim.bezel import bezel_for
from tools.sim.case import case_for


@pytest.fixture(autouse=True)
def no_real_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


def open_window(board, program=None):
    window.open_display()
    handheld = Handheld(board, program=program)
    return handheld, window.Window(handheld)


def presses(handheld, view, *events):
    for kind, details in events:
        pygame.event.post(pygame.event.Event(kind, details))
    view.frame(10)
    keys, found = handheld.device.keys, []
    while keys.poll():
        found += [keys.button] * (keys.action == "press")
    return found


@pytest.mark.parametrize("board", BOARDS)
def test_every_button_can_be_clicked_and_typed(board):
    handheld, view = open_window(board)
    assert set(bezel_for(BOARDS[board]).buttons) == set(BOARDS[board].buttons)
    for button, (x, y, _) in bezel_for(BOARDS[board]).buttons.items():
        click = {"button": pygame.BUTTON_LEFT, "pos": view.on_screen(x, y).topleft}
        key = {
            "key": pygame.key.key_code(
                {"start": "return", "select": "tab", "press": "tab", "menu": "m"}.get(button, button)
            )
        }
        for down, up, details in (
            (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, click),
            (pygame.KEYDOWN, pygame.KEYUP, key),
        ):
            pygame.event.post(pygame.event.Event(down, details))
            assert presses(handheld, view) == [button]
            presses(handheld, view, (up, details))


@pytest.mark.parametrize("board", BOARDS)
def test_no_button_covers_another_or_the_glass(board):
    case = case_for(BOARDS[board])
    glass, body = pygame.Rect(case.screen).inflate(14, 14), pygame.Rect(0, 0, *case.size)
    for name, (x, y, radius) in case.buttons.items():
        box = pygame.Rect(x - radius, y - radius, 2 * radius, 2 * radius)
        assert body.contains(box) and not glass.colliderect(box), name
        others = [place for other, place in case.buttons.items() if other != name]
        assert all(math.dist((x, y), place[:2]) >= radius + place[2] for place in others), name


@pytest.mark.parametrize("board", ["picosystem", "thumby-color", "magtag"])
def test_the_game_fills_the_window_at_any_size_and_the_full_screen(board):
    _, view = open_window(board)
    screen, size = view.views[0].case.screen, pygame.display.get_window_size()
    assert view.on_screen(*screen).width == size[0] and view.on_screen(*screen).height > 0.85 * size[1]
    pygame.display.set_mode((701, 900), pygame.RESIZABLE)
    presses(_, view, (pygame.WINDOWSIZECHANGED, {}))
    assert view.on_screen(*screen).width == 701
    presses(_, view, (pygame.KEYDOWN, {"key": pygame.K_f}))
    (width, height), glass = pygame.display.get_desktop_sizes()[0], view.on_screen(*screen)
    assert pygame.display.is_fullscreen() and (glass.width == width or glass.height > 0.85 * height)
    presses(_, view, (pygame.KEYDOWN, {"key": pygame.K_F11}))
    assert not pygame.display.is_fullscreen() and pygame.display.get_window_size() == (701, 900)


def test_the_mouse_chooses_on_the_glass_even_after_a_restart():
    handheld, view = open_window("picosystem", "code.py")
    for _ in range(2):
        view.frame(1000)
        _, x, y, w, h, *_ = next(offer for offer in handheld.app.canvas.offers if offer[0] == "tiles")
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            place = view.on_screen(x, y, w, h).center
            pygame.event.post(pygame.event.Event(kind, button=pygame.BUTTON_LEFT, pos=place))
        view.frame(600)
        assert type(handheld.app.screen).__name__ == "Setup" and not handheld.errors
        handheld.power_cycle()


def test_a_tap_within_one_frame_is_not_lost():
    handheld, view = open_window("picosystem")
    tap = [(kind, {"key": pygame.K_RETURN}) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    assert presses(handheld, view, *tap, *tap) == ["a", "a"]


def test_a_gamepad_works_and_losing_focus_lets_go():
    handheld, view = open_window("picosystem")
    stick = [(pygame.CONTROLLERAXISMOTION, {"axis": 0, "value": value}) for value in (-15000, -25000, -15000, -25000)]
    button = (pygame.CONTROLLERBUTTONDOWN, {"button": pygame.CONTROLLER_BUTTON_Y})
    assert presses(handheld, view, *stick, button) == ["left", "y"]
    presses(handheld, view, (pygame.WINDOWFOCUSLOST, {}))
    assert not handheld.machine.held


def test_the_window_shows_the_glass_and_the_led_and_sounds():
    handheld, view = open_window("pybadge", "app")
    handheld.device.set_brightness(100)
    handheld.device.led(True)
    handheld.wait(handheld.device.ready_speaker() - handheld.device.now())
    handheld.device.tone(440)
    view.frame(0)
    surface, case, picture = pygame.display.get_surface(), bezel_for(BOARDS["pybadge"]), handheld.picture()
    enlarged = picture.resize(view.on_screen(*case.screen).size, 0)
    assert pygame.image.tobytes(surface.subsurface(view.on_screen(*case.screen)), "RGB") == enlarged.tobytes()
    assert surface.get_at(view.on_screen(*case.led[:2]).topleft) == pygame.Color("#ffb52e")
    assert pygame.mixer.get_busy()


def test_closing_the_window_keeps_the_saves(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "default_nvm", lambda board: tmp_path / board)
    window.open_display()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    assert command.play("badger2040", None, None, False, None) == 0
    assert (tmp_path / "badger2040").stat().st_size == 4096


def test_with_no_display_it_points_to_headless(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    with pytest.raises(ValueError, match="no display.*--headless --script"):
        command.play("picosystem", None, None, False, None)
