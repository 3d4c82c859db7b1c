"""The match so far, round by round: each player's bid, tricks and points."""

from engine.lives.rules import ROUNDS, points
from firmware.core.screen import BACK, Screen
from firmware.games.lives.phrases import bid_name
from firmware.games.lives.state import MatchState
from firmware.text import say, words
from firmware.typedefs import Box
from firmware.ui.canvas import CENTRE, GOOD, INK, PANEL, RIGHT, WIDEST_NAME, Canvas
from firmware.ui.sprites import FACE


class Sheet(Screen):
    def __init__(self, state: MatchState) -> None:
        self._players, self._history = state.session.players, state.history

    def draw(self, c: Canvas) -> None:
        """A block of three lines for each player. A panel that is short of height has them two abreast."""
        count, height = len(self._players), c.bottom - c.top - 1
        labels = max([c.measure(label) for label in say(words.SHEET_LINES).split()])
        least = c.measure(WIDEST_NAME) + labels + ROUNDS * (c.measure("0-0") + 2) + c.margin
        abreast = 1 + (height < 3 * count * c.art.fonts[0].height and c.width >= 2 * least)
        w, h = c.width // abreast, min(height // ((count + abreast - 1) // abreast), 4 * c.line)
        cell = max(c.measure("0-0") + 2, w // (2 * ROUNDS))
        left, y = w - ROUNDS * cell - abreast, (c.top - c.capital - 1) // 2
        room = left - c.measure(words.SHEET_ROUND) - c.line - c.margin
        title = c.fit(words.SHEET, room)
        c.header(title if c.measure(title) <= room else "")
        for x in range(left, c.width, w):
            c.text(words.SHEET_ROUND, x, y, RIGHT)
            for number in range(ROUNDS - (c.low_battery and x + w > c.width)):
                c.text(str(number + 1), x + number * cell + cell // 2, y, CENTRE)
        for seat in range(count):
            box = seat % abreast * w, c.top + 1 + seat // abreast * h, w - 2 * (abreast - 1), h - 1
            self._draw_seat(c, seat, box, left, cell, left - labels)
        c.action(BACK, words.BACK)

    def _draw_seat(self, c: Canvas, seat: int, box: Box, left: int, cell: int, room: int) -> None:
        (x, y, w, h), (name, cat), face = box, self._players[seat], c.size(FACE)[0]
        if c.tinted:
            c.fill(x, y, w, h, PANEL)
        elif y + h + c.line < c.bottom:
            c.fill(x, y + h, w, 1, INK)
        pitch = min(h // 3, c.line + 1)
        top, score = y + (h - 2 * pitch - c.capital) // 2, 0
        for at, label in enumerate(say(words.SHEET_LINES).split()):
            c.text(label, x + left, top + at * pitch, RIGHT)
        for number, at in enumerate(range(2 * seat, len(self._history), 2 * len(self._players))):
            bid, tricks = self._history[at], self._history[at + 1]
            gain, middle = max(points(bid, tricks), -score), x + left + number * cell + cell // 2
            score += gain
            if gain > 0 and c.tinted:
                c.fill(middle - cell // 2 + 1, y, cell - 1, h, GOOD)
            for line, text in enumerate((bid_name(bid), str(tricks), f"{gain:+d}" if gain else "0")):
                c.text(text, middle, top + line * pitch, CENTRE)
        if face + c.measure(WIDEST_NAME) + c.edge <= room:
            x = c.centred(FACE, cat, x + 1, y, face, h) + c.gap - 1
        y += (h - c.line - c.capital) // 2
        c.text(name, x + 1, y)
        c.text(say(words.POINTS, score), x + 1, y + c.line)
