"""Where things go on the table of 9 Lives: a row for each seat, a prompt, the hand, and the rug for bidding."""

from engine.lives.rules import HAND_SIZE
from firmware.text import say, words
from firmware.typedefs import Any
from firmware.ui.canvas import WIDEST_NAME, Canvas
from firmware.ui.sprites import CARD, CAT_ONE, FACE, ICON, MINI, PLAYED, RUG, SUIT

RUG_AT, PROMPT_Y, HAND = range(3)
# The forms of the rows, to which HINTED and the number of players are added.
PLAYING, BIDDING, HINTED = 0, 8, 16
HEADINGS_PART, RUG_PART, HAND_PART, PROMPT_PART, SEAT_PARTS, HELD_PARTS = 1, 2, 3, 4, 5, 9  # of the picture
_LONGEST_HINT = 62  # letters


def measure(c: Canvas) -> dict[int, Any]:
    """The rug is above the rows. With labels it is beside them, over a list of the bids."""
    (rug, rug_h), (cat, cat_h), (card, card_h) = c.size(RUG), c.size(CAT_ONE), c.size(CARD)
    pad, rug_h, height = c.stroke - 1, rug_h + 2 * cat_h, c.art.fonts[0].height
    hand_y = c.bottom - card_h - (c.line if c.label_width else pad + (c.height > c.width) * c.margin)
    prompt_y = hand_y - pad - height
    if c.label_width:
        x, beside, under = c.width - rug, c.width - rug - c.margin, 0
        span = c.width if rug_h + 7 * c.line < prompt_y else beside
    else:
        side = c.measure(say(words.ROUND_IS).split()[0]) + 2 * c.margin
        x, beside, under, span = (c.width - rug - side) // 2, c.width, rug_h + c.gap, c.width
    places: dict[int, Any] = {
        RUG_AT: (x, cat_h, rug // 4, (rug // 4 - cat) // 2),  # with the width of a space, and the gap at a cat's end
        PROMPT_Y: prompt_y,
        HAND: (hand_y, min(card + c.gap, (span - card - 2 * pad) // (HAND_SIZE - 1)), pad),
    }
    for players in (3, 4):
        for form, top, width in ((PLAYING, height + 1, c.width), (BIDDING, under or height, beside)):
            lines = max(2, _LONGEST_HINT * c.measure("a hint") // 6 // (width - 4 * c.line) + 1)
            places[form + players] = _rows(c, players, form, top, prompt_y - (c.gap - 1) * c.tinted, width, False)
            places[form + HINTED + players] = _rows(c, players, form, top, hand_y - pad - lines * c.line, width, True)
    return places


def _rows(c: Canvas, count: int, form: int, top: int, bottom: int, width: int, is_hinted: bool) -> tuple[Any, ...]:
    """Two lines each where there is the height, or else one. A hint may leave no room for the hands."""
    height, hand_h = c.art.fonts[0].height, max(c.size(MINI)[1], c.size(SUIT)[1])
    two_lines = height + max(hand_h, height + c.tinted)
    if form == PLAYING:  # a tick may stand above its line
        two_lines = max(two_lines + (c.size(ICON)[1] - height + 2) // 2, c.size(PLAYED)[1])
    least = c.size(PLAYED)[1] if form == PLAYING else height + c.tinted if is_hinted else two_lines
    if form == BIDDING and (bottom - top) // count < least:
        count -= 1  # the bidder's own row has nothing in it yet
    air = 2 * c.line if 2 * c.height > 3 * c.width else c.line // 2 + c.gap
    pitch = max(least, min((bottom - top) // count, two_lines + air))
    card_x = width - c.size(PLAYED)[0] - 1
    last_x = card_x + 1 if c.label_width and form == PLAYING else 0  # where the bots' moves come in one picture
    if last_x:
        card_x -= c.size(PLAYED)[0] + 2 * c.gap
    suits = count if form == PLAYING else 4
    hand = (HAND_SIZE - 1) * c.size(MINI)[0] + suits * (c.size(SUIT)[0] + 2) * (c.size(MINI)[0] < c.capital + 1)
    if pitch >= two_lines:
        xs, ys = _two_lines(c, pitch, hand, card_x, hand_h)
    else:
        xs, ys = _one_line(c, pitch, hand * (form == PLAYING), card_x)
    return top, pitch, count, width, xs + (card_x, last_x), ys + ((pitch - c.size(PLAYED)[1]) // 2,)


def _columns(c: Canvas, left: int, right: int, tricks: int) -> tuple[int, ...]:
    """The middle of the bid, the room that it has, and the middle of the tricks."""
    most = c.measure(say(words.BID_LAPS, "0-0", "0-0", "").split("|")[0])
    room = min(right - left - tricks, most + 2 * c.line)
    right -= (right - left - tricks - room) // 2
    return right - tricks - room // 2, room, right - (tricks + 1) // 2


def _two_lines(c: Canvas, pitch: int, hand: int, card_x: int, hand_h: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The name is over the points, and the bid and the tricks are over the hand."""
    face, icon, height = c.size(FACE)[0], c.size(ICON)[0], c.art.fonts[0].height
    name, points = c.measure(WIDEST_NAME) + 1, c.measure(say(words.POINTS, 0)) + c.margin
    crown_x, least = card_x - icon - 1, c.measure(words.TRICKS) + c.measure("0-0/0-0")
    x = face + c.gap if face + c.gap + max(points + hand, name + least + icon) <= card_x else 1
    y = (pitch - height - max(hand_h, height + c.tinted) + 1) // 2
    hand_x = max(x + points, min(x + name, crown_x - hand))
    crown_y = (pitch - icon) // 2 if hand_x + hand <= crown_x else y + height - icon - 1
    xs = (x, x) + _columns(c, x + name, crown_x, c.measure(words.TRICKS)) + (hand_x, crown_x)
    return xs, (y, y + height + (hand_h - height + 1) // 2, y + height, crown_y)


def _one_line(c: Canvas, pitch: int, hand: int, card_x: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """What there is no width for is left out: first the face, then the hand, then the points."""
    face, icon = c.size(FACE)[0], c.size(ICON)[0]
    name, points = c.measure(WIDEST_NAME) + c.gap, c.measure(c.fit(say(words.ROW_POINTS, 0), 0)) + 2 * c.margin
    crown_x, y = card_x - icon - 1, min((pitch - c.capital) // 2, pitch - c.art.fonts[0].height - c.tinted)
    tricks = 2 * (icon + c.margin) if c.label_width else c.measure(words.TRICKS)
    spare = crown_x - 1 - name - tricks - c.measure("0 or 0")
    hand *= spare >= points + hand - c.margin
    spare -= hand + c.measure("-0")
    points *= spare >= points or hand > 0
    x = face + c.gap if spare >= points + face + c.gap and face <= pitch else 1
    xs = (x, (x + name) * (points > 0)) + _columns(c, x + name + points - c.gap, crown_x - hand, tricks)
    hand_y = (pitch - max(c.size(MINI)[1], c.size(SUIT)[1])) // 2
    return xs + ((crown_x - hand) * (hand > 0), crown_x), (y, y, hand_y, (pitch - icon) // 2)
