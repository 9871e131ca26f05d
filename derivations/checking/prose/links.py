"""Judge one equals sign of running text. It is wrong only if every fair reading is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import sympy as sp

from derivations.algebra.constants import approximation
from derivations.algebra.pretty import for_people, for_programs
from derivations.algebra.prover import equal
from derivations.checking.judge import equality
from derivations.checking.prose.memory import Memory
from derivations.checking.prose.readings import Reading
from derivations.checking.rounding import printed_number
from derivations.checking.slips import with_slip
from derivations.checking.verdicts import Ruling
from derivations.language import tree
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import Scope


@dataclass(frozen=True)
class Link:
    """`also` are other values that the later step may agree with: the chain's first, or a solution."""

    earlier: Sequence[Reading]
    later: Sequence[Reading]
    roughly: bool
    at: int
    also: Sequence[sp.Expr] = ()
    opens: bool = False
    goes_on: bool = False


def value_of(node: Node, scope: Scope) -> sp.Expr:
    """With symbols that cancel taken out."""
    value = scope.evaluate(node)
    for symbol in sorted(value.free_symbols, key=str):
        if (
            value.count(symbol) > 1
            and value.is_polynomial(symbol)
            and equal(value, flat := value.xreplace({symbol: sp.S.One}))
        ):
            value = flat
    return value


def rule_on(link: Link, memory: Memory) -> Ruling | None:
    """None if the two sides differ in their symbols' values only, as those of an equation to solve do."""
    earlier, later = link.earlier[0].node, link.later[0].node
    scopes = [memory.blank, *memory.scopes(*(r.node for r in (*link.earlier, *link.later)))]
    for scope in scopes:
        for a, b in ((a, b) for a in link.earlier for b in link.later):
            if ruling := _agreement(a.node, b.node, scope, link):
                doubt = a.doubt or b.doubt
                return Ruling("unchecked", ruling.place, note=doubt) if doubt else ruling
    if ruling := _substitution(earlier, later, memory.blank, link.roughly):
        return ruling
    if doubt := link.earlier[0].doubt or link.later[0].doubt:
        return Ruling("unchecked", later.place, note=doubt)
    for scope in scopes:
        if not all(memory.is_firm(name, link.at) for name in scope.values):
            continue
        left, right = value_of(earlier, scope), value_of(later, scope)
        if not left.free_symbols and not right.free_symbols:
            if link.opens and printed_number(earlier) and not printed_number(later):
                earlier, later, left = (
                    later,
                    earlier,
                    right,
                )  # The number is the claim, and the formula its source.
            odds = [isinstance(tree.bare(node), tree.Odds) for node in (earlier, later)]
            first, second = approximation(left), approximation(scope.evaluate(later))
            if odds == [True, False] and first > 1 > second > 0:
                left = 1 / (1 + left)
            elif odds == [False, True] and 0 < first < 1 < second:
                left = 1 / left - 1
            return with_slip(equality([left], later, scope, link.roughly), earlier, later, scope)
    return None


def _agreement(earlier: Node, later: Node, scope: Scope, link: Link) -> Ruling | None:
    try:
        attempts = _attempts(earlier, later, scope, link)
        rulings = (
            (equality([value], node, scope, link.roughly, explain=False), how)
            for value, node, how in attempts
        )
        ruling, how = next(((ruling, how) for ruling, how in rulings if ruling.is_right), (None, ""))
    except FormulaError:
        if earlier is link.earlier[0].node and later is link.later[0].node and not scope.values:
            raise
        return None
    if ruling is None:
        return None
    numbers = {
        name: value
        for name in sorted(scope.values)
        if not (value := scope.evaluate(tree.Name(later.place, name))).free_symbols
    }
    used = ", ".join(f"{name} = {for_people(value).split(' ')[-1]}" for name, value in numbers.items())
    if how == "as an order of magnitude":
        ruling = replace(ruling, verdict="rounded", exact=for_programs(scope.evaluate(earlier)))
    return replace(ruling, note="; ".join(filter(None, (ruling.note, how, used and f"with {used}"))))


