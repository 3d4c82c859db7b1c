"""What moves in 9 Lives: a card to the trick, the trick to whoever took it, and a cube along the score track."""

from engine.lives.rules import BID, TAKE, TARGET
from engine.lives.view import View
from firmware.core.app import App
from firmware.games.lives import layout
from firmware.games.lives.widgets import hand_left
from firmware.typedefs import Any, Point
from firmware.ui.canvas import Canvas
from firmware.ui.sprites import CARD, CUBE, PLAYED, SCORE

_CARD_MS, _GATHER_MS = 200, 140
_FIRST_POINT_MS, _POINT_MS, _TICK_MS = 450, 180, 15


def show_move(motion: Any, table: Any, before: View, move: int) -> tuple[int, ...]:  # noqa: ANN401
    """Returns the rest that comes before the move's sound, so that it is heard as the card lands."""
    if move >= BID:
        return ()
    c, seat, is_own = table.app.canvas, before.to_move, before.to_move == before.seat and before.hand
    top, pitch, count, _, xs, ys = c.places[layout.PLAYING + before.players]
    rows = [top + (each - table.lowest_seat() - 1) % count * pitch + ys[-1] for each in range(count)]
    place, held = (xs[-2], rows[seat]), (xs[5] or xs[0], rows[seat])
    if move < TAKE:
        motion.hide(PLAYED, place, _CARD_MS)
        motion.slide(PLAYED, move, _in_hand(c, before.hand, move) if is_own else held, place, 0, _CARD_MS)
        return 0, _CARD_MS
    kept, gathered = move - TAKE, _GATHER_MS + (count - 2) * _GATHER_MS // 2
    if is_own:
        held = _in_hand(c, sorted(before.hand + (kept,)), kept)
        motion.hide(CARD, held, gathered + _CARD_MS)
    motion.slide(PLAYED, before.table[seat], place, place, 0, gathered)
    for turn in range(1, count):  # one after another, which leaves the time for every frame
        each, start = (seat + turn) % count, (turn - 1) * _GATHER_MS // 2
        card, own_place = before.table[each], (xs[-2], rows[each])
        motion.slide(PLAYED, card, own_place, own_place, 0, start)
        motion.slide(PLAYED, card, own_place, place, start, start + _GATHER_MS)
        motion.slide(PLAYED, card, place, place, start + _GATHER_MS, gathered)
    motion.slide(PLAYED, kept, place, held, gathered, gathered + _CARD_MS)
    return 0, gathered


def _in_hand(c: Canvas, hand: Any, card: int) -> Point:  # noqa: ANN401
    y, pitch, _ = c.places[layout.HAND]
    return hand_left(c, len(hand)) + hand.index(card) * pitch, y


def move_cube(motion: Any, app: App, track: Point, before: int, after: int, is_heard: bool) -> None:  # noqa: ANN401
    """A hop for each point, with a tick as it lands. The track fills or empties behind it."""
    (width, height), side, (x, y) = app.canvas.size(SCORE), app.canvas.size(CUBE)[0], track
    before, after, pip = min(before, TARGET), min(after, TARGET), width // TARGET
    way, y_cube = 1 if after > before else -1, y + (height - side) // 2
    x += (-pip - side) // 2
    time, notes = 0, [0, _FIRST_POINT_MS]
    for score in range(before, after, way):
        here, there, start = (x + score * pip, y_cube), (x + (score + way) * pip, y_cube), time or _FIRST_POINT_MS
        motion.slide(SCORE, score, track, track, time, start + _POINT_MS)
        motion.slide(CUBE, 0, here, here, time, start)
        motion.slide(CUBE, 0, here, there, start, start + _POINT_MS, way * side // 2)
        time = start + _POINT_MS
        notes += [0, _POINT_MS - _TICK_MS, 523 + 60 * (score + way), _TICK_MS]
    if time:
        motion.slide(CUBE, 0, there, there, time, time + _FIRST_POINT_MS)
        if is_heard:
            app.sound.play(tuple(notes))
