"""Tell a model's name from a user's own formula, and make a model of the formula."""

import re

from derivations import models
from derivations.algebra.deadline import deadline
from derivations.algebra.symbols import symbol, symbols_in
from derivations.language import tree
from derivations.language.grammar import parse
from derivations.modelling.letters import lone_letters
from derivations.modelling.model import Model
from derivations.modelling.scope import Scope
from derivations.modelling.working import Working
from exact.errors import InputError, nearest, unknown

_LONGEST_LONE_SYMBOL = len("eq")
_LONGEST_DIFFERENCE = len("stack-bet")


def model_of(subject: Model | str) -> Model:
    """A model as it is, the model of the catalogue that a text names, or the text as a formula."""
    if isinstance(subject, Model):
        return subject
    if models.spelled(subject) in models.names():
        return models.model(subject)
    if _is_too_wordy_for_a_formula(subject) or _is_nearly_a_model(subject):
        raise unknown("model", subject, models.names())
    return _model_of_formula(subject)


def _is_too_wordy_for_a_formula(text: str) -> bool:
    """Is the text only letters and hyphens, and too long to be a symbol or the difference of two?"""
    if not re.fullmatch(r"[a-z]+(?:[-_][a-z]+)*", text.strip(), re.IGNORECASE):
        return False
    name = models.spelled(text)
    return len(name) > (_LONGEST_DIFFERENCE if "-" in name else _LONGEST_LONE_SYMBOL)


def _is_nearly_a_model(text: str) -> bool:
    """Is the text a slip for the name of a model, as `3-bet-shove` is?"""
    name = models.spelled(text)
    return bool(re.fullmatch(r"[a-z\d-]{4,}", name) and nearest(name, models.names()))


def _model_of_formula(text: str) -> Model:
    """A model whose one result is the formula. That is called EV, unless the text is `name = formula`."""
    name, node = "EV", parse(text)
    if named := tree.binding(node):
        name, node = named.name.name, named.value
    scope = Scope(letters=lone_letters(node))
    with deadline():
        formula = scope.evaluate(node)
    used = dict.fromkeys(factor.name for letters in node.name_nodes() for factor in scope.factors(letters))
    used |= dict.fromkeys(variable.name for variable in symbols_in(formula))  # `formula(…)` brings its own.
    if name in used:
        raise InputError(f"{name} names the formula and is used in it; rename one")

    def working(page: Working) -> None:
        page.let(name, formula, "as given")

    assumptions = ["Each symbol may be any real number, unless an assumption narrows it."] if used else []
    return Model(
        "formula", "Your formula", list(map(symbol, used)), assumptions, working=working, result=name
    )
