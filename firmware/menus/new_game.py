"""Begins a game of any kind, asking first if that would replace an unfinished one."""

from engine.rng import Rng
from firmware.core.app import LESSON, PLAYED_BEFORE, App, Session
from firmware.games.game import Game, all_games, game_named
from firmware.saves.gamecode import SEEDS
from firmware.saves.profile import BOT, LINK_PERSON, MATCHED
from firmware.saves.store import CHALLENGES, LINKED, LINKED_LEFT, SEEN, SET_ASIDE
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Text

if TYPE_CHECKING:
    from firmware.menus.confirm import Confirm
    from firmware.menus.launch import Loading
else:
    Confirm = "firmware.menus.confirm.Confirm"
    Loading = "firmware.menus.launch.Loading"


def begin(app: App, name: str, kind: int, seed: int | None = None, terms: int | None = None) -> None:
    """With the seats and house rules from set-up, or from the terms of a challenge."""
    game, store, is_typed = game_named(name), app.profile.store, seed is not None
    if seed is None:
        rng = Rng(app.seed)
        app.seed, seed = rng.next_seed(), rng.next_seed() % SEEDS
    is_solo, (seats, flags, body) = game.is_solo(kind), _table(app, game, kind, terms)
    session = Session(kind, seed, flags, seats)
    if is_typed:
        from firmware.saves.records import mark_of

        session.flags |= PLAYED_BEFORE * any([mark_of(session, seats[at]) in store.get(SEEN) for at in session.people])
    save = session.pack(body)

    def start() -> None:
        if terms is not None or store.get(CHALLENGES):
            from firmware.saves.challenge import save_terms

            save_terms(store, save, terms, [each for each in game.kinds if game.is_solo(each) == is_solo])
        app.switch(Loading, name, save)

    if not store.get(game.solo_tag if is_solo else game.tag):
        return start()
    question = words.UNFINISHED_SOLO if is_solo else say(words.UNFINISHED_GAME, say(game.title))
    app.open(Confirm, words.NEW_GAME, question, words.KEEP_OLD_GAME, words.START_NEW_GAME, start)


def begin_again(app: App, session: Session) -> None:
    """A challenge is tried again, and any other game is dealt anew."""
    terms = None
    if session.target:
        from firmware.saves.challenge import saved_terms

        terms = saved_terms(app.profile.store, session)
    begin(app, session.game, session.kind, session.seed if session.target else None, terms)


def _table(app: App, game: Game, kind: int, terms: int | None) -> tuple[bytes, int, bytes]:
    """The seats, the flags, and the game's own part of the save."""
    person = app.profile.get(LINK_PERSON)
    if game.is_solo(kind):
        return bytes((person,)), 0, b""
    seats = game.seats(app.profile, game.players(kind))
    if max(seats) == MATCHED:
        from firmware.menus.levels import matched

        seats = matched(app.profile, game.records_at, seats)
    flags, body = game.house_rules(app, seats)
    if terms is None:
        return (seats,) + game.seat_options(app, seats, flags, body)
    from firmware.saves.challenge import table_of

    level, own, flags, _ = table_of(terms)
    return bytes([person if seat == own else BOT + level for seat in range(len(seats))]), flags, bytes(len(body))


def begin_lesson(app: App, game: Game) -> None:
    assert game.lesson
    saved, new = app.profile.store.get(game.lesson_tag), Session(game.kinds[0], 0, LESSON, game.lesson[1]).pack(b"")
    go_on, start = (lambda: app.switch(Loading, game.name, saved)), lambda: app.switch(Loading, game.name, new)
    if not saved:
        return start()
    app.open(Confirm, words.LEARN, words.UNFINISHED_LESSON, words.GO_ON, words.FROM_THE_START, start, go_on)


def retry(app: App) -> Text:
    """Opens the game that was set aside. Returns why not, if it cannot."""
    from firmware.games.opening import tag_of

    store = app.profile.store
    save = store.get(SET_ASIDE)
    if save[0] >= LINKED_LEFT and not store.get(LINKED):
        store.put(SET_ASIDE, b"")
        store.put(LINKED, bytes((LINKED_LEFT,)) + save[1:])
        return words.FIND_IT_IN_LINK
    for game in all_games():
        if save[0] in game.kinds:
            if store.get(tag_of(game, save)):
                return words.FINISH_FIRST
            store.put(SET_ASIDE, b"")
            app.switch(Loading, game.name, save)
            return ""
    return words.SAVE_NOT_OPENED
