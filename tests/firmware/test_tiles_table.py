"""Nine Tiles as at a table: turning the card, hints, undo, the claim's progress and swapping with A held."""

import statistics

import pytest

from engine.rng import Rng
from engine.tiles.board import Board, shuffled_board
from engine.tiles.solver import solve
from engine.tiles.themes import draw_themes, rotations
from tools.dev.playtest import games
from tools.dev.playtest.games import TILES
from tools.dev.playtest.inspection import sprite_of, sprites
from tools.dev.tile_presses import fewest_presses

# Eight buttons, seven, a pad with two, six with no pad, four; and e-ink with five and four.
COLOUR = ["picosystem", "ugame22", "pico-lcd-1.14", "explorer2350", "pico-display"]
EVERY_SCHEME = [*COLOUR, "badger2040", "magtag"]


def card(player):
    return tuple(frame for family, frame in sprites(player) if family in ("symbol", "lone_symbol"))


def race(player, seats=("person", "Easy")):
    games.start(player, TILES, seats)
    player.wait_for(lambda: games.at_tiles(player))
    return player.screen


def solo(player, label):
    player.choose(TILES)
    player.choose_row("Play solo")
    player.choose_row(label)
    player.wait_for(lambda: games.at_tiles(player))
    return player.screen


def is_helped(screen):
    return bool(screen.session.flags & 1)


@pytest.mark.parametrize("board", EVERY_SCHEME)
def test_the_picture_says_how_to_turn_the_card_and_that_is_no_move(switch_on, board):
    player = switch_on(board)
    screen = race(player)
    upright, cells, focus = card(player), list(screen.board.cells), screen.focus
    assert "turn" in player.text.lower()
    for quarters in (1, 2, 3, 0):
        player.act("alt")
        assert card(player) == rotations(upright)[quarters]
    assert (screen.moves, screen.board.cells, screen.focus, screen.lifted) == (0, cells, focus, -1)
    games.win_card(player)
    assert screen.attempt.claimed and not is_helped(screen)


def test_both_of_two_cards_turn_and_a_tile_stays_picked_up(switch_on):
    player = switch_on()
    screen = race(player, ["person"] + ["Easy"] * 4)
    before = card(player)
    player.choose(2)
    player.act("alt")
    assert card(player) == rotations(before[:9])[1] + rotations(before[9:])[1] and screen.lifted == 2


def test_a_claim_that_is_thought_better_of_turns_nothing(switch_on):
    player = switch_on()
    screen = race(player)
    before = card(player)
    player.tap("y", 330)
    assert card(player) == before and screen.state.race.faults == [0, 0]


def test_on_a_magtag_a_slow_c_still_starts_or_ends_a_label(switch_on):
    player = switch_on("magtag")
    screen = race(player)
    before = card(player)
    player.tap("c", 700)
    player.tap("c", 1500)
    assert screen.lifted == 8 and card(player) == before


@pytest.mark.parametrize("seats", [("person", "Easy"), ["person"] + ["Easy"] * 4])
def test_following_hints_heads_for_the_side_that_is_shown(switch_on, seats):
    turned = 0
    for seed in range(6):
        player = switch_on("badger2040", seed)
        screen = race(player, seats)
        par, upright, meant = min(len(solve(screen.board, theme)) for theme in screen.themes), card(player), set()
        for _ in range(par):
            player.from_pause("Hint")
            meant.add(card(player)[9 * screen.meant :][:9])
            games.make(player, screen.marked)
        assert meant == {screen.board.shown()}
        turned += card(player) != upright
    assert turned >= 2


def test_a_hint_leaves_the_card_alone_if_the_players_side_is_as_near(switch_on):
    player = switch_on()
    screen = solo(player, "Practice")
    while True:
        lengths = [len(solve(screen.board, side, False)) for side in rotations(card(player))]
        if lengths.count(min(lengths)) > 1:
            break
        player.from_pause("Skip this card")
    for length in lengths:
        before = card(player)
        if length == min(lengths):
            player.from_pause("Hint")
            assert card(player) == before and screen.marked
        player.act("alt")
        assert not screen.marked, "marks are for the side that they were given for"


def test_the_solution_shows_the_side_that_it_makes(switch_on):
    player, turned = switch_on(), 0
    solo(player, "Puzzles")
    for _ in range(5):
        upright = card(player)
        games.win_card(player)
        player.act("alt")
        shown = card(player)
        player.wait(15_000)
        assert player.screen.board.shown() == shown
        turned += shown != upright
        player.act("back")
        player.act("ok")
    assert turned


