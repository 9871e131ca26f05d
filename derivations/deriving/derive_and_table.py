"""The public functions that derive and tabulate a model or a formula."""

from derivations.algebra.symbols import SymbolOrName
from derivations.deriving.model_or_formula import model_of
from derivations.modelling.derivation import Derivation, derivation
from derivations.modelling.grid import Grid
from derivations.modelling.model import Model
from derivations.modelling.setting import Assumptions, Value, Values
from derivations.modelling.tabulation import Axes, tabulate


def derive(
    subject: Model | str,
    solve: SymbolOrName | None = None,
    *,
    at: Values = (),
    assume: Assumptions = (),
    target: Value = 0,
    show: str | None = None,
) -> Derivation:
    """Derive a model's result, and solve it for a symbol if one is named.

    Args:
        subject: A model, the name of one in the catalogue, or a formula such as "eq*(pot + bet) - bet".
        solve: The symbol to solve for, or its name.
        at: Values for other symbols, as a mapping or as text such as "pot=380, eq=35%".
        assume: Conditions that narrow the domain, such as "eq < 1/2".
        target: What the result is set equal to when it is solved.
        show: The name of another of the model's results, to use in place of its main one.

    >>> derive("all-in-call", "X", at={"pot": 380, "eq": "35%"}).solutions[0].value
    Fraction(1330, 3)
    """
    return derivation(model_of(subject, (solve, at, assume)), solve, at, assume, target, show)


def table(
    subject: Model | str,
    vary: Axes,
    solve: SymbolOrName | None = None,
    *,
    at: Values = (),
    assume: Assumptions = (),
    target: Value = 0,
    show: str | None = None,
) -> Grid:
    """Tabulate what `derive` gives, for every combination of some values.

    Args:
        subject: A model, the name of one in the catalogue, or a formula.
        vary: The values of each symbol that varies, as a list or as text such as "1,2,3" or "0:1:1/4".
        solve: The symbol to solve for in each cell, or its name.
        at: Values for the symbols that stay fixed.
        assume: Conditions that narrow the domain. A cell that breaks one is marked impossible.
        target: What the result is set equal to when it is solved.
        show: The name of another of the model's results, to use in place of its main one.

    >>> [cell.value for cell in table("all-in-call", {"bet": [1, 2]}, "eq", at="pot=1").cells]
    [1/3, 2/5]
    """
    return tabulate(
        derivation(model_of(subject, (solve, at, assume, list(vary))), solve, at, assume, target, show), vary
    )