def _attempts(earlier: Node, later: Node, scope: Scope, link: Link) -> Iterator[tuple[sp.Expr, Node, str]]:
    """A value, the step that is to match it, and how it was read."""
    value = value_of(earlier, scope)
    for reference in (value, *link.also):
        yield reference, later, ""
    other = value_of(later, scope)
    if value.free_symbols or other.free_symbols:
        return
    # These only choose the readings to try. SymPy would compare by floats, and raise where those cannot tell.
    size, other_size = approximation(value), approximation(other)
    printed, leading = printed_number(later), printed_number(earlier)
    if leading and leading.unit and (not printed or printed.unit < leading.unit):
        yield other, earlier, ""
    if printed and printed.is_percentage and not leading and not isinstance(earlier, tree.Odds):
        text = str(earlier.place)
        plain_ratio = isinstance(earlier, tree.Product) and set(earlier.operators) == {"/"}
        if re.search(r"(?<![\d.,])100(?![\d.%])", text) or (
            abs(size) >= 1 and "%" not in text and not plain_ratio
        ):
            yield value / 100, later, "in percentage points"
    power = re.fullmatch(r"(?:(\d) ?\* ?)?10\^\(?(-?\d{1,4})\)?", str(later.place))
    if link.roughly and power and size > 0:
        scaled = value / sp.Integer(10) ** int(power[2])
        if power[1]:
            yield scaled, later.parts[0], "in its first digit"
        elif Fraction(1, 4) < approximation(scaled) < 10:
            yield other, later, "as an order of magnitude"
    odds = [isinstance(tree.bare(node), tree.Odds) for node in (earlier, later)]
    if odds == [False, True] and 0 < size < 1:
        yield from ((x, later, "as odds") for x in (1 / value - 1, value / (1 - value)))
    if odds == [True, False] and size > 0 and 0 < other_size < 1:
        yield from ((x, later, "as a probability") for x in (1 / (1 + value), value / (1 + value)))
    if odds[1] and not printed and size > 0:
        yield from _odds_by_a_part(value if odds[0] or size > 1 else 1 / value - 1, tree.bare(later), scope)
    one_in = re.fullmatch(r"1/[\d,.]+", str(later.place)) and value
    if one_in and (link.roughly or other_size < Fraction(1, 12)):
        yield 1 / value, later.parts[1], "as one in so many"
    if link.goes_on and isinstance(later, tree.Sum | tree.Product):
        start = next(node for node in later.walk() if not isinstance(node, tree.Sum | tree.Product))
        if printed_number(start) and not leading:
            yield value, start, "the chain then carries on from this result"


def _odds_by_a_part(value: sp.Expr, odds: Node, scope: Scope) -> Iterator[tuple[sp.Expr, Node, str]]:
    """In `1 to 4.2` or `65 to 35`, either part may be the rounded one."""
    against, stake = odds.parts
    if value:
        yield scope.evaluate(against) / value, stake, "as odds"
        yield scope.evaluate(against) * value, stake, "as odds"


def _substitution(earlier: Node, later: Node, scope: Scope, roughly: bool) -> Ruling | None:
    """`p*W - (1-p)*L = 0.3*100 - 0.7*20` puts in numbers that the text has not named."""
    values: dict[str, Node] = {}

    def match(general: Node, special: Node) -> None:
        general, special = tree.bare(general), tree.bare(special)
        if isinstance(general, tree.Name) and not special.names():
            values.setdefault(general.name, special)
        elif type(general) is type(special) and len(general.parts) == len(special.parts):
            for pair in zip(general.parts, special.parts, strict=True):
                match(*pair)

    match(earlier, later)
    if not values or isinstance(tree.bare(earlier), tree.Name):
        return None
    leaves = [node for node in earlier.walk() if not node.parts]
    ruling = equality([scope.with_values(values).evaluate(earlier)], later, scope, roughly, explain=False)
    given = ", ".join(f"{name} = {node.place}" for name, node in values.items())
    if ruling.is_right and len(leaves) == len(values):
        return replace(ruling, aside=True)  # It could not have failed, so it is no claim.
    return replace(ruling, note=f"with {given}") if ruling.is_right else None


def failed_identity(link: Link, memory: Memory) -> Ruling:
    """For a step that is asserted, and is no identity. It is wrong unless unstated values could explain it."""
    earlier, later = link.earlier[0].node, link.later[0].node
    left, right = value_of(earlier, memory.blank), value_of(later, memory.blank)
    lost = sorted(symbol.name for symbol in left.free_symbols - right.free_symbols)
    gained = sorted(
        symbol.name for symbol in right.free_symbols - memory.blank.evaluate(earlier).free_symbols
    )

    def numbers(node: Node) -> set[Fraction]:
        return {n.value for n in node.walk() if isinstance(n, tree.Numeral)}

    labels = any("[" in name for name in (*earlier.names(), *later.names()))
    if labels and right.free_symbols:
        return Ruling("unchecked", later.place, note="this rests on what its functions mean")
    if gained or (lost and (not right.free_symbols or numbers(later) - numbers(earlier) - {1})):
        names = ", ".join(gained or lost)
        return Ruling(
            "unchecked",
            later.place,
            note=f"this depends on {names}, for which the text has no sure value here",
        )
    return with_slip(equality([left], later, memory.blank), earlier, later, memory.blank)