@pytest.mark.parametrize("board", ["picosystem", "pico-display", "magtag"])
def test_alone_an_undo_takes_the_move_off_the_count_and_is_help(switch_on, board):
    player = switch_on(board)
    screen = solo(player, "Puzzles")
    first = list(screen.board.cells)
    games.make(player, (0,))
    games.make(player, (0, 5))
    assert not is_helped(screen)
    for moves in (1, 0):
        player.from_pause("Undo")
        assert screen.moves == moves and is_helped(screen)
    player.from_pause("Undo")
    assert screen.board.cells == first and "No move to undo" in player.text


def test_in_a_race_by_moves_an_undone_move_still_counts(switch_on):
    player = switch_on("badger2040")
    screen = race(player)
    first = list(screen.board.cells)
    games.make(player, (3, 4))
    player.from_pause("Undo")
    assert (screen.board.cells, screen.moves, is_helped(screen)) == (first, 1, False)
    games.play_tiles(player, until="Lobby")
    assert " +1 " in player.text


def test_there_is_no_undo_against_the_clock(switch_on):
    for start in (race, lambda player: solo(player, "Time attack")):
        player = switch_on()
        start(player)
        games.make(player, (0,))
        player.act("menu")
        assert "Hint" in player.text and "Undo" not in player.text


def filled(player):
    """How much of the header's top row has changed colour."""
    picture = player.handheld.picture().convert("RGB")
    row = [picture.getpixel((x, 0)) for x in range(picture.width)]
    return sum(red > blue + 100 for red, _, blue in row) / len(row)


@pytest.mark.parametrize("board", COLOUR)
def test_a_claims_progress_fills_the_header_and_the_claim_takes_no_longer(switch_on, board):
    player = switch_on(board)
    screen = race(player)
    games.solve(player)
    player.handheld.down(player.app.controls.buttons["hold"])
    shares = []
    for _ in range(19):
        player.wait(20)
        shares.append(round(filled(player), 1))
    assert shares == sorted(shares) and sorted(set(shares)) == [0, 0.2, 0.4, 0.6, 0.8]
    assert shares[14] == 0.8, "nothing is painted in the last 100 ms, when a linked table is hushed"
    player.wait(40)
    assert screen.state.race.won == [1, 0] and not filled(player)


def test_on_e_ink_the_led_is_lit_until_the_claim_counts(switch_on):
    player = switch_on("badger2040")
    screen = race(player)
    games.solve(player)
    player.settle()
    player.handheld.down("down")
    player.handheld.wait(900)
    assert player.handheld.led and not screen.attempt.claimed
    player.handheld.wait(250)
    assert screen.attempt.claimed
    player.settle()
    assert not player.handheld.led


def test_on_e_ink_a_named_tile_is_followed_by_what_to_do_next(switch_on):
    player = switch_on("magtag")
    race(player)
    player.choose(2)
    assert "swap" in player.text and "The same one" in player.text and "two letters" not in player.text


def test_letting_go_empties_the_header(switch_on):
    player = switch_on()
    race(player)
    player.tap("y", 300)
    assert not filled(player)


