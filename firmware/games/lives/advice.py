"""Asks the coach for a hint. This is loaded only while one is being worked out."""

import gc

from engine.lives.bots import think
from engine.lives.bots.position import position_of
from engine.lives.rules import BID
from engine.lives.view import View
from engine.rng import Rng
from firmware.typedefs import Any, Iterator


def advise(table: Any) -> Iterator[int | None]:  # noqa: ANN401
    """Thinks as a bot does, and leaves its plan on the table. A bidder is also given the chance of every bid."""
    view: View = table.view
    for hards in think(view, "hard", Rng(0)):  # noqa: B007
        yield None
    from engine.lives.coach import advised, odds  # each part loads only now, as the last needed its heap

    move = yield from advised(view, hards)
    moves = view.legal if move >= BID else (move,)
    chances = dict(zip(moves, (yield from odds(view, moves, move))))
    if not table.app.device.has_spare_heap:
        gc.collect()
    position = position_of(view)  # first, as the code below could take the only hole that fits it
    from engine.lives.coach.hints import plan

    yield None
    table.plan = (yield from plan(view, position, move, chances[move])), chances[move]
    table.chances = chances if move >= BID else None
    yield move
