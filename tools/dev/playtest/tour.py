"""One walk through every screen and mode, by the buttons. It stops at each for whoever wants to look."""

from . import games
from .games import TILES
from .ladder_tour import LadderTour
from .linked_tour import LinkedTour
from .lives_tour import LivesTour
from .tiles_tour import TilesTour


class Tour(LivesTour, TilesTour, LadderTour):
    def walk(self) -> None:
        for part in (self.lives, self.tiles, self.lives_lesson, self.tiles_lesson, self.solo, self.ladders, self.menus):
            part()
        for part in (self.lives_review, self.lives_group, self.tiles_group, self.records, self.linked, self.troubles):
            part()

    def linked(self) -> None:
        LinkedTour(self.player, self.stop, self._go_deep, self._name).walk()

    def solo(self) -> None:
        player = self.player
        for name, row, cards in (("practice", "Practice", 1), ("puzzle", "Puzzles", 1), ("attack", "Time attack", 10)):
            player.choose(TILES)
            player.choose_row("Play solo")
            self.stop("solo-menu")
            player.choose_row(row)
            if player.name == "Confirm":
                player.choose("yes")
            player.wait_for(lambda: games.at_tiles(player))
            self.stop("solo-" + name)
            for _ in range(cards):
                games.win_card(player)
            self.stop(f"solo-{name}-done")
            if name == "attack":
                self._challenges()
            player.from_pause("Save and quit")
        player.choose(player.handheld.module("firmware.saves.store").TILES)
        self.stop("continuing")
        player.act("back")

    def _challenges(self) -> None:
        """From the end of a time attack, to the middle of another that has its time to beat."""
        player = self.player
        code = player.screen.session.code
        player.act("alt")
        self.stop("challenge-given")
        player.act("back")
        player.from_pause("Save and quit")
        player.open("CODE")
        player.choose(*code)
        self.stop("challenge-typed")
        player.choose("OK")
        self.stop("challenge-taken")
        player.choose_row("Start")
        games.win_card(player)
        self.stop("challenge-attack")

    def records(self) -> None:
        player = self.player
        player.open("RECORDS")
        self.stop("records")
        player.choose(0)
        for page in range(6):
            self.stop(f"records-{page + 1}")
            player.act("ok")
        player.act("alt")
        self.stop("records-reset")
        player.choose("no")
        player.act("back")
        player.act("back")

    def menus(self) -> None:
        player = self.player
        player.open("PLAYERS")
        for person, name in enumerate((self._name, "Gran", "Joy")):
            player.choose(person, "name", *name.upper())
            self.stop("name")
            player.choose("OK")
            self.stop("person")
            player.act("back")
        self.stop("players")
        player.act("back")
        player.open("CODE")
        player.type(self._code)
        self.stop("code")
        while player.name != "Home":
            player.act("back")
        player.open("SETTINGS")
        self.stop("settings")
        player.choose("test")
        player.tap("a")
        self.stop("button-test")
        player.tap("b", 1200)
        if "picture" in player.choices:
            self._mend_picture()
        player.act("back")

    def _mend_picture(self) -> None:
        """The turn and the colours are changed, and changed back."""
        player = self.player
        player.choose("picture")
        step, buttons = 0, ("x", "y") if "y" in player.handheld.board.buttons else ("up", "down")
        while player.name == "Picture":
            step += 1
            for button in buttons if step <= 2 else ():
                player.tap(button)
            self.stop(f"picture-{step}")
            player.tap("a")
        player.look()

    def troubles(self) -> None:
        player, handheld = self.player, self.player.handheld
        handheld.battery = 5
        player.wait(21_000)
        self.stop("home-low-battery")
        handheld.battery = 80
        for _ in range(300):
            if not handheld.asleep:
                handheld.wait(1000)
        self._stop("asleep", player)
        player.tap("a")
        player.look()
        player.app.show_crash("MemoryError: an example")
        player.wait(600)
        self.stop("crash")
