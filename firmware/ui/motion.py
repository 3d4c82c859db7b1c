"""Moves sprites over a picture that already shows how things end. So it can be cut short, and changes no game."""

from firmware.device import Device
from firmware.typedefs import Any, Item, Point
from firmware.ui.canvas import HIDING, SQUASHED, Y_SHIFT
from firmware.ui.overlay import OverlayPainter

_FRAME_MS = 10  # at the least. In the rest between two frames, a press is taken at once
_HEAD_START_MS = 12
_WHOLE = 256  # of the way
_STILL, _SLIDE, _CLOSE, _OPEN = range(4)
_THINNEST = 8  # a tile that is edge on is this many times less high


class Motion:
    """Times are in milliseconds from the first picture. What is added later lies on top."""

    def __init__(self, painter: OverlayPainter, device: Device) -> None:
        self._painter, self._device, self._art, self._width = painter, device, painter.art, painter.width
        self._tracks: list[tuple[Any, ...]] = []
        self._frame: list[Any] = []
        self.began: int | None = None
        self._corner = 0  # a time that has a frame of its own, as one that cut the corner would take twice as long
        self.length = self.due = 0  # it is 0 when nothing moves; and the time of the next frame

    def stop(self) -> None:
        """The next picture will show how things end."""
        if self.length:
            del self._tracks[:]
            self.length, self._corner, self.began = 0, 0, None
            self._painter.cut_short()

    def hide(self, family: int, place: Point, end: int) -> None:
        """Keeps a sprite's place empty until it arrives."""
        (w, h, _, _), (x, y) = self._art.families[family], place
        self._add((0, end, _STILL, (y, y + h, x, x + w, HIDING, 0)))

    def slide(self, family: int, index: int, source: Point, goal: Point, start: int, end: int, bow: int = 0) -> None:
        """It shows only from `start` to `end`. Half-way it is `bow` pixels to the left of its line, as it goes."""
        self._add((start, end, _SLIDE, family << 6 | index, source, goal, bow))

    def swap(self, family: int, one: int, other: int, here: Point, there: Point, end: int) -> None:
        """One comes here, and the other goes there. If they are not in line, they go round each other."""
        is_aslant = here[0] != there[0] and here[1] != there[1]
        self._corner = half = end // 2 * is_aslant
        for index, source, goal in ((one, there, here), (other, here, there)):
            self.hide(family, goal, end)
            if is_aslant:
                corner = goal[0], source[1]
                self.slide(family, index, source, corner, 0, half)
                source = corner
            self.slide(family, index, source, goal, half, end)

    def turn(self, family: int, old: int, new: int, place: Point, end: int) -> None:
        """Turns a square sprite over, from top to bottom."""
        self.hide(family, place, end)
        if self._art.solid >> family & 1:
            self._add((0, end // 2, _CLOSE, family << 6 | old, place))
            self._add((end // 2, end, _OPEN, family << 6 | new, place))

    def _add(self, track: tuple[Any, ...]) -> None:
        self._tracks.append(track)
        if track[1] > self.length:
            self.length = track[1]

    def before_picture(self) -> None:
        """The first frame goes out with the picture that answers the press, and is already under way."""
        if self.began is None:
            self._lay(_HEAD_START_MS)

    def after_picture(self, now: int) -> None:
        if self.began is None:
            self.began, self.due = now - _HEAD_START_MS, now + 2

    def advance(self) -> bool:
        """Sends a frame if one is due, and says whether it did."""
        now = self._device.now()
        if self.began is None or now < self.due:
            return False
        time, self.due = now - self.began, now + _FRAME_MS
        if 0 < self._corner <= time < self.length:
            time, self._corner = self._corner, 0
        self._lay(time)
        self._painter.repaint(True)
        if time >= self.length:
            self.stop()
        return True

    def _lay(self, time: int) -> None:
        frame = self._frame
        del frame[self._painter.everything]
        for track in self._tracks:
            start, end, how = track[0], track[1], track[2]
            if start <= time < end:
                part = _WHOLE * (time - start) // (end - start)
                if how == _STILL:
                    frame.append(track[3])
                else:
                    frame.append(self._slid(track, part) if how == _SLIDE else self._turned(track, part))
        self._painter.lay(frame)

    def _slid(self, track: tuple[Any, ...], part: int) -> int:
        _, _, _, sprite, (x, y), (to_x, to_y), bow = track
        part = part * part * (3 * _WHOLE - 2 * part) // (_WHOLE * _WHOLE)  # it gathers speed, and slows to a stop
        across, down = to_x - x, to_y - y
        bow = 4 * bow * part * (_WHOLE - part) // (_WHOLE * _WHOLE)
        x, y = x + across * part // _WHOLE, y + down * part // _WHOLE
        if abs(across) >= abs(down):
            y -= bow if across >= 0 else -bow
        else:
            x += bow if down > 0 else -bow
        most = self._width - self._art.families[sprite >> 6][0]
        packed: int = (y if y > 0 else 0) << Y_SHIFT | (0 if x < 0 else x if x < most else most) << 11 | sprite
        return packed

    def _turned(self, track: tuple[Any, ...], part: int) -> Item:
        _, _, how, sprite, (x, y) = track
        side, _, first, stride = self._art.families[sprite >> 6]
        part = part if how == _CLOSE else _WHOLE - part
        lost = (side - side // _THINNEST) * part * (_WHOLE + part) // (4 * _WHOLE * _WHOLE)  # at the top, and below
        return y + lost, y + side - lost, x, x + side, SQUASHED, first + (sprite & 63) * stride
