"""Comparisons between formulas. SymPy's own decide constants by floats, so they are not used."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import sympy as sp

from derivations.algebra.constants import sign
from derivations.algebra.errors import Undefined
from derivations.algebra.normal import normal_quantile
from derivations.algebra.numeric import Point, substituted, value_at
from derivations.algebra.operations import floor
from derivations.algebra.piecewise import NO_VALUE, Cases, Comparison, OneCase, outside_cases
from derivations.algebra.pretty import pretty
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Domain, as_exact, domain_of, symbols_in
from exact.errors import InputError, quoted

# For each relation: the signs of left - right that satisfy it, its negation, and its form with the sides swapped.
SIGNS = {"<": {-1}, "<=": {-1, 0}, "=": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}
OPPOSITE = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
MIRRORED = {"<": ">", "<=": ">=", "=": "=", "!=": "!=", ">=": "<=", ">": "<"}

OR_EQUAL = {"<": "<=", ">": ">="}
STRICT = {"<=": "<", ">=": ">"}


@dataclass(frozen=True)
class Condition:
    """A comparison of two formulas, such as `x > 1/2`. `~condition` is its negation."""

    left: sp.Expr
    relation: str
    right: sp.Expr = sp.S.Zero

    @classmethod
    def of(cls, comparison: sp.Rel) -> "Condition":
        """The condition that one of SymPy's comparisons states."""
        if not isinstance(comparison, sp.Rel):
            # Python's == and SymPy's own shortcuts give a plain truth value.
            hint = "; that comparison was settled before it got here" if comparison in (True, False) else ""
            raise InputError(
                f"expected a comparison of symbols, such as a <= b, not {quoted(comparison)}{hint}"
            )
        return cls(as_exact(comparison.lhs), comparison.rel_op.replace("==", "="), as_exact(comparison.rhs))

    @property
    def gap(self) -> sp.Expr:
        """The left side less the right."""
        return self.left - self.right

    @property
    def symbols(self) -> set[sp.Symbol]:
        return set(self.left.free_symbols | self.right.free_symbols)

    def __invert__(self) -> "Condition":
        return Condition(self.left, OPPOSITE[self.relation], self.right)

    @property
    def only_needs_a_value(self) -> bool:
        """Is it of the form `f = f`, which says no more than that f is defined?"""
        return self.relation == "=" and bool(self.symbols) and self.left == self.right and self.left.is_Pow

    @property
    def says_whole(self) -> bool:
        """Is it of the form `floor(f) = f`, which says that a formula f is a whole number?"""
        return bool(self.right.free_symbols) and self == is_whole(self.right)

    @property
    def alternatives(self) -> list[list["Condition"]]:
        """If it says that one of some lists of conditions holds, as `any_of` does, those lists."""
        if not isinstance(self.left, Cases) or (self.relation, self.right) != ("=", 1):
            return []
        *branches, last = self.left.args
        if last != OneCase(0) or any(branch.formula != 1 for branch in branches):
            return []
        return [[Condition(*comparison.parts) for comparison in branch.comparisons] for branch in branches]

    def __str__(self) -> str:
        if self.only_needs_a_value:
            return f"a real {pretty(self.left)}"
        if len(alternatives := self.alternatives) > 1:
            return "either " + ", or ".join(map(joined, alternatives))
        if alternatives:
            return joined(alternatives[0])
        return f"{pretty(self.left)} {self.relation} {pretty(self.right)}"

    def at(self, values: Mapping[sp.Symbol, sp.Expr]) -> "Condition":
        """The same condition with values for some of its symbols."""
        return Condition(substituted(self.left, values), self.relation, substituted(self.right, values))

    def holds_at(self, point: Point) -> bool:
        """Is it true at a point? It is not where either side is undefined."""
        try:
            return sign(value_at(self.left, point) - value_at(self.right, point)) in SIGNS[self.relation]
        except Undefined:
            return False


def symbols_of(conditions: Iterable[Condition]) -> list[sp.Symbol]:
    """The free symbols of some conditions, in an order that is the same in every run."""
    return symbols_in(*(side for condition in conditions for side in (condition.left, condition.right)))


def within(value: sp.Expr, domain: Domain) -> list[Condition]:
    """The conditions under which a value lies between a domain's ends."""
    conditions = []
    if domain.low is not None:
        conditions.append(Condition(value, ">" if domain.low_open else ">=", sympy_number(domain.low)))
    if domain.high is not None:
        conditions.append(Condition(value, "<" if domain.high_open else "<=", sympy_number(domain.high)))
    return conditions


