"""Where things go in Nine Tiles: the grid, the open cards, and a strip for the other racers or a caption."""

from firmware.core.screen import ALT, HOLD, Screen
from firmware.text import say, words
from firmware.typedefs import Any, Text
from firmware.ui.canvas import WIDEST_NAME, Canvas
from firmware.ui.scheme import BADGES, FIRST_WIDE
from firmware.ui.sprites import FACE, KEY, KEY_WIDE, LONE_SYMBOL, SYMBOL, TILE

GRID, CARDS_AT, STRIP, TITLE_X, BUTTONS, BAR, STANDINGS, LONE_AT, HELP, RIVALS = range(10)
TITLE_PART, CELLS_PART, STRIP_PART, RIVALS_PART, CARD_PARTS = range(1, 6)  # of the picture


def measure(c: Canvas) -> dict[int, Any]:
    """The cards and the strip go wherever the grid leaves most room."""
    tile, card, face = c.size(TILE)[0], 3 * c.size(SYMBOL)[0] + 6, c.size(FACE)[0]
    pitch = tile + (c.size(KEY)[1] * 2 // 3 if c.label_width else 2 * c.stroke)
    across, down = c.width - 3 * pitch, c.bottom - c.top - 3 * pitch
    strip_fits = down >= card + face + 2 * c.gap or c.width >= 2 * card + 6 * c.line
    has_header = not c.label_width or down >= c.line
    if c.label_width or across >= max(down, 8 * c.line):
        places = _both_beside(c, pitch, card, c.top * has_header)
    elif down >= card + 2 * c.gap and strip_fits:
        places = _both_below(c, pitch, card, down)
    else:
        places = _strip_below(c, pitch, card)
    x = places[TITLE_X] = 0 if has_header else places[STRIP][0] + c.gap
    # In the header, the buttons' names stand on the same line as the tally.
    corner = (x, 1) if x else (c.edge, (c.top - c.capital - 1) // 2 - (c.size(KEY)[1] - c.capital) // 3)
    tallies = (say(words.MOVES_MADE, 99), say(words.SECONDS, 99))
    places[BUTTONS] = [_buttons(c, *corner, c.measure(tally)) for tally in tallies]  # without a clock, and with one
    places[RIVALS] = x, y, width, height = places[STRIP]
    if c.label_width:  # a caption may stay for many moves here, so the others have a place of their own
        own = face * (1 + (height >= 2 * face + 3 * c.line))
        places[STRIP], places[RIVALS] = (x, y, width, height - own), (x, y + height - own, width, own)
    places[BAR] = face // 3 + 2 * (not c.tinted)  # the thickness of a racer's
    name_x, name = face + c.margin - c.gap, c.measure(WIDEST_NAME)
    moves = c.measure(c.fit(words.MOVES_AND_PAR, c.width // 4))
    spare = (c.width - name_x - name - moves - c.measure(words.CARDS) - c.measure(words.TIME) - 2 * c.edge) // 3
    right = c.width - c.stroke  # the columns: where the name and the cards start, and the time and the moves end
    places[STANDINGS] = name_x, name_x + name + max(c.gap, spare), right - moves - spare - c.gap, right
    return places


def _buttons(c: Canvas, x: int, y: int, tally: int) -> tuple[Any, ...]:
    """A lead, the names and places of the buttons that claim and turn, and the room that they leave for the tally."""
    controls, right = Screen.app.controls, c.width - c.margin
    if c.label_width:
        turn: Text = words.HOLD_LONG_TO_TURN if controls.holds_alt else words.TURN_CARD
        return "", c.fit(words.HOLD_LONG_TO_CLAIM, right - x - tally - c.line), (x, y), turn, None, tally + c.line
    claim_key, turn_key = [
        c.size(KEY if BADGES.index(controls.buttons[role]) < FIRST_WIDE else KEY_WIDE)[0] + c.gap
        for role in (HOLD, ALT)
    ]
    for form in say(words.HOLD_EITHER if controls.holds_alt else words.HOLD_OR_TAP).split("|"):
        lead, claim, turn = form.split("/")
        claim_x = c.margin + c.measure(lead) + c.margin if lead else x
        end = claim_x + claim_key + c.measure(claim)
        turn_x = end + c.margin + c.gap
        end = turn_x + turn_key + c.measure(turn) if turn else end
        if end + c.margin + tally <= right:
            break
    return lead, claim, (claim_x, y), turn, (turn_x, y), right - end - c.margin


def _strip_below(c: Canvas, pitch: int, card: int) -> dict[int, Any]:
    strip = c.size(FACE)[0] + c.gap
    across, down = (c.width - 3 * pitch - card) // 3, max(0, c.bottom - c.top - 3 * pitch - strip - 11) // 3
    x, y = c.width - across - card, c.top + 1 + down
    step = min(card + 2 * c.margin, max(card, 3 * pitch - card - c.gap))
    strip_y, cards_y = y + 3 * pitch + c.edge - 1, y + (3 * pitch - step - card) // 2
    return {
        GRID: (across, y, pitch, pitch, c.stroke),  # and the pitch, a cell's size, and the room round its tile
        CARDS_AT: (x, cards_y, SYMBOL, 0, step),  # when there are two: their sprites, and the step to the second
        LONE_AT: (x, cards_y + step // 2, SYMBOL, 0, 0),
        STRIP: (0, strip_y, c.width, c.bottom - strip_y - c.gap + 1),
    }


def _both_below(c: Canvas, pitch: int, card: int, down: int) -> dict[int, Any]:
    """The strip is under the cards if it can be, and else beside them."""
    face, step = c.size(FACE)[0], card + c.gap
    is_under = down >= card + face + 2 * c.gap
    gap = max(c.gap, (down - card - 2 * face * is_under) // 4)
    x, y = (c.width - card - step) // 2 if is_under else c.gap, c.top + 3 * pitch + 2 * gap
    left, top = (0, y + card) if is_under else (x + 2 * step, y)
    return {
        GRID: ((c.width - 3 * pitch) // 2, c.top + gap, pitch, pitch, c.stroke),
        CARDS_AT: (x, y, SYMBOL, step, 0),
        LONE_AT: (x + step // 2, y, SYMBOL, 0, 0),
        STRIP: (left, top, c.width - left - c.edge * (left > 0), c.bottom - top),
    }


def _both_beside(c: Canvas, pitch: int, card: int, top: int) -> dict[int, Any]:
    """If the grid leaves no room for a header, the title goes over the cards."""
    has_labels, grid, family = c.label_width > 0, 3 * pitch, LONE_SYMBOL if c.size(LONE_SYMBOL)[0] else SYMBOL
    left, lone, between = c.gap - 1, 3 * c.size(family)[0] + 6, c.margin if has_labels else c.gap
    room = min(c.width - left - grid - between, 3 * card)
    left, top = (c.width + left - grid - between - room) // 2, (top + c.bottom - grid - has_labels) // 2
    x, y = left + grid + between, max(top, c.top - c.gap) + c.gap if has_labels else top
    across = min(card + 2 * c.edge, room - card) * (room >= 2 * card)
    down = 0 if across else card + c.gap
    height = max(card + down, lone)
    strip_y, spare = y + height + has_labels, pitch - c.size(TILE)[0]
    # With labels, the cards keep to the left, and one card leaves the other's place to a reminder.
    cards_x, lone_x = (x, x) if has_labels else (x + (room - card - across) // 2, x + (room - lone) // 2)
    cell = c.size(TILE)[0] + 2 * c.stroke
    return {
        # A label sticks out over a tile's top left corner, so the tile lies low in its cell.
        GRID: (left + has_labels, top + (spare - c.stroke) * has_labels, pitch, cell, c.stroke),
        CARDS_AT: (cards_x, y + (height - card - down) // 2, SYMBOL, across, down),
        LONE_AT: (lone_x, y + (height - lone) // 2 * c.tinted, family, 0, 0),
        HELP: (x + across + c.gap, y + down, room - across - 2 * c.gap, card),
        STRIP: (x - c.gap, strip_y, room + c.gap, min(top + grid + c.margin, c.bottom - has_labels) - strip_y),
    }
