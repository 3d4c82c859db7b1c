"""The eight people who can play, each with a name and a cat."""

from firmware.core.screen import BACK, OK, Screen
from firmware.menus.keyboard import Keyboard
from firmware.menus.menu import OPENS, Menu
from firmware.saves.people import NAME_LENGTH, load_people, name_of, save_people
from firmware.text import words
from firmware.typedefs import Box, Player, Row
from firmware.ui.canvas import ACTIVE, PANEL, Canvas
from firmware.ui.rows import draw_row, grid, has_room_for_face
from firmware.ui.sprites import PORTRAIT


class NameEntry(Keyboard):
    title, lengths = words.YOUR_NAME, (NAME_LENGTH,)

    def __init__(self, person: int) -> None:
        self._person = person

    def submit(self) -> None:
        store = self.app.profile.store
        people = load_people(store)
        people[self._person] = (self.typed[:1] + self.typed[1:].lower(), people[self._person][1])
        save_people(store, people)
        self.app.back()


class Person(Screen):
    def __init__(self, person: int) -> None:
        self._person = person

    def draw(self, c: Canvas) -> None:
        people = load_people(self.app.profile.store)
        c.header(words.NAME_AND_CAT)
        [box] = grid(c, 1, 1, c.top + c.margin, c.bottom, c.most_row)
        x, y, w, h = box
        c.panel(x, y, w, h)
        c.offer("name", x, y, w, h, words.NAME_NOTE)
        draw_row(c, box, words.NAME, name_of(people, self._person) + " " + OPENS)
        size, under = c.size(PORTRAIT)[0], c.line if c.label_width else 0
        has_one_row = len(people) * size < w and c.note_y - y - h < 2 * (size + 2 * under)
        columns = len(people) // (1 if has_one_row else 2)
        boxes = grid(c, len(people), columns, y + h + c.margin, c.note_y, size + under + 2 * c.margin + c.gap)
        for cat, (x, y, w, h) in enumerate(boxes):
            own = cat == people[self._person][1]
            c.panel(x, y, w, h, ACTIVE if own else PANEL, own)
            c.centred(PORTRAIT, 2 * cat, x, y, w, h - under)
            c.offer(cat, x, y, w, h, words.YOUR_CAT if own else words.TAKE_CAT, (x + w // 2, y + h - under - c.gap))
        c.note("")
        c.action(OK, words.CHOOSE)
        c.action(BACK, words.DONE)

    def pick(self, value: int | str) -> None:
        if isinstance(value, str):
            return self.app.open(NameEntry, self._person)
        # Whoever had this cat gets the old one, so no two people look alike.
        store = self.app.profile.store
        people = load_people(store)
        old = people[self._person][1]
        save_people(store, [(name, value if cat == old else old if cat == value else cat) for name, cat in people])

    def act(self, role: str) -> None:
        self.app.profile.save()
        self.app.back()


class FaceMenu(Menu):
    """A row for each player. Every row has its cat's face, or none has."""

    players: list[Player]

    def cats(self, c: Canvas, rows: list[Row], box: Box) -> list[int]:
        fits = [has_room_for_face(c, box, label, setting, c.label_width) for _, label, setting, _ in rows]
        return [cat for _, cat in self.players] if all(fits) else []


class Players(FaceMenu):
    title = words.PLAYERS

    def rows(self) -> list[Row]:
        self.players = people = load_people(self.app.profile.store)
        return [(person, name_of(people, person), "", words.PERSON_NOTE) for person in range(len(people))]

    def choose(self, value: int) -> None:
        self.app.open(Person, value)
