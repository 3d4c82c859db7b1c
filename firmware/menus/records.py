"""Everyone who has records, with the most wins first."""

from firmware.games.game import all_games
from firmware.menus.players import FaceMenu
from firmware.menus.record_books import EARLIER, owners, won_and_played
from firmware.saves.people import load_people, name_of
from firmware.text import words
from firmware.typedefs import TYPE_CHECKING, Row

if TYPE_CHECKING:
    from firmware.menus.record_pages import RecordPages
else:
    RecordPages = "firmware.menus.record_pages.RecordPages"


class WhoseRecords(FaceMenu):
    title, aside = words.RECORDS, words.WINS

    def __init__(self) -> None:
        self._count()
        if len(self._table) < 2:
            self.app.back()
            self.app.open(RecordPages)

    def _count(self) -> None:
        store, games = self.app.profile.store, all_games()
        self._table = sorted([(who == EARLIER, -won_and_played(store, who, games)[0], who) for who in owners(store)])

    def resume(self) -> None:
        self._count()

    def rows(self) -> list[Row]:
        people = load_people(self.app.profile.store)
        self.players = [people[who] for _, _, who in self._table if who != EARLIER]
        rows: list[Row] = []
        for is_earlier, wins, who in self._table or [(False, 0, 0)]:
            name, note = (words.EARLIER, words.EARLIER_NOTE) if is_earlier else (name_of(people, who), words.WHOSE_NOTE)
            rows.append((who, name, str(min(-wins, 999)), note))
        return rows

    def choose(self, value: int) -> None:
        self.app.open(RecordPages, value)
