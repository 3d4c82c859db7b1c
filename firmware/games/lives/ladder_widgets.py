"""Draws an ending: a row for each seat, with its whole hand face up in the largest cards that fit."""

from engine.lives.rules import PLAY, TAKE
from engine.lives.view import View
from firmware.text import words
from firmware.typedefs import Player, Text
from firmware.ui.canvas import ACTIVE, CENTRE, INK, PANEL, PROGRESS, WIDEST_NAME, Canvas
from firmware.ui.sprites import CARD, CARD_DIM, CROWN, FACE, ICON, MINI, PLAYED

MOST_IN_HAND = 6


def _columns(c: Canvas) -> tuple[int, int, int]:
    """Where the hands end, and where this trick and the last go. Only labels need the last, as they skip its moves."""
    played, icon = c.size(PLAYED)[0], c.size(ICON)[0]
    last_x = c.width - played - c.gap
    card_x = last_x - played - c.line if c.label_width else last_x
    return card_x - max(icon, c.label_width // 2) - c.gap - 1, card_x, last_x * (c.label_width > 0)


def draw_header(c: Canvas, title: Text, goal: Text) -> None:
    _, card_x, last_x = _columns(c)
    if not last_x:
        room = c.width - c.measure(title) - c.line - 2 * c.margin - c.low_battery * c.size(ICON)[0]
        return c.header(title, c.fit(goal, room))
    c.header(title)
    x, y, half = c.margin + c.measure(title) + c.line, (c.top - c.capital - 1) // 2, c.size(PLAYED)[0] // 2
    c.text(c.fit(goal, card_x - c.line - x), x, y)
    c.text(words.NOW, card_x + half, y, CENTRE)
    c.text("" if c.low_battery else words.LAST, last_x + half, y, CENTRE)


def draw_rows(c: Canvas, view: View, players: list[Player], advised: int | None, own_colour: int) -> None:
    """The player is seat 0, and has the lowest row."""
    (card, card_h), face, right = c.size(CARD), c.size(FACE)[0], _columns(c)[0]
    rivals, height = view.players - 1, c.note_y - c.top - 2
    least = card_h + (c.line if c.label_width else 2 * c.stroke - 1)
    own = max(least, min(height // view.players, least + c.line))
    pitch, left = min((height - own) // rivals, own), face + 2 * c.gap + c.stroke - 1
    fitting = [family for family in (CARD, PLAYED) if c.size(family)[1] < pitch]
    family = ([each for each in fitting if MOST_IN_HAND * c.size(each)[0] <= right - left] + [MINI])[0]
    widest, name = max(card, c.size(family)[0]), c.measure(WIDEST_NAME) + c.edge
    has_names = left + name + MOST_IN_HAND * widest <= right
    left += name * has_names
    step = min(widest + c.gap, (right - left) // MOST_IN_HAND)
    y = c.top + 1 + (height - own - rivals * pitch) // 2
    for seat in list(range(1, view.players)) + [0]:
        row = pitch if seat else own
        if c.tinted:
            is_active = seat == view.to_move and view.phase <= TAKE
            c.fill(0, y, c.width, row - 1, ACTIVE if is_active else PANEL if seat else own_colour)
        elif not seat:
            c.fill(0, y - 1, c.width, 1, INK)
        c.centred(FACE, players[seat][1], c.gap, y, face, row - 1)
        c.text(players[seat][0] * has_names, face + 2 * c.gap, y + (row - c.capital) // 2)
        if seat:
            for at, held in enumerate(view.known[seat]):
                c.centred(family, held, left + at * step, y, widest, row - 1)
        else:
            _draw_hand(c, view, left + (widest - card) // 2, y + (row - least) // 2, max(step, card))
        _draw_played(c, view, seat, y, row - 1)
        y += row
    for value, x, y, w, h, _, _ in c.offers:
        if value == advised:
            c.frame(x, y, w, h, PROGRESS, c.stroke - (not c.tinted))


def _draw_hand(c: Canvas, view: View, x: int, y: int, step: int) -> None:
    (w, h), pad = c.size(CARD), c.stroke - 1
    y += pad
    for card in view.hand:
        c.sprite(CARD_DIM if view.legal and view.phase == PLAY and card not in view.legal else CARD, card, x, y)
        if card in view.legal:
            c.offer(card, x - pad, y - pad, w + 2 * pad, h + 2 * pad, "", (x + w // 2, y + h + 1))
        x += step


def _draw_played(c: Canvas, view: View, seat: int, y: int, height: int) -> None:
    (w, h), (right, card_x, last_x), card = c.size(PLAYED), _columns(c), view.table[seat]
    top, icon = y + (height - h) // 2, c.size(ICON)[0]
    if card >= 0:
        c.sprite(PLAYED, card, card_x, top)
        if TAKE + card in view.legal:
            label = (right + card_x) // 2, y + (height - icon) // 2
            c.offer(TAKE + card, card_x - 1, top - 1, w + 2, h + 2, "", label)
        elif seat == view.winning:
            c.centred(ICON, CROWN, right, y, card_x - right, height)
    if last_x and view.past and view.past[-1][1] != view.table:
        c.sprite(PLAYED, view.past[-1][1][seat], last_x, top)
