"""The records, a page for each way to play."""

from __future__ import annotations

from firmware.draw.canvas import PANEL, RIGHT
from firmware.saves import records
from firmware.saves.store import RECORDS
from firmware.screen import ALT, BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.canvas import Canvas


def _games(first: int) -> list[tuple[str, int]]:
    return [("Won v " + level, first + 2 * at) for at, level in enumerate(("easy", "normal", "hard"))] + [
        ("People only", first + 6)
    ]


_PAGES = (
    ("9 Lives", _games(records.LIVES_GAMES) + [("Bids made", records.BIDS)]),
    ("Nine Tiles", _games(records.TILES_GAMES) + [("Cards at par", records.CARDS_AT_PAR)]),
    (
        "Bests",
        [("One card", records.BEST_CARD), ("Ten cards", records.BEST_TEN), ("Par puzzles", records.PUZZLES_AT_PAR)],
    ),
)


def _figure(book: records.Records, index: int) -> str:
    value = book.get(index)
    if not value:
        return "-"
    if index >= records.BEST_CARD:
        return records.seconds(100 * value) + " s"
    if index in (records.LIVES_GAMES + 6, records.TILES_GAMES + 6):
        return str(value)  # with no bots, a person always wins
    successes = book.get(index + 1)
    return f"{successes}/{value}" if value < 1000 else f"{100 * successes // value}%"


class RecordPages(Screen):
    _page = 0

    def draw(self, c: Canvas) -> None:
        title, rows = _PAGES[self._page]
        c.header("Records: " + title, f"{self._page + 1}/{len(_PAGES)}")
        y, pitch, down = c.by((30, 32, 10), (16, 17, 4), (16, 17, 4))
        columns = c.by((164, 230), (110, 155), (190, 284))
        for helped, x in enumerate(columns):
            c.text(("No help", "Helped")[helped], x, y, RIGHT)
        y += c.line + 2
        for name, index in rows:
            c.panel(c.margin // 2, y, c.width - c.margin, pitch - 2, PANEL)
            c.text(name, c.margin + 2, y + down)
            for helped, x in enumerate(columns):
                c.text(_figure(records.Records(self.app.profile.store, bool(helped)), index), x, y + down, RIGHT)
            y += pitch
        c.action(OK, "Next")
        c.action(BACK, "Back")
        c.action(ALT, "Reset")

    def nudge(self, step: int) -> None:
        self._page = (self._page + step) % len(_PAGES)

    def act(self, role: str) -> None:
        if role == OK:
            self.nudge(1)
        elif role == ALT:
            question = "This erases all wins, bids, times and pars. It cannot be undone."
            self.app.open("menus.confirm.Confirm", "Reset records?", question, "Keep them", "Erase them", self._erase)
        else:
            self.app.back()

    def _erase(self) -> None:
        self.app.profile.store.put(RECORDS, b"")
        self.app.profile.save()
