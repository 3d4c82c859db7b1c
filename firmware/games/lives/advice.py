"""Asks the coach for a hint. This is loaded only while one is being worked out."""

from engine.lives.coach import advised, odds
from engine.lives.rules import BID
from engine.lives.view import View
from firmware.typedefs import Any, Iterator


def advise(table: Any) -> Iterator[int | None]:  # noqa: ANN401
    """Thinks as a bot does, and leaves its words on the table. A bidder is also given the chance of every bid."""
    view: View = table.view
    move = yield from advised(view)
    moves = view.legal if move >= BID else (move,)
    chances = dict(zip(moves, (yield from odds(view, moves, move))))
    from engine.lives.coach.hints import plan  # only now, as the networks needed its heap

    yield None
    from firmware.games.lives.hint_words import hint_words

    yield None
    text = hint_words((yield from plan(view, move, chances[move])), chances[move])
    table.advice, table.chances = text, chances if move >= BID else None
    yield move
