"""Lets a bot play as a newcomer against the bots that Match me picks, and follows its rating."""

from engine import Rng
from engine.lives.coach.review import judge
from engine.lives.view import View
from engine.rating import after_match, after_race, match_me
from engine.tiles import Board, Race
from engine.tiles.race import CARDS_TO_WIN
from engine.tiles.racers import plan
from engine.tiles.solver import solve

from .players import finish, play

GAMES = 10


def reviewed(levels: list[int], seed: int) -> tuple[list[int], int]:
    """A match's scores, and the first seat's accuracy."""
    marks = []

    def watch(view: View, move: int) -> None:
        if view.seat == 0 and len(view.legal) > 1:
            marks.append(finish(judge(view, move))[-1])

    return play(levels, seed, watch).scores, sum(marks) // len(marks)


def rate_in_lives(level: int, players: int, first_seed: int) -> int:
    rating = 0
    for seed in range(first_seed, first_seed + GAMES):
        bots = match_me(rating, players - 1)
        scores, played = reviewed([level, *bots], seed)
        rating = after_match(rating, scores[0], list(zip(bots, scores[1:])), played)
    return rating


def _race(levels: list[int], seed: int) -> list[int]:
    """The cards won by each seat. Each card goes to the quickest true claim, and is raced from the first grids."""
    race, rng, won = Race(len(levels), seed), Rng(seed), [0] * len(levels)
    for theme in race.pile:
        par, claims = len(solve(race.boards[0], theme) or ()), []
        for seat, (board, level) in enumerate(zip(race.boards, levels)):
            steps = plan(board, [theme], level, rng, pars=[par] if seat else None)[1]
            grid = Board(board.cells)
            for _, step in steps[:-1]:
                grid.make(step)
            claims += [(sum(wait for wait, _ in steps), seat)] * grid.matches(theme)
        if claims:
            won[min(claims)[1]] += 1
        if max(won) == CARDS_TO_WIN:
            break
    return won


def rate_in_tiles(level: int, players: int, first_seed: int) -> int:
    rating = 0
    for seed in range(first_seed, first_seed + GAMES):
        bots = match_me(rating, players - 1)
        won = _race([level, *bots], seed)
        rating = after_race(rating, won[0], list(zip(bots, won[1:])))
    return rating
