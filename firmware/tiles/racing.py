"""The screen for one round of a race: a person against live bots, or several people in turn."""

from __future__ import annotations

from engine.tiles.race import RIGHT, VOID, WRONG
from firmware.menus.interlude import draw_interlude
from firmware.saves.games import mark_helped
from firmware.saves.records import seconds
from firmware.screen import MENU
from firmware.sound import HAPPY, SAD
from firmware.tiles import picture
from firmware.tiles.grid import COUNTING, PLAYING, Grid
from firmware.tiles.parts import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row
    from firmware.tiles.heat import Heat, Runner
    from firmware.tiles.host import Host

_COVER_GUARD_MS = 600


class Racing(Grid):
    covered = False
    runner: Runner | None = None

    def __init__(self, app: App, heat: Heat, host: Host) -> None:
        super().__init__(app)
        self.heat, self._host, self._players = heat, host, host.players
        self._strip = Part(picture.draw_racers)
        contest = heat.contest
        self.code = (contest.header.kind, contest.header.seed)
        self.has_clock, self.show_backs = not contest.by_moves, contest.by_moves
        self.go_on("")

    def go_on(self, role: str) -> None:
        """Finds who is next. When nobody is, the bots finish and the claims are counted."""
        self.runner, self.working = None, True
        self._find_runner(self.app.time)

    def _find_runner(self, now: int) -> None:
        heat = self.heat
        runner = heat.waiting_person()
        if runner:
            self.runner, self.working = runner, False
            self.covered = len(heat.contest.people) > 1
            self.stage = (runner.seat, runner.clock, runner.moves, "cover")
            self.guard = _COVER_GUARD_MS
            self.app.redraw()
            if not self.covered:
                self._begin_turn(runner)
        elif heat.advance():
            self.wake = now
        else:
            self.app.back()

    def _begin_turn(self, runner: Runner) -> None:
        heat, self.covered = self.heat, False
        # Someone who is back for the other card is told which has gone. Others see the cards as they were turned.
        themes = heat.race.open_themes if runner.theme else heat.themes
        self.begin(heat.race.boards[runner.seat], themes, runner.moves, runner.clock, 3 * self.has_clock)
        self.dealt = heat.themes
        if runner.theme:
            self.caption = "One card is left: try again" if runner.failed else "Beaten to it! Try this card"
        elif self.has_clock and runner.clock:
            self.caption = f"Handicap: you start at {runner.clock // 1000} s"

    def tick(self, now: int) -> None:
        heat = self.heat
        if not self.runner:
            self._find_runner(now)
            return
        if self.covered:
            return
        super().tick(now)
        if self.mode == COUNTING and heat.advance(0):
            self.wake = now
        elif self.mode == PLAYING and heat.live and self.is_running():
            if heat.advance(self.elapsed(now)):
                self._after_bots()
            bot = heat.next_up()
            if bot and self.mode == PLAYING:
                self.wake = min(self.wake or now, now + bot.due - self.elapsed(now))

    def _catch_up_bots(self) -> bool:
        """Lets every bot move that is older than this press count first. Says whether the person may still play."""
        if self.heat.live:
            while self.heat.advance(self.elapsed(self.app.time)):
                pass
            self._after_bots()
        return self.mode == PLAYING

    def _after_bots(self) -> None:
        heat = self.heat
        if self.themes != heat.race.open_themes:
            winners = " and ".join([self._players[runner.seat][0] for runner in heat.runners if runner.won])
            self.app.sound.play(SAD)
            if heat.is_over():
                self.stop(winners + " won" if winners else "A bot claimed wrongly")
            else:
                self.themes = heat.race.open_themes
                self.caption = winners + " took a card" if winners else "A bot lost a card"
                self.app.redraw()
        elif self.app.pace(1) and (self._racers(),) != self._strip.arguments:
            self.app.redraw()

    def stop(self, title: str, caption: str = "") -> None:
        super().stop(title, caption)
        if self.heat.live:
            self._host.keep()

    def quit(self) -> None:
        """If everyone has had their turn, the claims count. If not, the card is set aside."""
        while not self.heat.waiting_person() and self.heat.advance():
            pass
        self._host.keep()
        super().quit()

    def make(self, step: tuple[int, ...]) -> None:
        if not self.heat.is_over():
            super().make(step)

    def apply(self, step: tuple[int, ...]) -> None:
        assert self.runner
        self.heat.move(self.runner, step)

    def claim(self) -> None:
        heat, runner, clock = self.heat, self.runner, self.elapsed(self.app.time)
        if not self._catch_up_bots() or not runner:
            return
        verdict = heat.race.verdict(runner.seat)
        if verdict == VOID:
            self.caption = "That card has gone"
            return
        if verdict == WRONG:
            self.show_mismatch()
            if not heat.race.punish:
                return
        heat.claim(runner, clock)
        if heat.live:
            heat.advance(clock)
        if verdict == RIGHT and runner.theme:
            self.app.sound.play(HAPPY)
            result = f"{seconds(clock)} s, {runner.moves} moves, par {runner.par(runner.theme)}"
            self.stop("You won the card!" if heat.live else "A match!", result)
        else:
            self.stop("A wrong claim")

    def act(self, role: str) -> None:
        if self.covered and self.runner and role != MENU:
            self._begin_turn(self.runner)
        else:
            super().act(role)

    def shown(self, now: int) -> None:
        if self.runner and not self.covered:
            super().shown(now)

    def resume(self) -> None:
        super().resume()
        if not self.runner:
            self.wake = self.app.time

    def hint(self) -> None:
        mark_helped(self.app, self.heat.contest.header)
        super().hint()

    def pause_rows(self) -> list[Row]:
        playing = self.runner and not self.covered and self.mode == PLAYING
        return super().pause_rows() + [("pass", "Pass", "", "Give up this card, unpunished")] if playing else []

    def from_pause(self, value: str) -> str:
        if value != "pass" or not self.runner:
            return super().from_pause(value)
        self.heat.give_up(self.runner)
        self.stop("")
        self.go_on("")
        self.app.back()
        return ""

    def history(self) -> str:
        from engine.tiles.notation import format_move

        return "This round: " + ", ".join([format_move(move) for move in self.heat.race.moves]) + "\n"

    def draw(self, c: Canvas) -> None:
        if not self.runner:
            draw_interlude(c, 2, "Counting the claims...")
        elif self.covered:
            from firmware.menus.cover import draw_cover

            lines = ["One card is still open.", "Go on from where you were."] if self.runner.theme else []
            draw_cover(c, self._players[self.runner.seat], lines or ["Others, look away!"])
        else:
            super().draw(c)

    def _racers(self) -> list[picture.Racer]:
        heat, racers = self.heat, []
        for runner in heat.runners:
            if heat.live and runner is not self.runner:
                stopped = heat.race.is_out(runner.seat)
                right = picture.WINNER if runner.won else picture.STOPPED if stopped else runner.right
                racers.append((self._players[runner.seat][1], right, heat.race.won[runner.seat]))
        return racers

    def draw_strip(self, c: Canvas) -> None:
        racers = self._racers()
        if racers:
            self._strip.draw(c, racers)
        elif self.runner and self.has_clock:
            picture.draw_caption(c, self._players[self.runner.seat][0] + " against the clock")
        elif self.runner:
            pars = " or ".join([str(self.runner.par(theme)) for theme in self.themes])
            handicap = min(self.heat.contest.handicaps[self.runner.seat], 5)
            picture.draw_caption(c, "Par " + pars + (f"; handicap +{handicap}" if handicap else "; ties go by time"))
