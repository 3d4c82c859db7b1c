"""The tour of Nine Tiles' races and lesson."""

from . import games
from .games import TILES
from .guide import Guide


class TilesTour(Guide):
    def tiles(self) -> None:
        player = self.player
        games.set_up(player, TILES)
        player.set_row("Players", "4")
        self.stop("tiles-setup")
        player.choose_row("Start")
        if not player.eink:
            self.stop("tiles-countdown")
        player.wait_for(lambda: games.at_tiles(player))
        player.wait(16_000)
        self.stop("tiles-race")
        player.choose(2)
        self.stop("tiles-carrying")
        player.act("back")
        player.act("alt")
        self.stop("tiles-turned")
        if not player.eink:
            self._think_of_claiming()
        player.act("menu")
        player.choose_row("Rules")
        self._read("tiles-rules")
        player.choose_row("Hint")
        self.stop("tiles-hint")
        games.win_card(player)
        self.stop("tiles-won")
        games.play_tiles(player, until="Lobby")
        self.stop("tiles-standings")
        player.act("alt")
        self.stop("tiles-solution")
        player.act("back")
        player.act("ok")
        player.wait_for(lambda: games.at_tiles(player))
        games.claim_wrongly(player)
        self.stop("tiles-wrong")
        games.play_tiles(player, until="Lobby")
        player.from_pause("Save and quit")
        self.stop("home-continue")

    def _think_of_claiming(self) -> None:
        """A push breaks the hold, whichever button that is on."""
        player, button = self.player, self.player.app.controls.buttons["hold"]
        player.handheld.down(button)
        player.wait(80)
        self.stop("tiles-holding")
        player.tap(list(player.app.directions)[-1])
        player.act("back") if player.screen.lifted >= 0 else player.wait(40)
        player.handheld.up(button)
        player.wait(40)

    def _tiles_child(self) -> None:
        player = self.player
        games.set_up(player, TILES, ("person", "Hard"))
        self._set_child_options("On")
        player.choose("start", "yes")
        player.wait_for(lambda: "Finish yours" in player.text)
        self.stop("tiles-finishing")
        games.make(player, (0,))
        player.act("menu")
        self.stop("tiles-pause")
        player.choose_row("Undo")
        self.stop("tiles-undone")
        games.win_card(player)
        self.stop("tiles-finished")
        player.from_pause("Save and quit")

    def _set_child_options(self, setting: str) -> None:
        player = self.player
        player.choose("seats", 0)
        player.set_row("Show tile backs", setting)
        player.set_row("Always finish", setting)
        player.act("back")
        player.act("back")

    def tiles_lesson(self) -> None:
        player, count = self.player, 0
        player.choose(TILES)
        player.choose_row("Learn to play")
        while player.name != "Setup":
            player.wait(600)
            player.wait_for(lambda: player.choices or "ok" in player.actions)
            count += 1
            self.stop(f"tiles-lesson-{count}")
            if not player.choices:
                player.act("ok")
            elif player.screen.marked:
                games.make(player, player.screen.marked)
            elif "Turn the card" in player.text:
                player.act("alt")
            else:
                games.win_card(player)
        player.act("back")

    def tiles_group(self) -> None:
        player = self.player
        games.set_up(player, TILES, ("person", "Easy", "Normal", "Easy", "Normal", "Easy", "Easy", "Easy"))
        player.choose_row("House rules")
        player.set_row("Race by", "Time")
        self.stop("tiles-house-rules")
        player.act("back")
        player.choose_row("Start")
        self.stop("new-game")
        player.choose("yes")
        player.wait(12_000)
        games.make(player, (0,))
        self.stop("tiles-eight")
        self._go_deep()
        player.from_pause("Save and quit")
        self._tiles_child()
        games.set_up(player, TILES, ("person", "person", "Normal"))
        self._set_child_options("Off")
        player.set_row("Players", "8")
        player.choose_row("Seats")
        player.choose(0)
        player.set_row("Handicap", "+10 s")
        self.stop("seat")
        player.act("back")
        self.stop("seats")
        player.act("back")
        player.choose("start", "yes")
        self.stop("tiles-cover")
        player.act("ok")
        games.win_card(player)
        player.act("ok")
        player.act("ok")
        player.wait_for(lambda: games.at_tiles(player))
        self.stop("tiles-ghost")
        games.play_tiles(player, until="Lobby")
        self.stop("tiles-eight-standings")
        self._go_deep()
        player.act("alt")
        player.act("back")
        games.play_tiles(player)
        player.wait(2000)
        self.stop("tiles-results")
        player.act("back")
