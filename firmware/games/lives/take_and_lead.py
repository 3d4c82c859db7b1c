"""With labels, one picture serves for a take and the lead after it. A linked game has no heap for this."""

from engine.lives.rules import TAKE
from engine.lives.view import View
from firmware.games.lives import layout
from firmware.games.lives.labelled import draw_aside, draw_news
from firmware.text import words
from firmware.typedefs import Player
from firmware.ui.canvas import CENTRE, INK, Canvas
from firmware.ui.sprites import CARD


def offer_take_and_lead(c: Canvas, view: View, players: list[Player], left: int) -> None:
    """Each lead and each take has one label, before the take and after it. Only those whose turn it is are offered."""
    (y, pitch, pad), (w, h), takes = c.places[layout.HAND], c.size(CARD), c.offers
    x = left + c.margin
    if view.phase != TAKE:
        c.sprite(CARD, view.past[-1][3], x, y)
        c.offer(view.past[-1][3], x, y, w, h, "", (x + w // 2, y + h + 1))
        c.offers += [(None, 0, 0, 0, 0, "", None)] * (view.players - 1)
        return draw_news(c, view, players, x + w)
    c.offers = []
    for at in list(range(pad, left, pitch)) + [x]:
        c.offer(None, at, y, w, h, "", (at + w // 2, y + h + 1))
    c.offers += takes
    c.frame(x, y, w, h, INK)
    c.text("?", x + w // 2, y + (h - c.capital) // 2, CENTRE)
    short = sum([sum(suits) + (seat == view.seat) == 1 for seat, suits in enumerate(view.suits)])
    end = words.LEAD_MAYBE_FINAL if short == 1 and view.play_on else words.LEAD_FINAL if short else ""
    draw_aside(c, end, words.SLOT_MEANS, x + w, True)
