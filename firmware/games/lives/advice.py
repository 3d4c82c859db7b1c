"""Asks the coach for a hint. This is loaded only while one is being worked out."""

from engine.lives.bots import think
from engine.lives.bots.position import position_of
from engine.lives.rules import BID
from engine.lives.view import View
from engine.rng import Rng
from firmware.typedefs import Any, Iterator


def advise(table: Any) -> Iterator[int | None]:  # noqa: ANN401
    """Thinks as a bot does, and leaves its plan on the table. A bidder is also given the chance of every bid."""
    view: View = table.view
    interrupts = table.app.device.keys.waiting  # as the cursor is live
    position = position_of(view)  # one for all, as a full heap may have no room for a second
    for hards in think(view, "hard", Rng(0), interrupts, position):  # noqa: B007
        yield None
    from engine.lives.coach import advised, odds  # each part loads only now, as the last needed its heap

    yield None  # after which the loop collects what loading left
    modules = table.app.stack.count_modules()
    move = yield from advised(view, hards)
    moves = view.legal if move >= BID else (move,)
    chances = dict(zip(moves, (yield from odds(view, moves, move, position, interrupts))))
    if not table.app.device.has_spare_heap:
        table.app.stack.unload_after(modules)  # the proofs' code
    from engine.lives.coach.hints import plan

    yield None
    table.plan = (yield from plan(view, position, move, chances[move])), chances[move]
    table.chances = chances if move >= BID else None
    yield move
