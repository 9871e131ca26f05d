"""Linear rules for the true count: NRS as it is derived, and NRS rounded for mental arithmetic."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

import sympy as sp

from derivations import models
from derivations.algebra.numeric import Undefined, value_at
from derivations.algebra.rationals import fraction
from exact.blackjack.tracking.track import Track
from exact.numbers import exact_text


@dataclass(frozen=True)
class Rule:
    """true count = (start + count + drift × dealt) / (pseudo_decks − dealt/52)."""

    multiplier: Fraction
    pseudo_decks: Fraction
    start: Fraction
    drift: Fraction

    def true_count(self, dealt: int, count: Fraction) -> Fraction:
        return 52 * (self.start + count + self.drift * dealt) / (52 * self.pseudo_decks - dealt)

    def to_json(self) -> dict[str, str]:
        return {key: exact_text(value) for key, value in vars(self).items()}


def nrs_rule(track: Track) -> Rule:
    plain = not track.seen and not track.system.mean_tag
    model = models.model("nrs" if plain else "nrs-general")
    given = {name: getattr(track, name) for name in ("slug", "slug_count", "packet", "seen", "seen_count")}
    given |= {"shoe": 52 * track.decks, "mean_tag": track.system.mean_tag}
    point = {symbol: Fraction(given.get(symbol.name, 0)) for symbol in model.symbols}

    def value(name: str) -> Fraction:
        formula = model[name] if name in model.lines else sp.S.Zero
        try:
            return fraction(value_at(formula, point))
        except Undefined:  # With no blue card anywhere, the formula is 0/0 until the packet is made the slug.
            return fraction(value_at(sp.cancel(formula.xreplace({model["packet"]: model["slug"]})), point))

    multiplier = value("multiplier")
    return Rule(
        multiplier, value("pseudo_decks"), multiplier * track.slug_count + value("offset"), value("drift")
    )


def _nearest(value: Fraction, step: Fraction) -> Fraction:
    return floor(abs(value) / step + Fraction(1, 2)) * step * (-1 if value < 0 else 1)


def rounded_rule(track: Track, nrs: Rule) -> Rule:
    """Halves for the multiplier (quarters below 1) and the decks, and a whole starting count."""
    half = Fraction(1, 2)
    multiplier = _nearest(nrs.multiplier, half if abs(nrs.multiplier) >= 1 else half / 2)
    decks = max(_nearest(nrs.pseudo_decks, half), ceil(Fraction(track.packet, 26)) * half)
    start = nrs.start + (multiplier - nrs.multiplier) * track.slug_count
    return Rule(multiplier, decks, _nearest(start, min(track.step, Fraction(1))), nrs.drift)
