"""The tour of 9 Lives."""

from collections.abc import Callable
from typing import Any

from engine.lives.rules import BID, PLAY, TAKE, points

from . import games
from .games import LIVES
from .guide import Guide


def _has_a_tick_and_a_crown(view: Any) -> bool:  # noqa: ANN401
    is_under_way = view.phase == PLAY and len(view.past) >= 3 and view.winning >= 0
    return is_under_way and any(points(bid, tricks) > 0 for bid, tricks in zip(view.bids, view.tricks))


class LivesTour(Guide):
    def lives(self) -> None:
        player = self.player
        self.stop("home")
        games.set_up(player, LIVES)
        player.set_row("Players", "4")
        self.stop("lives-setup")
        player.choose_row("Start")
        self._until_choice(lambda view: view.phase == BID)
        self.stop("lives-bid")
        if not player.eink:
            player.choose(games.best_move(player))
            while "ok" in player.actions and not player.choices:
                player.act("ok")
            self.stop("lives-held-back")
        self._until_choice(_has_a_tick_and_a_crown)
        self.stop("lives-play")
        if not player.eink:
            player.act("back")
            self.stop("lives-last-trick")
            player.act("back")
        player.act("menu")
        self.stop("lives-pause")
        player.choose_row("Rules")
        self._read("lives-rules")
        player.choose_row("Hint")
        player.wait_for(lambda: player.screen.advice)
        self.stop("lives-hint")
        player.from_pause("Card tracker")
        self.stop("lives-tracker")
        player.act("back")
        player.act("back")
        self._until_choice(lambda _: "final" in player.text.lower())
        self.stop("lives-final")
        games.play_lives(player, games.best_move, "Summary")
        player.wait(1000)
        self.stop("lives-summary")
        self._until_choice(lambda view: view.phase == BID)
        games.take_hint(player)
        self.stop("lives-odds")
        self._until_choice(lambda view: view.phase == TAKE)
        self.stop("lives-take")
        games.play_lives(player, games.best_move, "Summary")
        player.act("back")
        self.stop("lives-sheet")
        player.act("back")
        games.play_lives(player, games.best_move)
        player.wait(2000)
        self.stop("lives-results")
        player.act("back")

    def lives_review(self) -> None:
        """A game with no help and little thought, against bots that suit the person."""
        player = self.player
        games.set_up(player, LIVES, ("person", "Match me", "Match me"))
        self.stop("lives-match-me")
        player.choose_row("Start")
        games.play_lives(player, until="Summary")
        player.wait(1000)
        player.act("alt")
        player.settle()
        self.stop("lives-review")
        player.act("alt")
        self._until_choice(lambda _: True)
        self.stop("lives-retry")
        games.take_hint(player)
        self._go_deep()
        games.play_lives(player, games.best_move, "Summary")
        player.act("ok")
        player.settle()
        while player.screen.view:
            player.act("ok")
            player.settle()
        self.stop("lives-review-end")
        player.act("ok")
        games.play_lives(player)
        player.wait(2000)
        self.stop("lives-rating")
        player.act("back")

    def _until_choice(self, is_wanted: Callable[[Any], bool]) -> None:
        while not (self.player.choices and is_wanted(self.player.screen.view)):
            games.lives_step(self.player, games.best_move)
        self.player.wait(300)  # for the footer

    def lives_lesson(self) -> None:
        player, count = self.player, 0
        player.choose(LIVES)
        player.choose_row("Learn to play")
        while player.name != "Setup":
            player.wait(600)
            player.wait_for(lambda: player.choices or "ok" in player.actions)
            if player.choices:
                player.wait_for(lambda: player.screen.advice)
            if "Hurry" not in player.actions.values():
                count += 1
                self.stop(f"lives-lesson-{count}")
            if player.choices:
                player.choose(player.screen.advised)
            else:
                player.act("ok")
        player.act("back")

    def lives_group(self) -> None:
        player = self.player
        games.start(player, LIVES, ("person", "person", "Hard", "person"))
        while "Pass to" not in player.text:
            games.lives_step(player)
        self.stop("lives-first-cover")
        if player.eink:
            self._until_choice(lambda _: bool(player.screen._two_sided))
            player.choose(player.screen._two_sided[-1])
            self.stop("lives-bid-side")
        while not ("Pass to" in player.text and _has_a_tick_and_a_crown(player.screen.view)):
            games.lives_step(player)
        self.stop("lives-cover")
        player.act("ok")
        self.stop("lives-group")
        while "Play it" not in player.text:
            games.lives_step(player)
        self.stop("lives-one-card")
        games.play_lives(player, until="Summary")
        player.wait(1000)
        self.stop("lives-group-summary")
        while "Pass to" not in player.text:
            games.lives_step(player)
        player.from_pause("Hint")
        player.act("ok")
        player.wait_for(lambda: player.screen.advice)
        self._go_deep()
        player.from_pause("Review")
        player.settle()
        player.act("back")
        player.act("back")
        player.from_pause("Score sheet")
        player.act("back")
        player.act("back")
        player.from_pause("Save and quit")
