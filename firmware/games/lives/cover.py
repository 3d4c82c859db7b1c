"""What takes the hand's place between two people's turns: the last trick, and whose turn it is."""

from engine.lives.rules import BID, PLAY, TAKE, suit_of
from engine.lives.view import View
from firmware.core.screen import BACK, MENU, OK
from firmware.games.lives import layout, phrases
from firmware.text import say, say_one, words
from firmware.typedefs import Box, Player
from firmware.ui.canvas import ACTIVE, CENTRE, HEADING, TEXT, Canvas
from firmware.ui.sprites import FACE, PLAYED


def has_one_card(view: View) -> bool:
    """Whether the backs of the cards tell everyone that the seat to move has no choice."""
    suits, led = view.suits[view.to_move], suit_of(view.table[view.leader])
    return view.phase == PLAY and (suits[led] if led >= 0 and suits[led] else sum(suits)) == 1


def draw_cover(c: Canvas, view: View, players: list[Player], last: int) -> None:
    """Under the rows. The view is one with no hand."""
    name, y, is_forced = players[view.to_move][0], c.places[layout.PROMPT_Y], has_one_card(view)
    cards_h = 0 if c.label_width else max(c.size(FACE)[1], c.size(PLAYED)[1]) + 1  # with labels, the rows have them
    top, pitch, count = c.places[layout.PLAYING + view.players][:3]
    y = max(top + count * pitch + c.gap - 1, min(y, c.bottom - cards_h - 3 * c.line))
    height, width, box = c.art.fonts[0].height, c.width, (0, y, c.width, c.bottom - y)
    if view.phase == TAKE or (view.phase == BID and view.round_number + max(view.bids) < 0):
        text = say(words.TO_TAKE if view.phase == TAKE else words.ALL_MAY_LOOK, name)
        c.text(text, width // 2, y, CENTRE)
        box = 0, y + c.line, width, c.bottom - y - c.line
    elif view.past:
        down = y + height + max(1, cards_h - 1)
        if down + c.line <= c.bottom:
            box = 0, down, width, c.bottom - down
        else:
            width = 2 * width // 3
            box = width, y, c.width - width, c.bottom - y
        c.text(c.fit(say(words.LAST_TRICK_WAS, phrases.trick_words(players, view)), width - 2), width // 2, y, CENTRE)
        if cards_h:
            _draw_last_trick(c, view, players, last, (0, y + height, width, cards_h - 1))
    if is_forced:
        suit = [suit for suit, held in enumerate(view.suits[view.to_move]) if held]
        has_more = sum(view.suits[view.to_move]) > 1
        text = say(words.HAS_ONE, name, say_one(words.SUITS, suit_of(view.table[view.leader]) if has_more else suit[0]))
        c.action(OK, say(words.PLAY_IT_FOR, name))
        c.action(BACK, say(words.LOOK_FIRST, name))
    else:
        text = say(words.PASS_IT_TO, name)
        c.action(OK, say(words.I_AM, name))
    _draw_call(c, text, players[view.to_move][1], box)
    c.action(MENU, words.MENU)


def _draw_last_trick(c: Canvas, view: View, players: list[Player], last: int, box: Box) -> None:
    """In the order of the rows, each card after its player's face. The only crown is that of the open trick."""
    cards, (x, y, w, h) = view.past[-1][1], box
    face, card = c.size(FACE)[0], c.size(PLAYED)[0]
    face *= view.players * (face + card) <= w
    gap = min(c.line, w // view.players - face - card)
    x += (w + gap - view.players * (face + card + gap)) // 2
    for row in range(view.players):
        seat = (last + 1 + row) % view.players
        if face:
            x = c.centred(FACE, players[seat][1], x, y, face, h)
        x = c.centred(PLAYED, cards[seat], x, y, card, h) + gap


def _draw_call(c: Canvas, text: str, cat: int, box: Box) -> None:
    """As large as its box allows."""
    (x, y, w, h), face, first = box, c.size(FACE)[0], text.split("|")[0]
    most = min(h, 3 * c.line)
    y, h = y + (h - most) // 2, most - (most > c.line + 1)
    c.panel(x + 1, y, w - 2, h, ACTIVE)
    room, large = w - 2 * c.margin, c.art.fonts[HEADING].height
    font = HEADING if large + c.stroke <= h and c.measure(first, HEADING) + face + c.margin <= room else TEXT
    text = first if font == HEADING else c.fit(text, room)
    width = c.measure(text, font)
    x += (w - width) // 2
    if face + 2 <= h and width + face + c.margin <= room:
        x = c.centred(FACE, cat, x - (face + c.margin) // 2, y, face, h) + c.margin
    c.text(text, x, y + (h - c.art.fonts[font].height + 1) // 2, font=font)
