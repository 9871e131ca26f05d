"""Tell a model's name from a user's own formula, and make a model of the formula."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

import sympy as sp

from derivations import models
from derivations.algebra.conditions import where_defined
from derivations.algebra.names import NAME
from derivations.algebra.prover import proved
from derivations.algebra.symbols import symbol, symbols_in
from derivations.algebra.time_limits import deadline
from derivations.deriving.given_values import values_as_written
from derivations.language import tree
from derivations.language.counted_names import used_names
from derivations.language.grammar import parse
from derivations.language.spelling import spelled
from derivations.language.tree import Node
from derivations.modelling.letters import lone_letters
from derivations.modelling.model import Model
from derivations.modelling.scope import Scope
from derivations.modelling.setting import refuse_unknown_names
from derivations.modelling.unknown_functions import refuse_unknown_functions
from derivations.modelling.working import Line, Working
from exact.errors import InputError, nearest, quoted, unknown

_LONGEST_LONE_SYMBOL = len("eq")
_LONGEST_DIFFERENCE = len("stack-bet")


def model_of(subject: Model | str, options: object = "") -> Model:
    """A model as it is, the model of the catalogue that a text names, or the text as a formula.

    Args:
        subject: The model or the text.
        options: The values, axes and so on that come with it. A name that they mention is known to be a symbol.
    """
    return named_model(subject) or model_of_formula(parse(str(subject)), re.findall(NAME, str(options)), {})


def named_model(subject: Model | str) -> Model | None:
    """A model as it is, or the model that a text names. None means that the text is to be read as a formula."""
    if isinstance(subject, Model):
        return subject
    if not isinstance(subject, str):
        raise InputError(f"expected a model, the name of one, or a formula as text, not {quoted(subject)}")
    if models.spelled(subject) in models.names_in_use():
        return models.model(subject)
    if _is_too_wordy_for_a_formula(subject) or _is_nearly_a_model(subject):
        raise unknown("model", subject, models.names_in_use())
    return None


def _is_too_wordy_for_a_formula(text: str) -> bool:
    """Is the text only letters and hyphens, and too long to be a symbol or the difference of two?"""
    if not re.fullmatch(r"[a-z]+(?:[-_][a-z]+)*", text.strip(), re.IGNORECASE):
        return False
    name = models.spelled(text)
    return len(name) > (_LONGEST_DIFFERENCE if "-" in name else _LONGEST_LONE_SYMBOL)


def _is_nearly_a_model(text: str) -> bool:
    """Is the text a slip for the name of a model, as `3-bet-shove` is?"""
    name = models.spelled(text)
    return bool(re.fullmatch(r"[a-z\d-]{4,}", name) and nearest(name, models.names_in_use()))


def named_formula(written: Node, default_name: str = "EV") -> tuple[str, Node]:
    """The two sides of `name = formula`. A formula by itself takes the default name."""
    named = tree.binding(written)
    return (named.name.name, named.value) if named else (default_name, written)


def model_of_formula(
    written: Node,
    known_symbols: Collection[str],
    counted: Mapping[str, Node | sp.Expr],
    default_name: str = "EV",
) -> Model:
    """A model whose one result is a formula.

    Args:
        written: The formula, or `name = formula`.
        known_symbols: Names that are known to be symbols, and not functions.
        counted: Values for the names that a count needs. They are put in, and become no symbols of the model.
        default_name: What the result is called if the formula has no name.
    """
    name, node = named_formula(written, default_name)
    scope = Scope(values=counted, letters=lone_letters(node))
    # In a formula to be solved, a single letter before a bracket is far more often a factor than a function.
    refuse_unknown_functions(
        node, scope, lambda name: name in known_symbols or (len(name) == 1 and name.isascii())
    )
    with deadline():
        formula, needs = scope.evaluate_with_needs(node)
        # The page lists only the needs that the formula no longer shows, such as x != 0 for x^2/x.
        requires = [
            need
            for need in needs
            if need not in where_defined(formula) and not proved(need, where_defined(formula))
        ]
    factors = (factor.name for letters in used_names(node) for factor in scope.factors(letters))
    used = dict.fromkeys(factor for factor in factors if factor not in counted)
    used |= dict.fromkeys(variable.name for variable in symbols_in(formula))  # `formula(…)` brings its own.
    if name in used:
        raise InputError(f"{name} names the formula and is used in it; rename one")

    def working(page: Working) -> None:
        page.let(name, formula, "as given")
        page.lines[name] = replace(page.lines[name], as_typed=_worth_keeping(node, used))

    assumptions = ["Each symbol may be any real number, unless an assumption narrows it."] if used else []
    if counted:
        assumptions.append(f"It is counted at {values_as_written(counted)}.")
    return Model(
        "formula",
        "Your formula",
        list(map(symbol, used)),
        assumptions,
        requires=requires,
        working=working,
        result=name,
    )


def _worth_keeping(formula: Node, symbols: Collection[str]) -> str:
    """A formula's text, if it has a 35% or a 0.35 that would be printed as 7/20, and values can be put into it."""
    has_decimals = any(
        number.is_percentage or number.has_decimal_point for number in tree.numerals_in(formula)
    )
    has_only_symbols = all(name.name in symbols for name in formula.name_nodes())
    return spelled(formula) if has_decimals and has_only_symbols else ""


def with_result(model: Model, result: tree.Binding, counted: Mapping[str, Node | sp.Expr]) -> Model:
    """A copy of a model with one more result, which is a formula in its symbols and its other results."""
    name, scope = result.name.name, Scope(model).with_values(counted)
    if model.canonical(name) is not None or name in counted:
        raise InputError(
            f"{name} means something already, so it cannot name a new result; choose another name"
        )
    with deadline():
        refuse_unknown_functions(result.value, scope)
        refuse_unknown_names(result.value, scope)
        formula, needs = scope.evaluate_with_needs(result.value)
        needs = tuple(need for need in needs if not proved(need, where_defined(formula)))
    line = Line(name, formula, "as given", needs=needs, origin="stated")
    if isinstance(result.value, tree.Name) and scope.canonical(result.value.name) in model.lines:
        # A result that only gets a new name is still the solution, or the chance, that it was.
        line = replace(model.lines[scope.canonical(result.value.name)], name=name, formula=formula)

    def working(page: Working) -> None:
        page.lines = {**model.lines, name: line}

    return replace(model, working=working)
