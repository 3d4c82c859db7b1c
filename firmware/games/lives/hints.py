"""A hint in words, and on the table. This is loaded only when one is asked for."""

from engine.lives.bots.advice import BLOCKS, OUT_OF_REACH, WINS, reason
from engine.lives.rules import BID, card_of, spaces_of, suit_of
from engine.lives.view import View
from firmware.games.lives import layout
from firmware.text import say, say_one, words
from firmware.ui import sprites
from firmware.ui.canvas import LEFT, PROGRESS, WHITE, Canvas

# In the order of the facts in engine/lives/bots/advice.py.
_FACTS: tuple[int, ...] = (words.IT_BLOCKS, words.IT_HAS_TRUMPS, words.ONLY_CARD, words.LOSES_AND_STAYS)
_FACTS += (words.SPOILS_RIVAL, words.WINS_AND_LANDS, words.IT_WINS, words.IT_LOSES, words.ONLY_TRUMPS_BEAT)
_FACTS += (words.HIGHER_HELD, words.NONE_HELD, words.NO_LOWER_HELD, words.NO_HIGHER_HELD, words.GIVES_TRUMP)


def hint_words(view: View, move: int) -> str:
    fact, count, need = reason(view, move)
    if move >= BID:
        spaces = spaces_of(move - BID)
        aim = spaces[0], spaces[1] if len(spaces) > 1 else spaces[0] + 4
        return say_one(_FACTS[fact], 0 if fact == BLOCKS else min(count, 2), aim[0], aim[1], count, 4 // len(spaces))
    text = say(_FACTS[fact], count, say_one(words.SUITS, suit_of(card_of(move))))
    if fact < WINS:
        return text
    if need == OUT_OF_REACH:
        return text + " " + say(words.OUT_OF_REACH)
    return text + " " + say_one(words.WILL_NEED if fact == WINS else words.YOU_NEED, min(need, 2), need)


def draw_hint(c: Canvas, text: str, advised: int, form: int) -> None:
    """Between the rows, which have made way, and the hand. Its first sentence will do, if there is no room for more."""
    (top, pitch, count, width, _, _), (bottom, _, pad) = c.places[form], c.places[layout.HAND]
    y, icon = top + count * pitch, c.size(sprites.ICON)[0]
    height = bottom - pad - y
    c.panel(0, y, width, height, WHITE, height > 2 * c.line + 2)
    x = c.centred(sprites.ICON, sprites.BULB, 2, y, icon, height) + 2
    c.block(text + "|" + text[: text.find(".") + 1], (x, y, width - 2 - x, height), LEFT)
    for value, x, y, w, h, _, _ in c.offers:
        if value == advised and not (c.label_width and advised >= BID):  # the labels leave no room round a bid
            c.frame(x, y, w, h, PROGRESS, c.stroke - (not c.tinted))
