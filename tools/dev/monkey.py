"""A seeded monkey presses, holds and chords buttons, amid power cuts and other bad luck: python -m tools.dev.monkey"""

import argparse
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from tools.boards import BOARDS
from tools.dev.playtest import friends, games
from tools.dev.playtest.inspection import layout_faults, secrets_shown
from tools.dev.playtest.linked_tour import company
from tools.dev.playtest.player import Player, Refusal
from tools.dev.playtest.recorder import Recorder
from tools.dev.playtest.referee import Referee
from tools.paths import BOARD_ROOT, use_board_folders
from tools.sim import Handheld

use_board_folders()

from firmware.saves.challenge import encode_challenge  # noqa: E402

EPISODE_PRESSES = 2500
_LARGEST_SCRIPT = 4_000_000


def every_screen(board: str) -> set[str]:
    """The screens that the firmware has routes to. Crash needs an error, and two interludes may never be drawn."""
    source = " ".join(path.read_text() for path in (BOARD_ROOT / "firmware").rglob("*.py"))
    is_adjustable = BOARDS[board].pico and not BOARDS[board].eink
    return set(re.findall(r'= "(firmware\.(?:menus|games)\.[a-z_.]+\.[A-Z]\w+)"', source)) - {
        "firmware.menus.crash.Crash",
        "firmware.menus.launch.Loading",
        "firmware.games.linked.Linked",
        "" if is_adjustable else "firmware.menus.picture.Picture",
    }


class Monkey:
    """It has only the buttons."""

    def __init__(self, player: Player, seed: int) -> None:
        self.player, self.handheld = player, player.handheld
        self._rng = random.Random(f"{self.handheld.board.id} {seed}")
        self._buttons = self.handheld.board.buttons
        # Pure chance seldom finishes a game or gets deep into a menu, so some whims have a purpose.
        self._whims: dict[Callable[[], None], float] = {
            self._tap: 50,
            self._hold: 4,
            self._chord: 4,
            self._dawdle: 6,
            self._choose: 22,
            self._play_on: 3,
            self._go_home: 0.7,
            self._type_a_challenge: 0.25,
        }

    @property
    def presses(self) -> int:
        return len(self.player.presses)

    def run(self, presses: int) -> None:
        whims, weights = list(self._whims), list(self._whims.values())
        while self.presses < presses:
            for whim in self._rng.choices(whims, weights, k=20):
                whim()
        self._go_home()

    def _button(self) -> str:
        return self._rng.choice(self._buttons)

    def _tap(self) -> None:
        self.player.tap(self._button(), self._rng.choice((15, 30, 60)))

    def _hold(self) -> None:
        self.player.tap(self._button(), self._rng.choice((390, 410, 990, 1300)))

    def _chord(self) -> None:
        chord = self._rng.sample(self._buttons, self._rng.choice((2, 2, 3)))
        for press in (self.handheld.down, self.handheld.up):
            for button in self._rng.sample(chord, len(chord)):
                press(button)
                self.handheld.wait(self._rng.choice((0, 0, 20, 450)))

    def _dawdle(self) -> None:
        self.handheld.wait(self._rng.choice((200, 900, 2500, 8000)))

    def _on_purpose(self, plan: Callable[[Player], object]) -> None:
        """The power may fail or a race may end under any plan, which is then dropped."""
        if self.handheld.asleep:
            self._tap()
        try:
            self.player.look()
            plan(self.player)
        except Refusal:
            pass

    def _choose(self) -> None:
        def plan(player: Player) -> None:
            if player.choices and self._rng.random() < 0.8:
                player.choose(self._rng.choice(player.choices))
            elif roles := sorted(set(player.actions) - {"hold"} - ({"ok"} if player.choices else set())):
                player.act(self._rng.choice(roles))

        self._on_purpose(plan)

    def _play_on(self) -> None:
        def plan(player: Player) -> None:
            for _ in range(self._rng.choice((3, 10, 40))):
                module = type(player.screen).__module__
                if "menus" in module:
                    return
                (games.lives_step if "lives" in module else games.tiles_step)(player)

        self._on_purpose(plan)

    def _type_a_challenge(self) -> None:
        """Its letters are sound, but its terms may be nonsense."""

        def plan(player: Player) -> None:
            draw = self._rng.randrange
            code = encode_challenge(draw(16), draw(1 << 23), draw(self._rng.choice((1000, 23**4))))
            player.open("CODE")
            player.type(code)

        self._go_home()
        self._on_purpose(plan)

    def _go_home(self) -> None:
        """From anywhere, a few presses that the screen names must lead to the menu."""
        for _ in range(30):
            if not self.handheld.asleep and self.player.name == "Home":
                return
            self._on_purpose(_step_homewards)
        raise AssertionError(f"the menu cannot be reached from {self.player.name}")


