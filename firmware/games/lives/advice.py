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
    for hards in think(view, "hard", Rng(0)):  # noqa: B007
        yield None
    position = position_of(view)  # now, in the hole that the bot's own has left. A full heap may have no other
    from engine.lives.coach import advised, odds  # each part loads only now, as the last needed its heap

    yield None  # after which the loop collects what loading left
    modules = table.app.stack.count_modules()
    move = yield from advised(view, hards)
    moves = view.legal if move >= BID else (move,)
    chances = dict(zip(moves, (yield from odds(view, moves, move, position))))
    if not table.app.device.has_spare_heap:
        table.app.stack.unload_after(modules)  # the proofs' code
    from engine.lives.coach.hints import plan

    yield None
    table.plan = (yield from plan(view, position, move, chances[move])), chances[move]
    table.chances = chances if move >= BID else None
    yield move
