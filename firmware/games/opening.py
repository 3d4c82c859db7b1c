"""Works out all that a game needs before its first screen, with code that the game then need not keep."""

from firmware.core.app import LESSON, App, Session
from firmware.core.stack import fetch
from firmware.games.game import Game, game_named
from firmware.saves.gamecode import SEEDS, encode
from firmware.saves.people import seated
from firmware.saves.profile import BOT, LEVELS
from firmware.saves.store import CHALLENGES


def read_session(game: Game, save: bytes) -> Session:
    """Every game's save starts with its kind, its seed, its flags and its seats."""
    seed = int.from_bytes(save[1:4], "little")
    if len(save) < 5 or save[0] not in game.kinds or seed >= SEEDS or (save[4] & LESSON and not game.lesson):
        raise ValueError("this is not a save of that game")
    lesson = game.lesson if save[4] & LESSON else None
    count = len(lesson[1]) if lesson else game.players(save[0])
    session = Session(save[0], seed, save[4], save[5 : 5 + count], save[5 + count :])
    people, seats = {session.seats[seat] for seat in session.people}, session.seats
    if len(seats) != count or max(seats) >= BOT + LEVELS or len(people) != len(session.people):
        raise ValueError("the saved seats make no sense")
    if (save[:4] + seats != bytes((game.kinds[0], 0, 0, 0)) + lesson[1]) if lesson else count == 1 and not people:
        raise ValueError("the saved lesson or solo game makes no sense")
    session.tag, session.records_at = tag_of(game, save), game.records_at
    return session


def tag_of(game: Game, save: bytes) -> int:
    """The section that a save belongs in."""
    if sum(save[4:5]) & LESSON and game.lesson_tag:
        return game.lesson_tag
    return game.solo_tag if save[0] in game.kinds and game.is_solo(save[0]) else game.tag


def open_game(app: App, name: str, save: bytes) -> bool:
    """Says whether it could. A new game's save has no moves."""
    game, store = game_named(name), app.profile.store
    app.playing = tag = ([tag for tag in game.tags() if store.get(tag) == save] + [tag_of(game, save)])[0]
    store.put(tag, save)
    try:
        session = read_session(game, save)
    except ValueError:
        return False
    if tag != session.tag:
        return False
    if tag != game.tag and not session.body:  # there is nothing to go on with yet
        store.put(tag, b"")
    session.game, session.rules = name, game.rules
    if session.flags & LESSON and game.lesson:
        route = game.lesson[0]
    else:
        route, session.code = game.first_screen if tag == game.tag else game.solo_screen, encode(save[0], session.seed)
        session.target = _target(app, session) if store.get(CHALLENGES) else ""
    session.players = seated(store, session.seats)
    app.canvas.places = fetch(game.layout)(app.canvas)
    app.switch(route, session)
    return True


def _target(app: App, session: Session) -> str:
    from firmware.saves.challenge import saved_terms, target_words

    terms = saved_terms(app.profile.store, session)
    return "" if terms is None else target_words(terms, len(session.seats) == 1)
