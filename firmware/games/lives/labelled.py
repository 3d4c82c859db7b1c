"""What only a table with labels has: a list of the bids, and news of the last trick."""

from engine.lives.rules import BID, BIDS_A_SIDE, blocks, points, shape_of, side_of, spaces_of
from engine.lives.view import View
from firmware.games.lives import layout
from firmware.games.lives.phrases import bid_words, ending, trick_words
from firmware.games.lives.widgets import cat_box
from firmware.text import say, words
from firmware.typedefs import Player, Text
from firmware.ui.canvas import CENTRE, INK, LEFT, RIGHT, Canvas
from firmware.ui.sprites import KEY, RUG

_FOOTER_LINES = 16  # the width of the table's own footer, in heights of a line


def _side_matters(view: View, shape: int) -> bool:
    """Whether it changes what a later player may bid."""
    later, free = view.bids.count(-1) - 1, [move - BID for move in view.legal]
    if not later or later == view.players - 1 or shape not in free or shape + BIDS_A_SIDE not in free:
        return False
    left = [{shape_of(bid) for bid in free if not blocks(bid, own)} for own in (shape, shape + BIDS_A_SIDE)]
    return later > 1 or left[0] != left[1]


def offer_bids(c: Canvas, view: View, advised: int | None, chosen: int, chances: dict[int, int] | None) -> list[int]:
    """One for each shape, or both sides of the one that is `chosen`. Returns those whose side has yet to be asked."""
    x, y, _, _ = c.places[layout.RUG_AT]
    _, _, rows, width, _, _ = c.places[layout.BIDDING + view.players]
    if rows < view.players:  # the bidder has none
        c.text(say(words.YOU_HAVE, view.scores[view.seat]), width // 2, 0, CENTRE)
    y, two_sided = 2 * y + c.size(RUG)[1] + c.gap, []
    pitch = min((c.bottom - y) // BIDS_A_SIDE, max(c.line, c.size(KEY)[1] + 1))
    for shape in (shape_of(chosen - BID),) if chosen else range(BIDS_A_SIDE):
        moves = [move for move in view.legal if shape_of(move - BID) == shape]
        move = advised if advised is not None and advised in moves else sum(moves[:1])
        worth = points(shape, spaces_of(shape)[0])
        pays = say(words.POINTS_AND_CHANCE, worth, chances[move]) if chances and moves else say(words.POINTS, worth)
        right = c.width if chosen or not moves else c.text(pays, c.width - 1, y, RIGHT)
        right -= c.measure(pays) * bool(chances and moves and not chosen)
        text = bid_words(shape, 0) if moves else say(words.BLOCKED, bid_words(shape, 0).split("|")[-1])
        c.text(c.fit(text, right - x - c.label_width - c.margin), x + c.label_width, y)
        if chosen:
            for move in moves:
                left, top, w, h = cat_box(c, move - BID)
                c.panel(left, top, w, h)
                c.offer(move, left, top, w, h, "", (left + w // 2, top + 1 + side_of(move - BID)))
        elif moves:
            c.offer(move, x, y, c.width - x, pitch, "", (x + c.label_width // 2 - 1, y - 1))
            two_sided += [move] * _side_matters(view, shape)
        y += pitch
    return two_sided


def draw_news(c: Canvas, view: View, players: list[Player], left: int, is_footer_free: bool = True) -> None:
    """What became of the last trick, and whether this one ends the round."""
    news = say(words.LAST_TRICK_WAS, trick_words(players, view))
    shortest = say(words.LAST_TRICK_WAS, say(words.WON_LAST, players[view.past[-1][2]][0]))
    draw_aside(c, ending(view), news + "|" + shortest, left, is_footer_free)


def draw_aside(c: Canvas, warning: Text, news: Text, left: int, is_footer_free: bool) -> None:
    """One of them to the right of the hand, if that leaves room, and the next at the end of the footer."""
    y, width = c.places[layout.HAND][0], c.size(RUG)[0] - c.line
    x, height = c.width - width, c.bottom - y - 2
    if left <= x and warning:
        c.frame(x, y + 1, width, height, INK, c.stroke)
        c.block(warning, (x + c.margin, y + 1, width - 2 * c.margin, height))
    elif left <= x:
        return c.block(news, (x, y + 1, width, height), LEFT)
    if is_footer_free:
        text = c.fit(warning if warning and left > x else news, c.width - _FOOTER_LINES * c.line)
        c.text(text, c.width - 1, c.bottom + c.gap, RIGHT)
