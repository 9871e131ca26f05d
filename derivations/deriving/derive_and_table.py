"""Derive a model or a formula, and tabulate one such derivation."""

import re
from collections.abc import Iterable
from dataclasses import replace

from derivations import models
from derivations.algebra.names import NAME
from derivations.algebra.symbols import SymbolOrName, name_of
from derivations.deriving.model_or_formula import model_of
from derivations.deriving.question import Question
from derivations.modelling.derivation import Derivation, derivation
from derivations.modelling.grid import Grid
from derivations.modelling.maximum import Maximum, maximised
from derivations.modelling.model import Model
from derivations.modelling.search import Search, refuse_if_all_failed
from derivations.modelling.setting import Assumptions, Value, Values
from derivations.modelling.tabulation import Axes, tabulate
from derivations.modelling.trials import Trials
from exact.errors import InputError
from exact.numbers import Number


def derive(
    subject: Model | str,
    solve: SymbolOrName | None = None,
    *,
    at: Values = (),
    assume: Assumptions = (),
    target: Value = 0,
    show: str | None = None,
    among: str | Iterable[Number] | None = None,
    maximise: SymbolOrName | None = None,
) -> Derivation | Search | Maximum:
    """Derive a model's result, and solve it for a symbol if one is named.

    The argument of a counting function is solved for by trying values, and the result is then a `Search`.

    Args:
        subject: A model, the name of one in the catalogue, or a formula such as "eq*(pot + bet) - bet".
        solve: The symbol to solve for, or its name.
        at: Values for other symbols, as a mapping or as text such as "pot=380, eq=35%".
        assume: Conditions that narrow the domain, such as "eq < 1/2".
        target: What the result is set equal to when it is solved.
        show: Another of the model's results, to use in place of its main one: a name, or `name = formula`.
        among: The values to try for the argument of a counting function, written as for `table`. Without it,
            they are the whole numbers between the bounds that `assume` gives.
        maximise: The symbol whose best value is wanted, in place of `solve`. The result is then a `Maximum`.

    >>> derive("all-in-call", "X", at={"pot": 380, "eq": "35%"}).solutions[0].value
    Fraction(1330, 3)
    >>> [root.text for root in derive("combos(hand)", "hand", target=4, among="AA,AKs,AKo").roots]
    ['AKs']
    >>> derive("kelly", show="growth", maximise="stake", at="p=60%, odds=1").best
    Fraction(1, 5)
    """
    if maximise is not None:
        if solve is not None or among is not None or str(target).strip() != "0":
            raise InputError("--maximise does not go with --solve, --target or --among; leave those out")
        question = Question(subject, at=at, assume=assume, show=show, varied=[name_of(maximise).strip()])
        return _maximum(question)
    question = Question(subject, solve, at, assume, target, show, among)
    question.refuse_misuse()
    if question.is_plain:
        return derivation(model_of(subject, (solve, at, assume)), solve, at, assume, target, show)
    if not question.is_counted(question.unknown):
        return question.derivation({})
    tried, derived = question.search({}, Trials(len(question.candidates)))
    refuse_if_all_failed(tried)
    example = derived[0]
    return Search(
        model=example.model.name,
        caption=question.caption(example, question.equation(example)),
        name=example.name,
        unknown=str(question.unknown),
        target=question.target_text,
        tried=tried,
        in_percent=question.gives_a_chance(example, [one.value for one in tried]),
    )


def _maximum(question: Question) -> Maximum:
    """The maximum of a result over the one name that varies."""
    (name,) = question.varied
    if question.is_counted(name):
        raise InputError(
            f"{name} is the argument of a count, which has no slope; "
            f"compare its values with 'evproof table' and --vary {name}=…"
        )
    derived = question.derivation({})
    if derived.model.full_game and question.show is None:
        # A best size is one against the best reply to it, unless the user has said something of the replies.
        game = models.model(derived.model.full_game)
        frequencies = {x.name for x in derived.model.symbols} - {x.name for x in game.symbols}
        mentioned = {name, *(x.name for x in derived.values), *re.findall(NAME, " ".join(derived.assumed))}
        if frequencies.isdisjoint(mentioned):
            derived = replace(question, subject=game).derivation({})
    return maximised(derived, name)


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
    """The table of one result over symbols alone, as the audits print it. `derivations.table` builds on this."""
    return tabulate(
        derivation(model_of(subject, (solve, at, assume, list(vary))), solve, at, assume, target, show), vary
    )
