"""Draws the table from one seat's view: a row for each seat, the hand, and the rug."""

from engine.lives import rules
from engine.lives.rules import BID, BIDS_A_SIDE, PLAY, TAKE, side_of, spaces_of, suit_of
from engine.lives.view import View
from firmware.games.lives import layout
from firmware.games.lives.phrases import bid_meaning, bid_words, ending
from firmware.text import say, words
from firmware.typedefs import Box, Player, Text
from firmware.ui import sprites
from firmware.ui.canvas import ACTIVE, BAD, CENTRE, GOOD, INK, LEFT, PANEL, RIGHT, Canvas


def cat_box(c: Canvas, bid: int) -> Box:
    (x, y, space, inset), spaces = c.places[layout.RUG_AT], spaces_of(bid)
    x += (spaces[0] - 1) * space + inset
    return x, side_of(bid) * (y + c.size(sprites.RUG)[1]), len(spaces) * space - 2 * inset, y


def draw_rug(c: Canvas, view: View) -> None:
    x, y, space, _ = c.places[layout.RUG_AT]
    c.sprite(sprites.RUG, 0, x, y)
    for seat, bid in enumerate(view.bids):
        if bid >= 0:
            c.sprite(sprites.CAT_ONE + len(spaces_of(bid)) - 1, seat, *cat_box(c, bid)[:2])
    if c.label_width:
        return
    lines = say(words.ROUND_IS, view.round_number + 1, rules.ROUNDS).split()
    if c.places[layout.BIDDING + view.players][2] < view.players:  # the bidder has no row
        lines.append(say(words.POINTS, view.scores[view.seat]))
    y, icon = y * (3 - len(lines)) // 2, c.size(sprites.ICON)[0]
    if c.low_battery:
        y, lines = max(icon, y + c.art.fonts[0].height), lines[1:]
        c.sprite(sprites.ICON, sprites.BATTERY, c.width - icon - c.margin, 0)
    for at, line in enumerate(lines):
        c.text(line, (x + 4 * space + c.width) // 2, y + at * c.art.fonts[0].height, CENTRE)
    # In reading order, so that the cursor starts at the top left.
    for bid in [side + shape for side in (0, BIDS_A_SIDE) for shape in (0, 4, 1, 5, 2, 6, 3)]:
        if BID + bid in view.legal:
            x, y, w, h = cat_box(c, bid)
            if len(spaces_of(bid)) == 1:
                c.panel(x, y, w, h)
            c.offer(BID + bid, x, y, w, h, bid_meaning)


def _draw_headings(c: Canvas, view: View, form: int, title: Text) -> None:
    top, pitch, count, width, xs, _ = c.places[form]
    _, _, bid_x, _, won_x, hand_x, _, card_x, last_x = xs
    y, end = int(c.tinted), ending(view)
    title = c.fit(end or title or say(words.ROUND_IS, view.round_number + 1, rules.ROUNDS), bid_x - c.line - 2)
    if end and c.tinted:
        c.fill(0, 0, c.measure(title) + 3, top, BAD)
    c.text(title, 1, y)
    if c.low_battery:  # in place of the heading that is least missed
        c.sprite(sprites.ICON, sprites.BATTERY, width - c.size(sprites.ICON)[0], 0)
    if form & layout.BIDDING:
        return
    c.text(words.BID, bid_x, y, CENTRE)
    right = c.text(words.TRICKS, won_x, y, CENTRE) + c.line
    if hand_x > won_x:
        c.text(words.HOLDS, hand_x + 2 * c.line, y)
    if last_x:
        c.text(words.NOW, card_x + 2, y)
        if view.phase == TAKE and view.legal:  # the last column holds the labels
            c.text(words.TAKE * (not c.low_battery), width - 1, y, RIGHT)
            return
        c.fill(last_x - c.gap, 0, 1, top + count * pitch, INK)
    if not c.low_battery:
        c.text(words.LAST if last_x else c.fit(words.PLAYED, width - right), width - 1, y, RIGHT)


def _draw_held(c: Canvas, view: View, seat: int, x: int, y: int) -> None:
    """Where a small card has no room for its suit, that goes before each run of them."""
    (width, height), tall = c.size(sprites.MINI), c.size(sprites.SUIT)[1]
    for suit, count in enumerate(view.suits[seat]):
        known = [held for held in view.known[seat] if suit_of(held) == suit]
        if count and width <= c.capital:
            x = c.sprite(sprites.SUIT, suit, x + 1, y) + 1
        for held in known + [rules.CARDS + suit] * (count - len(known)):  # the backs come after the faces
            x = c.sprite(sprites.MINI, held, x, y + (tall - height) // 2 * (tall > height))


def _draw_bid(c: Canvas, view: View, seat: int, form: int, y: int) -> None:
    """With the tricks, and a tick if they make it."""
    _, _, _, width, xs, _ = c.places[form]
    bid, tricks, (bid_x, room, won_x) = view.bids[seat], view.tricks[seat], xs[2:5]
    text, icon = c.fit(bid_words(bid, tricks), room) if bid >= 0 else "", c.size(sprites.ICON)[0]
    if view.phase == BID:
        if seat == view.start:
            c.text(words.WILL_LEAD, (xs[-1] or width) - c.edge, y, RIGHT)
        if text and form & layout.BIDDING:
            c.text(say(words.BID_IS, text), bid_x - room // 2 + c.gap, y)
            return
    elif rules.points(bid, tricks) > 0:
        if c.tinted:
            c.fill(bid_x - room // 2, y - 1, won_x + icon + 2 - bid_x + room // 2, c.capital + 2, GOOD)
        c.sprite(sprites.ICON, sprites.TICK, won_x + 1, y + (c.art.fonts[0].height - icon - 1) // 2)
    c.text(text, bid_x, y, CENTRE)
    c.text("" if view.phase == BID else str(tricks), won_x - 1, y, RIGHT)


def _draw_seat(c: Canvas, view: View, players: list[Player], seat: int, form: int, y: int) -> None:
    """Who it is, the points, the bid and the tricks."""
    _, pitch, _, points_room, xs, (text_y, points_y, _, _, _) = c.places[form]
    name_x, points_x, bid_x, room = xs[:4]
    if points_x > name_x:  # on one line, the points keep to the names and away from the bids
        points_x = name_x + max([2 * c.line] + [c.measure(name) for name, _ in players]) + c.margin
        points_room = bid_x - room // 2 - points_x - c.gap
    if name_x > 1:
        c.centred(sprites.FACE, players[seat][1], 0, y, name_x - c.gap, pitch)
    c.text(players[seat][0], name_x, y + text_y)
    if points_x and view.scores:
        c.text(c.fit(say(words.ROW_POINTS, view.scores[seat]), points_room), points_x, y + points_y)
    _draw_bid(c, view, seat, form, y + text_y)


def draw_seats(c: Canvas, view: View, players: list[Player], last: int, form: int = 0, title: Text = "") -> None:
    """Clockwise, down to the seat `last`."""
    form += view.players
    y, pitch, count, width, xs, (_, _, hand_y, crown_y, card_y) = c.places[form]
    hand_x, crown_x, card_x, last_x = xs[5:]
    is_bidding = view.phase == BID
    if y <= c.line:
        facts: object = form, title, view.round_number, ending(view), c.low_battery
        c.spare_part(layout.HEADINGS_PART, facts, _draw_headings, view, form, title)
    for seat in range(last + 1, last + 1 + view.players):
        seat %= view.players
        if count < view.players and seat == view.seat:
            continue
        card = view.table[seat]
        if c.tinted:
            c.fill(0, y, width, pitch - 1, ACTIVE if seat == view.to_move and view.phase != rules.OVER else PANEL)
        elif pitch - hand_y > c.line + c.gap + 1:
            c.fill(0, y + pitch - 1, width, 1, INK)
        points, leads = view.scores and view.scores[seat], is_bidding and 1 + (seat == view.start)
        facts = form, y, players[seat], points, view.bids[seat], view.tricks[seat], leads
        c.spare_part(layout.SEAT_PARTS + seat, facts, _draw_seat, view, players, seat, form, y)
        if hand_x and not (view.hand and seat == view.seat):
            facts = hand_x, y + hand_y, view.suits[seat], view.known[seat]
            c.spare_part(layout.HELD_PARTS + seat, facts, _draw_held, view, seat, hand_x, y + hand_y)
        if card >= 0:
            right = c.sprite(sprites.PLAYED, card, card_x, y + card_y)
            if TAKE + card in view.legal:
                label = width - 3 * c.label_width // 4, y + crown_y
                c.offer(TAKE + card, card_x - 2, y, right - card_x + 3, pitch, "", label)
            # Looking back at the last trick, its winner may hold nine cards again, which leave no room for a crown.
            elif seat == view.winning and sum(view.suits[seat]) < rules.HAND_SIZE + (crown_y < card_y):
                c.sprite(sprites.ICON, sprites.CROWN, crown_x, y + crown_y)
        if last_x and view.past and view.past[-1][1] != view.table and not (view.phase == TAKE and view.legal):
            c.sprite(sprites.PLAYED, view.past[-1][1][seat], last_x, y + card_y)
        y += pitch


def draw_prompt(c: Canvas, view: View, players: list[Player], text: Text) -> None:
    """Beside what the crown means, while a trick is open."""
    y, width = c.places[layout.PROMPT_Y], c.places[(view.phase == BID) * layout.BIDDING + view.players][3]
    text, icon = c.fit(text, width - 2), c.size(sprites.ICON)[0]
    c.note_place = (text, width // 2, y, CENTRE)
    if view.winning >= 0 and view.phase == PLAY:
        room = width - c.measure(text) - icon - c.line - 3
        news = c.fit(say(words.IS_WINNING, players[view.winning][0]), room)
        if c.measure(news) <= room:
            c.text(news, width - 2, y, RIGHT)
            c.sprite(sprites.ICON, sprites.CROWN, width - c.measure(news) - icon - 4, y + (c.capital - icon) // 2)
            c.note_place = (text, 2, y, LEFT)


def hand_left(c: Canvas, count: int) -> int:
    _, pitch, pad = c.places[layout.HAND]
    left: int = pad if c.label_width else (c.width - count * pitch + pitch - c.size(sprites.CARD)[0]) // 2
    return left


def draw_hand(c: Canvas, view: View) -> None:
    """With labels it lies to the left, and leaves room for news."""
    (y, pitch, pad), (w, h) = c.places[layout.HAND], c.size(sprites.CARD)
    x = hand_left(c, len(view.hand))
    for card in view.hand:
        is_barred = view.legal and view.phase == PLAY and card not in view.legal
        c.sprite(sprites.CARD_DIM if is_barred else sprites.CARD, card, x, y)
        if card in view.legal:
            c.offer(card, x - pad, y - pad, w + 2 * pad, h + 2 * pad, "", (x + w // 2, y + h + 1))
        x += pitch
