"""Between the rounds of a race: the standings, how the last card went, and the save."""

from __future__ import annotations

import firmware.tiles.racing  # noqa: F401  (kept loaded from here, so that every round opens quickly)
from firmware.draw.canvas import CROWN, FAULT, GOOD, PANEL, RIGHT, WON
from firmware.menus.launch import read_save
from firmware.menus.pause import GameScreen
from firmware.saves.people import seated
from firmware.saves.profile import BREAK, MOVE
from firmware.saves.records import BEST_CARD, CARDS_AT_PAR, TILES_GAMES, Records, seconds
from firmware.saves.store import TILES
from firmware.screen import ALT, MENU, OK
from firmware.tiles.contest import Contest
from firmware.tiles.heat import Heat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.tiles.themes import Theme
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.tiles.heat import Runner


class Lobby(GameScreen):
    rules = "nine-tiles"
    heat: Heat | None = None
    _racing = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.contest = contest = read_save(app, TILES, Contest)
        self.code = (contest.header.kind, contest.header.seed)
        self.players = seated(app.profile.store, contest.header.seats)
        self._results = [("", "")] * len(self.players)
        self.survives_restart = True
        if contest.is_new:
            self.act(OK)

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

    def act(self, role: str) -> None:
        app, race = self.app, self.contest.race
        places = race.places()
        if role == MENU:
            self.pause()
        elif role == ALT and self.heat:
            runners = [self.heat.runners[seat] for seat in self.contest.people]
            puzzles = [(self.players[r.seat][0], r.first_cells, self._card_of(r), r.moves) for r in runners]
            app.open("tiles.solution.Solution", puzzles)
        elif places:
            scores = ["out" if race.is_out(seat) else str(won) for seat, won in enumerate(race.won)]
            app.home()
            app.open("menus.results.Results", self.contest.header, places, scores)
        else:
            self.heat = None  # frees the last round before the next is made
            self.heat, self._racing = Heat(self.contest), True
            self.keep(MOVE)
            app.profile.write_if_due()  # now, as nothing is written while the clock runs
            app.open("tiles.racing.Racing", self.heat, self)

    def _card_of(self, runner: Runner) -> Theme:
        assert self.heat
        return runner.theme or min([(runner.par(theme), theme) for theme in self.heat.themes])[1]

    def resume(self) -> None:
        contest = self.contest
        self.keep()
        if contest.people and not contest.race.places() and all([contest.race.is_out(seat) for seat in contest.people]):
            self.act(OK)  # the bots play on to the end

    def _record(self, heat: Heat) -> None:
        contest = self.contest
        records = Records(self.app.profile.store, contest.header.helped)
        for runner in heat.runners:
            seat, is_person = runner.seat, runner.seat in contest.people
            if not (runner.claimed or runner.failed or is_person):
                self._results[seat] = ("", "")
                continue
            card = self._card_of(runner)
            matched = runner.claimed and contest.race.boards[seat].matches(card)
            time = seconds(runner.clock) if matched else "miss" if runner.claimed or runner.failed else "-"
            added = min(contest.handicaps[seat], 5) * contest.by_moves
            self._results[seat] = (time, str(runner.moves) + f"+{added}" * (added > 0) + f"/{runner.par(card)}")
            if is_person and matched:
                records.tally(CARDS_AT_PAR, runner.moves <= runner.par(card))
                if not contest.by_moves:
                    records.time(BEST_CARD, runner.clock - 10_000 * contest.handicaps[seat])
        places = contest.race.places()
        if places:
            records.game(TILES_GAMES, contest.header.seats, [seat for seat, place in enumerate(places) if place == 1])

    def history(self) -> str:
        return f"Nine Tiles, from the save {list(self.app.profile.store.get(TILES))}\n"

    def draw(self, c: Canvas) -> None:
        race, count = self.contest.race, len(self.players)
        winners = [runner.seat for runner in self.heat.runners if runner.won] if self.heat else []
        names = " and ".join([self.players[seat][0] for seat in winners])
        c.header((names or "Nobody") + " won" + " the card" * (len(winners) < 2) if self.heat else "Four cards win")
        top, face = c.top + c.line + c.by(5, 2, 2), c.size("face")[0]
        pitch = min((c.bottom - top) // count, face + c.by(10, 6, 6))
        name_x, cards_x, time_x, moves_x = c.by((28, 97, 170, 237), (15, 54, 110, 158), (24, 90, 200, 288))
        c.text("Cards", cards_x, top - c.line)
        if self.heat:
            c.text("Time", time_x, top - c.line, RIGHT)
            c.text("Move/par", moves_x, top - c.line, RIGHT)
        icon = c.size("icon")[0]
        for seat, (name, cat) in enumerate(self.players):
            y = top + seat * pitch
            text_y, icon_y = y + (pitch - c.by(12, 8, 8)) // 2, y + (pitch - 1 - icon) // 2
            if not c.eink:
                c.fill(0, y, c.width, pitch - 1, GOOD if seat in winners else PANEL)
            elif seat in winners:
                c.sprite("icon", CROWN, cards_x - 14, icon_y)
            if pitch > face:
                c.sprite("face", cat, name_x - face - 2, y + (pitch - 1 - face) // 2)
            c.text(name, name_x if pitch > face else c.margin, text_y)
            if race.is_out(seat):
                c.text("out", cards_x, text_y)
            else:
                x = c.sprite("icon", WON, c.text(str(race.won[seat]), cards_x, text_y) + 2, icon_y)
                if race.faults[seat]:
                    c.sprite("icon", FAULT, x + 1, icon_y)
            c.text(self._results[seat][0], time_x, text_y, RIGHT)
            c.text(self._results[seat][1], moves_x, text_y, RIGHT)
        c.action(OK, "Results" if race.places() else c.by("Next card", "Next", "Next card"))
        if self.heat and self.contest.people:
            c.action(ALT, "Solution")
        c.action(MENU, "Menu")
