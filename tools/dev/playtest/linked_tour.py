"""The part of the tour that needs other handhelds: a guest at 9 Lives, and then the host of a race of eight."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tools.sim.linked import Linked

from . import games, linked
from .light import LightHandheld
from .player import Player


@contextmanager
def company(player: Player, names: Sequence[str]) -> Iterator[tuple[Linked, list[Player]]]:
    """Others, on their home screens, who share a computer's USB with this player for a while."""
    handheld, others = player.handheld, [LightHandheld("picosystem", seed, "usb") for seed in range(len(names))]
    for number, (other, name) in enumerate(zip(others, names)):
        people = other.module("firmware.saves.people")
        people.save_people(other.app.profile.store, [(name, (number + 3 + at) % 8) for at in range(8)])
    try:
        yield Linked([handheld, *others], "usb"), [Player(other) for other in others]  # type: ignore[list-item,arg-type]
    finally:
        handheld._together = handheld.machine.sockets["usb"].on_send = None


class LinkedTour:
    def __init__(self, player: Player, stop: Callable[[str], None], go_deep: Callable[[], None], name: str) -> None:
        self.player, self.stop, self._go_deep = player, stop, go_deep
        self._names = ["Gran", "Joy", "Sam", "Theo"] if name.istitle() else [name.title()] * 4

    def walk(self) -> None:
        player = self.player
        player.act("menu")
        self.stop("link-alone")
        player.choose(0)
        self.stop("link-host-alone")
        player.choose("start")
        while player.name == "LinkHelp":
            self.stop("link-help-" + player.text.split()[1].lower())
            player.act("ok")
        player.act("back")
        with company(player, self._names[:3]) as (wires, others):
            self._lives(wires, others)
        player.act("menu")
        with company(player, self._names) as (_, others):
            self._tiles(others)

    def _lives(self, wires: Linked, others: list[Player]) -> None:
        player, table = self.player, [*others, self.player]
        linked.gather(others, games.LIVES)
        player.wait_for(lambda: linked.sees_a_table(player))
        self.stop("link-found")
        linked.join(player)
        others[0].wait_for(lambda: "3 joined" in others[0].text)
        self.stop("link-joined")
        linked.start(table)
        linked.play(table, lambda: others[1].choices and len(others[1].screen.view.legal) > 1)
        others[1].act("alt")  # which only warns that the game will count as helped
        others[1].act("alt")
        player.wait_for(lambda: "took a hint" in player.text)
        self.stop("link-hint-taken")
        others[1].act("menu")
        linked.until_all([player], "Trouble")
        self.stop("link-paused")
        wires.unplugged.add(2)
        player.wait_for(lambda: "ok" in player.actions)
        self.stop("link-missing")
        player.act("ok")
        self.stop("link-use-a-bot")
        player.choose("no")
        wires.unplugged.clear()
        others[1].act("back")
        linked.until_all(table, "LinkedTable")
        linked.play(table, lambda: player.name == "Summary")
        player.wait(1000)
        self.stop("link-summary")
        linked.play(table, lambda: player.name == "LinkedTable" and player.choices)
        player.from_pause("Hint")
        player.wait_for(lambda: player.screen.advice)
        self.stop("link-lives")
        self._go_deep()
        player.from_pause("Save and quit")

    def _tiles(self, others: list[Player]) -> None:
        player, table = self.player, [self.player, *others]
        self.stop("link-continue")
        player.choose(1, "yes")
        for other in others:
            other.act("menu")
            linked.join(other)
        player.wait_for(lambda: "4 joined" in player.text)
        player.set_row("Players", "8")
        self.stop("link-hosting")
        player.choose("handicaps")
        player.choose(0)
        self.stop("link-handicaps")
        player.set_row(player.rows[0][1], "0")
        player.act("back")
        linked.start(table)
        player.wait_for(lambda: games.at_tiles(player))
        games.solve(others[0])
        player.wait(4000)
        games.make(player, (0,))
        self.stop("link-race")
        self._go_deep()
        for other in others:
            other.wait_for(lambda other=other: other.name == "LinkedRace" and games.at_tiles(other))  # type: ignore[misc]
        games.win_card(player, 1)
        player.wait_for(lambda: player.screen.attempt.won)
        self.stop("link-won")
        others[0].act("hold")
        linked.until_all(table, "LinkedStandings")
        self.stop("link-standings")
        self._go_deep()
        player.act("alt")
        player.act("back")
        linked.play(others, lambda: player.name == "LinkedRace") if "ok" not in player.actions else player.act("ok")
        linked.play(others, lambda: "Next" in player.text)
        self.stop("link-beaten")
        linked.until_all([player], "LinkedStandings")
        self.stop("link-who-turns")
        linked.play(others, lambda: "Results" in player.text)
        player.act("ok")
        player.wait(2000)
        player.act("ok")
        self.stop("link-again")
        player.act("back")
