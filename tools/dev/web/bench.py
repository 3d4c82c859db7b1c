"""Measures the built page in Chromium: python -m tools.dev.web.bench. It exits with 1 if a limit is broken."""

import argparse
import os
import random
import sys
from statistics import median, quantiles
from typing import Any

from tools.boards import BOARDS, DEFAULT_BOARD
from tools.errors import Refusal

from .browser import PHONE, chromium, served
from .site import SITE, compressed_kb
from .visitor import Visitor

MOST_KB, FIRST_PICTURE_MS, FRAME_MS = 700, 1000, 1000 / 60
_GAP_MS = 120  # between presses, as a quick thumb makes them
# An answer is timed from the event's own timestamp until the new picture has been put on the canvas.
_STOPWATCH = """
answers = [];
let since = 0;
for (const kind of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(kind, event => since = event.timeStamp, true);
}
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    put.apply(this, all);
    window.firstPicture ??= new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    if (since && window.event) answers.push(performance.now() - since);
    since = 0;
};
"""


def _visitor(browser: Any, address: str, slowdown: float) -> Visitor:  # noqa: ANN401
    """With nothing cached."""
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(_STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return Visitor(page, owns_clock=False).open(address)


def _presses(visitor: Visitor, count: int) -> dict[str, list[float]]:
    page, rng, times = visitor.page, random.Random(1), {}

    def time(name: str, press: Any) -> None:  # noqa: ANN401
        page.evaluate("answers = []")
        for number in range(count):
            press(number)
            visitor.wait(_GAP_MS)
        times[name] = page.evaluate("answers")

    time("Opening and closing a menu", lambda number: page.keyboard.press("ab"[number % 2]))
    visitor.start("lives")
    keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
    time("Moving the cursor in 9 Lives", lambda _: page.keyboard.press(rng.choice(keys)))
    visitor.reload().start("tiles")
    time("Keys in a race", lambda _: page.keyboard.press(rng.choice([*keys, "a", "b"])))
    page.evaluate("localStorage.removeItem('nine.nvm')")
    visitor.reload().start("tiles")
    cells = [visitor.place(cell) for cell in range(9)]
    time("Touches in a race", lambda _: visitor.stroke(rng.choice(cells)))
    return times


def _report(name: str, times: list[float], limit: float) -> bool:
    slow = quantiles(times, n=10, method="inclusive")[-1]
    print(f"{name:32}median {median(times):6.1f} ms, 9 in 10 within {slow:6.1f} ms, of {len(times)}. Limit {limit:.1f}")
    return median(times) <= limit


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    colour = [board.id for board in BOARDS.values() if not board.eink and "left" in board.buttons]
    parser.add_argument("--board", choices=colour, default=DEFAULT_BOARD, metavar="ID", help="a colour one with a pad")
    parser.add_argument("--slowdown", type=float, default=1, help="Chromium's throttle, to stand for a slower phone")
    options = parser.parse_args()
    print(f"{'The game, with gzip':32}{compressed_kb(SITE)} KB. Limit {MOST_KB}")
    passes = [compressed_kb(SITE) < MOST_KB]
    with chromium() as browser, served(SITE) as site:
        starts, address = [], f"{site}#board={options.board}"
        for _ in range(7):
            visitor = _visitor(browser, address, options.slowdown)
            starts.append(visitor.page.evaluate("firstPicture"))
            visitor.page.context.close()
        passes.append(_report("First picture", starts, FIRST_PICTURE_MS))
        visitor = _visitor(browser, address, options.slowdown)
        visitor.page.evaluate("board => localStorage.setItem('nine.board', board)", options.board)
        passes += [_report(name, times, FRAME_MS) for name, times in _presses(visitor, 40).items()]
        load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
        print(f"Chromium {browser.version}, {os.cpu_count()} cores{load}")
    return 0 if all(passes) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Refusal as refusal:
        sys.exit(str(refusal))
