"""Works a handheld as a person would: reads what the screen offers, and presses the buttons that choose it."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from tools.sim import Handheld

_PATIENCE_MS = 180_000
_PREFERRED = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # so that the way to a choice is the same on every interpreter


def ungrouped(items: list[Any]) -> Iterator[Any]:
    for item in items:
        yield from ungrouped(item[5]) if isinstance(item, tuple) and isinstance(item[5], list) else [item]


class Refusal(AssertionError):
    """The screen does not offer what the player wanted."""


class Player:
    """It looks at the firmware to know what is on the screen, but changes it only through the buttons."""

    def __init__(self, handheld: Handheld, watch: Callable[["Player"], None] | None = None) -> None:
        self.handheld = handheld
        self.watch = watch
        self.presses: list[str] = []
        self.look()

    @property
    def app(self) -> Any:  # noqa: ANN401
        if self.handheld.app is None:
            raise Refusal("the board is in deep sleep")
        return self.handheld.app

    @property
    def screen(self) -> Any:  # noqa: ANN401
        return self.app.screen

    @property
    def name(self) -> str:
        return type(self.screen).__name__

    @property
    def eink(self) -> bool:
        return not self.app.has_cursor

    @property
    def rows(self) -> list[tuple[Any, str, str, str]]:
        """A menu's rows, in words. A label is in its longest form."""
        rows = [(value, *map(self.spelt, texts)) for value, *texts in self.screen.rows()]
        return [(value, label.split("|")[0], setting, note) for value, label, setting, note in rows]

    def spelt(self, text: int | str) -> str:
        return self.handheld.module("firmware.ui.canvas").spelt(text)

    @property
    def choices(self) -> list[Any]:
        return [offer[0] for offer in self.app.canvas.offers]

    @property
    def actions(self) -> dict[str, str]:
        return {
            role: self.spelt(name).split("|")[0]
            for role, name, _ in self.app.canvas.actions
            if self.app.controls.buttons.get(role)
        }

    @property
    def items(self) -> list[Any]:
        """The picture, as ui/canvas.py describes an item."""
        return [self.app.canvas.art.unpacked(item) for item in ungrouped(self.app.controls.picture())]

    @property
    def text(self) -> str:
        """Every piece of lettering in the picture, joined by spaces."""
        return " ".join(item[5] for item in self.items if isinstance(item[5], str))

    def wait(self, ms: int) -> None:
        self.handheld.wait(ms)
        self.look()

    def wait_for(self, condition: Callable[[], object], step_ms: int = 100) -> None:
        start = self.handheld.now
        while not condition():
            if self.handheld.now - start > _PATIENCE_MS:
                raise AssertionError(f"gave up waiting on {self.name}: {self.text}")
            self.handheld.wait(step_ms)
            if self.watch:
                self.watch(self)

    def look(self) -> None:
        """Waits until the glass shows what the buttons would choose from."""
        if self.eink:
            self.wait_for(lambda: self.app.asking == self.app.seen and not self.screen.working)
        if self.watch:
            self.watch(self)

    def _be_calm(self) -> None:
        self.look()
        if self.screen.guard and not self.eink:
            self.wait(self.screen.guard + 20)

    def settle(self) -> None:
        """Waits until the glass is wholly up to date."""
        self.wait_for(lambda: self.app.settled())

    def tap(self, button: str, hold_ms: int = 40) -> None:
        self.presses.append(button)
        self.handheld.tap(button, hold_ms)

    def act(self, role: str) -> None:
        """Presses the button for "ok", "back", "alt" or "menu", or holds the one for "hold"."""
        self._be_calm()
        if role not in self.actions:
            raise Refusal(f"{self.name} offers {self.actions}, not {role}")
        buttons = self.app.controls.buttons
        is_held = role == "hold" or (role == "menu" and "back" in self.actions and buttons["back"] == buttons["menu"])
        is_held = is_held or (role == "alt" and "hold" in self.actions and self.app.controls.holds_alt)
        self.tap(buttons[role], self.app.controls.hold_ms + 100 if is_held else 40)
        self.look()

    def choose(self, *values: object) -> None:
        for value in values:
            self._be_calm()
            if value not in self.choices:
                raise Refusal(f"{self.name} offers {self.choices}, not {value!r}")
            if self.eink:
                for button in self.app.controls.codes[self.choices.index(value)]:
                    self.tap(button)
            else:
                self.go_to(value)
                self.tap("a")
            self.look()

    def drag(self, start: int, end: int) -> None:
        """Swaps two tiles by holding A, pushing, and letting go."""
        self._be_calm()
        self.go_to(start)
        self.presses.append("a")
        self.handheld.down("a")
        self.wait(80)
        self.go_to(end)
        self.handheld.up("a")
        self.wait(40)

    def go_to(self, value: object) -> None:
        """Moves the cursor by the shortest way."""
        if value not in self.choices:
            raise Refusal(f"{self.name} does not offer {value!r}")
        ways = self.ways_from(self.screen.focus, value)
        if value not in ways:
            raise AssertionError(f"on {self.name} the cursor cannot reach {value!r}")
        for button in ways[value]:
            self.tap(button)

    def ways_from(self, start: object, until: object = None) -> dict[Any, list[str]]:
        """The presses that take the cursor from one choice to each other."""
        offers, neighbour = self.app.canvas.offers, self.handheld.module("firmware.ui.pad").neighbour
        directions = sorted(self.app.directions.items(), key=lambda item: _PREFERRED.index(item[1]))
        ways: dict[Any, list[str]] = {start: []}
        queue = deque(offer for offer in offers if offer[0] == start)
        while queue and until not in ways:
            offer = queue.popleft()
            for button, direction in directions:
                after = neighbour(offers, offer, direction)
                if after and after[0] not in ways:
                    ways[after[0]] = [*ways[offer[0]], button]
                    queue.append(after)
        return ways

    def choose_row(self, label: str) -> None:
        self.look()
        value = self.choices[[row[1] for row in self.rows].index(label)]
        self.choose(value)
        if self.name == "Pause" and "Press again" in str(self.screen.message):  # as it is the game's first help
            self.choose(value)

    def open(self, name: str) -> None:
        """One of the home screen's buttons, by its name in `words`."""
        self.choose(getattr(self.handheld.module("firmware.text.words"), name))

    def set_row(self, label: str, setting: str) -> None:
        """Picks a menu's row until it shows this setting."""
        for _ in range(12):
            if (label, setting) in [row[1:3] for row in self.rows]:
                return
            self.choose_row(label)
        raise AssertionError(f"{label} never shows {setting}")

    def type(self, letters: str) -> None:
        self.choose(*letters.upper(), "OK")

    def from_pause(self, label: str) -> None:
        self.act("menu")
        self.choose_row(label)
