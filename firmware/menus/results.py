"""The end of a game of either kind."""

from __future__ import annotations

from firmware.draw.canvas import GOOD, HEADING, PANEL, RIGHT, STAR
from firmware.gamecode import encode
from firmware.menus.new_game import begin
from firmware.saves.people import person_seats, seated
from firmware.screen import BACK, OK, Screen
from firmware.sound import FANFARE, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.saves.games import Header

_HOPS = 8


class Results(Screen):
    def __init__(self, app: App, header: Header, places: list[int], scores: list[str]) -> None:
        super().__init__(app)
        self._header, self._scores = header, scores
        self._players = seated(app.profile.store, header.seats)
        self._order = sorted([(place, seat) for seat, place in enumerate(places)])
        winners = [seat for place, seat in self._order if place == 1]
        people = person_seats(header.seats)
        glad = [seat for seat in winners if seat in people]
        self.lost = bool(people) and not glad
        self._star = (glad or (people if len(people) == 1 else winners))[0]
        self.headline = "A shared win" if len(winners) > 1 else self._players[winners[0]][0] + " won!"
        self._hops = 0 if self.lost or not app.pace(1) else _HOPS
        self.wake = app.time
        app.sound.play(SAD if self.lost else FANFARE)

    def tick(self, now: int) -> None:
        if self._hops:
            self._hops -= 1
            self.wake = now + 160
            self.app.redraw()

    def draw(self, c: Canvas) -> None:
        header = self._header
        c.header("Game over", "Code " + encode(header.kind, header.seed))
        x, y, size, hop = c.by((6, 32, 48, 5), (8, 15, 32, 2), (70, 15, 32, 0))
        sad = self.lost and self._star in person_seats(header.seats)
        c.sprite("portrait", 2 * self._players[self._star][1] + sad, x, y - self._hops % 2 * hop)
        right = c.text(self.headline, x + size + 6, y + c.by(16, 11, 11), font=HEADING)
        if not self.lost:
            c.sprite("icon", STAR, right + 3, y + c.by(14, 11, 11) - self._hops % 2 * hop)
        columns = 1 if len(self._order) <= 4 else 2
        top, pitch, face = c.by((88, 32, 24), (49, 17, 12), (48, 17, 14))
        margin = c.by(12, 8, 60) if columns == 1 else c.by(1, 0, 8)
        width = (c.width - 2 * margin) // columns
        for number, (place, seat) in enumerate(self._order):
            x, y, h = margin + number // 4 * width, top + number % 4 * pitch, pitch - c.by(3, 1, 1)
            text_y = y + c.by(9, 4, 4)
            if place == 1 or not c.eink:
                c.panel(x, y, width - 2, h, GOOD if place == 1 else PANEL)
            pad = c.by(6, 3, 5)
            left = c.text(f"{place}.", x + pad, text_y) + pad
            if columns == 1 or c.eink:
                left = c.sprite("face", self._players[seat][1], left, y + (h - face) // 2) + pad
            c.text(self._players[seat][0], left, text_y)
            c.text(self._scores[seat], x + width - 2 - pad, text_y, RIGHT)
        c.action(OK, "Play again")
        c.action(BACK, "Menu")

    def act(self, role: str) -> None:
        if role == OK:
            begin(self.app, self._header.kind)
        else:
            self.app.home()
