"""The linear program that gives one player's safest plan, and two libraries that solve it.

Many plans may guarantee the game's value. Of those, the program takes the one that wins most from an opponent who
plays at random. That keeps out plays such as folding the nuts in a spot that a good opponent never leads to.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.errors import LimitError
from exact.games.sequence_form import Scalar, SequenceForm, in_whole_numbers, opponent
from exact.numbers import exact_text

_HIGHS_TOLERANCE = 1e-10  # The smallest that it accepts.
_Z3_MOST_WORK = 200_000_000  # In its own units, which are the same on any machine.


@dataclass(frozen=True)
class LinearProgram:
    """A program whose unknowns are numbered: first the weights of a plan, and then the guarantees.

    The first guarantee is the least that the player wins in the whole game. One for each of the opponent's
    decisions follows. A weight is at least 0, and weight 0 is 1.

    Attributes:
        weights, unknowns: How many there are of the weights, and of all the unknowns.
        balances: Sums of multiples of unknowns that must be 0.
        surpluses: Such sums that must be at least 0.
        aims: The sums to make as large as possible, in order of importance.
    """

    weights: int
    unknowns: int
    balances: Sequence[Mapping[int, Scalar]]
    surpluses: Sequence[Mapping[int, Scalar]]
    aims: Sequence[Mapping[int, Scalar]]


def program_for(form: SequenceForm, player: int) -> LinearProgram:
    """The program in which no sequence of the opponent's may hold a player to less than is guaranteed."""
    other = opponent(player)
    weights = len(form.sequences(player))
    balances = [dict.fromkeys(options, 1) | {parent: -1} for parent, options in form.decisions[player]]
    surpluses = [{own: -gain for own, gain in row.items()} for row in form.gains[other]]
    surpluses[0][weights] = -1
    for guarantee, (parent, options) in enumerate(form.decisions[other], start=weights + 1):
        surpluses[parent][guarantee] = 1
        for option in options:
            surpluses[option][guarantee] = -1
    at_random, _ = in_whole_numbers(form.random_plan(other))
    against_random = dict(enumerate(form.gains_against(player, at_random)))
    unknowns = weights + 1 + len(form.decisions[other])
    return LinearProgram(weights, unknowns, balances, surpluses, ({weights: 1}, against_random))


def rough_plan(program: LinearProgram) -> list[float] | None:
    """The weights in floats, by HiGHS, or None if it finds none."""
    import highspy

    highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("solver", "simplex")  # It ends at a corner, where equations fix every weight.
    highs.setOptionValue("primal_feasibility_tolerance", _HIGHS_TOLERANCE)
    highs.setOptionValue("dual_feasibility_tolerance", _HIGHS_TOLERANCE)
    highs.changeObjectiveSense(highspy.ObjSense.kMaximize)
    highs.addVar(1, 1)
    for unknown in range(1, program.unknowns):
        highs.addVar(0 if unknown < program.weights else -highspy.kHighsInf, highspy.kHighsInf)

    def require(terms: Mapping[int, Scalar], least: float, most: float) -> None:
        highs.addRow(least, most, len(terms), list(terms), list(terms.values()))

    for balance in program.balances:
        require(balance, 0, 0)
    for surplus in program.surpluses:
        require(surplus, 0, highspy.kHighsInf)
    plan = None
    for aim in program.aims:
        for unknown in range(program.unknowns):
            highs.changeColCost(unknown, aim.get(unknown, 0))
        highs.run()
        if highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            break
        plan = list(highs.getSolution().col_value[: program.weights])
        require(aim, highs.getObjectiveValue(), highspy.kHighsInf)
    return plan


def exact_plan(program: LinearProgram) -> list[Fraction] | None:
    """The weights in fractions, by z3, or None if there are none. On a large program this is far slower."""
    import z3

    context = z3.Context()
    unknowns = [z3.Real(f"x{number}", context) for number in range(program.unknowns)]

    def total(terms: Mapping[int, Scalar]) -> Any:
        multiples = {
            number: z3.RealVal(exact_text(Fraction(times)), context) for number, times in terms.items()
        }
        return z3.Sum([times * unknowns[number] for number, times in multiples.items()])

    optimiser = z3.Optimize(ctx=context)
    optimiser.set(rlimit=_Z3_MOST_WORK)
    weights = unknowns[: program.weights]
    optimiser.add(weights[0] == 1, *(weight >= 0 for weight in weights))
    optimiser.add(*(total(balance) == 0 for balance in program.balances))
    optimiser.add(*(total(surplus) >= 0 for surplus in program.surpluses))
    for aim in program.aims:
        optimiser.maximize(total(aim))
    answer = optimiser.check()
    if answer == z3.unsat:
        return None
    if answer != z3.sat:
        raise LimitError("the game is too large for payoffs that differ so finely; use rounder numbers")
    found = optimiser.model()
    return [found.eval(weight, model_completion=True).as_fraction() for weight in weights]