def powers_in(formula: sp.Expr) -> list[sp.Pow]:
    """The powers in a formula, quotients and roots among them. Those of a single case are left out."""
    return outside_cases(formula, sp.Pow)


def divisors(formula: sp.Expr) -> list[sp.Expr]:
    """What a formula divides by, numbers aside."""
    return [power.base for power in powers_in(formula) if power.exp.is_negative and power.base.free_symbols]


def radicands(formula: sp.Expr) -> list[sp.Expr]:
    """What a formula takes roots of, numbers aside."""
    roots = [power for power in powers_in(formula) if not power.exp.free_symbols and not power.exp.is_integer]
    return [root.base for root in roots if root.base.free_symbols]


@lru_cache(maxsize=4096)  # A table asks again for each of its cells.
def where_defined(formula: sp.Expr) -> tuple[Condition, ...]:
    """The conditions under which a formula has a real value.

    SymPy may have cancelled a part that had conditions of its own, as in x^2/x. Those are gathered when the
    formula is read.
    """
    logarithms, quantiles = outside_cases(formula, sp.log), outside_cases(formula, normal_quantile)
    chances = [quantile.args[0] for quantile in quantiles if quantile.free_symbols]
    return (
        *(Condition(divisor, "!=") for divisor in divisors(formula)),
        *(Condition(radicand, ">=") for radicand in radicands(formula)),
        *(Condition(logarithm.args[0], ">") for logarithm in logarithms if logarithm.free_symbols),
        *(condition for chance in chances for condition in where_quantile_exists(chance)),
        *(condition for cases in outside_cases(formula, Cases) for condition in _where_a_case_serves(cases)),
    )


def _where_a_case_serves(cases: Cases) -> list[Condition]:
    """That some case holds and has a value. To say so in one condition takes a formula that is 1 there, and else 0."""
    branches = []
    for branch in cases.args:
        if branch.formula != NO_VALUE:
            needs = [Comparison.of(c.left, c.relation, c.right) for c in where_defined(branch.formula)]
            branches.append(OneCase(1, *branch.comparisons, *needs))
        if branch.formula == NO_VALUE or where_defined(branch.formula):
            branches.append(OneCase(0, *branch.comparisons))
    serves = Cases(*branches, OneCase(0))
    return [] if serves == 1 else [Condition(serves, "=", sp.S.One)]


def where_quantile_exists(chance: sp.Expr) -> list[Condition]:
    """What a chance must satisfy for the normal distribution to have a quantile there."""
    return [Condition(chance, ">"), Condition(chance, "<", sp.S.One)]


def where_power_is_real(base: sp.Expr, exponent: sp.Expr) -> list[Condition]:
    """What a power needs of the symbols in its exponent, once its base is a number."""
    if base.free_symbols or not exponent.free_symbols or sign(base) > 0:
        return []
    return [Condition(exponent, ">=") if sign(base) == 0 else is_whole(exponent)]


def bases_of_open_powers(formula: sp.Expr) -> list[sp.Expr]:
    """The bases of the powers in a formula that have a symbol in their exponent."""
    return [power.base for power in powers_in(formula) if power.exp.free_symbols]


def is_whole(value: sp.Expr) -> Condition:
    """The condition that a value is a whole number."""
    return Condition(floor(value), "=", value)


def between_whole_numbers_too(conditions: Iterable[Condition], x: sp.Symbol) -> list[Condition]:
    """The conditions, less any which says that a formula in x is a whole number."""
    return [condition for condition in conditions if not (x in condition.symbols and condition.says_whole)]


def all_hold_at(conditions: Iterable[Condition], point: Point) -> bool:
    """Are the conditions all true at a point?"""
    return all(condition.holds_at(point) for condition in conditions)


def all_at(conditions: Iterable[Condition], values: Mapping[sp.Symbol, sp.Expr]) -> list[Condition]:
    """The conditions with values for some of their symbols."""
    return [condition.at(values) for condition in conditions]


def where_allowed(value: sp.Expr, x: sp.Symbol, given: Sequence[Condition]) -> list[Condition]:
    """The conditions under which a value of x lies in its domain and meets what is given about it."""
    about_x = [condition for condition in given if x in condition.symbols]
    return [*within(value, domain_of(x)), *all_at(about_x, {x: value})]


def joined(conditions: Iterable[Condition]) -> str:
    """Conditions as one phrase, such as `x > 0 and y < 1`."""
    return " and ".join(map(str, conditions))
