"""Statements about the sign or the trend of a formula, as the claim language writes them."""

from collections.abc import Sequence

from derivations.algebra.deadline import deadline
from derivations.algebra.prover import difference
from derivations.algebra.signs import Proof, prove, prove_trend, slope_of
from derivations.functions.arithmetic import arguments
from derivations.functions.binding import freed
from derivations.language import tree
from derivations.language.grammar import parse
from derivations.modelling.model import Model
from derivations.modelling.scope import Scope
from derivations.modelling.setting import check_names, setting

TRENDS = {"increasing": ">", "decreasing": "<", "independent": "="}


def trend(call: tree.Call, scope: Scope) -> Proof:
    """Decide `increasing(formula, x)`, `decreasing(…)` or `independent(…)`. Any value of x is set aside."""
    given = arguments(call, ("formula", "symbol"))
    x, inner = freed(given["symbol"], scope)
    formula = inner(given["formula"])
    if call.function != "independent":
        return prove_trend(formula, x, TRENDS[call.function], inner.conditions)
    slope = slope_of(formula, x)
    moves = difference(slope, 0 * slope, inner.conditions)
    return Proof("everywhere" if moves is None else "nowhere", (), moves, slope)


def prove_about(model: Model, claim: str, assume: str | Sequence[str] = ()) -> Proof:
    with deadline():
        scope, node = setting(model, assume=assume), parse(claim)
        for part in node.parts:
            check_names(part, scope)
        if isinstance(node, tree.Call) and node.function in TRENDS:
            return trend(node, scope)
        return prove(scope.comparisons(node), scope.conditions)
