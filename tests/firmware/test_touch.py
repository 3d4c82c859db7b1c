"""Touch, as the window's mouse gives it. Every place comes from what the screen offers."""

import pytest

from tools.boards import BOARDS
from tools.build import drive_files
from tools.build.contents import program
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.player import Player
from tools.dev.playtest.tour import Tour
from tools.sim.mouse import Mouse

KINDS = ["picosystem", "pico-display", "magtag"]  # a pad, four buttons, and e-ink
ABOUT_BUTTONS = ("ButtonTest", "Picture")


def middle(x, y, w, h):
    return x + w // 2, y + h // 2


class Toucher(Player):
    """Presses no button but by its badge in the picture."""

    def __init__(self, handheld):
        super().__init__(handheld)
        self.mouse = Mouse(handheld)

    def place(self, value):
        return next(middle(*offer[1:5]) for offer in self.app.canvas.offers if offer[0] == value)

    def stroke(self, *places, hold_ms=40):
        button = self.mouse.press(*places[0])
        if button:
            return self.handheld.tap(button, hold_ms)
        for place in places:
            self.mouse.slide(*place)
            self.handheld.wait(hold_ms)
        self.mouse.release(*places[-1])
        self.handheld.wait(40)
        self.wait_for(lambda: not self.app.controls.is_waiting(), 20)

    def tap(self, button, hold_ms=40):
        if self.handheld.asleep or self.name in ABOUT_BUTTONS:
            return super().tap(button, hold_ms)
        labels = dict(self.app.controls.labels())
        if button in self.app.directions and button not in labels:  # to say that the player is ready
            return self.stroke((1, 1))
        assert button in labels, f"{self.name} shows no {button} to touch: {self.text}"
        self.stroke(middle(*labels[button]), hold_ms=hold_ms)

    def go_to(self, value):
        self._be_calm()
        self.stroke(self.place(value), (-20, -20))

    def choose(self, *values):
        for value in values:
            self._be_calm()
            self.stroke(self.place(value))
            self.look()

    def make(self, step):
        self._be_calm()
        if len(step) == 2:
            self.stroke(*map(self.place, step))
        else:
            self.choose(step[0], step[0])


@pytest.fixture
def toucher(switch_on):
    return lambda board="picosystem": Toucher(switch_on(board).handheld)


def at_a_race(player, seats=("person", "Easy")):
    games.start(player, TILES, seats)
    player.wait_for(lambda: games.at_tiles(player))
    player.look()
    return player.screen


def at_a_choice(player):
    games.start(player, LIVES)
    player.wait_for(lambda: player.name == "Table" and player.choices, 20)
    return player.screen.state.match


@pytest.mark.slow_for_each_board("picosystem")
@pytest.mark.parametrize("board", [*KINDS, "pybadge", "badger2040w"])
def test_the_whole_tour_can_be_walked_by_touch(switch_on, board):
    def each_choice_is_under_its_middle(name, player):
        stops.append(name)
        for offer in () if player.handheld.asleep else player.app.canvas.offers:
            assert player.mouse._touch._offer_at(*middle(*offer[1:5]))[0] == offer[0], name

    stops = []
    tour = Tour(switch_on(board).handheld, each_choice_is_under_its_middle)
    tour.player = Toucher(tour.player.handheld)
    tour.walk()
    assert len(stops) > 100


@pytest.mark.parametrize("board", KINDS)
def test_drags_and_double_taps_win_a_card_and_the_claim_is_held(toucher, board):
    player = toucher(board)
    screen = at_a_race(player)
    steps = games.solution(player)
    assert {len(step) for step in steps} == {1, 2}
    for step in steps:
        player.make(step)
    assert screen.board.matches(screen.themes[0]) and screen.moves == len(steps)
    player.look()
    player.act("hold")
    assert screen.attempt.theme == screen.dealt[0]


@pytest.mark.parametrize("board", KINDS)
def test_taps_play_a_round_of_9_lives(toucher, board):
    player = toucher(board)
    match = at_a_choice(player)
    while player.name == "Table":
        player.look()
        if player.choices:
            before, wanted = len(match.moves), player.choices[-1]
            player.choose(wanted)
            assert match.moves[before] == wanted
        else:
            player.wait(700)
            player.stroke((1, 1))
    assert player.name == "Summary"


def test_two_taps_swap_and_a_drag_that_ends_nowhere_or_is_cancelled_does_nothing(toucher):
    player = toucher()
    screen = at_a_race(player)
    cells = list(screen.board.cells)
    player.stroke(player.place(0), player.place(1), (-20, -20))
    player.stroke(player.place(0), player.place(1), player.place(0))
    player.mouse.press(*player.place(0))
    player.mouse.slide(*player.place(1))
    player.wait(40)
    assert (screen.lifted, screen.focus) == (0, 1)
    player.mouse.cancel()
    player.wait(40)
    assert (list(screen.board.cells), screen.lifted, screen.moves) == (cells, -1, 0)
    player.choose(0, 8)
    assert list(screen.board.cells) == [cells[8], *cells[1:8], cells[0]]


def test_a_finger_slides_along_a_menu_and_chooses_where_it_lifts(toucher):
    player = toucher()
    player.stroke(player.place(LIVES), (-20, -20))
    assert player.name == "Home"
    player.stroke(player.place(LIVES), player.place(TILES))
    assert player.name == "Setup" and "Nine Tiles" in player.text


def test_a_thumb_that_is_still_tapping_makes_no_move(toucher):
    player = toucher()
    match = at_a_choice(player)
    moves, place = len(match.moves), player.place(player.choices[0])
    for _ in range(8):
        player.stroke(place)
        player.wait(150)
    assert len(match.moves) == moves
    player.wait(600)
    player.stroke(place)
    assert len(match.moves) > moves


def test_on_e_ink_nothing_unseen_is_chosen(toucher):
    player = toucher("magtag")
    player.stroke(player.place(LIVES))
    assert player.name == "Setup" and player.app.asking != player.app.seen
    start = player.place("start")
    player.stroke(start)
    player.mouse.press(*start)  # and stays down until the picture has come
    player.settle()
    player.mouse.release(*start)
    player.wait(100)
    assert player.name == "Setup"
    player.stroke(start)
    assert player.name != "Setup"


def test_a_stray_touch_does_not_lift_the_cover(toucher):
    player = toucher()
    games.start(player, LIVES, ("person", "person", "person"))
    player.wait(3000)
    stage = player.screen.stage
    player.stroke(middle(0, 0, *player.handheld.board.size))
    assert player.screen.stage == stage and not player.choices
    player.act("ok")
    assert player.choices


def test_a_swipe_turns_the_page(toucher):
    player = toucher()
    at_a_choice(player)
    player.from_pause("Rules")
    left, right = (20, 100), (200, 100)
    for way, page in (((right, left), 1), ((right, left), 2), ((left, right), 1)):
        player.stroke(*way)
        assert player.screen.at == page


@pytest.mark.slow_for_each_board
@pytest.mark.parametrize("board", BOARDS)
def test_every_action_of_a_race_has_a_badge_to_touch(toucher, board):
    player = toucher(board)
    at_a_race(player, ())
    buttons = player.app.controls.buttons
    for role in {"hold", "menu"} & set(player.actions):
        assert (
            player.mouse._touch.button_at(*middle(*dict(player.app.controls.labels())[buttons[role]])) == buttons[role]
        )


def test_no_board_carries_it():
    assert "firmware.ui.pad" in program().flat_names and "firmware.ui.touch" not in program().flat_names
    assert not [name for name in drive_files("picosystem") if "touch" in name]
