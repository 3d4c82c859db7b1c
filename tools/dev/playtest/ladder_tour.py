"""The tour of the ladders."""

from .guide import Guide


class LadderTour(Guide):
    def ladders(self) -> None:
        """From the home screen, and back to it."""
