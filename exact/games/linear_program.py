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
_Z3_MOST_MILLISECONDS = 20_000


@dataclass(frozen=True)
class LinearProgram:
    """A linear program whose unknowns are numbered. Each sum in it maps those numbers to their coefficients.

    Attributes:
        weight_count: How many of the unknowns, from the first on, are weights. Those are at least 0, and weight 0 is 1.
        unknown_count: How many unknowns there are in all. The others may have any sign.
        equalities: The sums that must be 0.
        inequalities: The sums that must be at least 0.
        objectives: The sums to make as large as possible, in order of importance.
    """

    weight_count: int
    unknown_count: int
    equalities: Sequence[Mapping[int, Scalar]]
    inequalities: Sequence[Mapping[int, Scalar]]
    objectives: Sequence[Mapping[int, Scalar]]


def program_for(form: SequenceForm, player: int) -> LinearProgram:
    """The program for a player's plan.

    Beside the weights, it has a guarantee for the whole game and one for each of the opponent's decisions: the least
    that the player wins from there on. Whichever option the opponent takes,

        the guarantee <= the gain in the endings of that option + the guarantees of the decisions that follow it.
    """
    other = opponent(player)
    weight_count = len(form.sequences(player))
    whole_game = weight_count  # The number of the first guarantee.
    inequalities = [{own: -gain for own, gain in row.items()} for row in form.gains[other]]
    inequalities[0][whole_game] = -1
    for guarantee, (parent, options) in enumerate(form.decisions[other], start=whole_game + 1):
        inequalities[parent][guarantee] = 1
        for option in options:
            inequalities[option][guarantee] = -1
    at_random, _ = in_whole_numbers(form.random_plan(other))
    return LinearProgram(
        weight_count=weight_count,
        unknown_count=weight_count + 1 + len(form.decisions[other]),
        equalities=[dict.fromkeys(options, 1) | {parent: -1} for parent, options in form.decisions[player]],
        inequalities=inequalities,
        objectives=[{whole_game: 1}, dict(enumerate(form.gains_against(player, at_random)))],
    )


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
    for unknown in range(1, program.unknown_count):
        highs.addVar(0 if unknown < program.weight_count else -highspy.kHighsInf, highspy.kHighsInf)

    def require(terms: Mapping[int, Scalar], least: float, most: float) -> None:
        highs.addRow(least, most, len(terms), list(terms), list(terms.values()))

    for equality in program.equalities:
        require(equality, 0, 0)
    for inequality in program.inequalities:
        require(inequality, 0, highspy.kHighsInf)
    plan = None
    for objective in program.objectives:
        for unknown in range(program.unknown_count):
            highs.changeColCost(unknown, objective.get(unknown, 0))
        highs.run()
        if highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            break
        plan = list(highs.getSolution().col_value[: program.weight_count])
        require(objective, highs.getObjectiveValue(), highspy.kHighsInf)
    return plan


def exact_plan(program: LinearProgram) -> list[Fraction] | None:
    """The weights in fractions, by z3, or None if there are none. On a large program this is far slower."""
    import z3

    context = z3.Context()
    unknowns = [z3.Real(f"x{number}", context) for number in range(program.unknown_count)]

    def total(terms: Mapping[int, Scalar]) -> Any:
        multiples = {
            number: z3.RealVal(exact_text(Fraction(times)), context) for number, times in terms.items()
        }
        return z3.Sum([times * unknowns[number] for number, times in multiples.items()])

    optimiser = z3.Optimize(ctx=context)
    optimiser.set(timeout=_Z3_MOST_MILLISECONDS)
    weights = unknowns[: program.weight_count]
    optimiser.add(weights[0] == 1, *(weight >= 0 for weight in weights))
    optimiser.add(*(total(equality) == 0 for equality in program.equalities))
    optimiser.add(*(total(inequality) >= 0 for inequality in program.inequalities))
    for objective in program.objectives:
        optimiser.maximize(total(objective))
    answer = optimiser.check()
    if answer == z3.unsat:
        return None
    if answer != z3.sat:
        raise LimitError("the game is too large for payoffs that differ so finely; use rounder numbers")
    found = optimiser.model()
    return [found.eval(weight, model_completion=True).as_fraction() for weight in weights]
