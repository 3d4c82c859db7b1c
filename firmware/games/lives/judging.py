"""What each person's decisions in the finished rounds cost them, and what that makes of their records."""

import gc

from engine.lives.coach.review import judge
from engine.lives.match import Match
from engine.lives.view import View
from firmware.core.app import App
from firmware.games.lives import PLAYS_ON
from firmware.games.lives.state import MatchState
from firmware.saves.profile import Profile
from firmware.typedefs import Iterator


def decisions(state: MatchState, wanted: int = -1) -> Iterator[tuple[View, int, int] | None]:
    """Replays the finished rounds, a move a step. At a person's choice: their view, its number, and the move's."""
    session = state.session
    match = Match(len(session.seats), session.seed, play_on=bool(session.kind & PLAYS_ON))
    match.moves, counts = bytearray(), [0] * match.players  # type: ignore[assignment]
    for at in range(state.first_move):
        seat = match.round.to_move
        if seat in session.people and len(match.legal_moves()) > 1:
            counts[seat] += 1
            if at == wanted:  # this view will be kept, and amid garbage it would break up the heap's large holes
                gc.collect()
            yield match.view(seat), counts[seat] - 1, at
        match.apply(state.match.moves[at])
        if at % 4 == 0:
            yield None


def judge_all(state: MatchState, app: App) -> Iterator[None]:
    """Goes on from wherever it was last dropped."""
    app.stack.keep_modules()
    for decision in decisions(state):
        yield None
        if decision and decision[1] == len(state.costs[decision[0].seat]):
            view, _, at = decision
            verdict = yield from judge(view, state.match.moves[at], False)
            state.costs[view.seat].append(verdict[0])
            state.marks[view.seat] += verdict[-1]
            if not app.device.has_spare_heap:  # the proofs' code, whose heap the next network needs
                app.stack.drop_late_imports()
                gc.collect()  # or the replay would go on amid garbage, and break up the large holes


def figure(state: MatchState, seat: int) -> int:
    return state.marks[seat] // len(state.costs[seat])


def enter(profile: Profile, state: MatchState) -> None:
    """Once, when the match is over. Someone who hurries on is judged by the decisions that there was time for."""
    if state.is_entered or not state.places():
        return
    from engine.rating import after_match
    from firmware.saves.ratings import form_of, is_rated, put_form, rate
    from firmware.saves.records import records_at

    session, store = state.session, profile.store
    if not is_rated(session):
        return
    state.is_entered = True
    for seat in session.people:
        played, person = figure(state, seat) if state.costs[seat] else None, session.seats[seat]
        rate(records_at(profile, session, seat), session, seat, state.match.scores, after_match, played)
        if played is not None:
            put_form(store, person, form_of(store, person) + [played])
    profile.save()
