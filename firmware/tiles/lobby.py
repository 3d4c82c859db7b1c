"""Between the rounds of a race: the standings, and how the last card went."""

from __future__ import annotations

from firmware.draw.canvas import CROWN, FAULT, GOOD, PANEL, RIGHT, WON
from firmware.game_screen import GameScreen
from firmware.saves.records import seconds
from firmware.screen import ALT, MENU, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.tiles.heat import Heat, Runner
    from firmware.tiles.host import Host


def _result(heat: Heat, runner: Runner) -> tuple[str, str]:
    """The time, and the moves against par. A bot that never claimed has neither."""
    contest = heat.contest
    if not (runner.claimed or runner.failed or runner.seat in contest.people):
        return "", ""
    time = seconds(runner.clock) if heat.has_matched(runner) else "miss" if runner.claimed or runner.failed else "-"
    added = min(contest.handicaps[runner.seat], 5) * contest.by_moves
    return time, str(runner.moves) + f"+{added}" * (added > 0) + f"/{runner.par(heat.card_of(runner))}"


class Lobby(GameScreen):
    rules = "nine-tiles"
    survives_restart = True

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._host, self.contest, self.heat, self.players = host, host.contest, host.heat, host.players
        self.code = (self.contest.header.kind, self.contest.header.seed)
        heat = self.heat
        self._results = [_result(heat, runner) for runner in heat.runners] if heat else [("", "")] * len(self.players)

    def act(self, role: str) -> None:
        app, race, heat = self.app, self.contest.race, self.heat
        places = race.places()
        if role == MENU:
            self.pause()
        elif role == ALT and heat:
            runners = [heat.runners[seat] for seat in self.contest.people]
            puzzles = [(self.players[r.seat][0], r.first_cells, heat.card_of(r), r.moves) for r in runners]
            app.open("tiles.solution.Solution", puzzles)
        elif places:
            scores = ["out" if race.is_out(seat) else str(won) for seat, won in enumerate(race.won)]
            app.home()
            app.open("menus.results.Results", self.contest.header, places, scores)
        else:
            self.heat = heat = None  # frees the last round before the next is made
            app.back()
            self._host.next_card()

    def draw(self, c: Canvas) -> None:
        heat, count = self.heat, len(self.players)
        winners = [runner.seat for runner in heat.runners if runner.won] if heat else []
        names = " and ".join([self.players[seat][0] for seat in winners])
        c.header((names or "Nobody") + " won" + " the card" * (len(winners) < 2) if heat else "Four cards win")
        top = c.top + c.line + c.by(5, 2, 2)
        pitch = min((c.bottom - top) // count, c.size("face")[0] + c.by(10, 6, 6))
        c.text("Cards", _columns(c)[1], top - c.line)
        if heat:
            _draw_result(c, ("Time", "Move/par"), top - c.line)
        for seat in range(count):
            self._draw_row(c, seat, top + seat * pitch, pitch, seat in winners)
        c.action(OK, "Results" if self.contest.race.places() else c.by("Next card", "Next", "Next card"))
        if heat and self.contest.people:
            c.action(ALT, "Solution")
        c.action(MENU, "Menu")

    def _draw_row(self, c: Canvas, seat: int, y: int, pitch: int, won: bool) -> None:
        race, (name, cat), face = self.contest.race, self.players[seat], c.size("face")[0]
        name_x, cards_x = _columns(c)[:2]
        text_y, icon_y = y + (pitch - c.by(12, 8, 8)) // 2, y + (pitch - 1 - c.size("icon")[0]) // 2
        if not c.eink:
            c.fill(0, y, c.width, pitch - 1, GOOD if won else PANEL)
        elif won:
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
        _draw_result(c, self._results[seat], text_y)


def _columns(c: Canvas) -> tuple[int, int, int, int]:
    """Where the name and the cards start, and where the time and the moves end."""
    return c.by((28, 97, 170, 237), (15, 54, 110, 158), (24, 90, 200, 288))


def _draw_result(c: Canvas, result: tuple[str, str], y: int) -> None:
    for text, x in zip(result, _columns(c)[2:]):
        c.text(text, x, y, RIGHT)
