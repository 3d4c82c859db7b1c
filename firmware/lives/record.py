"""Enters a finished match in the records."""

from __future__ import annotations

from firmware.saves.records import BIDS, LIVES_GAMES, Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.lives.session import Session
    from firmware.saves.store import Store


def record_match(store: Store, session: Session) -> None:
    records, match = Records(store, session.header.helped), session.match
    records.game(LIVES_GAMES, session.header.seats, match.winners())
    records.tally(BIDS, session.bids_made, len(session.people) * (match.round_number + 1))
