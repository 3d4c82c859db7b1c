"""The quick painters' short cuts leave on the glass just what the plainest painter would."""

import random
from copy import copy

import pytest
from PIL import ImageChops

from firmware.ui import sprites
from firmware.ui.canvas import CURSOR, FILL, FRAME, GROUP, LINE, PANEL, ROUNDED
from tools.dev.playtest import games
from tools.dev.playtest.inspection import repaint_differs, ungrouped
from tools.sim.runtime import LARGE_HEAP

FAMILIES = (sprites.CARD, sprites.CARD_DIM, sprites.SYMBOL, sprites.FACE, sprites.MINI, sprites.PLAYED)


def rows_of_sprites(rng, c, family):
    """Mostly apart and in reading order, as a screen has them."""
    first, is_free = len(c.items), family != sprites.TILE  # tiles belong on bare paper
    (w, h), left, top = c.size(family), rng.randrange(3, 120), rng.randrange(3, 120)
    gap, columns = rng.choice((0, 0, 1, 2, 5, -3 * is_free)), rng.randrange(1, 4)
    for at in range(rng.randrange(1, 7)):
        x, y = left + at % columns * (w + gap), top + at // columns * (h + gap)
        if x + w <= c.width and y + h <= c.height:
            c.sprite(family, rng.randrange(6), x, y)
    items = c.items[first:]
    del c.items[first:]
    if rng.random() < 0.1:
        rng.shuffle(items)
    if is_free and rng.random() < 0.3:
        items.insert(rng.choice((0, 0, 1)), (top - 3, top + h + 3, left - 3, left + w + 3, FRAME, LINE << 2 | 2))
    if rng.random() < 0.5:
        return items
    tops, bottoms, lefts, rights, _, _ = zip(*map(c.art.unpacked, items))
    return [(min(tops), max(bottoms), min(lefts), max(rights), GROUP, items)]


def shape(rng, c, kind):
    x, y = rng.choice((0, rng.randrange(c.width - 9))), rng.randrange(c.height - 9)
    right = rng.choice((c.width, min(c.width, x + rng.randrange(9, 90))))
    return y, min(c.height, y + rng.randrange(9, 70)), x, right, kind, CURSOR << 2 | 3 if kind == FRAME else PANEL


def something(rng, c, is_lowest):
    if rng.random() < 0.6:
        return rows_of_sprites(rng, c, rng.choice(FAMILIES + (sprites.TILE,) * 4 * is_lowest))
    if rng.random() < 0.7:
        return [shape(rng, c, rng.choice((FILL, ROUNDED, FRAME)))]
    c.text("Nine jumps", rng.randrange(140), rng.randrange(c.height - 16))
    return [c.items.pop()]


@pytest.mark.parametrize("board", ["picosystem", "pico-diy"])
@pytest.mark.parametrize("heap", [130_000, LARGE_HEAP])
def test_any_run_of_pictures_ends_as_if_it_had_been_painted_plainly(switch_on, monkeypatch, board, heap):
    player, rng = switch_on(board, free_heap=heap), random.Random(heap)
    handheld, painter, c = player.handheld, player.app.painter, player.app.canvas
    plain, stamps, stamp = copy(painter), [], painter.stamp
    plain.__class__, plain.on_glass = handheld.module("firmware.ui.edges").EdgePainter, []
    monkeypatch.setattr(painter, "stamp", lambda *what: stamps.append(stamp(*what)))
    backlogs = 0
    for _ in range(120):
        things = [something(rng, c, not at) for at in range(rng.randrange(1, 4))]
        for change in range(3):
            at = rng.randrange(len(things))
            things[at] = something(rng, c, not at)
            items = [item for thing in things for item in thing] + [shape(rng, c, FRAME)] * rng.randrange(2)
            above = [sprites.PLAYED << 6 | rng.randrange(200) << 11 | rng.randrange(200) << 20] * rng.randrange(2)
            painter.lay(above)
            painter.interrupts = rng.choice((None, lambda: rng.random() < 0.3))
            painter.show(items, not change)
            backlogs += bool(painter.backlog)
        painter.interrupts = bool
        painter.show(items, False)
        quickly = handheld.picture().copy()
        plain.show([*ungrouped(items), *above], True)
        assert not ImageChops.difference(handheld.picture(), quickly).getbbox(), str(items)
    assert len(stamps) > 100 and backlogs > 30


def test_a_picture_that_answers_no_press_gives_way_to_one_and_is_then_finished(switch_on, monkeypatch):
    player = switch_on("picosystem", free_heap=LARGE_HEAP)
    games.start(player, games.LIVES, ("person", "Easy", "Easy"))
    app, rng, left_over = player.app, random.Random(0), []
    keys, show = app.device.keys, app.painter.show

    def show_amid_presses(items, afresh):
        is_answer, before = not app.painter.interrupts, list(app.painter.backlog)
        app.painter.interrupts = app.painter.interrupts and (lambda: keys.waiting() or rng.random() < 0.5)
        show(items, afresh)
        assert not is_answer or app.painter.backlog in (before, [])
        left_over.extend(app.painter.backlog[:1])
        return True

    monkeypatch.setattr(app.painter, "show", show_amid_presses)
    while player.name != "Summary":
        games.lives_step(player, games.best_move)
        player.wait(1000)
        assert not (app.painter.backlog or repaint_differs(player))
    assert len(left_over) > 20
