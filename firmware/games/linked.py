"""Lies under a linked game's screens. It serves the link, keeps the save, and opens the game when the ledger has it."""

import gc
from binascii import crc32

from firmware.core.app import HELPED, Session
from firmware.core.screen import BACK, Canvas, Screen
from firmware.link.ledger import FULL_NOTE, ILLEGAL, PAUSED, STOPPED, Ledger
from firmware.link.wire import Wire
from firmware.saves.profile import BREAK, MOVE
from firmware.saves.store import LINKED, LINKED_LEFT, LINKED_OPEN
from firmware.text import words
from firmware.typedefs import TYPE_CHECKING, Any
from firmware.ui.sprites import BUSY

if TYPE_CHECKING:
    from firmware.menus.link_results import LinkedResults
    from firmware.menus.link_trouble import Trouble
else:
    LinkedResults = "firmware.menus.link_results.LinkedResults"
    Trouble = "firmware.menus.link_trouble.Trouble"

# The save: whether it is open, the address, the seats that are gone, the page's number, flags, a note, and the page.
_ADDRESS, _GONE, _PAGE, _FLAGS, _NOTE, TEXT_AT = 1, 4, 5, 6, 7, 15
_COUNTED = 2  # a flag: this page's result is in the records


class Linked(Screen):
    is_menu, waits_for_link = False, True
    session: Session | None = None
    entries_at = _paused_at = _visits = _check = 0  # `entries_at` is where a page's own moves start
    _opened: tuple[int, int] | None = None  # the page and the seats gone, from which the game was made
    _has_begun = _has_saved = is_over = _is_stopped = False

    def __init__(self, save: bytes) -> None:
        app = self.app
        app.playing = LINKED * (save == app.profile.store.get(LINKED))
        save += bytes(max(0, TEXT_AT - len(save)))
        self._address, self._flags, self.own_note = save[_ADDRESS:_GONE], save[_FLAGS], save[_NOTE:TEXT_AT]
        self._page, self._sound_text = save[_PAGE] % 64, b""  # only what the game has accepted is ever saved
        self.ledger = Ledger(app.device, self._address, save[_GONE], self._page, save[TEXT_AT:])
        app.link, self.working = self, True
        self.beats = len(self.ledger.others) or 1  # that it hears, for each that it sends
        self.spend(Linked, Ledger, Wire)

    def spend(self, *kinds: Any) -> None:  # noqa: ANN401
        """Frees the code that makes these. Their modules are loaded again for the next one."""
        for kind in kinds:
            kind.__init__ = None

    @property
    def due(self) -> int:
        return 0 if self.ledger.is_changed else self.ledger.due

    def serve(self) -> None:
        app, ledger, screens = self.app, self.ledger, self.app.stack.screens
        screen, now = screens[-1], app.device.now()
        ledger.listen(now)
        if app.visits != self._visits:
            self._visits, ledger.due = app.visits, 0
            if not 0 < self._paused_at <= len(screens):  # the pause menu's place, which its own screens also take
                self._paused_at = len(screens) * screen.is_a_pause
            ledger.is_paused = self._paused_at > 0
        if not (ledger.is_changed or now >= ledger.due):
            return
        ledger.is_changed = False
        if ledger.page != self._page:
            self._page, self._sound_text, self.own_note = ledger.page, b"", bytes(FULL_NOTE)
            self._flags, self.is_over = self._flags & HELPED * (not self.is_over), False
        if self._is_stopped:
            pass
        elif ledger.fault or ledger.gone >> ledger.seat & 1:
            self._is_stopped, self.is_over = True, not ledger.fault
            self._close_screens()
            app.open(Trouble, self)
        elif self._opened and (ledger.page != self._opened[0] or (ledger.gone != self._opened[1] and not self.is_over)):
            self._close_screens()
        elif screen.waits_for_link and ledger.trouble not in (0, PAUSED + ledger.seat):
            app.open(Trouble, self)
        else:
            screen.heard()
        ledger.speak(now)
        if ledger.hushed_until > app.hushed_until:
            gc.collect()  # or one may be forced in the midst of the verdict
        app.hushed_until = ledger.hushed_until

    def _close_screens(self) -> None:
        self._opened = None
        for _ in self.app.stack.screens[1:]:
            self.app.back()

    def heard(self) -> None:
        """A board that has just started first finds out what it missed."""
        ledger = self.ledger
        is_caught_up = ledger.is_agreed() and (ledger.recalled is not None or not ledger.others)
        if ledger.text and (self._has_begun or is_caught_up):
            from firmware.games.linked_opening import open_page

            self._opened, self._has_begun = (ledger.page, ledger.gone), True
            self.session, self.entries_at = open_page(self.app, ledger, self._flags & HELPED)

    def refuse(self) -> None:
        self.ledger.fault, self.ledger.due = STOPPED + ILLEGAL, 0

    def is_current(self) -> bool:
        """Whether the game's screens were made from the ledger's page. Otherwise they are about to close."""
        return self._opened is not None and self._opened[0] == self.ledger.page

    def entries(self) -> bytes:
        return self.ledger.text[self.entries_at :]

    def post(self, note: bytes, position: bytes = b"", is_urgent: bool = True) -> None:
        """Says that the game has taken in every entry, what position that gave, and what this seat has to tell."""
        ledger = self.ledger
        if not self.is_current():
            return
        if (is_urgent and note != ledger.note) or not ledger.note:
            ledger.due = 0
        if len(note) == FULL_NOTE:
            self.own_note = note
        ledger.note = note
        if ledger.text is not self._sound_text:
            profile, is_first = self.app.profile, not self._sound_text
            ledger.check, self._sound_text = crc32(position, crc32(ledger.text)) & 0xFFFF, ledger.text
            self.app.power.wake_up()
            self._save(LINKED_OPEN)
            if is_first:  # now, as nothing is written while a clock runs
                profile.save(MOVE if self._has_saved else BREAK)
                profile.write_if_due()
                self.app.playing, self._has_saved = LINKED, True

    def keep(self, state: Any, moment: int | None = BREAK, played: Any = None) -> None:  # noqa: ANN401
        """`played` is a finished round that has records of its own."""
        session, places = state.session, state.places()
        self._flags, self.is_over = self._flags | session.flags & HELPED, bool(places)
        if (places or played) and not self._flags & _COUNTED:
            from firmware.saves.records import enter

            self._flags |= _COUNTED
            if played:
                enter(self.app.profile, session, played)
            if places:
                enter(self.app.profile, session, state, places)
        self._save(LINKED_OPEN)
        if moment is not None:
            self.app.profile.save(moment)

    def _save(self, openness: int) -> None:
        store, head = self.app.profile.store, bytes((openness,)) + self._address
        is_ours = store.get(LINKED)[_ADDRESS:_GONE] == self._address
        if self.is_over:
            store.put(LINKED, store.get(LINKED) * (not is_ours))
        elif self._sound_text:
            head += bytes((self.ledger.gone, self._page, self._flags)) + self.own_note
            store.put(LINKED, head + self._sound_text)
        elif is_ours:
            store.put(LINKED, head + store.get(LINKED)[_GONE:])

    def show_results(self, state: Any) -> None:  # noqa: ANN401
        opened = self._opened
        self._close_screens()
        self._opened = opened
        self.app.open(LinkedResults, state.session, state.places(), state.scores(), state.first_body)

    def close(self) -> None:
        self._save(LINKED_LEFT)
        self.app.playing = 0
        self.app.profile.save()

    def print_history(self) -> None:
        print("Linked, seat", self.ledger.seat, "gone", self.ledger.gone, "page", list(self.ledger.text))

    def draw(self, c: Canvas) -> None:
        from firmware.ui.cover import draw_interlude

        draw_interlude(c, BUSY, words.SHUFFLING if self._has_begun else words.LINKING)
        if not self._has_begun:
            c.action(BACK, words.QUIT)

    def act(self, role: str) -> None:
        self.app.home()
