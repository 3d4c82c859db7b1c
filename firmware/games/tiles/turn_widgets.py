"""Draws the others for someone who is taking a turn: the ghosts, and the cards that each seat has won."""

from engine.tiles.race import Race
from firmware.games.tiles import layout
from firmware.typedefs import Player, Sequence
from firmware.ui.canvas import LINE, PROGRESS, Canvas
from firmware.ui.sprites import CROSS, FACE, ICON, WON


def draw_ghosts(c: Canvas, ghosts: Sequence[tuple[int, str, int]]) -> None:
    """Each is a cat, or -1, and a line of text over a bar of how many tiles are right."""
    (x, y, width, height), face = c.places[layout.STRIP], c.size(FACE)[0]
    rows = len(ghosts) if height >= len(ghosts) * face else 1
    width, height = width * rows // len(ghosts), height // rows
    thick = min(c.places[layout.BAR], height - c.line)
    for cat, text, right in ghosts:
        text = c.fit(text, width - face - c.margin)
        indent = (face + c.gap) * (cat >= 0 and c.measure(text) <= width - face - c.margin)  # the words matter more
        room = max(c.measure(text), min(width - indent - c.margin, 5 * face) * (cat >= 0))
        left, top = x + (width + indent - room) // 2, y + (height - c.line - thick) // 2
        if indent:
            c.sprite(FACE, cat, left - indent, y + (height - face) // 2)
        if cat < 0:
            c.text(text, left, y + (height - c.capital) // 2)
        else:
            c.text(text, left, top + 1)
            c.frame(left, top + c.line, room, thick, LINE)
            c.fill(left + 1, top + c.line + 1, max(1, (room - 2) * right // 9), thick - 2, PROGRESS)
        x, y = (x, y + height) if rows > 1 else (x + width, y)


def draw_waiting(c: Canvas, players: Sequence[Player], race: Race, own: int) -> None:
    """Each has its cat and its cards won. Its name and a card's icon are added if there is room."""
    (x, top, width, height), face, icon = c.places[layout.RIVALS], c.size(FACE)[0], c.size(ICON)[0]
    seats = [seat for seat in range(len(players)) if seat != own]
    rows = min(len(seats), height // face)
    columns = (len(seats) + rows - 1) // rows
    pitch, digit = width // columns, c.measure("4")
    name = max([c.measure(players[seat][0] + ":") for seat in seats]) + c.margin
    has_icon = pitch >= face + digit + icon + c.margin
    name *= pitch >= face + name + digit + icon + 2 * c.margin
    used = face + 1 + name + digit + (icon + 1) * has_icon
    for number, seat in enumerate(seats):
        y = top + number // columns * face
        left = c.sprite(FACE, players[seat][1], x + number % columns * pitch + max(0, pitch - used) // 2, y) + 1
        text_y = y + (face - c.capital) // 2
        if name:
            left = c.text(players[seat][0] + ":", left + 1, text_y) + c.edge
        if race.is_out(seat):
            if has_icon:
                c.centred(ICON, CROSS, left, y, icon, face)
        elif pitch > used + 1:
            left = c.text(str(race.won[seat]), left, text_y)
            if has_icon:
                c.centred(ICON, WON, left + 1, y, icon, face)
        else:
            for card in range(race.won[seat]):
                c.fill(left, y + face - (card + 1) * c.margin, c.gap, c.edge, PROGRESS)
