"""Runs a race from beneath its screens: turns each card, and keeps the save and the records. It is never seen."""

from __future__ import annotations

import firmware.tiles.racing  # noqa: F401  (kept loaded from here, so that every round opens quickly)
from firmware.saves.games import read_save
from firmware.saves.people import seated
from firmware.saves.profile import BREAK, MOVE
from firmware.saves.records import BEST_CARD, CARDS_AT_PAR, TILES_GAMES, Records
from firmware.saves.store import TILES
from firmware.screen import Screen
from firmware.tiles.contest import Contest
from firmware.tiles.heat import Heat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


class Host(Screen):
    heat: Heat | None = None
    _racing = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.contest = contest = read_save(app, TILES, Contest)
        self.players = seated(app.profile.store, contest.header.seats)
        if contest.is_new:
            self.next_card()
        else:
            self.resume()

    def next_card(self) -> None:
        self.heat = None  # frees the last round before the next is made
        self.heat, self._racing = Heat(self.contest), True
        self.keep(MOVE)
        self.app.profile.write_if_due()  # now, as nothing is written while the clock runs
        self.app.open("tiles.racing.Racing", self.heat, self)

    def resume(self) -> None:
        contest = self.contest
        self.keep()
        if contest.people and not contest.race.places() and all([contest.race.is_out(seat) for seat in contest.people]):
            self.next_card()  # the bots play on to the end
        else:
            self.app.open("tiles.lobby.Lobby", self)

    def keep(self, moment: int = BREAK) -> None:
        """Saves the position as if the round ended here, so that a card once seen is never turned up again."""
        profile, race = self.app.profile, self.contest.race
        if self._racing and self.heat and self.heat.is_over():
            self._racing = False
            self._record(self.heat)
        self.survives_restart = not race.places()
        if race.places() or race.pile:
            profile.store.put(TILES, b"" if race.places() else self.contest.pack())
            profile.save(moment)

    def _record(self, heat: Heat) -> None:
        contest = self.contest
        records = Records(self.app.profile.store, contest.header.helped)
        for seat in contest.people:
            runner = heat.runners[seat]
            if heat.has_matched(runner):
                records.tally(CARDS_AT_PAR, runner.moves <= runner.par(heat.card_of(runner)))
                if not contest.by_moves:
                    records.time(BEST_CARD, runner.clock - 10_000 * contest.handicaps[seat])
        places = contest.race.places()
        if places:
            records.game(TILES_GAMES, contest.header.seats, [seat for seat, place in enumerate(places) if place == 1])

    def history(self) -> str:
        return f"Nine Tiles, from the save {list(self.app.profile.store.get(TILES))}\n"
