"""Write formulas in SMT-LIB, the language that z3 reads. It knows only sums, products and comparisons."""

from fractions import Fraction

import sympy as sp
from sympy.functions.elementary.integers import RoundFunction

from derivations.algebra.intervals import enclose
from derivations.algebra.normal import NormalFunction, normal_cdf, normal_pdf
from derivations.algebra.piecewise import NO_VALUE, Cases, Comparison
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import domain_of
from exact.numbers import exact_text

_HIGHEST_DEGREE = 30  # A power is written out as a product, and z3 stalls on long ones.


def _call(operator: str, *arguments: str) -> str:
    return f"({operator} {' '.join(arguments)})"


def _compared(left: str, relation: str, right: str) -> str:
    return _call("distinct" if relation == "!=" else relation, left, right)


def _real(value: Fraction) -> str:
    size = _call("/", f"{exact_text(abs(value.numerator))}.0", f"{exact_text(value.denominator)}.0")
    return _call("-", size) if value < 0 else size


class Translation:
    """A question for z3, built up one comparison at a time.

    A root, a quotient or a whole part becomes a new unknown, with facts that define it. Any other function
    becomes an unknown that facts only narrow down. Then "impossible" is still a proof, but "possible" is not.

    Attributes:
        lines: The declarations and assertions so far.
        unknowns: What z3 calls each symbol.
        only_bounded: The parts that are narrowed down but not defined.
        has_integers: Whether any unknown is a whole number.
    """

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.unknowns: dict[sp.Symbol, str] = {}
        self.only_bounded: list[sp.Expr] = []
        self.has_integers = False
        self._terms: dict[sp.Expr, str] = {}
        self._points_on_normal_curve: list[tuple[str, str]] = []
        # Inside a case, what the part in hand needs to have a value. Elsewhere every part must have one.
        self._needs: list[str] | None = None

    def state(self, left: sp.Expr, relation: str, right: sp.Expr) -> None:
        """Add a comparison that has to hold."""
        self._assert(_compared(self.term(left), relation, self.term(right)))

    def term(self, formula: sp.Expr) -> str:
        """A name or a number that stands for a formula. A part that occurs twice is written once."""
        if formula.is_Rational:
            return _real(fraction(formula))
        if formula not in self._terms:
            self._terms[formula] = self._named(self._written_out(formula))
        return self._terms[formula]

    def _written_out(self, formula: sp.Expr) -> str:
        match formula:
            case sp.Symbol():
                whole = domain_of(formula).whole
                name = self.unknowns[formula] = self.unknowns.get(formula) or self._unknown(whole)
                return _call("to_real", name) if whole else name
            case sp.Add() | sp.Mul():
                return _call("+" if formula.is_Add else "*", *map(self.term, formula.args))
            case sp.Min() | sp.Max():
                return self._extreme(
                    "<=" if isinstance(formula, sp.Min) else ">=", *map(self.term, formula.args)
                )
            case sp.Abs(args=[inside]):
                return self._extreme(">=", self.term(inside), _call("-", self.term(inside)))
            case sp.floor(args=[inside]):
                return self._floor(self.term(inside))
            case sp.ceiling(args=[inside]):
                return _call("-", self._floor(_call("-", self.term(inside))))
            case sp.Pow(exp=sp.Rational(p=power, q=root)) if max(abs(power), root) <= _HIGHEST_DEGREE:
                return self._power(self.term(formula.base), int(power), int(root))
        return self._special(formula)

    def _special(self, formula: sp.Expr) -> str:
        if isinstance(formula, Cases):
            return self._cases(formula)
        if isinstance(formula, sp.CRootOf):
            return self._root_of_polynomial(formula)
        if isinstance(formula, RoundFunction):
            return self.term(formula.in_floors())
        if (
            isinstance(formula, sp.binomial)
            and formula.args[1].is_Integer
            and formula.args[1] <= _HIGHEST_DEGREE
        ):
            return self.term(sp.expand_func(formula))
        return self._bounded_unknown(formula)

    def _cases(self, cases: Cases) -> str:
        """The term of the first case that holds. Only that case has to have a value."""
        value, has_a_value = "0.0", "false"
        for branch in reversed(cases.args):
            holds = _call("and", "true", *map(self._holds, branch.comparisons))
            term, is_defined = self._term_if_defined(branch.formula)
            value = _call("ite", holds, term, value)
            has_a_value = _call("ite", holds, is_defined, has_a_value)
        self._need(has_a_value)
        self._assert(has_a_value)
        return value

    def _holds(self, comparison: Comparison) -> str:
        left, relation, right = comparison.parts
        (left, left_is_defined), (right, right_is_defined) = map(self._term_if_defined, (left, right))
        return _call("and", left_is_defined, right_is_defined, _compared(left, relation, right))

    def _term_if_defined(self, formula: sp.Expr) -> tuple[str, str]:
        """A term for a formula that need not have a value, and the statement that it has one."""
        if formula == NO_VALUE:
            return "0.0", "false"
        outer = self._terms, self._needs
        self._terms, self._needs = {}, ["true"]
        term, is_defined = self.term(formula), _call("and", *self._needs)
        self._terms, self._needs = outer
        return term, is_defined

    def _need(self, statement: str) -> None:
        """Inside a case, let the facts that follow hold only if this does. They would rule out its failing."""
        if self._needs is not None:
            self._needs.append(statement)

    def _assert(self, *facts: str) -> None:
        if self._needs is not None:
            facts = tuple(_call("=>", _call("and", *self._needs), fact) for fact in facts)
        self.lines += (_call("assert", fact) for fact in facts)

    def _named(self, term: str) -> str:
        name = f"t{len(self.lines)}"
        self.lines.append(f"(define-fun {name} () Real {term})")
        return name

    def _unknown(self, whole: bool = False) -> str:
        name = f"x{len(self.lines)}"
        self.lines.append(f"(declare-const {name} {'Int' if whole else 'Real'})")
        self.has_integers |= whole
        return name

    def _extreme(self, beats: str, best: str, *others: str) -> str:
        for other in others:
            best = self._named(f"(ite ({beats} {best} {other}) {best} {other})")
        return best

    def _floor(self, term: str) -> str:
        whole = _call("to_real", self._unknown(whole=True))
        self._assert(f"(<= {whole} {term})", f"(< {term} (+ {whole} 1.0))")
        return whole

    def _power(self, base: str, power: int, root: int) -> str:
        """base^(power/root)."""
        if root > 1:
            rooted = self._unknown()
            self._need(f"(>= {base} 0.0)")
            self._assert(f"(>= {rooted} 0.0)", _call("=", _call("*", *[rooted] * root), base))
            base = rooted
        if power < 0:
            inverse = self._unknown()
            self._need(f"(distinct {base} 0.0)")
            self._assert(f"(= (* {inverse} {base}) 1.0)")
            base = inverse
        return _call("*", "1.0", *[base] * abs(power))

    def _root_of_polynomial(self, root: sp.CRootOf) -> str:
        """The one root of its polynomial that lies between two fractions."""
        unknown, value = self._unknown(), "0.0"
        for coefficient in root.poly.all_coeffs():
            value = f"(+ (* {value} {unknown}) {self.term(coefficient)})"
        (low, high), _multiplicity = root.poly.intervals()[root.index]
        self._assert(f"(= {value} 0.0)", _call("<=", self.term(low), unknown, self.term(high)))
        return unknown

    def _bounded_unknown(self, formula: sp.Expr) -> str:
        self.only_bounded.append(formula)
        y = self._unknown()
        if self._needs is not None and formula.free_symbols:
            self._need(f"(> {self._unknown()} 0.0)")  # Whether it has a value is left open too.
        if not formula.free_symbols:
            low, high = enclose(formula, {})
            self._assert(_call("<=", _real(low), y, _real(high)))
        elif isinstance(formula, sp.exp):
            x = self.term(formula.args[0])
            self._assert(f"(> {y} 0.0)", f"(>= {y} (+ 1.0 {x}))")
            self._assert(f"(= (> {y} 1.0) (> {x} 0.0))", f"(= (< {y} 1.0) (< {x} 0.0))")
        elif isinstance(formula, sp.log):
            x = self.term(formula.args[0])
            self._assert(f"(> {x} 0.0)", f"(<= {y} (- {x} 1.0))")
            self._assert(f"(= (> {y} 0.0) (> {x} 1.0))", f"(= (< {y} 0.0) (< {x} 1.0))")
        elif formula.is_Pow:
            self._assert(*_facts_about_power(y, *map(self.term, formula.args)))
        if isinstance(formula, NormalFunction):
            self._narrow_normal(formula, y)
        return y

    def _narrow_normal(self, formula: NormalFunction, y: str) -> None:
        """State what is known of y, which stands for a function of the normal distribution."""
        x = self.term(formula.args[0])
        if isinstance(formula, normal_pdf):
            self._assert(f"(< 0.0 {y} 0.4)")  # The peak is 0.3989….
            return
        z, chance = (x, y) if isinstance(formula, normal_cdf) else (y, x)
        self._assert(f"(< 0.0 {chance} 1.0)")
        # The curve only rises, so any two points on it are in the same order both ways.
        for other_z, other_chance in [("0.0", "0.5"), *self._points_on_normal_curve]:
            for order in ("<", ">"):
                self._assert(f"(= ({order} {z} {other_z}) ({order} {chance} {other_chance}))")
        self._points_on_normal_curve.append((z, chance))


def _facts_about_power(y: str, base: str, x: str) -> list[str]:
    """What is known of y = base^x wherever that is real."""
    return [
        f"(=> (= {base} 0.0) (>= {x} 0.0))",
        f"(=> (and (= {base} 0.0) (> {x} 0.0)) (= {y} 0.0))",
        f"(=> (= {x} 0.0) (= {y} 1.0))",
        # A negative base needs a whole exponent. To say all of that would need z3's weaker solver for integers.
        f"(=> (< {base} 0.0) (or (= {x} 0.0) (>= {x} 1.0) (<= {x} (- 1.0))))",
        f"(=> (> {base} 0.0) (> {y} 0.0))",
        f"(=> (and (> {base} 1.0) (> {x} 0.0)) (> {y} 1.0))",
        f"(=> (and (> {base} 0.0) (< {base} 1.0) (> {x} 0.0)) (< {y} 1.0))",
        f"(=> (= {base} 1.0) (= {y} 1.0))",
    ]
