"""Asks the coach for a hint. This is loaded only while one is being worked out."""

from engine.lives.bots import think
from engine.lives.rules import BID
from engine.lives.view import View
from engine.rng import Rng
from firmware.typedefs import Any, Iterator


def advise(table: Any) -> Iterator[int | None]:  # noqa: ANN401
    """Thinks as a bot does, and leaves its words on the table. A bidder is also given the chance of every bid."""
    view: View = table.view
    for hards in think(view, "hard", Rng(0)):  # noqa: B007
        yield None
    from engine.lives.coach import advised, odds  # each part loads only now, as the last needed its heap

    move = yield from advised(view, hards)
    moves = view.legal if move >= BID else (move,)
    chances = dict(zip(moves, (yield from odds(view, moves, move))))
    from engine.lives.coach.hints import plan

    yield None
    from firmware.games.lives.hint_words import hint_words

    yield None
    text = hint_words((yield from plan(view, move, chances[move])), chances[move])
    table.advice, table.chances = text, chances if move >= BID else None
    yield move
