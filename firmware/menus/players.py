"""Each person's name and cat."""

from __future__ import annotations

from firmware.draw.canvas import ACTIVE, CENTRE, PANEL, RIGHT
from firmware.menus.keyboard import Keyboard
from firmware.menus.menu import OPENS, Menu
from firmware.saves.people import NAME_LENGTH, load_people, name_of, save_people
from firmware.screen import BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.draw.canvas import Canvas
    from firmware.menus.menu import Row


class Players(Menu):
    title = "Players"

    def rows(self) -> list[Row]:
        self._people = people = load_people(self.app.profile.store)
        return [(person, name_of(people, person), "", "Choose a name and a cat") for person in range(len(people))]

    def cat(self, value: int) -> int:
        return self._people[value][1]

    def choose(self, value: int) -> None:
        self.app.open("menus.players.Person", value)


class Person(Screen):
    def __init__(self, app: App, person: int) -> None:
        super().__init__(app)
        self._person = person

    def draw(self, c: Canvas) -> None:
        people = load_people(self.app.profile.store)
        c.header("Name and cat")
        x, y, h = c.by((4, 30, 32), (2, 14, 17), (4, 17, 20))
        c.panel(x, y, c.width - 2 * x, h)
        c.offer("name", x, y, c.width - 2 * x, h, "Type a new name")
        text_y = y + c.by(11, 5, 6)
        c.text("Name", x + c.by(8, 4, 21), text_y)
        c.text(name_of(people, self._person) + " " + OPENS, c.width - x - c.by(8, 4, 5), text_y, RIGHT)
        columns, y, w, h, gap = c.by((4, 70, 56, 60, 3), (4, 32, 38, 36, 1), (8, 46, 36, 52, 0))
        for cat in range(len(people)):
            left, top = x + cat % columns * (w + gap), y + cat // columns * (h + gap)
            own = cat == people[self._person][1]
            if own or not c.eink:
                c.panel(left, top, w, h, ACTIVE if own else PANEL)
            c.centred("portrait", 2 * cat, left, top, w, h - c.by(0, 0, 12))
            c.offer(cat, left, top, w, h, "Your cat" if own else "Take this cat", (left + w // 2, top + h - 13))
        c.note("", c.width // 2, c.bottom - c.line, CENTRE)
        c.action(OK, "Choose")
        c.action(BACK, "Done")

    def pick(self, value: int | str) -> None:
        if isinstance(value, str):
            self.app.open("menus.players.NameEntry", self._person)
            return
        # Whoever had this cat gets the old one, so no two people look alike.
        store = self.app.profile.store
        people = load_people(store)
        old = people[self._person][1]
        save_people(store, [(name, value if cat == old else old if cat == value else cat) for name, cat in people])

    def act(self, role: str) -> None:
        self.app.profile.save()
        self.app.back()


class NameEntry(Keyboard):
    title = "Your name"
    length = NAME_LENGTH

    def __init__(self, app: App, person: int) -> None:
        super().__init__(app)
        self._person = person

    def submit(self) -> None:
        store = self.app.profile.store
        people = load_people(store)
        people[self._person] = (self.typed[:1] + self.typed[1:].lower(), people[self._person][1])
        save_people(store, people)
        self.app.back()
