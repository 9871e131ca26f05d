"""The two ways in which algebra ends without an answer."""

from exact.errors import InputError


class Undecided(InputError):
    """A question that could be neither proved nor refuted. The message says why.

    It makes a claim `unchecked`. Any other command refuses its input.
    """


class Undefined(InputError):
    """A formula that has no real value, as after a division by zero."""

    def __str__(self) -> str:
        return "the formula has no real value here"
