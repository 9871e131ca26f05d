"""Ask z3 whether comparisons of real numbers can all hold."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import sympy as sp

from derivations.algebra.errors import Undecided
from derivations.algebra.time_limits import cancelled_after, off_the_clock
from derivations.algebra.translation import Translation

# z3 counts its own work, and that count is the same on any machine. But it leaves some arithmetic on long
# numbers uncounted, so its time is limited too.
MOST_WORK = 2_000_000
MOST_SECONDS = 3.0


class Example(NamedTuple):
    """Values at which z3 found the comparisons to hold.

    Attributes:
        point: The value of each symbol. One that has to be irrational is within 1e-30 of it.
        only_bounded: The functions that z3 knew only roughly. If there are any, the point needs checking.
    """

    point: dict[sp.Symbol, Fraction]
    only_bounded: list[sp.Expr]


def search(
    comparisons: Iterable[tuple[sp.Expr, str, sp.Expr]], symbols: Sequence[sp.Symbol] = ()
) -> Example | None:
    """Values of the symbols at which all the comparisons hold, or None if it is proved that there are none.

    Raises Undecided if z3 reaches its limit first.
    """
    question = Translation()
    for comparison in comparisons:
        question.state(*comparison)
    for variable in symbols:
        question.term(variable)
    # An exception from the deadline would do harm in the middle of an import, or of one of z3's destructors.
    with off_the_clock():
        import z3  # It is slow to import, and many jobs never need it.

        # A context is not safe to share between threads, and what it has been asked before affects its answers.
        context = z3.Context()
    with cancelled_after(MOST_SECONDS, context.interrupt):
        answer, values = _ask(question, context)
    with off_the_clock():
        del context
    if answer == "unsat":
        return None
    if answer != "sat":
        raise Undecided("z3 found neither proof nor counterexample within its limit")
    return Example({variable: values[variable] for variable in symbols}, question.only_bounded)


def _ask(question: Translation, context: Any) -> tuple[str, dict[sp.Symbol, Fraction]]:
    """z3's answer, which is "sat", "unsat" or "unknown", and with "sat" the value of each symbol."""
    import z3

    # The solver for non-linear real arithmetic always has an answer, given time, but it knows no integers.
    solver = z3.Solver(ctx=context) if question.has_integers else z3.SolverFor("QF_NRA", ctx=context)
    # Left to itself, z3 takes Ctrl-C to mean "give up on this one".
    solver.set(rlimit=MOST_WORK, ctrl_c=False)
    try:
        solver.from_string("\n".join(question.lines))
        answer = str(solver.check())
        if answer != "sat":
            return answer, {}
        solution = solver.model()
        found = {declaration.name(): solution[declaration] for declaration in solution.decls()}
        values = {}
        for variable, name in question.unknowns.items():
            # z3 leaves out a symbol whose value does not matter.
            value = found.get(name, z3.RealVal(0, context))
            if z3.is_algebraic_value(value):
                value = value.approx(30)
            values[variable] = _fraction(value.as_string())
    except z3.Z3Exception as error:
        if "canceled" not in str(error):
            raise
        return "unknown", {}
    return answer, values


def _fraction(text: str) -> Fraction:
    """A fraction of any length. `int` refuses text of more than 4,300 digits."""
    numerator, _, denominator = text.partition("/")
    return Fraction(Decimal(numerator)) / Fraction(Decimal(denominator or 1))
