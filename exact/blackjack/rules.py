"""The rules of a blackjack table."""

from dataclasses import dataclass
from fractions import Fraction

from exact.errors import InputError, LimitError, quoted
from exact.numbers import Number, rational, whole

MOST_HANDS = 8


@dataclass(frozen=True)
class TableRules:
    """What a table lets the player do, and how its dealer plays. `table_rules` explains the fields."""

    hits_soft_17: bool = False
    doubles_after_split: bool = True
    split_to: int = 4
    resplits_aces: bool = False
    surrender: bool = False
    pays: Fraction = Fraction(3, 2)
    hole_card: bool = True

    @property
    def title(self) -> str:
        """The rules in words."""
        parts = ["The dealer hits soft 17" if self.hits_soft_17 else "The dealer stands on soft 17"]
        parts[0] += " and peeks" if self.hole_card else " and takes no hole card"
        if self.split_to == 1:
            parts.append("no splits")
        else:
            aces = "aces too" if self.resplits_aces else "aces once"
            parts.append(f"split to {self.split_to} hands" + (f", {aces}" if self.split_to > 2 else ""))
            parts.append("double after a split" if self.doubles_after_split else "no double after a split")
        parts.append("late surrender" if self.surrender else "no surrender")
        parts.append(f"a natural pays {self.pays.numerator} to {self.pays.denominator}")
        return "; ".join(parts) + "."


def table_rules(
    *,
    h17: bool = False,
    das: bool = True,
    split_to: Number = 4,
    resplit_aces: bool = False,
    surrender: bool = False,
    pays: Number = "3/2",
    hole_card: bool = True,
) -> TableRules:
    """Read and check a user's rules.

    Args:
        h17: Whether the dealer hits soft 17.
        das: Whether a hand may be doubled after a split.
        split_to: The most hands that a pair may be split into. With 1, nothing is split.
        resplit_aces: Whether aces may be split more than once.
        surrender: Whether the first two cards may be given up for half the bet, unless the dealer has a natural.
        pays: What a natural wins on a bet of 1, such as `3/2`, `6:5` or `1.2`.
        hole_card: Whether the dealer peeks for a natural. If not, it takes doubles and splits too.

    >>> table_rules(pays="6 to 5").pays
    Fraction(6, 5)
    """
    switches = {
        "h17": h17,
        "das": das,
        "resplit_aces": resplit_aces,
        "surrender": surrender,
        "hole_card": hole_card,
    }
    for name, value in switches.items():
        if value not in (True, False):
            raise InputError(f"{name} is True or False, not {quoted(value)}")
    hands = whole(split_to, "the number of hands to split to", least=1)
    if hands > MOST_HANDS:
        raise LimitError(f"a pair may be split to {MOST_HANDS} hands at most, not {hands}")
    return TableRules(h17, das, hands, resplit_aces, surrender, _payout(pays), hole_card)


def _payout(pays: Number) -> Fraction:
    if isinstance(pays, str):
        pays = pays.lower().replace(" to ", "/").replace("-to-", "/").replace(":", "/")
    payout = rational(pays, "payout")
    if payout < 1:
        raise InputError(
            f"a natural pays at least 1, not {payout}; write what it wins first, as in 3/2 or 6:5"
        )
    return payout
