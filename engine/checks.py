"""How the engine refuses things."""


class IllegalMove(ValueError):
    """The rules forbid this move now. The message says why, and the game is unchanged."""


def is_whole(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def require_whole(name: str, value: object, low: int, high: int) -> None:
    if not is_whole(value, low, high):
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {repr(value)}")


def split_words(text: str) -> list[str]:
    """The lower-case words of a move or card, however a text editor has padded them."""
    if not isinstance(text, str) or len(text) > 64:
        raise ValueError("a move or card must be text of at most 64 characters")
    return text.replace("\ufeff", " ").lower().split()
