"""Say which model of the catalogue an EV formula is, or nearly is."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import permutations

import sympy as sp

from derivations import models
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import value_at
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import equal
from derivations.algebra.symbols import Variable
from derivations.modelling.model import Model

_MOST_UNNAMED = 4


@dataclass(frozen=True)
class Resemblance:
    same: bool
    formula: str
    note: str


@cache
def _evs() -> list[tuple[Model, sp.Expr]]:
    plays = (model for model in map(models.model, models.names()) if model.play)
    return [(model, sp.Add(*(way.chance * way.payoff for way in model.outcomes))) for model in plays]


def _namings(model: Model, written: tuple[sp.Symbol, ...]) -> Iterator[tuple[dict[Variable, sp.Expr], int]]:
    """Each way to take the written symbols for the model's, with how many names differ. A missing pot is 1."""
    spellings = {
        name.lower() if len(name) > 1 else name: v for v in model.symbols for name in (v.name, *v.also)
    }
    named = {
        v: s
        for s in written
        if (v := spellings.get(s.name.lower() if len(s.name) > 1 else s.name)) is not None
    }
    rest = [s for s in written if s not in named.values()]
    unnamed = [v for v in model.symbols if v not in named]
    if len(unnamed) == len(rest) + 1 and "pot" in spellings and spellings["pot"] in unnamed:
        named[spellings["pot"]] = sp.S.One
        unnamed.remove(spellings["pot"])
    for order in permutations(rest) if len(rest) == len(unnamed) <= _MOST_UNNAMED else ():
        guessed = dict(zip(unnamed, order, strict=True))
        yield named | guessed, sum(v.name[0] != s.name[0].lower() for v, s in guessed.items())


@lru_cache(maxsize=512)
def resemblance(formula: sp.Expr, written: tuple[sp.Symbol, ...]) -> Resemblance | None:
    """Nearly means that the names fit, and the difference is one short product."""
    point = {s: Fraction(1, 3 + 2 * i) + Fraction(1, 101) for i, s in enumerate(written)}
    found = []
    for model, ev in _evs() if written and formula.is_polynomial() else ():
        for naming, strange in _namings(model, written):
            try:
                agrees = value_at(ev, {v: point.get(s, Fraction(1)) for v, s in naming.items()}) == value_at(
                    formula, point
                )
            except Undefined:
                continue
            if not agrees and (strange or len(written) < 2):
                continue
            theirs = ev.xreplace(naming)
            gap = sp.S.Zero if agrees and equal(theirs, formula) else sp.factor(theirs - formula)
            if gap == 0 or (not gap.is_Add and sp.count_ops(gap) <= 5 and theirs.is_polynomial()):
                found.append((gap != 0, strange, sp.count_ops(gap), model.name, theirs, gap, naming))
    if not found:
        return None
    differs, _, _, name, theirs, gap, naming = min(found, key=lambda match: match[:4])
    renamed = ", ".join(
        f"{v.name} = {s}" for v, s in naming.items() if v.name != str(s).lower() and v.name != str(s)
    )
    model_is = f"the EV of the model {name}" + f" (with {renamed})" * bool(renamed)
    note = f"nearly {model_is}, which is this plus {pretty(gap)}" if differs else f"this is {model_is}"
    return Resemblance(not differs, pretty(theirs), note)
