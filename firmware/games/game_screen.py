"""What every game in progress shares: opening the save, saving, the pause menu, records and the results."""

from firmware.core.app import HELPED, LESSON, PLAYED_BEFORE, Session
from firmware.core.screen import BadSave, Screen
from firmware.core.stack import fetch
from firmware.games.sources import Bot, Source
from firmware.saves.profile import BOT, BREAK, LEVEL_OF, MOVE
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Any, Callable, Iterator, Row, T, Text

if TYPE_CHECKING:
    from firmware.menus.pause import Pause
    from firmware.menus.results import Results
    from firmware.saves.records import Records
else:
    Pause = "firmware.menus.pause.Pause"
    Results = "firmware.menus.results.Results"


class State:
    """A game in progress, made from the session's save. One that makes no sense raises ValueError."""

    first_body = b""  # its own part of the save, before the first move

    def __init__(self, session: Session) -> None:
        self.session = session
        self.sources = [Source() if who < BOT else Bot(self.think, LEVEL_OF[who - BOT]) for who in session.seats]

    def think(self, seat: int, level: int) -> Iterator[Any]: ...  # a bot's move, as a source gives it
    def pack(self) -> bytes: ...
    def places(self) -> list[int] | None: ...  # by seat, from 1. None until the game is over
    def scores(self) -> list[Text]: ...
    def record(self, records: "Records", seat: int) -> None: ...  # what a finished game counts for, besides who won


class GameScreen(Screen):
    is_menu = survives_restart = _is_warned = False
    state: State

    def __init__(self, session: Session) -> None:
        self.session = session
        if self.app.device.has_spare_heap and not session.link:  # so that it opens at once. A link needs the heap
            fetch(Pause)  # type: ignore[arg-type]

    def restore(self, kind: Callable[[Session], T]) -> T:
        try:
            return kind(self.session)
        except ValueError:
            raise BadSave from None

    def keep(self, moment: int | None = BREAK) -> None:
        """Puts the game in its save, or in the records once it is over. The chip is written if it can afford to be."""
        profile, session, places = self.app.profile, self.session, self.state.places()
        if session.link:
            return session.link.keep(self.state, moment)
        if session.flags & LESSON or not profile.store.get(session.tag):
            return
        if places:
            self.record(self.state, places)
        profile.store.put(session.tag, b"" if places else session.pack(self.state.pack()))
        if moment is not None:
            profile.save(moment)

    def keep_place(self, body: bytes, moment: int | None = BREAK) -> None:
        """Saves a lesson or a solo game, which finds `body` in its session when it goes on. Empty, it ends the save."""
        profile, session = self.app.profile, self.session
        if session.tag:
            profile.store.put(session.tag, body and session.pack(body))
            if moment is not None:
                profile.save(moment)

    def record(self, played: Any, places: list[int] | None = None) -> None:  # noqa: ANN401
        from firmware.saves.records import enter

        enter(self.app.profile, self.session, played, places)

    def help_warning(self, is_a_row: bool = True) -> str:
        """What to say in place of a game's first hint or undo. Asking again gets it. Under a cursor, a row says so."""
        session = self.session
        is_known = self._is_warned or session.flags & (HELPED | LESSON | PLAYED_BEFORE) or not session.tag
        self._is_warned = True
        return "" if is_known or (is_a_row and self.app.has_cursor) else say(words.WILL_BE_HELPED)

    def mark_helped(self) -> None:
        """Notes a hint or an undo in the save too, so that quitting does not wipe it out."""
        session, store = self.session, self.app.profile.store
        session.flags |= HELPED
        if session.link:
            self.keep(MOVE)
        elif store.get(session.tag):
            store.put(session.tag, session.pack(store.get(session.tag)[len(session.pack(b"")) :]))
            self.app.profile.save(MOVE)

    def show_results(self) -> None:
        state = self.state
        if self.session.link:
            return self.session.link.show_results(state)
        self.app.home()
        self.app.open(Results, self.session, state.places() or [], state.scores(), not any(state.first_body))

    def pause(self) -> None:
        self.app.open(Pause, self.session, self.pause_rows(), self.from_pause, self.quit)

    def pause_rows(self) -> list[Row]:
        return []

    def from_pause(self, value: str) -> Text:
        """Acts on one of its own rows. Returns why not, if it will not."""
        return ""

    def quit(self) -> None:
        self.app.home()
