"""The obvious way to play 9 Lives, which every step of its ladder must defeat."""

from engine.lives.round import Round
from engine.lives.rules import TAKE, TRUMP, beats, card_of, points, rank_of, suit_of


def wants_tricks(now: Round) -> bool:
    return points(now.bids[now.to_move], now.tricks[now.to_move]) < 0


def obvious_move(now: Round) -> int:
    """Off the bid, try to win this trick; on it, try to lose. Either way, look no further ahead."""
    moves = sorted(now.legal_moves(), key=lambda move: (suit_of(card_of(move)) == TRUMP, rank_of(card_of(move)), move))
    if now.phase == TAKE or now.winning < 0:
        return moves[-1] if wants_tricks(now) else moves[0]
    winners = [card for card in moves if beats(card, now.table[now.winning])]
    losers = [card for card in moves if card not in winners]
    if wants_tricks(now):
        return winners[-1] if winners else losers[0]
    return losers[-1] if losers else winners[0]
