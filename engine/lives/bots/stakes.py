"""What each way of sharing out a round's last tricks is worth, whatever the cards.

Players are counted from the viewer. An outcome is one small integer that holds everyone's worth, each under its mask.
The viewer plays for the match. The others are taken to play for their lead in this round.
"""

from __future__ import annotations

from engine.lives.rules import ROUNDS, TARGET, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from engine.lives.view import View

    # By the next trick's winner, an outcome or another fork. Then the most that each player could get, as an outcome,
    # and whether that trick settles it.
    Fork = list[Any]

OWN_SHIFT = 18
MASKS = (4095 << OWN_SHIFT, 63, 63 << 6, 63 << 12)
_MATCH_WORTH, _POINT_WORTH = 2048, 50
# What a point multiplies a player's odds of the match by, in sixteenths, after each round but the last.
_ODDS_A_POINT = (21, 23, 26)


def _outcome(view: View, won: int, odds: list[int]) -> int:
    """`won` has four bits for each player's further tricks."""
    players, gains, scores = view.players, [], []
    for player in range(players):
        seat = (view.seat + player) % players
        gains.append(points(view.bids[seat], view.tricks[seat] + (won >> 4 * player & 15)))
        scores.append(max(0, view.scores[seat] + gains[-1]))
    best = max(scores)
    shares = [odds[score] if odds and best < TARGET else int(score == best) for score in scores]
    lead = _POINT_WORTH * (scores[0] * players - sum(scores)) // (players - 1)
    outcome = 1024 + _MATCH_WORTH * shares[0] // sum(shares) + lead << OWN_SHIFT
    for player in range(1, players):
        outcome += 32 + gains[player] * players - sum(gains) << 6 * (player - 1)
    return outcome


def _finish(fork: Fork) -> None:
    reach = [after if isinstance(after, int) else after[-2] for after in fork]
    most = 0
    for mask in MASKS:
        best = 0
        for outcome in reach:
            best = max(best, outcome & mask)
        most += best
    fork += [most, reach == fork]


def first_fork(view: View, sizes: list[int]) -> Generator[None, None, Fork]:
    """For a trick that each player starts with so many cards. Yields between short steps."""
    odds = [64] if view.round_number < ROUNDS - 1 else []
    while 0 < len(odds) < TARGET:
        odds.append(odds[-1] * _ODDS_A_POINT[view.round_number] // 16)
    first: Fork = []
    forks, latest, tricks = [first], {0: first}, 0
    while latest:
        following: dict[int, Fork] = {}
        outcomes: dict[int, int] = {}
        for won, fork in latest.items():
            last_cards = [player for player, size in enumerate(sizes) if size + (won >> 4 * player & 15) == tricks + 1]
            for winner in range(view.players):
                after = won + (1 << 4 * winner)
                if last_cards and not (view.play_on and last_cards == [winner]):
                    if after not in outcomes:
                        outcomes[after] = _outcome(view, after, odds)
                    fork.append(outcomes[after])
                else:
                    if after not in following:
                        following[after] = []
                        forks.append(following[after])
                    fork.append(following[after])
            yield
        latest, tricks = following, tricks + 1
    while forks:
        _finish(forks.pop())
        if not len(forks) % 8:
            yield
    return first