def test_the_cursor_is_dark_with_a_light_line_between_it_and_every_tile(switch_on):
    player, seen = switch_on("pybadge"), set()
    screen = solo(player, "Practice")
    for cell in list(range(9)) * 2:
        games.make(player, (cell,))
        player.wait(100)
        _, x, y, _, height, _, _ = player.app.canvas.offers[cell]
        picture, stroke = player.handheld.picture().convert("L"), player.app.canvas.stroke
        assert picture.getpixel((x, y + height // 2)) < 50 and picture.getpixel((x + stroke, y + height // 2)) > 220
        seen.add(screen.board.cells[cell][0])
    assert len(seen) == 6


@pytest.mark.parametrize("board", COLOUR)
def test_holding_a_pushing_and_letting_go_swaps(switch_on, board):
    player = switch_on(board)
    screen = race(player)
    for start, end in ((4, 5), (0, 8), (7, 1)):
        expected = Board(screen.board.cells)
        expected.swap(start, end)
        player.drag(start, end)
        assert screen.board.cells == expected.cells and screen.lifted < 0
    assert screen.moves == 3


@pytest.mark.parametrize("board", ["picosystem", "pico-lcd-1.14"])
@pytest.mark.parametrize(
    ("keys", "swaps"),
    [
        ("+a 30 +right 30 -a 40 -right", False),  # a quick roll
        ("+a 250 +right 100 -a 40 -right", False),  # a slow one
        ("+a 20 +right 40 -right 20 -a", False),  # a brush
        ("+a 300 -a 20 +right 60 -right", False),
        ("+a 60 +right 60 -right 20 -a", True),
        ("+a 60 +right 200 -a 20 -right", True),  # A is let go first, but only once the cursor has been seen to move
    ],
)
def test_a_thumb_that_rolls_off_a_has_only_picked_the_tile_up(switch_on, board, keys, swaps):
    player = switch_on(board)
    screen = race(player)
    for key in [*keys.split(), "40"]:
        {"+": player.handheld.down, "-": player.handheld.up}[key[0]](key[1:]) if key[0] in "+-" else player.wait(
            int(key)
        )
    assert (screen.moves, screen.lifted, screen.focus) == ((1, -1, 5) if swaps else (0, 4, 5))


def test_pushing_back_to_the_start_puts_the_tile_back(switch_on):
    player = switch_on()
    screen = race(player)
    player.handheld.down("a")
    player.wait(60)
    player.tap("left")
    player.tap("right")
    player.handheld.up("a")
    player.wait(40)
    assert (screen.moves, screen.lifted) == (0, -1)


def presses_for(player, steps, swap):
    before = len(player.presses)
    for step in steps:
        swap(*step) if len(step) == 2 else games.make(player, step)
    return len(player.presses) - before


def test_holding_a_saves_a_press_in_each_swap(switch_on):
    players, saved = [switch_on(), switch_on()], []
    for player in players:
        solo(player, "Puzzles")
    for _ in range(5):
        steps = games.solution(players[0])
        saved.append(
            presses_for(players[0], steps, players[0].choose) - presses_for(players[1], steps, players[1].drag)
        )
        assert saved[-1] == sum(len(step) == 2 for step in steps)
        for player in players:
            player.act("hold")
            assert "Par: the fewest" in player.text
            player.act("ok")
    assert statistics.median(saved) >= 3


@pytest.mark.parametrize("drags", [False, True])
def test_the_measured_presses_are_those_that_the_buttons_take(switch_on, drags):
    player = switch_on()
    screen = solo(player, "Puzzles")
    for _ in range(3):
        count, steps = fewest_presses(Board(screen.board.cells), screen.themes[0], drags, screen.focus)
        assert presses_for(player, steps, player.drag if drags else player.choose) == count
        player.act("hold")
        assert "Par: the fewest" in player.text
        player.act("ok")


def test_the_solver_can_keep_to_one_side():
    rng = Rng(14)
    for theme in draw_themes(rng):
        board, lengths = shuffled_board(rng), []
        for side in rotations(theme):
            solved, steps = Board(board.cells), solve(board, side, any_side=False)
            for step in steps:
                solved.make(step)
            assert solved.shown() == side
            lengths.append(len(steps))
        assert min(lengths) == len(solve(board, theme))


@pytest.mark.parametrize("board", ["badger2040", "magtag"])
def test_on_e_ink_each_tile_wears_the_presses_that_choose_it(switch_on, board):
    player = switch_on(board)
    race(player)
    art = player.app.canvas.art
    placed = [(*sprite_of(art, item[5]), item) for item in player.items if item[4] == 2]
    tiles = [item for family, _, item in placed if family == "tile"]
    for (top, _, left, right, _, _), code in zip(tiles, player.app.controls.codes):
        worn = [
            frame for family, frame, at in placed if family == "key" and at[0] < top < at[1] and left < at[3] < right
        ]
        assert tuple("abc"[frame] for frame in worn) == code


@pytest.mark.parametrize("count", [2, 8])
def test_on_e_ink_the_opponents_are_shown_with_a_caption_too(switch_on, count):
    player = switch_on("magtag")
    screen = race(player, ["person"] + ["Easy"] * (count - 1))
    cats = [("face", cat) for _, cat in screen.session.players[1:]]
    assert [sprite for sprite in sprites(player) if sprite[0] == "face"] == cats and "Par " in player.text
    player.from_pause("Hint")
    assert [sprite for sprite in sprites(player) if sprite[0] == "face"] == cats and "marked" in player.text
