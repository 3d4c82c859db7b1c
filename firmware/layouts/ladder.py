"""The picture of a ladder: one for each climber, side by side, with their cat on it."""

from firmware.typedefs import Box
from firmware.ui.canvas import ACTIVE, CENTRE, INK, LINE, PROGRESS, Canvas
from firmware.ui.sprites import CROWN, FACE, ICON


def split(c: Canvas, climbers: int, rows: int) -> tuple[Box, Box]:
    """The boxes of the picture and of the rows: side by side where the panel is wide, or else one over the other."""
    top, width = c.top + c.edge, c.width - 2 * c.edge
    height = c.note_y - 1 - top
    left = max(width * 9 // 20, climbers * c.size(FACE)[0] + c.edge)
    if 3 * c.width >= 4 * c.height and 2 * left <= width:
        return (c.edge, top, left - c.edge, height), (c.edge + left, top, width - left, height)
    below = rows * (c.least_row + 2)
    return (c.edge, top, width, height - below - c.gap), (c.edge, top + height - below, width, below)


def draw_ladders(c: Canvas, box: Box, climbers: list[tuple[int, int]], own: int, summit: int, hop: int) -> None:
    """Each climber is a cat and a height. The ladders end at `summit`, and `own` is the one who is climbing now."""
    (x, y, w, h), face = box, c.size(FACE)[0]
    pitch, foot = min(w // len(climbers), 3 * face), y + h - c.line - 2 * (not c.tinted)
    x += (w - pitch * len(climbers)) // 2
    thick, reach = 1 + face // 17, foot - y - face - c.edge
    rungs = max(2, min(reach // (face // 2), 24 // len(climbers)))  # each is an item, and they cost heap
    for at, (cat, height) in enumerate(climbers):
        left, top = x + (pitch - face) // 2, foot - face - reach * height // summit - hop * (at == own)
        if at == own:
            c.panel(x, y, pitch, h, ACTIVE)
        for rung in range(rungs):
            rung_y = y + c.edge + (2 * rung + 1) * (foot - y - c.edge) // (2 * rungs)
            c.fill(left + thick, rung_y, face - 2 * thick, thick, _wood(c, rung_y > top))
        for rail in (left + thick, left + face - 2 * thick):
            c.fill(rail, y + c.edge, thick, foot - y - c.edge - 1, _wood(c, False))
            if c.tinted and height:
                c.fill(rail, top + face // 2, thick, foot - top - face // 2 - 1, PROGRESS)
        c.sprite(FACE, cat, left, max(y, top))
        if c.measure(str(height)) < pitch:
            c.text(str(height), x + pitch // 2, foot + 1, CENTRE)
        else:  # only the top has three digits
            c.centred(ICON, CROWN, x, foot, pitch, c.line)
        x += pitch


def _wood(c: Canvas, is_climbed: bool) -> int:
    return INK if not c.tinted else PROGRESS if is_climbed else LINE
