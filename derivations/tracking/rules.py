"""Linear rules for the true count: NRS as it is derived, and NRS rounded for mental arithmetic."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

import sympy as sp

from derivations import models
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import value_at
from derivations.algebra.rationals import fraction
from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.tracking.track import Track
from exact.numbers import exact_text

_HALF = Fraction(1, 2)
_QUARTER = Fraction(1, 4)


@dataclass(frozen=True)
class Rule:
    """A rule that estimates the true count as (start + count + drift × dealt) / (pseudo_decks − dealt/52).

    Attributes:
        multiplier: What the slug's count is multiplied by, on the way to the starting count.
        pseudo_decks: The number of decks to divide by at the packet's first card.
        start: The running count to start from at that card.
        drift: What is added to the running count for each card dealt. It is 0 for a balanced count.
    """

    multiplier: Fraction
    pseudo_decks: Fraction
    start: Fraction
    drift: Fraction

    def true_count(self, dealt: int, count: Fraction) -> Fraction:
        """The rule's estimate of the true count.

        Args:
            dealt: The number of cards dealt from the packet.
            count: Their plain running count.
        """
        adjusted_count = self.start + count + self.drift * dealt
        return CARDS_PER_DECK * adjusted_count / (CARDS_PER_DECK * self.pseudo_decks - dealt)

    def to_json(self) -> dict[str, str]:
        """The rule's four numbers, as exact text."""
        return {name: exact_text(value) for name, value in vars(self).items()}


def nrs_rule(track: Track) -> Rule:
    """NRS for a shoe, with its numbers taken from the derived model.

    Args:
        track: The tracked shoe.
    """
    is_balanced_off_the_top = not track.seen and not track.system.mean_tag
    model = models.model("nrs" if is_balanced_off_the_top else "nrs-general")
    given: dict[str, int | Fraction] = {
        "shoe": CARDS_PER_DECK * track.decks,
        "mean_tag": track.system.mean_tag,
        "slug": track.slug,
        "slug_count": track.slug_count,
        "packet": track.packet,
        "seen": track.seen,
        "seen_count": track.seen_count,
    }
    # The rule's numbers do not depend on the remaining symbols, the cards dealt and their count.
    point = {symbol: Fraction(given.get(symbol.name, 0)) for symbol in model.symbols}

    def value(name: str) -> Fraction:
        """A quantity of the model. The simpler model has no offset and no drift, as both are 0."""
        if name not in model.lines:
            return Fraction(0)
        formula = model[name]
        try:
            return fraction(value_at(formula, point))
        except Undefined:
            # If the slug is all that is left of the shoe, the formula is 0/0 until packet = slug is cancelled.
            cancelled = sp.cancel(formula.xreplace({model["packet"]: model["slug"]}))
            return fraction(value_at(cancelled, point))

    multiplier = value("multiplier")
    return Rule(
        multiplier=multiplier,
        pseudo_decks=value("pseudo_decks"),
        start=multiplier * track.slug_count + value("offset"),
        drift=value("drift"),
    )


def round_pseudo_decks(track: Track, nrs: Rule) -> list[Fraction]:
    """The pseudo-decks that a card may have, nearest to those of NRS first.

    They are the halves from the size of the packet to that of the shoe. With fewer decks than the packet has,
    the divisor would reach 0 before the packet ends.

    Args:
        track: The tracked shoe.
        nrs: Its unrounded rule.
    """
    fewest_halves = ceil(Fraction(track.packet, CARDS_PER_DECK) / _HALF)
    choices = [halves * _HALF for halves in range(fewest_halves, 2 * track.decks + 1)]
    # Of two that are equally near, the larger divisor is the more careful.
    return sorted(choices, key=lambda decks: (abs(decks - nrs.pseudo_decks), -decks))


def start_step(track: Track) -> Fraction:
    """What a card's starting count is a multiple of: 1, or the system's step if that is smaller."""
    return min(track.step, Fraction(1))


def rounded_rule(track: Track, nrs: Rule, pseudo_decks: Fraction) -> Rule:
    """NRS with round pseudo-decks, and the round starting count that best keeps its first true count.

    The multiplier is rounded to halves, or to quarters below 1. It plays no part in the estimates.

    Args:
        track: The tracked shoe.
        nrs: Its unrounded rule.
        pseudo_decks: One of `round_pseudo_decks`.
    """
    first_true_count = nrs.true_count(0, Fraction(0))
    return Rule(
        multiplier=_round_to(nrs.multiplier, _HALF if abs(nrs.multiplier) >= 1 else _QUARTER),
        pseudo_decks=pseudo_decks,
        start=_round_to(first_true_count * pseudo_decks, start_step(track)),
        drift=nrs.drift,
    )


def _round_to(value: Fraction, step: Fraction) -> Fraction:
    """The nearest multiple of a step. Ties are rounded away from zero."""
    size = floor(abs(value) / step + _HALF) * step
    return -size if value < 0 else size
