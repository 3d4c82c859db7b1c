"""Names for annotations. The board gets neither this file nor any import that only an annotation needs."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from io import BufferedReader
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

__all__ = ("TYPE_CHECKING", "Any", "BufferedReader", "Callable", "Generator", "Iterable", "Iterator", "Sequence")

P = ParamSpec("P")
T = TypeVar("T")
# To the type checker a route is a screen's class. When the program runs it may be that class's dotted name.
Route = Callable[P, object]

Text = int | str  # a name from `words`, or the letters themselves
Note = Text | Callable[[Any], Text]  # on a choice: its words, or what makes them from its value
Answer = Callable[[], None]  # what follows from a choice
Point = tuple[int, int]
Box = tuple[int, int, int, int]  # x, y, width, height
Item = tuple[int, int, int, int, int, Any]  # ui/canvas.py names the parts of these three
Offer = tuple[Any, ...]
Action = tuple[str, Text, Point | None]
Setting = tuple[int, int, int]  # its byte in the save, how many values it has, and its default
Row = tuple[Any, Text, Text, Text]  # of a menu: a value, a label, its present setting, and a note that explains it
Player = tuple[str, int]  # a name and a cat
Page = list[str]  # a title, then paragraphs and rows of sprites
Step = tuple[int, ...]  # in Nine Tiles: a cell to flip, two to swap, or none to claim
Theme = tuple[int, ...]
