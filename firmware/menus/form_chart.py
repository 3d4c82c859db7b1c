"""How well a person played in each of their last games, as a row of bars."""

from firmware.saves.ratings import FORM_GAMES
from firmware.text import say, words
from firmware.ui.canvas import ACTIVE, CENTRE, INK, PROGRESS, Canvas


def draw_form(c: Canvas, form: list[int]) -> None:
    """As many as have room for their figures."""
    width = c.width - 2 * c.margin
    pitch = max(width // FORM_GAMES, c.measure("100") + c.gap)
    form = form[-(width // pitch) :]
    pitch = min(width // len(form), 3 * c.line)
    c.text(words.FORM_IS, c.width // 2, c.top + c.edge, CENTRE)
    top, base = c.top + c.edge + 2 * c.line, c.note_y - c.margin
    left = (c.width - pitch * len(form)) // 2
    for at, figure in enumerate(form):
        x, height = left + at * pitch, max(1, (base - top) * figure // 100)
        colour = (PROGRESS if at + 1 == len(form) else ACTIVE) if c.tinted else INK
        c.fill(x + c.edge, base - height, pitch - 2 * c.edge, height, colour)
        c.text(str(figure), x + pitch // 2, base - height - c.line, CENTRE)
    c.fill(c.margin, base, width, 1, INK)
    c.note(words.FORM_ONE if len(form) == 1 else say(words.FORM_MEAN, len(form), sum(form) // len(form)))
