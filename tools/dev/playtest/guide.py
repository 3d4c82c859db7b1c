"""What every part of the tour shares."""

from collections.abc import Callable

from tools.sim import Handheld

from .player import Player

Stop = Callable[[str, Player], None]


class Guide:
    def __init__(
        self, handheld: Handheld, stop: Stop, watch: Callable[[Player], None] | None = None, widest: bool = True
    ) -> None:
        """It types the widest name and code that there can be, or else ordinary ones."""
        self.player, self._stop = Player(handheld, watch), stop
        self._name, self._code = ("WMMMMM", "WMWMWMW") if widest else ("Rosie", "SFOHPOM")

    def stop(self, name: str) -> None:
        if self.player.eink:
            self.player.settle()
        else:
            self.player.wait(150)  # for a card to land
        self._stop(name, self.player)

    def _read(self, name: str) -> None:
        page = 0
        while self.player.name == "Reader":
            page += 1
            self.stop(f"{name}-{page}")
            self.player.act("ok")

    def _go_deep(self) -> None:
        """Piles screens on top of a game, which is when the heap is fullest."""
        player = self.player
        player.from_pause("Rules")
        player.act("back")
        player.choose("settings", "test")
        player.tap("b", 1200)
        player.act("back")
        player.act("back")
