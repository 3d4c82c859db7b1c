"""Finds what is wrong with the picture on a simulated handheld."""

import gc
from copy import copy
from functools import lru_cache
from types import FunctionType, GeneratorType, MethodType
from typing import Any, NamedTuple

from tools.dev.art.sprites import FAMILIES

from .player import Player, ungrouped

_TEXT_KINDS, _SPRITE, _FILL, _ROUNDED = (0, 1), 2, 3, 4
_OURS = ("engine.", "firmware.")
# Sprites that are meant to lie on others.
_STACKED = {("tile", "under"), ("tile", "badge"), ("tile", "key")}


class Box(NamedTuple):
    name: str
    left: int
    top: int
    right: int
    bottom: int

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


@lru_cache(maxsize=2048)
def sprite_of(art: Any, start: int) -> tuple[str, int]:  # noqa: ANN401
    """The family and frame that an item shows."""
    for (name, (_, count)), (_, _, first, stride) in zip(FAMILIES.items(), art.families):
        if stride and 0 <= (start - first) // stride < count and (start - first) % stride == 0:
            return name, (start - first) // stride
    raise ValueError(f"no frame starts at {start}")


def sprites(player: Player) -> list[tuple[str, int]]:
    return [sprite_of(player.app.canvas.art, item[5]) for item in player.items if item[4] == _SPRITE]


def layout_faults(player: Player) -> list[str]:
    """Anything clipped, anything that overlaps, and any lettering that strays over the edge of its panel."""
    if player.handheld.app is None:
        return []  # it is in deep sleep
    canvas = player.app.canvas
    art, glass = canvas.art, Box("the screen", 0, 0, canvas.width, canvas.height)
    contents, grounds = [], []
    for top, bottom, left, right, kind, data in player.items:
        if kind in _TEXT_KINDS:
            font, codes = art.fonts[kind], [code - 32 for code in data.encode() if code != 32]
            ink = top + min(font.tops[code] for code in codes), top + max(font.bottoms[code] for code in codes)
            contents.append(Box(repr(data), left, ink[0], right, ink[1]))
        elif kind == _SPRITE:
            contents.append(Box(sprite_of(art, data)[0], left, top, right, bottom))
        else:
            grounds.append(Box("an edge", left, top, right, bottom))
    faults = [f"{box} is clipped" for box in contents + grounds if not glass.holds(box)]
    for at, under in enumerate(contents):
        _, left, top, right, bottom = under
        for over in [box for box in contents[at + 1 :] if box.top < bottom and top < box.bottom]:
            if over.left < right and left < over.right and (under.name, over.name) not in _STACKED:
                faults.append(f"{under} overlaps {over}")
    if player.app.controls.held_since is not None or getattr(player.app.controls, "progress", False):
        return faults  # a claim's progress passes behind its label
    for text in (box for box in contents if box.name[0] in "'\""):
        faults += [f"{text} crosses {ground}" for ground in grounds if ground.meets(text) and not ground.holds(text)]
    return faults


def secrets_shown(player: Player) -> list[str]:
    """Cards that the person holding the handheld should not see. A finished round and a ladder are open."""
    if player.handheld.app is None:
        return []
    table = player.screen
    if player.name not in ("Table", "LinkedTable", "Lesson", "Retry") or not hasattr(table, "viewer"):
        shown = player.name not in ("Review", "Reader", "Lesson", "LessonPage", "LivesStep")
        return [f"{player.name} shows a hand" for family, _ in sprites(player) if shown and family.startswith("card")]
    if player.name == "Lesson":
        return []
    state = table.state.last_round.end if table.state.lingering else table.state.match.round
    hand = [] if table.viewer is None else state.hands[table.viewer]
    faults = []
    for family, card in sprites(player):
        if family.startswith("card") and card not in hand:
            faults.append(f"card {card} is not seat {table.viewer}'s")
        if family in ("mini", "played") and card < 36 and not state.seen[card]:
            faults.append(f"card {card} has never been face up")
    return faults


def unloaded_but_kept(player: Player) -> list[str]:
    """Classes and functions that the program can still reach, though their module has been emptied."""
    if player.handheld.app is None or not player.handheld.runtime:
        return []
    modules = player.handheld.runtime.loader.modules
    loaded = {id(vars(module)) for module in modules.values()}
    seen, waiting, faults = set(), [player.app], set()
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        if isinstance(thing, FunctionType):
            if thing.__module__.startswith(_OURS) and id(thing.__globals__) not in loaded:
                faults.add(f"{thing.__qualname__} is kept, but {thing.__module__} is unloaded")
            waiting += [cell.cell_contents for cell in thing.__closure__ or ()]
        elif isinstance(thing, GeneratorType) and thing.gi_frame and id(thing.gi_frame.f_globals) not in loaded:
            faults.add(f"{thing.__qualname__} is still running, but its module is unloaded")
        elif isinstance(thing, type) and thing.__module__.startswith(_OURS):
            if thing.__module__ not in modules:
                faults.add(f"{thing.__qualname__} is kept, but {thing.__module__} is unloaded")
            waiting += [*vars(thing).values(), *thing.__bases__]
        elif isinstance(thing, list | tuple | dict | set | MethodType) or type(thing).__module__.startswith(_OURS):
            waiting += [*gc.get_referents(thing), type(thing)]
    return sorted(faults)


def out_of_reach(player: Player) -> list[str]:
    """The choices that the cursor cannot get to from some other."""
    if player.eink or not player.choices:
        return []
    everywhere = [player.ways_from(start) for start in player.choices]
    return [f"{value!r} is out of reach" for value in player.choices if any(value not in ways for ways in everywhere)]


def repaint_differs(player: Player) -> bool:
    """Whether a colour panel changes if its picture is painted afresh: and at rest, in the plainest way too."""
    app, handheld = player.app, player.handheld
    if player.eink or not app.settled():
        return False
    before, painter = handheld.picture().tobytes(), app.painter
    painter.show(app.controls.picture(), True)
    if app.motion and not app.motion.length and handheld.picture().tobytes() == before:
        painter = copy(painter)
        painter.__class__, painter.on_glass = handheld.module("firmware.ui.edges").EdgePainter, []
        painter.show(list(ungrouped(app.controls.picture())), True)
    return handheld.picture().tobytes() != before


def stale_parts(player: Player) -> list[str]:
    """What a screen shows only because a part of its picture was kept when it should have been described again."""
    app = player.app
    if not (app.parts and app.settled()):
        return []
    live, plain = app.canvas, copy(app.canvas)
    vars(plain).pop("spare_part", None)
    del plain.part
    now, kept = (live.items, live.offers, live.actions, live.note_place), dict(app.parts.kept)
    for c in (live, plain):
        c.items, c.offers, c.actions = [], [], []
        app.screen.draw(c)
    is_same = list(ungrouped(live.items)) == plain.items and live.offers == plain.offers
    (live.items, live.offers, live.actions, live.note_place), app.parts.kept = now, kept
    return [] if is_same else [f"{player.name} shows a part that is out of date"]