class SociableMonkey(Monkey):
    """It has two friends on the same computer's USB, and is keen to play with them."""

    def __init__(self, player: Player, seed: int) -> None:
        super().__init__(player, seed)
        self._whims |= {self._let_them_play: 25, self._join_in: 25, self._pull_cable: 1, self._go_home: 0.1}
        del self._whims[self._play_on], self._whims[self._type_a_challenge]

    def run(self, presses: int) -> None:
        with company(self.player, ("Gran", "Wmmmmm")) as (self._wires, self._friends):
            super().run(presses)

    def _let_them_play(self) -> None:
        for friend in self._friends:
            friends.take_a_turn(friend, self._rng)
        self.player.wait(300)

    def _join_in(self) -> None:
        def plan(player: Player) -> None:
            if player.app.link or player.name == "Home":
                friends.take_a_turn(player, self._rng)
            else:
                _step_homewards(player)

        self._on_purpose(plan)

    def _pull_cable(self) -> None:
        self._wires.unplugged.add(self._rng.randrange(3))
        self.player.wait(self._rng.choice((500, 4000)))
        self._wires.unplugged.clear()


class UnluckyMonkey(Monkey):
    """It also meets bad luck, a referee watches it, and all that it does is written down."""

    handheld: Recorder

    def __init__(self, board: str, seed: int) -> None:
        self.referee = Referee(Recorder(board, seed))
        super().__init__(self.referee.player, seed)
        self._whims |= {self._flood: 0.3, self._cut: 0.4, self._tear: 0.2, self._drain: 0.2, self._walk_away: 0.15}

    @property
    def presses(self) -> int:
        return sum(step.startswith("down:") for step in self.handheld.script)

    def _flood(self) -> None:
        self.handheld.do("flood:" + self._button())
        self.handheld.wait(100)

    def _cut(self) -> None:
        self.handheld.do("cut")

    def _tear(self) -> None:
        self.handheld.do(f"tear:{self._rng.choice((0, 3, 20, 200, 5000, 9000))}")

    def _drain(self) -> None:
        self.handheld.do(f"battery:{self._rng.choice((3, 3, 60))}")

    def _walk_away(self) -> None:
        self.handheld.wait(250_000)


def _step_homewards(player: Player) -> None:
    if player.name == "Pause":
        player.choose("quit")
    elif player.name == "ButtonTest":
        player.tap("a", 1200)
    elif player.name == "Trouble":
        player.act("back")
    elif player.name == "Picture":
        player.tap("b")
    elif player.name == "Summary":  # whose "back" opens the score sheet
        player.act("ok")
    elif roles := [role for role in ("menu", "back", "ok") if role in player.actions]:
        player.act(roles[0])
    else:
        player.wait(500)


def episode(board: str, seed: int, presses: int = EPISODE_PRESSES) -> UnluckyMonkey:
    """Runs from a blank board. A failure prints a script that replays it."""
    monkey = UnluckyMonkey(board, seed)
    try:
        monkey.run(presses)
    except Exception:
        print("Save the next line in a file, and replay it with: python -m tools.dev.monkey --replay FILE")
        print(board, seed, *monkey.handheld.script)
        raise
    finally:
        monkey.handheld.close()
    return monkey


def sociable_episode(board: str, seed: int, presses: int = EPISODE_PRESSES) -> set[str]:
    """Returns the screens that it saw. A script cannot hold what the friends did, so only the seed repeats it."""
    screens: set[str] = set()
    last: list[object] = []

    def watch(player: Player) -> None:
        if player.handheld.app and player.items != last:
            last[:] = player.items
            screens.add(type(player.screen).__module__ + "." + player.name)
            if faults := layout_faults(player) + secrets_shown(player):
                raise AssertionError(f"{board} with friends, seed {seed}, on {player.name}: {faults}")

    with closing(Handheld(board, seed)) as handheld:
        SociableMonkey(Player(handheld, watch), seed).run(presses)
    return screens


def replay(script: str) -> Recorder:
    """A script is a board, a seed and a Recorder's steps."""
    words = script.lstrip("\ufeff").split()
    if len(script) > _LARGEST_SCRIPT or len(words) < 2 or not words[1].isdecimal():
        raise ValueError(f"a script starts with a board and a seed, and has at most {_LARGEST_SCRIPT:,} characters")
    handheld = Recorder(words[0], int(words[1]))
    Referee(handheld)
    for step in words[2:]:
        handheld.do(step)
    return handheld


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first episode")
    parser.add_argument("--board", choices=BOARDS, action="append")
    parser.add_argument("--replay", type=Path, metavar="FILE")
    options = parser.parse_args()
    if options.replay:
        replay(options.replay.read_text(encoding="utf-8"))
        print("The script ran to its end with no fault.")
        return 0
    boards, presses, failures, seed = options.board or list(BOARDS), 0, 0, options.seed
    reached: dict[str, set[str]] = {board: set() for board in boards}
    while presses < options.presses and failures < 10:
        board = boards[seed % len(boards)]
        try:
            monkey = episode(board, seed)
            presses += monkey.presses
            reached[board] |= monkey.referee.screens | sociable_episode(board, seed, EPISODE_PRESSES // 2)
        except Exception:
            traceback.print_exc()
            failures += 1
        seed += 1
    missed = {board: sorted(left) for board, seen in reached.items() if (left := every_screen(board) - seen)}
    print(
        f"{presses:,} presses in {seed - options.seed} episodes, {failures} failed; screens missed: {missed or 'none'}"
    )
    return int(bool(failures or missed))


if __name__ == "__main__":
    sys.exit(main())
