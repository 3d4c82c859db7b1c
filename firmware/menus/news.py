"""What a finished game means beyond itself: a challenge met, a lead in the family, a streak or a rating."""

from firmware.core.app import HELPED, PLAYED_BEFORE, Session
from firmware.saves.challenge import result_of, saved_terms, table_of, target_words
from firmware.saves.profile import Profile
from firmware.saves.ratings import is_rated, rating_words
from firmware.saves.records import AHEAD_OF, RATING, STREAK, records_at
from firmware.text import say, words
from firmware.typedefs import Text


def news_of(profile: Profile, session: Session, order: list[int], scores: list[Text]) -> Text:
    """`order` is the people's seats, best first."""
    if not order:
        return ""
    first, terms = order[0], None if session.link else saved_terms(profile.store, session)
    if terms is not None:
        lead, won = result_of(scores, first) - table_of(terms)[-1], words.BEAT_IT
        won = words.BEAT_IT_HELPED if session.flags & HELPED else won
        return say(won if lead > 0 else words.TO_BEAT if lead else words.TIED_IT, target_words(terms, False))
    if session.flags & PLAYED_BEFORE:
        return words.PLAYED_BEFORE
    if len(order) == 1:
        streak, rating = [
            records_at(profile, session, first).rivalry(session.records_at, at) for at in (STREAK, RATING)
        ]
        if streak > 1 and not session.flags & HELPED:
            return say(words.IN_A_ROW, streak)
        return say(words.RATING_NOW, rating_words(rating)) if rating and is_rated(session) else ""
    pair = [
        (records_at(profile, session, seat).rivalry(session.records_at, AHEAD_OF + session.seats[other]), seat)
        for seat, other in (order[:2], (order[1], first))
    ]
    (few, behind), (many, ahead) = sorted(pair)
    names = session.players[ahead][0], session.players[behind][0]
    return say(words.LEADS if many > few else words.ARE_LEVEL, names[0], names[1], many, few)
