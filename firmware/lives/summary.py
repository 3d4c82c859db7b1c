"""The end of a round: why each player gained or lost."""

from __future__ import annotations

from engine.lives.rules import points
from firmware.draw.canvas import BAD, GOOD, HEADING, RIGHT
from firmware.lives.words import bid_tricks
from firmware.screen import ALT, OK, Screen
from firmware.sound import HAPPY, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.lives.table import Table


def explanation(bid: int, tricks: int) -> str:
    gain = points(bid, tricks)
    return "Bid " + bid_tricks(bid, "/") + f", won {tricks}: " + ("a hit!" if gain > 0 else f"{-gain} off")


class Summary(Screen):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self._table = table
        last = table.session.last_round
        assert last is not None
        self._last = last
        self._gains = [points(bid, tricks) for bid, tricks in zip(last.state.bids, last.state.tricks)]
        self._after = table.session.match.scores
        self._counted = 0 if app.pace(1) else 4  # how many points the tracks have moved so far
        self.wake = app.time + 300
        app.sound.play(HAPPY if any([self._gains[seat] > 0 for seat in table.session.people]) else SAD)

    def tick(self, now: int) -> None:
        if self._counted < 4:
            self._counted += 1
            self.wake = now + 150
            self.app.redraw()

    def draw(self, c: Canvas) -> None:
        last, over = self._last, self._table.session.match.to_move is None
        floored = min([score + gain for score, gain in zip(last.scores_before, self._gains)]) < 0
        c.header(f"Round {last.number + 1} of 4", "Never below 0" if floored else "First to 9")
        pitch, x, face = c.by((48, 3, 24), (26, 1, 12), (25, 2, 14))
        top = c.top + (c.bottom - c.top - pitch * len(self._gains)) // 2 + 1
        for seat, (name, cat) in enumerate(self._table.players):
            y, gain, before, after = top + seat * pitch, self._gains[seat], last.scores_before[seat], self._after[seat]
            if gain > 0 or not c.eink:
                c.panel(x, y, c.width - 2 * x, pitch - c.by(3, 2, 1), GOOD if gain > 0 else BAD)
            left = c.sprite("face", cat, x + c.by(4, 2, 4), y + (pitch - face) // 2 - 1) + c.by(4, 3, 5)
            first, second = c.by((y + 7, y + 26), (y + 3, y + 14), (y + 3, y + 13))
            c.text(name, left, first)
            c.text(explanation(last.state.bids[seat], last.state.tricks[seat]), left, second)
            so_far = before + max(-self._counted, min(self._counted, after - before))
            right = c.sprite("score", min(so_far, 9), left + c.by(68, 40, 110), first + 2)
            c.text(str(after), right + 4, first)
            c.text(f"{gain:+d}", c.width - x - c.margin, y + c.by(7, 2, 7), RIGHT, HEADING)
        c.action(OK, "Results" if over else "Next round")
        c.action(ALT, "Review")

    def act(self, role: str) -> None:
        if role == ALT:
            self.app.visit("lives.review.Review", self._table)
        else:
            self._table.after_summary()
