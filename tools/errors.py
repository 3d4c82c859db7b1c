"""The one error that the `nine` command shows without a traceback."""


class Refusal(ValueError):
    """Something that the user can put right. The message names the cause and the cure."""
