"""Describing a whole race takes 15 ms, but a move changes only a little of it. The rest is repeated."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.draw.canvas import Canvas, Item, Offer


class Part:
    def __init__(self, draw: Callable[..., None]) -> None:
        self._draw = draw
        self.forget()

    def forget(self) -> None:
        self.arguments: tuple[object, ...] | None = None
        self._items: list[Item] = []
        self._offers: list[Offer] = []

    def draw(self, c: Canvas, *arguments: object) -> None:
        """The picture must depend on nothing but the arguments, and they must not be changed in place."""
        if arguments == self.arguments:
            c.items += self._items
            c.offers += self._offers
            return
        items, offers = len(c.items), len(c.offers)
        self._draw(c, *arguments)
        self.arguments, self._items, self._offers = arguments, c.items[items:], c.offers[offers:]
