"""Films a trick and a race on the simulator, for the README's moving picture: python -m tools.dev.film"""

import random
from itertools import zip_longest

from PIL import Image

from engine.lives.rules import BID
from tools.dev.gallery import MANUAL
from tools.dev.playtest import games
from tools.dev.playtest.games import LIVES, TILES
from tools.dev.playtest.player import Player
from tools.sim import Handheld
from tools.sim.runtime import LARGE_HEAP

_FRAME_MS = 20  # the shortest that browsers keep to
_GAP = 8


class Camera(Handheld):
    def __init__(self, seed: int) -> None:
        self.frames: list[Image.Image] = []
        self._next_at: float | None = None
        super().__init__("picosystem", seed, free_heap=LARGE_HEAP)

    def roll(self) -> None:
        self._next_at = self.now

    def wait(self, ms: float) -> None:
        end = self.now + ms
        while self._next_at is not None and self._next_at <= end:
            super().wait(max(0, self._next_at - self.now))
            self.frames.append(self.picture().convert("RGB"))
            self._next_at += _FRAME_MS
        super().wait(max(0, end - self.now))


class Unhurried(Player):
    """It leaves a person's time between two presses."""

    pace = random.Random(0)

    def tap(self, button: str, hold_ms: int = 40) -> None:
        super().tap(button, hold_ms)
        self.handheld.wait(self.pace.randrange(110, 200))


def trick() -> list[Image.Image]:
    camera = Camera(seed=3)
    player = Unhurried(camera)
    games.start(player, LIVES, ("person", "Normal", "Normal", "Normal"))
    while player.screen.view.phase == BID or not player.choices:
        games.lives_step(player, games.best_move)
    camera.roll()
    while len(player.screen.view.past) < 2:
        player.wait(700 if player.choices else 100)
        if player.choices:
            player.choose(games.best_move(player))
    player.wait(600)
    return camera.frames


def race() -> list[Image.Image]:
    camera = Camera(seed=3)
    player = Unhurried(camera)
    games.start(player, TILES, ("person", "Normal", "Easy", "Normal"))
    player.wait(1200)
    camera.roll()
    games.win_card(player)
    player.wait(1000)
    return camera.frames


def main() -> None:
    left, right = trick(), race()
    width, height = left[0].size
    frames = []
    for one, other in zip_longest(left, right):
        frame = Image.new("RGB", (2 * width + _GAP, height), "white")
        frame.paste(one or left[-1])
        frame.paste(other or right[-1], (width + _GAP, 0))
        frames.append(frame)
    palette = frames[len(frames) // 2].quantize(255, dither=Image.Dither.NONE)  # one for all, so that nothing shimmers
    first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    first.save(MANUAL / "film.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
    print(f"docs/pictures/film.gif: {len(frames) * _FRAME_MS / 1000:.1f} s")


if __name__ == "__main__":
    main()
