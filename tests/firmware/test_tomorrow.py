"""What carries over from one evening to the next: each person's records, challenges, and solo games."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.lives import Match
from firmware.core.app import Session
from firmware.saves import gamecode
from firmware.saves import store as tags
from firmware.saves.challenge import MOST_TERMS, decode_any, encode_challenge
from firmware.saves.people import save_people
from firmware.saves.records import Records, mark_of, records_at
from firmware.saves.store import Store
from tools.dev import gallery
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.household import fill_records
from tools.dev.playtest.inspection import layout_faults
from tools.dev.playtest.player import Player
from tools.flash_chips import Chip

CHIPS = ["picosystem", "pybadge", "magtag"]
SAMPLE = Path(__file__).with_name("format-1.nvm")
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def solo(player, mode, who=None):
    player.choose(TILES)
    player.choose_row("Play solo")
    if who:
        player.set_row("Who", who)
    player.choose_row(mode)
    if player.name == "Confirm":
        player.choose("yes")
    player.wait_for(lambda: games.at_tiles(player))


def pages(player, whose=None):
    """All of someone's records, from the home screen and back."""
    player.open("RECORDS")
    if whose:
        player.choose_row(whose)
    texts = []
    while player.text not in texts:
        assert layout_faults(player) == []
        texts.append(player.text)
        player.act("ok")
    while player.name != "Home":
        player.act("back")
    return " ".join(texts)


def race_won_by(player, seat):
    games.play_tiles(player, lambda p: games.win_card(p) if p.screen.attempt.seat == seat else games.give_up(p))


def switch_off_and_on(player):
    player.wait(700)
    player.handheld.power_cycle()
    player.look()


def test_each_person_has_their_own_records_and_the_family_has_a_leader(switch_on):
    player = switch_on()
    games.start(player, TILES, ("person", "person"))
    for winner, news in ((1, "P2 leads P1 1-0"), (0, "P2 and P1: 1-1"), (1, "P2 leads P1 2-1"), (1, "leads P1 3-1")):
        race_won_by(player, winner)
        assert news in player.text
        player.act("ok")
    switch_off_and_on(player)
    player.open("RECORDS")
    assert [row[1:3] for row in player.rows] == [("P2", "3"), ("P1", "1")]
    player.act("back")
    second, first = pages(player, "P2"), pages(player, "P1")
    assert "Games won 3 of 4 Rating - Streak 2 now, best 2 Ladder steps 0 v P1 leads 3-1" in second
    assert "Games won 1 of 4 Rating - Streak 0 now, best 1 Ladder steps 0 v P2 trails 1-3" in first
    assert "Cards at par 12/12" in second and "Cards at par 4/4" in first

    player.open("RECORDS")
    player.choose_row("P1")
    player.act("alt")
    player.choose("yes")
    player.act("back")
    player.act("back")
    assert "Games won 3 of 4" in pages(player) and "v P1" not in pages(player)


def test_wins_against_bots_make_a_streak_that_help_cannot_lengthen(switch_on):
    player = switch_on()
    games.start(player, TILES, ("person", "Easy"))
    for _ in range(2):
        games.play_tiles(player)
        news = player.text
        player.act("ok")
    assert "2 wins in a row!" in news
    player.wait_for(lambda: games.at_tiles(player))
    player.from_pause("Hint")
    games.play_tiles(player)
    assert "in a row" not in player.text and "alt" not in player.actions
    player.act("back")
    assert "Games won 3 of 3 Rating level 5.5 Streak 2 now, best 2" in pages(player)


def test_a_released_handhelds_records_stay_as_they_were_beside_the_new_ones(switch_on):
    player = switch_on(nvm=SAMPLE.read_bytes())
    earlier, section = pages(player), player.app.profile.store.get(tags.RECORDS)
    solo(player, "Puzzles", "P2")
    games.win_card(player)
    switch_off_and_on(player)
    assert "Par puzzles 1/1" in pages(player, "P2")
    assert pages(player, "Earlier") == earlier and player.app.profile.store.get(tags.RECORDS) == section


@pytest.mark.parametrize("game", [LIVES, TILES])
def test_a_code_counts_once_for_each_person(switch_on, game):
    player, play = switch_on(), games.play_lives if game == LIVES else games.play_tiles
    games.start(player, game)
    code = player.screen.session.code
    player.from_pause("Save and quit")

    def play_the_code():
        player.open("CODE")
        player.type(code)
        if player.name == "Confirm":
            player.choose("yes")
        play(player)
        text = player.text
        player.act("back")
        return text

    assert "ot counted" not in play_the_code()
    once = pages(player)
    assert " of 1 " in once
    switch_off_and_on(player)
    assert "ot counted" in play_the_code() and pages(player) == once
    player.choose(game)
    player.choose_row("Seats")
    player.choose(0)
    player.set_row("Who", "P2")
    for _ in range(3):
        player.act("back")
    assert "ot counted" not in play_the_code() and " of 1 " in pages(player, "P2")


