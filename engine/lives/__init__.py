"""9 Lives: trick-taking with bids, for three or four players."""

from engine.lives.match import Match

__all__ = ("Match",)
