"""Every card of the round: unseen, in a hand that is known, on the table, or gone."""

from engine.lives.rules import RANKS
from engine.lives.tracker import GONE, ON_TABLE, UNSEEN, places
from engine.lives.view import View
from firmware.core.screen import BACK, Screen
from firmware.text import say, words
from firmware.typedefs import Box, Player
from firmware.ui.canvas import ACTIVE, CENTRE, GOOD, INK, WHITE, Canvas
from firmware.ui.sprites import SUIT


def _shortenings(name: str) -> str:
    """Its forms, down to one letter. A number at its end stays, as it may be all that tells two names apart."""
    number = name[-1] * (name[-1] <= "9")
    return "|".join([name] + [name[: size - len(number)] + number for size in (3, 2)] + [name[0]])


class Tracker(Screen):
    """A row for each suit. Under a card's rank is who has it."""

    survives_restart = False  # so that a sleep goes back through the table's cover

    def __init__(self, view: View, players: list[Player]) -> None:
        self._seat, self._places = view.seat, places(view)
        self._marks = [_shortenings(name) for name, _ in players]
        self._marks[view.seat] = _shortenings(say(words.MINE))

    def draw(self, c: Canvas) -> None:
        suits, icon = len(self._places) // RANKS, c.size(SUIT)[0]
        width = min((c.width - icon - 2 * c.gap) // RANKS, 3 * c.line)
        pitch = min((c.bottom - c.top - 2) // suits, 2 * c.line + 3 * c.edge)
        left, top = (c.width - RANKS * width + icon + c.gap) // 2, c.top + 2
        has_key = top + suits * pitch <= c.note_y
        room = c.width - c.measure(c.fit(words.TRACKER, c.width)) - 3 * c.margin - c.low_battery * 2 * c.line
        c.header(words.TRACKER, c.fit(say(words.WHO_HOLDS if has_key else words.TRACKER_KEY) + "|", room))
        top += ((c.note_y if has_key else c.bottom) - top - suits * pitch) // 2
        for card, place in enumerate(self._places):
            x, y = left + card % RANKS * width, top + card // RANKS * pitch
            if x == left:
                c.centred(SUIT, card // RANKS, left - icon - c.gap, y, icon, pitch - c.gap)
            self._draw_card(c, (x, y, width - 1, pitch - c.gap), card % RANKS + 1, place)
        c.action(BACK, words.BACK)
        if has_key:
            c.note(words.TRACKER_KEY)

    def _draw_card(self, c: Canvas, box: Box, rank: int, place: int) -> None:
        x, y, w, h = box
        if place == GONE:
            return c.fill(x + w // 3, y + h // 2, w - 2 * (w // 3), 1, INK)
        if place != ON_TABLE:
            c.panel(x, y, w, h, WHITE if place == UNSEEN else GOOD if place == self._seat else ACTIVE, place == UNSEEN)
        mark = "?" if place == UNSEEN else say(words.IN_TRICK) if place == ON_TABLE else self._marks[place]
        mark = c.fit(mark, w)
        pitch = min(h // 2, c.line)
        y += (h - pitch - c.capital) // 2
        c.text(str(rank), x + (w + 1) // 2, y, CENTRE)
        c.text(mark, x + (w + 1) // 2, y + pitch, CENTRE)
