"""The end of any game."""

from firmware.core.app import HELPED, Session
from firmware.core.screen import ALT, BACK, DOUBLE_TAP_MS, OK, Screen
from firmware.core.sound import FANFARE, SAD
from firmware.menus.new_game import begin_again
from firmware.menus.news import news_of
from firmware.saves.challenge import encode_challenge, result_of, table_terms, target_words
from firmware.saves.gamecode import LENGTH
from firmware.text import say, words
from firmware.typedefs import TYPE_CHECKING, Text
from firmware.ui.canvas import GOOD, HEADING, LEFT, PANEL, TEXT, Canvas
from firmware.ui.rows import draw_row, grid, has_room_for_face
from firmware.ui.sprites import ICON, PORTRAIT, STAR

if TYPE_CHECKING:
    from firmware.menus.challenges import GiveChallenge
else:
    GiveChallenge = "firmware.menus.challenges.GiveChallenge"

_MOST_ROWS = 4


class Results(Screen):
    guard = DOUBLE_TAP_MS

    def __init__(self, session: Session, places: list[int], scores: list[Text], is_even: bool = False) -> None:
        """`is_even` if no seat had a handicap."""
        self._session, self._scores = session, scores
        self._order = sorted([(place, seat) for seat, place in enumerate(places)])
        winners, people = [seat for place, seat in self._order if place == 1], session.people
        glad = [seat for seat in winners if seat in people]
        self.lost = bool(people) and not glad
        star = (glad or (people if len(people) == 1 else winners))[0]
        self._portrait = 2 * session.players[star][1] + (self.lost and star in people)
        self.headline = words.SHARED_WIN if len(winners) > 1 else say(words.WON_GAME, session.players[winners[0]][0])
        self.news = news_of(self.app.profile, session, [seat for _, seat in self._order if seat in people], scores)
        self._target = ""
        # Only such a table can be set again from a few letters.
        if is_even and len(people) == 1 and len(set(session.seats)) == 2 and not session.flags & HELPED:
            terms = table_terms(session, result_of(scores, people[0]))
            session.code, self._target = encode_challenge(session.kind, session.seed, terms), target_words(terms, False)
        self._motion = None if self.lost else self.app.start_motion()
        self.app.sound.play(SAD if self.lost else FANFARE)

    def draw_frame(self, c: Canvas) -> None:
        c.header(words.GAME_OVER, say(words.CODE_IS, self._session.code[:LENGTH]))
        c.action(OK, words.TRY_AGAIN if self._session.target else words.PLAY_AGAIN)
        if self._target:
            c.action(ALT, words.CHALLENGE)
        c.action(BACK, words.MENU)

    def draw(self, c: Canvas) -> None:
        self.draw_frame(c)
        count, size = len(self._order), c.size(PORTRAIT)[0]
        spare = min(c.line, max(c.edge, (c.bottom - c.top - size - _MOST_ROWS * c.most_row) // 2))
        self._draw_banner(c, c.top + spare, size)
        boxes = grid(c, count, 1 + (count > _MOST_ROWS), c.top + size + 2 * spare - c.gap, c.bottom, c.most_row, True)
        players, indent = self._session.players, c.measure("8.") + c.margin
        faces = all([has_room_for_face(c, boxes[0], name, self._scores[0], indent) for name, _ in players])
        for (place, seat), (x, y, w, h) in zip(self._order, boxes):
            box = x, y, w, h = x + max(0, w - 12 * h) // 2, y, min(w, 12 * h), h  # a score stays near its name
            c.panel(x, y, w, h, GOOD if place == 1 else PANEL, place == 1)
            draw_row(c, box, f"{place}.", "", -1, 0)
            draw_row(c, box, players[seat][0], self._scores[seat], players[seat][1] if faces else -1, indent)

    def _draw_banner(self, c: Canvas, y: int, size: int) -> None:
        star = c.size(ICON)[0] + c.edge
        room = c.width - size - c.margin - star
        font = HEADING if c.measure(self.headline, HEADING) <= room else TEXT
        news = c.fit(self.news, room + star - c.gap)
        width = max(c.measure(self.headline, font) + star, c.measure(news))
        x = max(0, room + star - width) // 2
        left = c.sprite(PORTRAIT, self._portrait, x, y) + c.margin
        if self._motion:
            from firmware.menus.cheering import cheer

            cheer(self._motion, c, self._portrait, (x, y))
            self._motion = None
        y += (size - c.art.fonts[font].height - c.line) // 2 + 1 if news else size // 3
        x = c.text(self.headline, left, y, LEFT, font)
        c.text(news, left, y + c.art.fonts[font].height + 1)
        if not self.lost:
            c.sprite(ICON, STAR, x + c.edge, y)

    def act(self, role: str) -> None:
        if role == OK:
            begin_again(self.app, self._session)
        elif role == ALT:
            self.app.open(GiveChallenge, self._session.code, self._target)
        else:
            self.app.home()
