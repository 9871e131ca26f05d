"""Read the arguments of the functions that hand a question over to `exact`."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from derivations.algebra.deadline import off_the_clock
from derivations.algebra.rationals import fraction
from derivations.functions.arithmetic import arguments
from derivations.language.tree import Call, FormulaError, FormulaLimitError, Node
from derivations.modelling.scope import Scope
from exact.errors import InputError, LimitError

T = TypeVar("T")


def number(node: Node, scope: Scope) -> Fraction:
    value = scope(node)
    if not value.is_Rational:
        raise FormulaError("counting needs a number here", node.place)
    return fraction(value)


def plain_arguments(
    call: Call, scope: Scope, required: Sequence[str], optional: Sequence[str] = ()
) -> dict[str, str | Fraction]:
    """Each argument as text or as a number."""
    given = arguments(call, required, optional)
    return {name: number(n, scope) if (text := scope.text(n)) is None else text for name, n in given.items()}


def counted(call: Call, count: Callable[[], T]) -> T:
    """Run a count, which has limits of its own, and point its errors at the call."""
    try:
        with off_the_clock():
            return count()
    except FormulaError:
        raise
    except InputError as error:
        kind = FormulaLimitError if isinstance(error, LimitError) else FormulaError
        raise kind(str(error), call.place) from None
