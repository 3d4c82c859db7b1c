"""A hint on the table. This is loaded only when there is one."""

from engine.lives.rules import BID, points, spaces_of
from firmware.games.lives import layout
from firmware.games.lives.phrases import bid_words
from firmware.text import say, words
from firmware.ui import sprites
from firmware.ui.canvas import LEFT, PROGRESS, WHITE, Canvas


def draw_hint(
    c: Canvas, text: str | list[str], advised: int | None, form: int, chances: dict[int, int] | None = None
) -> None:
    """Between the rows, which have made way, and the hand. A text of one form may lose its second sentence."""
    (top, pitch, count, width, _, _), (bottom, _, pad) = c.places[form], c.places[layout.HAND]
    y, icon = top + count * pitch, c.size(sprites.ICON)[0]
    x, height = 2 + icon + 2, bottom - pad - y
    c.panel(0, y, width, height, WHITE, height > 2 * c.line + 2)
    if chances and not c.label_width:  # the last line follows the cursor
        height -= c.line + c.gap * (height > 3 * c.line)
        c.note_place = ("", x, y + height, LEFT)
        for at, offer in enumerate(c.offers):
            bid = offer[0] - BID
            pays = points(bid, spaces_of(bid)[0])  # or a likelier bid would look better than the hint
            note = say(words.BID_CHANCE, bid_words(bid, 0).split("|")[0], chances[offer[0]], pays)
            c.offers[at] = offer[:5] + (c.fit(note, width - x - 1), None)
    c.centred(sprites.ICON, sprites.BULB, 2, y, icon, height)
    if isinstance(text, str) and "|" not in text:
        text = [text, text[: text.find(".") + 1]]
    c.block(text, (x, y, width - 2 - x, height), LEFT)
    frame_choice(c, advised, PROGRESS)


def frame_choice(c: Canvas, move: int | None, colour: int) -> None:
    for value, x, y, w, h, _, _ in c.offers:
        if value == move and not (c.label_width and value >= BID):  # the labels leave no room round a bid
            c.frame(x, y, w, h, colour, c.stroke - (not c.tinted))
