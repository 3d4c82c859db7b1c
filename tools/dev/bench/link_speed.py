"""Times presses and claims in a linked race by time, with everyone at their tiles at once."""

import random
from collections.abc import Sequence

from tools.dev.playtest import games, linked
from tools.dev.playtest.player import Player

from .board import COLOUR, Board
from .figures import BUSY, VERDICT, Figure, Figures
from .ring import Ring
from .scenes import TILE_BUTTONS, TILE_WORK, by_tile_move
from .stopwatch import Stopwatch, uneven_taps

_GAP_MS = 170
_HOLD_MS, _WINDOW_MS = 400, 1200
_BUSY_THUMB = ("right", "b", "down")  # what the others press during a hold


class LinkSpeed:
    def __init__(self, boards: Sequence[Board], players: Sequence[Player], seed: int) -> None:
        self._boards, self._players, self._rng = boards, players, random.Random(seed)
        self._figures = Figures()

    @property
    def figures(self) -> list[Figure]:
        return sorted(self._figures.all(), key=lambda figure: figure.name)

    def presses(self, runs: int = 20) -> None:
        self._until_racing()
        watches = [Stopwatch(board, self._rng.getrandbits(32)) for board in self._boards]
        for _ in range(runs):
            readings = []
            for watch in watches:  # out of step with one another, as people are
                readings.append(watch.begin(TILE_BUTTONS, _GAP_MS))
                self._boards[0].run(self._rng.uniform(0, _GAP_MS))
            self._boards[0].wait(_GAP_MS * (len(TILE_BUTTONS) + 1))
            for seat, read in enumerate(readings):
                for name, samples in by_tile_move(read()).items():
                    self._figures.note(BUSY, f"{name}, {'guests' if seat else 'host'}", samples, TILE_WORK[name])

    def claims(self) -> None:
        """The seats win in turn, until one has won the game."""
        for board in self._boards:
            board.watch(("seen_at",))
        seat = 0
        while not self._players[0].screen.state.places():
            self._until_racing()
            games.solve(self._players[seat])
            times = self.claim(seat)
            self._figures.note(VERDICT, f"From seat {seat + 1}, to the last glass", [max(times)])
            seat = (seat + 1) % len(self._players)

    def claim(self, seat: int) -> list[float]:
        """From the end of the hold to the verdict's last pixel, on each glass."""
        claimant, winner = self._boards[seat], self._players[seat]
        claimant.wait(self._rng.uniform(200, 400))  # so that claims fall on every part of a beat
        for board in self._boards:
            board.changes.clear()
            if board is not claimant:
                late = self._rng.uniform(0, _GAP_MS)
                taps = uneven_taps(_BUSY_THUMB, _GAP_MS, self._rng)
                board.run(0, [(at + late, button, held) for at, button, held in taps])
        button, claimed = winner.app.controls.buttons["hold"], claimant.now + _HOLD_MS
        claimant.run(_HOLD_MS, [(0, button, _HOLD_MS + 100)])
        claimant.wait(_WINDOW_MS)
        for player in self._players:
            screen = player.screen
            if not (
                screen.round.is_over() and screen.round.attempts[seat].won and player.app.seen == player.app.asking
            ):
                raise AssertionError(f"seat {seat + 1} claimed, but a glass shows: {player.text}")
        # A picture that asks something new has arrived. The last such is the verdict, which stays for seconds.
        return [board.changes[-1].last_pixel_ms - claimed for board in self._boards]

    def _until_racing(self) -> None:
        players = self._players
        linked.play(players, lambda: all(map(games.at_tiles, players)), [lambda player: None] * len(players))


def on_a_ring_of_two(files: dict[str, bytes]) -> list[Figure]:
    """The presses alone. A ring of four, and its claims, take several times as long."""
    with Ring([(files, COLOUR)] * 2) as ring:
        players = [Player(board.start()) for board in ring.boards]  # type: ignore[arg-type]
        linked.gather(players, games.TILES)
        linked.start(players)
        speed = LinkSpeed(ring.boards, players, 0)
        speed.presses(10)
        return speed.figures
