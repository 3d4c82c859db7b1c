"""Draws the table from one seat's view: the rug, a row for each seat, and the hand."""

from __future__ import annotations

from engine.lives.rules import BID, HAND_SIZE, PLAY, SHAPES, TAKE, cube_space
from firmware.draw.canvas import ACTIVE, BATTERY, CENTRE, CROWN, GOOD, INK, PANEL, PAW, RIGHT
from firmware.lives.words import bid_meaning, trick_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.lives.view import View
    from firmware.draw.canvas import Canvas
    from firmware.saves.people import Player

_CARD_BACKS = 36  # where the backs start among the minis


def rows_area(c: Canvas) -> tuple[int, int, int]:
    """The top of the seats' rows, the height of one, and their width."""
    return c.by((63, 25, 240), (32, 13, 160), (10, 15, 198))


def _cat_place(c: Canvas, bid: int) -> tuple[int, int, int, int]:
    x, y, space, inset, h, across = c.by((23, 1, 44, 2, 16, 44), (13, 0, 28, 1, 8, 23), (200, 26, 24, 1, 11, 41))
    spaces = SHAPES[bid % 7]
    return x + (spaces[0] - 1) * space + inset, y + bid // 7 * across, len(spaces) * space - 2 * inset, h


def draw_rug(c: Canvas, view: View) -> None:
    x, y, space = c.by((23, 17, 44), (13, 8, 28), (200, 38, 24))
    c.sprite("rug", 0, x, y)
    if view.phase == BID:
        taken = [bid // 7 * 7 + at - 1 for bid in view.bids if bid >= 0 for at in SHAPES[bid % 7]]
        for bid in (0, 1, 2, 3, 7, 8, 9, 10):
            if bid not in taken and not c.eink:
                c.panel(*_cat_place(c, bid))
    mark = c.size("mark")[0]
    for seat, bid in enumerate(view.bids):
        if bid >= 0:
            c.sprite("cat_two" if bid % 7 > 3 else "cat_one", seat, *_cat_place(c, bid)[:2])
        at = cube_space(view.tricks[seat])
        if at:
            dx, dy = c.by((2 + 10 * seat, 16), (2 + 6 * seat, 9), (4 + seat % 2 * 8, 11 + seat // 2 * 8))
            c.sprite("mark", seat, x + (at - 1) * space + dx, y + dy)
        elif c.eink:
            c.sprite("mark", seat, 258 + 9 * seat, 104)
        else:
            c.sprite("mark", seat, seat % 2 * (mark + 1) + 1, y + c.by(4, 2, 0) + seat // 2 * (mark + 1))
    number = f"{view.round_number + 1}/4"
    if c.eink:
        c.text("Round " + number, 210, 0)
        if 0 in view.tricks:
            c.text("No tricks", 204, 104)
    else:
        c.text("Round", c.by(220, 143, 0), c.by(6, 1, 0), CENTRE)
        c.text(number, c.by(220, 143, 0), c.by(22, 11, 0), CENTRE)
    x, y = c.by((207, 41), (136, 22), (274, 0))
    c.sprite("mark", view.start, c.sprite("icon", PAW, x, y) + 2, y + c.by(2, 1, 1))
    if c.low_battery:
        c.sprite("icon", BATTERY, c.by(2, 2, 260), 0)


def offer_bids(c: Canvas, legal: tuple[int, ...]) -> None:
    # In reading order, which makes the e-ink labels run in order too.
    for bid in [side + shape for side in (0, 7) for shape in (0, 4, 1, 5, 2, 6, 3) if BID + side + shape in legal]:
        x, y, w, h = _cat_place(c, bid)
        label_y = y + 1
        if c.eink and bid % 7 > 3:
            # A bracket joins the label of a pair to both of its spaces.
            away = 1 if bid >= 7 else -1
            line_y = y + 5 + 7 * away
            c.fill(x + 13, line_y, w - 26, 1, INK)
            for end in (x + 13, x + w - 14):
                c.fill(end, line_y - (away > 0), 1, 2, INK)
            label_y += 13 * away
        c.offer(BID + bid, x, y, w, h, bid_meaning(bid), (x + w // 2, label_y))


def seat_order(view: View) -> list[int]:
    """Clockwise from the top, with the viewer next to the hand."""
    return [(view.seat + 1 + row) % view.players for row in range(view.players)]


def draw_seats(
    c: Canvas,
    view: View,
    players: list[Player],
    rows: int = 4,
    choosing: bool = False,
    slide: tuple[int, int] = (-1, 0),
) -> None:
    """`slide` is a seat whose card is still on its way to the trick, and how many frames away it is."""
    top, pitch, width = rows_area(c)
    name_x, mark_x, score_x, mini_x, mini_w, card_x = c.by(
        (24, 88, 90, 98, 12, 208), (13, 50, 57, 63, 8, 139), (16, 54, 63, 71, 9, 154)
    )
    name_y, track_y, mark_y, score_y, mini_y, card_y = c.by(
        (2, 16, 13, 2, 2, 1), (0, 9, 4, 3, 0, 0), (1, 10, 4, 4, 1, 1)
    )
    sprite = c.sprite
    # E-ink shows the bots' moves all at once, so the trick before stays beside this one.
    last = view.past[-1] if c.eink and view.past and view.past[-1][1] != view.table else None
    for row, seat in enumerate(seat_order(view)[:rows]):
        y = top + row * pitch
        if not c.eink:
            c.fill(0, y, width, pitch - 1, GOOD if seat == view.winning else ACTIVE if seat == view.to_move else PANEL)
        name, cat = players[seat]
        sprite("face", cat, 0, y)
        c.text(name, name_x, y + name_y)
        score = min(view.scores[seat], 9)
        sprite("score", score, name_x, y + track_y)
        sprite("mark", seat, mark_x, y + mark_y)
        c.text(str(score), score_x, y + score_y)
        x = mini_x
        for suit, count in enumerate(view.suits[seat]):
            known = [card for card in view.known[seat] if card // 9 == suit]
            for card in known + [_CARD_BACKS + suit] * (count - len(known)):
                x = sprite("mini", card, x, y + mini_y)
        card = view.table[seat]
        if slide[1] and seat == slide[0]:
            sprite("played", card, card_x - slide[1] * slide[1] * mini_w, y + card_y)
        elif card >= 0:
            right = sprite("played", card, card_x, y + card_y)
            # Looking back at the last trick, its winner may hold nine cards again, which leave no room for a crown.
            if seat == view.winning and sum(view.suits[seat]) < HAND_SIZE:
                sprite("icon", CROWN, card_x - c.by(14, 9, 10), y + c.by(5, 2, 3))
            elif choosing and TAKE + card in view.legal:
                c.offer(TAKE + card, card_x - 2, y - 1, right - card_x + 2, pitch + 1, "", (card_x - 5, y + 3))
        if last:
            sprite("played", last[1][seat], 178, y + card_y)
    if last:
        c.text("Last: " + trick_words(players, last), 0, 0)
        c.text("Now", 164, 0, CENTRE)
        c.text("Last", 188, 0, CENTRE)
        c.fill(176, 0, 1, top + min(rows, view.players) * pitch - 1, INK)


def draw_led_suit(c: Canvas, view: View, y: int) -> None:
    if view.winning >= 0:
        right = rows_area(c)[2] - c.size("suit")[0] - 2
        c.sprite("suit", view.table[view.leader] // 9, right, y - c.by(1, 0, 0))
        c.text("Led", right - 2, y, RIGHT)


def draw_hand(c: Canvas, view: View, choosing: bool) -> None:
    y, pitch, w, h, pad = c.by((181, 26, 24, 36, 2), (95, 17, 16, 20, 1), (81, 22, 20, 24, 1))
    x = (rows_area(c)[2] - len(view.hand) * pitch + pitch - w) // 2
    playing = choosing and view.phase == PLAY
    for card in view.hand:
        c.sprite("card_dim" if playing and card not in view.legal else "card", card, x, y)
        if playing and card in view.legal:
            c.offer(card, x - pad, y - pad, w + 2 * pad, h + 2 * pad, "", (x + w // 2, y + h + 1))
        x += pitch
