"""Works the page as a person would. It looks at the firmware to know what is where, but only ever touches and types."""

import json
from pathlib import Path
from typing import Any

Point = tuple[float, float]
_ASK = """expression => {
    nine.python.runPython(`import json; app = driver.app; screen = app.screen; answer = json.dumps(${expression})`);
    return nine.python.globals.get("answer");
}"""
_PASS_UNTIL = f"""([expression, step, most]) => {{
    for (let ms = 0; ms < most && ({_ASK})(expression) !== "true"; ms += step) passTime(step);
    return ({_ASK})(expression) === "true";
}}"""
_SAME_GAME = "Math.random = () => {} / 2 ** 30"
_STEP_MS, _PATIENCE_MS = 200, 120_000


class Visitor:
    def __init__(self, page: Any, seed: int = 1, owns_clock: bool = True) -> None:  # noqa: ANN401
        """If it owns the clock, time passes only while it waits, and as fast as the computer can go."""
        self.page, self._owns_clock = page, owns_clock
        self.errors: list[str] = []
        self.requests: list[str] = []
        self._touchscreen = page.context.new_cdp_session(page)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: self.errors.append(message.text) if message.type == "error" else None)
        page.on("request", lambda request: self.requests.append(request.url))
        page.add_init_script(_SAME_GAME.format(seed))
        if owns_clock:
            page.add_init_script(path=Path(__file__).with_name("clock.js"))

    def open(self, address: str) -> "Visitor":
        self.page.goto(address)
        return self._started()

    def reload(self) -> "Visitor":
        self.page.reload()
        return self._started()

    def _started(self) -> "Visitor":
        self.page.wait_for_selector("html.ready", state="attached")
        self.wait(_STEP_MS)
        return self

    def ask(self, expression: str) -> Any:  # noqa: ANN401
        """The value of some Python, which may use `driver`, `app` and `screen`."""
        return json.loads(self.page.evaluate(_ASK, expression))

    @property
    def name(self) -> str:
        return str(self.ask("type(screen).__name__"))

    @property
    def choices(self) -> list[Any]:
        return list(self.ask("[offer[0] for offer in app.canvas.offers]"))

    @property
    def roles(self) -> list[str]:
        return list(self.ask("[action[0] for action in app.canvas.actions]"))

    @property
    def text(self) -> str:
        pieces = self.ask("[item[5] for item in app.controls.picture() if not isinstance(item, int)]")
        return " ".join(piece for piece in pieces if isinstance(piece, str))

    def wait(self, ms: int) -> None:
        self.page.evaluate("ms => passTime(ms)", ms) if self._owns_clock else self.page.wait_for_timeout(ms)

    def wait_for(self, expression: str) -> None:
        if self._owns_clock and self.page.evaluate(_PASS_UNTIL, [f"bool({expression})", _STEP_MS, _PATIENCE_MS]):
            return
        for _ in range(0 if self._owns_clock else _PATIENCE_MS // _STEP_MS):
            if self.ask(f"bool({expression})"):
                return
            self.wait(_STEP_MS)
        raise AssertionError(f"gave up waiting for {expression} on {self.name}: {self.text}")

    def be_calm(self) -> None:
        """Waits until a press would count."""
        self.wait_for("app.asking == app.seen and (app.has_cursor or not screen.working)")
        if guard := self.ask("screen.guard"):
            self.wait(guard + 20)

    def _middle(self, expression: str) -> Point:
        (x, y, w, h), width = self.ask(f"({expression}, app.canvas.width)")
        glass = self.page.evaluate("document.getElementById('glass').getBoundingClientRect().toJSON()")
        scale = glass["width"] / width
        return glass["x"] + (x + w / 2) * scale, glass["y"] + (y + h / 2) * scale

    def place(self, value: object) -> Point:
        return self._middle(f"app.canvas.offers[{self.choices.index(value)}][1:5]")

    def label(self, role: str) -> Point:
        return self._middle(f"dict(driver.touch.labels())[app.controls.buttons[{role!r}]]")

    def button(self, name: str) -> Point:
        box = self.page.locator(f'[data-button="{name}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def fingers(self, change: str, *points: Point) -> None:
        """`change` is Start, Move or End. The points are those that are down, or for End those that lift."""
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._touchscreen.send("Input.dispatchTouchEvent", {"type": "touch" + change, "touchPoints": touches})

    def stroke(self, first: Point, *rest: Point, hold_ms: int = 0) -> None:
        self.fingers("Start", first)
        for point in rest:
            self.fingers("Move", point)
        if hold_ms:
            self.wait(hold_ms)
        self.fingers("End")
        self.wait(50)

    def choose(self, *values: object) -> None:
        for value in values:
            self.be_calm()
            self.stroke(self.place(value))

    def choose_row(self, label: str) -> None:
        spelt = "__import__('sys').modules['firmware.ui.canvas'].spelt"
        labels = [each.split("|")[0] for each in self.ask(f"[{spelt}(row[1]) for row in screen.rows()]")]
        self.choose(self.choices[labels.index(label)])

    def act(self, role: str) -> None:
        """Touches the action's name in the picture."""
        self.be_calm()
        self.stroke(self.label(role), hold_ms=self.ask("app.controls.hold_ms") + 100 if role == "hold" else 0)

    def start(self, game: str) -> None:
        """From the home screen, with its usual seats, to the first choice."""
        self.choose(game)
        self.choose_row("Start")
        self.wait_for("not screen.is_menu and app.canvas.offers")
