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
        games.set_up(player, TILES, ("person", "person", "Normal"))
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
        games.play_tiles(player, until="Lobby")
        self.stop("tiles-eight-standings")
        self._go_deep()
        player.act("alt")
        player.act("back")
        games.play_tiles(player)
        player.wait(2000)
        self.stop("tiles-results")
        player.act("back")
