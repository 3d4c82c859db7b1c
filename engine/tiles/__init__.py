"""Nine Tiles: a race to flip and move nine tiles until they match a card."""

from engine.tiles.board import Board
from engine.tiles.race import Race
from engine.tiles.themes import theme_deck

__all__ = ("Board", "Race", "theme_deck")
