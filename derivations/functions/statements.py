"""The functions that are claims by themselves."""

from derivations.algebra.signs import Proof
from derivations.algebra.trends import prove_independence, prove_trend
from derivations.functions.binding import freed
from derivations.functions.declaring import claim_function
from derivations.language.grammar import parse_list
from derivations.language.registry import Gives
from derivations.language.tree import FormulaError, Node, Place, Refuted, quoted_text
from derivations.modelling.scope import CallSite


@claim_function("increasing(x^3, x)", gives=Gives.PROOF)
def increasing(site: CallSite, formula: Node, symbol: Node) -> Proof:
    """The formula never falls as the symbol grows, even across a gap or a jump, and is not constant."""
    x, scope = freed(symbol, site.scope)
    value, needs = scope.evaluate_with_needs(formula)
    return prove_trend(value, x, ">", scope.conditions, needs)


@claim_function("decreasing(1 - x, x)", gives=Gives.PROOF)
def decreasing(site: CallSite, formula: Node, symbol: Node) -> Proof:
    """The formula never rises as the symbol grows, even across a gap or a jump, and is not constant."""
    x, scope = freed(symbol, site.scope)
    value, needs = scope.evaluate_with_needs(formula)
    return prove_trend(value, x, "<", scope.conditions, needs)


@claim_function("independent(2*y, x)", gives=Gives.PROOF)
def independent(site: CallSite, formula: Node, symbol: Node) -> Proof:
    """The formula does not change with the symbol."""
    x, scope = freed(symbol, site.scope)
    value, needs = scope.evaluate_with_needs(formula)
    return prove_independence(value, x, scope.conditions, needs)


@claim_function('readable("2*(1 + x)")', gives=Gives.PROOF)
def readable(site: CallSite, formula: Node) -> None:
    """The text in quotes is a well-formed formula.

    There is no domain to report on, so it returns no Proof: it either passes or is refuted.
    """
    text = quoted_text(formula)
    try:
        parse_list(text)
    except FormulaError as error:
        start = formula.place.start + len('"')
        place = Place(formula.place.text, start + error.place.start, start + error.place.end)
        raise Refuted(error.cause, place) from None
