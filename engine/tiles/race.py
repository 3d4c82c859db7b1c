"""A whole game of Nine Tiles. It has no clock: claims count in the order in which they are applied.

A move is a tuple: (TURN,), (FLIP, seat, cell), (SWAP, seat, cell, cell), (CLAIM, seat) or (PASS, seat).
"""

from __future__ import annotations

from engine.checks import IllegalMove, is_whole, require_whole
from engine.rng import Rng
from engine.tiles.board import shuffled_board
from engine.tiles.themes import draw_themes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.tiles.themes import Theme

    Move = tuple[int, ...]

TURN, FLIP, SWAP, CLAIM, PASS = range(5)
MOVE_LENGTHS = (1, 3, 4, 2, 2)
RIGHT, WRONG, VOID = range(3)
MOST_PLAYERS = 8
CARDS_TO_WIN = 4
FAULTS_TO_GO_OUT = 2
TWO_CARDS_FROM = 5


def is_move(move: Move) -> bool:
    """Whether this is shaped as a move, in a game of any size."""
    if not (isinstance(move, tuple) and move and is_whole(move[0], TURN, PASS) and len(move) == MOVE_LENGTHS[move[0]]):
        return False
    return all([is_whole(move[at], 0, MOST_PLAYERS - 1 if at == 1 else 8) for at in range(1, len(move))])


class Race:
    def __init__(self, players: int, seed: int = 0, punish: bool = True) -> None:
        require_whole("players", players, 2, MOST_PLAYERS)
        rng = Rng(seed)
        self.pile = draw_themes(rng)
        self.boards = [shuffled_board(rng) for _ in range(players)]
        self.players = players
        self.punish = bool(punish)
        self.moves: list[Move] = []
        self.turner = 0
        self.open_themes: list[Theme] = []
        self.won = [0] * players
        self.faults = [0] * players
        self._gone: list[Theme] = []  # this round's cards that were won or lost
        self._winners: list[int] = []
        self._passed: list[int] = []

    def is_out(self, seat: int) -> bool:
        return self.faults[seat] >= FAULTS_TO_GO_OUT

    def may_claim(self, seat: int) -> bool:
        return bool(self.open_themes) and not (self.is_out(seat) or seat in self._winners or seat in self._passed)

    def verdict(self, seat: int) -> int:
        """What a claim by this seat would be now: RIGHT, WRONG or VOID."""
        if self._matched(seat, self.open_themes):
            return RIGHT
        return VOID if self._matched(seat, self._gone) else WRONG

    def places(self) -> list[int] | None:
        if not self._decided() and (self.pile or self.open_themes):
            return None
        standing = [-1 if self.is_out(seat) else won for seat, won in enumerate(self.won)]
        return [1 + len([other for other in standing if other > own]) for own in standing]

    def apply(self, move: Move) -> None:
        reason = self._refusal(move)
        if reason:
            raise IllegalMove(reason)
        self.moves.append(move)
        kind = move[0]
        if kind in (FLIP, SWAP):
            self.boards[move[1]].make(move[2:])
            return
        if kind == TURN:
            count = 2 if self.players >= TWO_CARDS_FROM else 1
            self.open_themes, self.pile = self.pile[:count], self.pile[count:]
        elif kind == CLAIM:
            self._claim(move[1])
        else:
            self._passed.append(move[1])
        if self._decided() or not any([self.may_claim(seat) for seat in range(self.players)]):
            self._end_round()

    def _refusal(self, move: Move) -> str:
        if not is_move(move):
            return f"{repr(move)} is not a move of Nine Tiles"
        if not self.open_themes:
            if self.places():
                return "The game is over"
            return "" if move[0] == TURN else "No card is open"
        if move[0] == TURN:
            return "A card is still open"
        seat = move[1]
        if seat >= self.players:
            return f"A game of {self.players} has no seat {seat}"
        if not self.may_claim(seat):
            why = "is out" if self.is_out(seat) else "has passed" if seat in self._passed else "has won this round"
            return f"Seat {seat} {why}"
        return "A swap needs two different cells" if move[0] == SWAP and move[2] == move[3] else ""

    def _matched(self, seat: int, themes: list[Theme]) -> Theme | None:
        for theme in themes:
            if self.boards[seat].matches(theme):
                return theme
        return None

    def _claim(self, seat: int) -> None:
        theme = self._matched(seat, self.open_themes)
        if theme:
            self.won[seat] += 1
            self._winners.append(seat)
        elif self.punish and not self._matched(seat, self._gone):
            theme = self.open_themes[0]
            self.faults[seat] += 1
        else:
            return
        self.open_themes = [other for other in self.open_themes if other != theme]
        self._gone.append(theme)

    def _decided(self) -> bool:
        return CARDS_TO_WIN in self.won or self.faults.count(FAULTS_TO_GO_OUT) >= self.players - 1

    def _end_round(self) -> None:
        if self._winners:
            self.turner = self._winners[0]
        while self.is_out(self.turner):
            self.turner = (self.turner + 1) % self.players
        self.open_themes, self._gone, self._winners, self._passed = [], [], [], []
