"""Gives a challenge, and takes one."""

from firmware.core.screen import BACK, Screen
from firmware.games.game import game_named
from firmware.menus.menu import START, Menu
from firmware.menus.new_game import begin
from firmware.saves.challenge import table_of, target_words
from firmware.saves.gamecode import LENGTH
from firmware.saves.people import load_people, name_of
from firmware.saves.profile import LEVEL_OF, LINK_PERSON
from firmware.text import say, words
from firmware.typedefs import Row
from firmware.ui.canvas import CENTRE, HEADING, TEXT, WHITE, Canvas


class GiveChallenge(Screen):
    survives_restart = False

    def __init__(self, code: str, target: str) -> None:
        self._code, self._target = code[:LENGTH] + " " + code[LENGTH:], target

    def draw(self, c: Canvas) -> None:
        c.header(words.CHALLENGE_A_FRIEND)
        font = HEADING if c.measure(self._code, HEADING) < c.width - 2 * c.margin else TEXT
        height, y = 3 * c.line, c.top + (c.bottom - c.top) // 10
        c.panel(c.edge, y, c.width - 2 * c.edge, height, WHITE)
        c.text(self._code, c.width // 2, y + (height - c.art.fonts[font].height) // 2 + 1, CENTRE, font)
        box = c.margin, y + height, c.width - 2 * c.margin, c.bottom - y - height
        c.block(say(words.HOW_TO_CHALLENGE, self._target), box)
        c.action(BACK, words.BACK)


class TakeChallenge(Menu):
    title = words.A_CHALLENGE

    def __init__(self, name: str, kind: int, seed: int, terms: int) -> None:
        self._game, self._kind, self._seed, self._terms = game_named(name), kind, seed, terms
        self.aside = self._game.title

    def rows(self) -> list[Row]:
        name = name_of(load_people(self.app.profile.store), self.app.profile.get(LINK_PERSON))
        return [(START, words.START, "", ""), (LINK_PERSON, words.WHO, name, "")]

    def draw(self, c: Canvas) -> None:
        top, is_solo = c.bottom - 2 * (c.most_row + c.gap), self._game.is_solo(self._kind)
        target = target_words(self._terms, is_solo)
        bots = LEVEL_OF[0 if is_solo else table_of(self._terms)[0]]
        c.header(self.title, self.aside)
        text = say(words.BEAT_THIS_TIME if is_solo else words.BEAT_THIS_SCORE, target, bots)
        c.block(text, (c.margin, c.top, c.width - 2 * c.margin, top - c.top))
        self.draw_rows(c, top, c.bottom)

    def choose(self, value: str) -> None:
        begin(self.app, self._game.name, self._kind, self._seed, self._terms)