def test_at_least_the_last_48_games_are_remembered():
    profile = SimpleNamespace(store=Store(Chip("rp2"), "rp2"))
    sessions = [Session(0, seed, 0, b"\0\x08\x08") for seed in range(200)]
    for count, session in enumerate(sessions, 1):
        records_at(profile, session, 0).tally(0, 1)
        seen = profile.store.get(tags.SEEN)
        assert len(seen) <= 128 and all(mark_of(each, 0) in seen for each in sessions[:count][-48:])


@seeded
@given(st.dictionaries(st.tuples(st.integers(0, 1), st.integers(0, 47)), st.integers(1, 0xFFFE), max_size=20))
def test_every_number_has_a_place_of_its_own(times):
    store = Store(Chip("rp2"), "rp2")
    for first in (0, 8, 24):
        for part in range(10):
            Records(store, 0).rivalry(first, part, 128 * (first + part))
    for (helped, index), tenths in times.items():
        Records(store, helped).time(index, 100 * tenths)
    read = {(helped, index): Records(store, helped).get(index) for helped in (0, 1) for index in range(48)}
    assert {key: value for key, value in read.items() if value} == times
    assert all(Records(store, 1).rivalry(at, part) == 128 * (at + part) for at in (0, 8, 24) for part in range(10))


@seeded
@given(st.integers(0, 15), st.integers(0, gamecode.SEEDS - 1), st.integers(0, MOST_TERMS), st.data())
def test_a_challenge_starts_with_its_code_and_catches_a_slip(kind, seed, terms, data):
    code = encode_challenge(kind, seed, terms)
    assert decode_any(f" {code[:7].lower()}-{code[7:]}\n") == (kind, seed, terms)
    assert decode_any(code[:7]) == (kind, seed, None) and code[:7] == gamecode.encode(kind, seed)
    at, letter = data.draw(st.integers(0, 10)), data.draw(st.sampled_from(gamecode.ALPHABET))
    for slip in (code[:at] + letter + code[at + 1 :], code[:at] + code[at + 1] + code[at] + code[at + 2 :], code[:-1]):
        if slip != code:
            with pytest.raises(ValueError):
                decode_any(slip)


def test_a_challenges_letters_never_change():
    assert encode_challenge(2, 12345, 33_000) == "TXKZIBRVISCN"


def take(player, code):
    player.open("CODE")
    player.type(code)
    asked = player.text
    assert layout_faults(player) == []
    player.choose_row("Start")
    player.look()
    return asked


def challenge_given(player):
    player.act("alt")
    assert layout_faults(player) == []
    return next(item[5] for item in player.items if isinstance(item[5], str) and item[5].isupper())


@pytest.mark.parametrize("board", ["pybadge", "magtag"])
def test_a_challenge_gives_the_same_table_and_the_score_to_beat(switch_on, board):
    giver, friend = switch_on(seed=4), switch_on(board, seed=9)
    games.start(giver, LIVES, ("Hard", "Hard", "person", "Hard"))
    state = giver.screen.state
    games.play_lives(giver, until="Summary")
    while not state.places():
        games.lives_step(giver)
    session, moves, scores = state.session, bytes(state.match.moves), state.match.scores
    games.play_lives(giver)
    target = f"{scores[2]}-{max(scores[:2] + scores[3:])}"
    asked = take(friend, challenge_given(giver).replace(" ", ""))
    assert target in asked and "level 9 bots" in asked and target in giver.text
    friend.act("menu")
    assert "To beat: " + target in friend.text and layout_faults(friend) == []
    switch_off_and_on(friend)
    friend.choose(tags.LIVES)
    replayed = iter(move for move, seat in zip(moves, movers(session, moves)) if seat == 2)
    match = friend.screen.state.match
    while match.to_move is not None:
        if match.to_move == 2 and friend.choices:
            games.lives_step(friend, lambda _: next(replayed))
        else:
            games.lives_step(friend)
    assert bytes(match.moves) == moves
    games.play_lives(friend)
    assert "atched " + target in friend.text
    friend.act("ok")
    assert friend.screen.session.target == target


def movers(session, moves):
    match = Match(len(session.seats), session.seed)
    for move in moves:
        yield match.to_move
        match.apply(move)


def test_a_races_challenge_brings_its_house_rules_and_no_handicap(switch_on):
    giver, friend = switch_on("badger2040"), switch_on()
    games.start(giver, TILES, ("person", "Normal", "Normal"))
    themes = giver.screen.round.themes
    games.play_tiles(giver)
    code = challenge_given(giver).replace(" ", "")
    friend.app.profile.change((21, 7, 0), 3)
    take(friend, code)
    state = friend.screen.state
    assert (state.by_moves, list(state.handicaps), friend.screen.round.themes) == (True, [0, 0, 0], themes)
    assert state.session.seats == b"\0\x09\x09"
    games.play_tiles(friend, games.claim_wrongly)
    assert "To beat: 4-" in friend.text


