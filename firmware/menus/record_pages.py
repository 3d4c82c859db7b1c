"""One person's records, with a page for each way to play."""

from firmware.core.screen import ALT, BACK, OK, Screen
from firmware.games.game import TALLY, TIME, TRIES, Game, all_games
from firmware.menus.form_chart import draw_form
from firmware.menus.record_books import EARLIER, book_of, owners, steps_of, won_and_played
from firmware.saves.people import load_people, name_of
from firmware.saves.profile import BOT
from firmware.saves.ratings import form_of, put_form, rating_words
from firmware.saves.records import AHEAD_OF, BEST_STREAK, GAME_TALLIES, RATING, STREAK, Records
from firmware.saves.store import LADDERS, OWN_RECORDS, RECORDS
from firmware.text import say, say_one, seconds, words
from firmware.typedefs import TYPE_CHECKING, Text
from firmware.ui.canvas import RIGHT, Canvas
from firmware.ui.rows import draw_row, grid

if TYPE_CHECKING:
    from firmware.menus.confirm import Confirm
else:
    Confirm = "firmware.menus.confirm.Confirm"

_MOST_ROWS = 5


def _figure(book: Records, index: int, form: int) -> str:
    value, successes = book.get(index), min(book.get(index), book.get(index + 1))
    if not value:
        return "-"
    if form != TALLY:
        return say(words.SECONDS, seconds(100 * value)) if form == TIME else str(value)
    return f"{successes}/{value}|" * (value < 1000) + f"{100 * successes // value}%"


class RecordPages(Screen):
    """Opened with no owner, it is for the only one there is."""

    _page = 0

    def __init__(self, owner: int | None = None) -> None:
        store = self.app.profile.store
        self._owner, self._people = (owners(store) + [0])[0] if owner is None else owner, load_people(store)
        self._name = say(words.EARLIER) if self._owner == EARLIER else name_of(self._people, self._owner)
        self._is_named = owner is not None or self._owner == EARLIER or bool(self._people[self._owner][0])
        self._turn_up()

    def _turn_up(self) -> None:
        # A title, and rows of a name and one figure, or two: with no help and with it. With no rows, it is a chart.
        self._pages: list[tuple[int, list[tuple[Text, list[str]]]]] = []
        books, games = [book_of(self.app.profile.store, helped, self._owner) for helped in (0, 1)], all_games()
        for game in games:
            # With no bots a person always wins, so those games are only counted.
            names = words.EARLIER_GAMES_WON if self._owner == EARLIER else words.GAMES_WON
            rows: list[tuple[Text, int, int]] = [
                (say_one(names, at), game.records_at + 2 * at, TALLY) for at in range(GAME_TALLIES)
            ]
            if self._owner == EARLIER:
                rows[-1] = rows[-1][:2] + (TRIES,)
            for title, own in game.record_pages:
                both = [(name, [_figure(book, at, form) for book in books]) for name, at, form in rows + list(own)]
                self._pages.append((title, both))
                rows = []
        for number, game in enumerate(games if self._owner != EARLIER else ()):
            story = self._story(game, number, books[0])
            self._pages += [(game.title, story[at : at + _MOST_ROWS]) for at in range(0, len(story), _MOST_ROWS)]
            if game.has_form and form_of(self.app.profile.store, self._owner):
                self._pages.append((game.title, []))

    def _story(self, game: Game, number: int, book: Records) -> list[tuple[Text, list[str]]]:
        """Games, the rating, streaks, the ladder, and how they stand against each person whom they have played."""
        store, first, person = self.app.profile.store, game.records_at, self._owner
        rating = book.rivalry(first, RATING)
        streaks = say(words.STREAK_IS, book.rivalry(first, STREAK), book.rivalry(first, BEST_STREAK))
        rows: list[tuple[Text, list[str]]] = [
            (words.WON, [say(words.OUT_OF, *won_and_played(store, person, [game]))]),
            (words.RATING, [say(words.RATED_AT, rating_words(rating)) if rating else "-"]),
            (words.STREAK, [streaks]),
            (words.LADDER_STEPS, [str(steps_of(store, number, person))]),
        ]
        for other in range(BOT):
            ahead = book.rivalry(first, AHEAD_OF + other)
            behind = Records(store, 0, other).rivalry(first, AHEAD_OF + person)
            if other != person and (ahead or behind):
                standing = say((words.TRAILS_BY, words.LEVEL_AT, words.LEADS_BY)[(ahead > behind) + (ahead >= behind)])
                rows.append((say(words.VERSUS, name_of(self._people, other)), [standing.format(ahead, behind)]))
        return rows

    def draw(self, c: Canvas) -> None:
        title, rows = self._pages[self._page]
        owner = self._name if self._is_named else say(words.RECORDS)
        count = f"{self._page + 1}/{len(self._pages)}"
        room = c.width - 4 * c.margin - c.measure(count) - c.low_battery * 2 * c.line
        c.header(c.fit(say(words.RECORDS_OF, owner, say(title)), room), count)
        if rows:
            self._draw_rows(c, rows)
        else:
            draw_form(c, form_of(self.app.profile.store, self._owner))
        c.action(OK, words.NEXT)
        c.action(BACK, words.BACK)
        c.action(ALT, words.RESET)

    def _draw_rows(self, c: Canvas, rows: list[tuple[Text, list[str]]]) -> None:
        has_two = len(rows[0][1]) > 1
        boxes = grid(c, _MOST_ROWS, 1, c.top + c.margin + (c.line + c.gap) * has_two, c.bottom, c.most_row)
        right = c.width - c.edge - c.margin
        columns = (right - c.width * 9 // 32, right) if has_two else (right,)
        for helped, x in enumerate(columns if has_two else ()):
            c.text(say_one(words.HELP_OR_NOT, helped), x, c.top + c.margin, RIGHT)
        for (name, figures), box in zip(rows, boxes):
            c.panel(*box)
            draw_row(c, box, name, "", -1, 0)
            for figure, x in zip(figures, columns):
                figure = c.fit(figure, columns[0] - c.measure(name) - 3 * c.margin)
                c.text(figure, x, box[1] + (box[3] - c.capital) // 2, RIGHT)

    def nudge(self, step: int) -> None:
        self._page = (self._page + step) % len(self._pages)

    def act(self, role: str) -> None:
        if role == OK:
            self.nudge(1)
        elif role == ALT:
            question = words.RESET_EARLIER if self._owner == EARLIER else say(words.RESET_QUESTION, self._name)
            self.app.open(Confirm, words.RESET_RECORDS, question, words.KEEP_THEM, words.ERASE_THEM, self._erase)
        else:
            self.app.back()

    def _erase(self) -> None:
        store, person = self.app.profile.store, self._owner
        store.put(RECORDS if person == EARLIER else OWN_RECORDS + person, b"")
        for number, game in enumerate(all_games() if person != EARLIER else ()):
            put_form(store, person, [])
            if steps_of(store, number, person):
                steps, at = store.get(LADDERS), BOT * number + person
                store.put(LADDERS, steps[:at] + b"\0" + steps[at + 1 :])
            for book in [Records(store, 0, other) for other in range(BOT)]:
                if book.rivalry(game.records_at, AHEAD_OF + person):
                    book.rivalry(game.records_at, AHEAD_OF + person, 0)
        self.app.profile.save()
        self._page = 0
        self._turn_up()
