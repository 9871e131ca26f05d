"""The functions that rate a count system. Each imports what it needs, as most claims never need NumPy."""

from collections.abc import Mapping
from fractions import Fraction

import sympy as sp

from derivations.algebra.rationals import sympy_number
from derivations.functions.declaring import TextOrNumber, counting_function
from derivations.functions.rule_words import rule_keywords
from exact.blackjack.systems import System, count_system
from exact.numbers import whole


@counting_function('betting_correlation("hi-lo", decks=1, rules="no-das")')
def betting_correlation(system: str, decks: TextOrNumber = "6", rules: str = "") -> sp.Expr:
    """The correlation of a [count system](count-systems.md) with the effects of removal."""
    from exact.blackjack.play.rounds import effects_of_removal
    from exact.blackjack.rules import table_rules
    from exact.blackjack.shoe import read_shoe

    effects = effects_of_removal(read_shoe(decks), table_rules(**rule_keywords(rules)))
    return _correlation(count_system(system), effects)


@counting_function('insurance_correlation("hi-lo")')
def insurance_correlation(system: str) -> sp.Expr:
    """The correlation of a count system's tags with the effects of removal on the insurance bet."""
    from exact.blackjack.insurance import insurance_effects

    return _correlation(count_system(system), insurance_effects())


@counting_function('insurance_index("hi-lo", decks=2)')
def insurance_index(system: str, decks: TextOrNumber = "6", seen: TextOrNumber | None = None) -> Fraction:
    """The true count at which insurance breaks even, once half the shoe or `seen` cards have been seen."""
    from exact.blackjack import insurance

    deck_count = whole(decks, "decks", least=1)
    depth = insurance.cards_seen(seen, deck_count)
    return insurance.insurance_index(count_system(system), deck_count, depth).true_count


def _correlation(system: System, effects: Mapping[str, Fraction]) -> sp.Expr:
    from exact.blackjack.ratings import correlation

    found = correlation(system, effects)
    return found.sign * sp.sqrt(sympy_number(found.square))
