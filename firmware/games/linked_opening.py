"""Makes a page of the ledger into a session, with code that the game then need not keep.

A page is the number of people, a cat and a name for each, the length of a save, that save, and then the entries.
"""

from firmware.core.app import PLAYED_BEFORE, App, Session
from firmware.core.stack import fetch
from firmware.games.game import all_games
from firmware.games.opening import read_session
from firmware.link.company import linked_players
from firmware.link.ledger import Ledger
from firmware.saves.gamecode import encode
from firmware.saves.people import ENTRY_BYTES
from firmware.saves.profile import BOT
from firmware.saves.store import LINKED


def open_page(app: App, ledger: Ledger, helped: int) -> tuple[Session | None, int]:
    """Returns the session, and where the page's entries start."""
    text, people = ledger.text, ledger.text[0]
    at = 2 + ENTRY_BYTES * people
    end = at + sum(text[at - 1 : at])
    for game in all_games():
        try:
            session = read_session(game, text[at:end])
        except ValueError:
            continue
        if session.tag != game.tag or session.flags & PLAYED_BEFORE:
            break
        if not (game.linked_screen and ledger.seat < people and session.people == list(range(people))):
            break
        seats = [game.usual_bot if ledger.gone >> seat & 1 else who for seat, who in enumerate(session.seats)]
        session.seats, session.people, session.link, session.tag = bytes(seats), [ledger.seat], app.link, LINKED
        session.game, session.rules, session.code = game.name, game.rules, encode(session.kind, session.seed)
        session.players = linked_players(text, [who < BOT for who in seats], ledger.seat)
        session.flags |= helped
        app.canvas.places = fetch(game.layout)(app.canvas)
        app.open(game.linked_screen, session)
        return session, end
    app.link.refuse()
    return None, 0
