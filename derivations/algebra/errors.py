"""The ways in which algebra ends without an answer."""

from exact.errors import InputError


class Undecided(InputError):
    """A question that could be neither proved nor refuted. The message says why.

    It makes a claim `unchecked`. Any other command refuses its input.
    """


class EmptyDomain(Undecided):
    """A question about a formula that has no value anywhere on its domain."""


class Undefined(InputError):
    """A formula that has no real value, as after a division by zero."""

    def __str__(self) -> str:
        return "the formula has no real value here"
