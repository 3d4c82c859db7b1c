"""Seven letters that start the same game on another handheld. docs/saves.md has the format."""

SEEDS, KINDS, LENGTH = 1 << 23, 16, 7
WRONG_LENGTH, NOT_A_LETTER, WRONG_LETTER = range(3)
ALPHABET = "ABCDEFGHIJKMNOPRSTVWXYZ"

_BASE = 23  # a prime, so distinct weights catch any one wrong letter and any swap
_TYPED = ALPHABET + ALPHABET.lower() + "Ll1Qq0Uu2568"
_MEANT = ALPHABET + ALPHABET + "IIIOOOVVZSGB"
_IGNORED = " -\t\r\n\ufeff"
_MOST_TYPED = 64
_KEYS = (0x243F, 0x2A88, 0x05A3, 0x08D3, 0x1319, 0x0A2E)


def encode(kind: int, seed: int) -> str:
    if not (type(kind) is type(seed) is int and 0 <= kind < KINDS and 0 <= seed < SEEDS):
        raise ValueError("a code's kind and seed must each be a whole number in its range")
    number = _scramble(kind * SEEDS + seed, range(len(_KEYS)))
    return letters(checked([number // _BASE**place % _BASE for place in range(LENGTH - 1)]))


def decode(text: str) -> tuple[int, int]:
    """The kind and the seed, or a ValueError that holds one of the three faults."""
    digits = digits_in(text)
    if len(digits) != LENGTH:
        raise ValueError(WRONG_LENGTH)
    number = number_of(digits[:-1])
    if checked(digits[:-1]) != digits or number >= KINDS * SEEDS:
        raise ValueError(WRONG_LETTER)
    return divmod(_scramble(number, range(len(_KEYS) - 1, -1, -1)), SEEDS)


def digits_in(text: str) -> list[int]:
    if not isinstance(text, str) or len(text) > _MOST_TYPED:
        raise ValueError(WRONG_LENGTH)
    typed = [letter for letter in text if letter not in _IGNORED]
    if not all([letter in _TYPED for letter in typed]):
        raise ValueError(NOT_A_LETTER)
    return [ALPHABET.index(_MEANT[_TYPED.index(letter)]) for letter in typed]


def letters(digits: list[int]) -> str:
    return "".join([ALPHABET[digit] for digit in digits])


def number_of(digits: list[int]) -> int:
    return sum([digit * _BASE**place for place, digit in enumerate(digits)])


def checked(digits: list[int]) -> list[int]:
    """With their check digit after them."""
    return digits + [(1 + sum([(place + 1) * digit for place, digit in enumerate(digits)])) % _BASE]


def _scramble(number: int, rounds: range) -> int:
    """Sends neighbouring 27-bit numbers far apart. The same rounds in reverse order undo it."""
    for index in rounds:
        # Each round changes one half by a mix of the other: 14 low bits, 13 high bits.
        mixed = ((number >> 14 if index % 2 else number & 0x3FFF) ^ _KEYS[index]) * 0x9E37
        mixed ^= mixed >> 14
        number ^= mixed & 0x3FFF if index % 2 else (mixed & 0x1FFF) << 14
    return number
