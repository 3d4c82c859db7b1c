"""Puts the coach's plan into words."""

from engine.lives.rules import suit_of
from firmware.games.lives.phrases import card_name
from firmware.text import say, say_one, words
from firmware.typedefs import Sequence

# In the order of the kinds of sentence in engine/lives/coach/hints.py.
_SENTENCES: tuple[int, ...] = (words.AIM, words.AIM_WIDE, words.TRUMPS_HELD, words.IT_BLOCKS, words.YOU_NEED)
_SENTENCES += (words.ON_BID, words.OUT_OF_REACH, words.WIN_WITH, words.DUCK_WITH, words.SPOIL_WITH, words.ONLY_TRUMPS)
_SENTENCES += (words.HIGHER_OUT, words.TAKE_TOP, words.TAKE_BOTTOM, words.TAKE_MIDDLE, words.IT_IS_FINAL)
_SENTENCES += (words.THEN_DUCK, words.THEN_WIN, words.IF_WON_DUCK, words.TOP_TRUMP)


def hint_words(sentences: Sequence[tuple[int, int, int]], chance: int) -> str:
    """In forms that get shorter. The last has only the move and its chance."""
    long, short = [[_sentence(sentence).split("|")[form] for sentence in sentences] for form in (0, -1)]
    forms = [" ".join(parts) for parts in (long, short[:1] + long[1:2] + short[2:], short, short[:2], short[1:2])]
    in_full, in_brief = say(words.YOUR_CHANCE, chance).split("|")
    return "|".join([forms[0] + " " + in_full] + [form + " " + in_brief for form in forms])


def _sentence(sentence: tuple[int, int, int]) -> str:
    kind, number, card = sentence
    suit, count = say_one(words.SUITS, suit_of(card)), say_one(words.COUNTS, number)
    return say(
        _SENTENCES[kind], number, card_name(card), suit, count, number + 1, number + 4, number + 5, "s" * (number != 1)
    )
