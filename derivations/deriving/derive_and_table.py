"""Derive or tabulate a subject: a model, the name of one, or a user's own formula."""

import re
from collections.abc import Sequence

from derivations import models
from derivations.algebra.deadline import deadline
from derivations.algebra.symbols import symbol
from derivations.functions.binding import OPERATORS
from derivations.language import tree
from derivations.language.grammar import parse
from derivations.modelling.derivation import Derivation, derivation
from derivations.modelling.grid import Grid
from derivations.modelling.model import Model
from derivations.modelling.scope import Scope, lone_letters
from derivations.modelling.setting import Value, Values
from derivations.modelling.tabulation import Axes, tabulate
from derivations.modelling.working import Working
from exact.errors import InputError, nearest, unknown


def model_of(subject: Model | str) -> Model:
    if isinstance(subject, Model):
        return subject
    name = models.spelled(subject)
    if name in models.names():
        return models.model(name)
    # Hyphenated words are a mistyped model, unless spaces or short names show a subtraction.
    wordy = re.fullmatch(r"[a-z]+(?:[-_][a-z]+)*", subject.strip(), re.IGNORECASE)
    if (wordy and (len(name) > 9 or ("-" not in name and len(name) > 2))) or (
        re.fullmatch(r"[a-z\d-]{4,}", name) and nearest(name, models.names())
    ):
        raise unknown("model", subject, models.names())
    return _formula_model(subject)


def _formula_model(text: str) -> Model:
    node, name = parse(text), "EV"
    if named := tree.binding(node):
        name, node = named[0].name, named[1]
    scope = Scope(OPERATORS, letters=lone_letters(node))
    with deadline():
        formula = scope(node)
    written = [factor.name for n in node.walk() if isinstance(n, tree.Name) for factor in scope.factors(n)]
    if name in written:
        raise InputError(f"{name} names the formula and is used in it; rename one")

    def working(page: Working) -> None:
        page.let(name, formula, "as given")

    assumptions = ["Each symbol may be any real number, unless an assumption narrows it."]
    symbols = [symbol(n) for n in dict.fromkeys(written)]
    return Model(
        "formula", "Your formula", symbols, assumptions * bool(symbols), working=working, result=name
    )


def derive(
    subject: Model | str,
    solve: str | None = None,
    *,
    at: Values = (),
    assume: str | Sequence[str] = (),
    target: Value = 0,
    show: str | None = None,
) -> Derivation:
    """Derive a model's result, or the result named by `show`, and solve it = `target` for `solve`.

    >>> derive("all-in-call", "X", at={"pot": 380, "eq": "35%"}).solutions[0].value
    Fraction(1330, 3)
    """
    return derivation(model_of(subject), solve, at, assume, target, show)


def table(
    subject: Model | str,
    vary: Axes,
    solve: str | None = None,
    *,
    at: Values = (),
    assume: str | Sequence[str] = (),
    target: Value = 0,
    show: str | None = None,
) -> Grid:
    """What `derive` gives, for every combination of the values in `vary`.

    >>> [cell.value for cell in table("all-in-call", {"bet": [1, 2]}, "eq", at="pot=1").cells]
    [1/3, 2/5]
    """
    return tabulate(derivation(model_of(subject), solve, at, assume, target, show), vary)
