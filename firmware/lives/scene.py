"""Puts the table's picture together for the moment at hand, with its prompt and its buttons."""

from __future__ import annotations

from engine.lives.rules import BID, PLAY, TAKE, points
from firmware.draw.canvas import BULB, CENTRE, LEFT, PROGRESS, WHITE
from firmware.lives import picture, words
from firmware.lives.session import SCORED, WON_TRICK
from firmware.screen import ALT, BACK, MENU, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.canvas import Canvas
    from firmware.lives.table import Table

CHOOSING, WATCHING, COVERED, ENDED = range(4)


def draw_table(c: Canvas, table: Table) -> None:
    view, choosing = table.view, table.mode == CHOOSING and not table.peeking
    advised = choosing and table.advice
    if table.peeking:
        view = table.session.view(table.viewer)
        view.leader, view.table, view.winning, _ = view.past[-1]
    picture.draw_rug(c, view)
    picture.draw_seats(c, view, table.players, 3 if advised else 4, choosing, table.slide)
    picture.draw_hand(c, view, choosing)
    if choosing and view.phase == BID:
        picture.offer_bids(c, view.legal)
    top, pitch, width = picture.rows_area(c)
    if advised:
        _draw_advice(c, table, top + 3 * pitch, width, pitch + c.line)
    else:
        y = top + 4 * pitch + c.by(2, 1, 1)
        picture.draw_led_suit(c, view, y)
        x, align = (width // 2, CENTRE) if view.winning < 0 else (3, LEFT)
        c.note(_prompt(table), x, y, align)
    _offer_actions(c, table)


def _prompt(table: Table) -> str:
    if table.peeking:
        return words.trick_words(table.players, table.view.past[-1])
    if table.mode == CHOOSING:
        return "Thinking..." if table.working else words.instruction(table.view)
    events = table.session.events
    if table.mode == ENDED:
        return words.event_words(table.players, *events[-2])
    return "A new round" if not events or events[-1][1] == SCORED else words.event_words(table.players, *events[-1])


def _draw_advice(c: Canvas, table: Table, y: int, width: int, height: int) -> None:
    c.panel(0, y, width, height, WHITE)
    x = c.sprite("icon", BULB, 2, y + (height - c.size("icon")[1]) // 2) + 2
    c.paragraph(table.advice, x, y + (height - 2 * c.line) // 2 + 1, width - x - 2)
    for offer in c.offers:
        if offer[0] == table.advised and not (c.eink and table.advised >= BID):
            c.frame(offer[1], offer[2], offer[3], offer[4], PROGRESS, c.by(3, 2, 1))


def _offer_actions(c: Canvas, table: Table) -> None:
    mode, phase = table.mode, table.view.phase
    if table.peeking:
        c.action(BACK, "Back to this trick")
        return
    verb = "Play" if phase == PLAY else "Take" if phase == TAKE else "Bid"
    c.action(OK, verb if mode == CHOOSING else "Scores" if mode == ENDED else "Hurry")
    # E-ink always shows the last trick, and has its hint in the menu.
    if not c.eink and table.view.past and mode != ENDED:
        c.action(BACK, "Last")
    if not c.eink and mode == CHOOSING:
        c.action(ALT, "Hint")
    c.action(MENU, "Menu")


def draw_catch_up(c: Canvas, table: Table) -> None:
    """The cover, with all that has happened since this person's last move."""
    from firmware.menus.cover import draw_cover

    session, seat = table.session, table.session.match.round.to_move
    last, lines = session.last_round, []
    for who, what in session.events:
        if what == SCORED and last:
            lines.append(
                f"Round {last.number + 1} ended: {points(last.state.bids[seat], last.state.tricks[seat]):+d} for you"
            )
        elif who == seat and what < WON_TRICK:
            lines = []
        else:
            lines.append(words.event_words(table.players, who, what))
    draw_cover(c, table.players[seat], lines)