def test_a_time_attack_is_a_challenge_with_a_time(switch_on):
    giver, friend = switch_on(), switch_on("pybadge", seed=5)
    solo(giver, "Time attack")
    first = giver.screen.themes
    giver.wait(20_000)
    for _ in range(10):
        games.win_card(giver)
    time = giver.screen.title.split(" in ")[1]
    assert time in take(friend, challenge_given(giver).replace(" ", ""))
    assert friend.screen.themes == first and "beat " + time in friend.text
    for dawdle, verdict in ((40_000, "To beat: "), (0, "You beat ")):
        friend.wait(dawdle)
        for _ in range(10):
            games.win_card(friend)
        assert verdict + time in friend.text and layout_faults(friend) == []
        friend.act("ok")


@pytest.mark.parametrize(("kind", "terms"), [(0, 10 * 8192), (0, 3 * 1024), (11, 5), (15, 0)])
def test_a_challenge_that_this_version_cannot_set_says_so(switch_on, kind, terms):
    player = switch_on()
    player.open("CODE")
    player.type(encode_challenge(kind, 1, terms))
    assert "needs a newer Nine" in player.text


def position(player):
    screen = player.screen
    return screen.number, screen.themes, screen.board.cells[:], screen.moves, screen.par, screen.session.code


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize("mode", ["Practice", "Puzzles", "Time attack"])
def test_a_solo_game_goes_on_where_it_was(switch_on, board, mode):
    player = switch_on(board)
    solo(player, mode)
    games.win_card(player)
    if not games.at_tiles(player):
        player.act("ok")
    games.make(player, (0, 4))
    before, clock = position(player), player.screen.elapsed(player.app.time)
    player.from_pause("Save and quit")
    switch_off_and_on(player)
    player.choose(tags.TILES)
    assert position(player) == before and before[0] == 2
    assert mode != "Time attack" or 0 < clock <= player.screen.banked < clock + 3000


def test_puzzles_past_the_first_pile_are_the_same_with_or_without_a_break(switch_on):
    players = switch_on(), switch_on()
    for player, breaks in zip(players, ((), (29, 30, 31, 60))):
        solo(player, "Puzzles")
        for number in range(1, 63):
            if number in breaks:
                player.from_pause("Save and quit")
                player.choose(tags.TILES)
            player.from_pause("Skip this card")
    assert position(players[0]) == position(players[1])


def test_a_solved_card_is_not_dealt_again_after_the_switch(switch_on):
    player = switch_on("pybadge")
    solo(player, "Puzzles")
    games.win_card(player)
    switch_off_and_on(player)
    player.choose(tags.TILES)
    assert "Puzzle 2" in player.text


def test_a_race_and_a_solo_game_are_both_kept(switch_on):
    player = switch_on()
    games.start(player, TILES)
    games.play_tiles(player, until="Lobby")
    player.from_pause("Save and quit")
    solo(player, "Practice")
    games.make(player, (0,))
    player.from_pause("Save and quit")
    for row, screen in (("The solo game", "Solo"), ("The game", "Lobby")):
        player.choose(tags.TILES)
        player.choose_row(row)
        assert player.name == screen
        player.from_pause("Save and quit")


def test_a_damaged_solo_game_opens_or_is_set_aside(switch_on):
    player = switch_on()
    solo(player, "Puzzles")
    games.make(player, (0,))
    player.from_pause("Save and quit")
    save, outcomes = player.app.profile.store.get(tags.TILES_SOLO), set()
    damaged = [save[:at] + bytes((byte,)) + save[at + 1 :] for at in range(len(save)) for byte in (0, 255)]
    for each in [*damaged, save[:3], save[:12], save[:-1], save + b"\0"]:
        player.app.profile.store.put(tags.TILES_SOLO, each)
        player.app.redraw()
        player.wait(50)
        player.choose(tags.TILES)
        outcomes.add(player.name)
        if player.name == "Solo":
            player.from_pause("Save and quit")
        else:
            assert "could not be opened" in player.text and player.app.profile.store.get(tags.SET_ASIDE) == each
    assert outcomes == {"Solo", "Home"}


@pytest.mark.parametrize(
    ("layout", "size"), [*((name, None) for name in gallery.LAYOUTS), ("ink", (250, 122)), ("large", (135, 240))]
)
def test_a_whole_familys_longest_records_and_a_challenge_fit(layout, size):
    player = Player(gallery.handheld_for(layout, size))
    store = player.app.profile.store
    save_people(store, [("Wmmmmm", cat) for cat in range(8)])
    fill_records(store, 999)
    store.put(tags.RECORDS, bytes(range(96)))
    player.watch = lambda player: layout_faults(player) == [] or pytest.fail(f"{layout_faults(player)} {player.text}")
    assert pages(player, "Wmmmmm").count("v Wmmmmm") == 14
    take(player, encode_challenge(13, 1, MOST_TERMS))
    player.wait_for(lambda: games.at_tiles(player))
    player.act("menu")
    assert "27984.0 s" in player.text
    player.handheld.close()
