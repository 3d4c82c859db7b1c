"""Plays whole matches: a bot in one seat, and the yardstick in every other."""

import random
import time
from dataclasses import dataclass
from pathlib import Path

from engine import Rng
from engine.lives import Match
from engine.lives.bots import choose

from .rival import HAND_SIZE, Rival, Round

_MOST_ROUNDS = 4
_BOT_SEEDS = 2**30


@dataclass(frozen=True)
class Outcome:
    """How one match went for the bot."""

    win_share: float  # a tie splits the win
    score_lead: float  # over the others' mean
    move_seconds: list[float]


@dataclass(frozen=True)
class Duel:
    library: Path
    level: str | int
    players: int
    playouts: int

    def play_every_seat(self, seed: int) -> list[Outcome]:
        """The same deals from each seat, so that the luck of the cards mostly cancels."""
        rival = Rival(self.library, self.playouts)
        return [self._play_match(rival, seed, seat) for seat in range(self.players)]

    def _play_match(self, rival: Rival, seed: int, bot_seat: int) -> Outcome:
        chance, bot_rng = random.Random(seed), Rng(seed % _BOT_SEEDS)
        cards = HAND_SIZE * self.players
        rounds = [
            Round(self.players, (seed + number) % self.players, chance.sample(range(cards), cards))
            for number in range(_MOST_ROUNDS)
        ]
        match = Match(self.players, start=rounds[0].first_seat, deals=[round_.hands() for round_ in rounds])
        move_seconds = []
        for round_ in rounds:
            while match.to_move is not None and not rival.is_over(round_):
                if match.to_move == bot_seat:
                    began = time.process_time()
                    move = choose(match.view(bot_seat), self.level, bot_rng)
                    move_seconds.append(time.process_time() - began)
                else:
                    move = rival.choose(round_, chance.getrandbits(64))
                match.apply(move)
                round_.moves.append(move)
        winners, score = match.winners(), match.scores[bot_seat]
        others_mean = (sum(match.scores) - score) / (self.players - 1)
        return Outcome((bot_seat in winners) / len(winners), score - others_mean, move_seconds)
