"""How far a linear rule is from the exact true counts, over every state of a packet."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.tracking.rules import Rule
from exact.blackjack.tracking.states import Row
from exact.numbers import exact_text, fixed, percent, signed

# What has at least this chance is likely enough to be shown, and to count as a worst case.
LIKELY = Fraction(1, 100)


@dataclass(frozen=True)
class Accuracy:
    """The errors of a rule. Each depth counts equally, and each running count there by its chance.

    Attributes:
        mean_error: The mean distance between the rule's estimate and the exact true count.
        worst_error: The greatest such distance in a likely state.
        worst: That state.
        wrong_sign: The chance that one of the two is above 0 and the other below.
    """

    mean_error: Fraction
    worst_error: Fraction
    worst: Row
    wrong_sign: Fraction

    def to_json(self) -> dict[str, Any]:
        """The figures as `--json` prints them."""
        return {
            "mean_error": exact_text(self.mean_error),
            "worst_error": exact_text(self.worst_error),
            "wrong_sign": exact_text(self.wrong_sign),
            "worst_at": {"dealt": self.worst.dealt, "count": exact_text(self.worst.running)},
        }

    def lines(self) -> list[tuple[str, str]]:
        """A label and a text for each figure."""
        where = f"{self.worst.dealt} dealt, count {signed(self.worst.running)}"
        return [
            ("mean error, weighted by chance", fixed(self.mean_error, 4)),
            ("worst error in a state at least 1% likely", f"{fixed(self.worst_error, 4)} ({where})"),
            ("chance of the wrong sign", percent(self.wrong_sign, 3)),
        ]


def accuracy(rows: Sequence[Row], rule: Rule) -> Accuracy:
    """The errors of a rule.

    Args:
        rows: Every state of the packet, in order of depth.
        rule: The rule whose estimates are measured.
    """
    depths = rows[-1].dealt + 1
    # The terms at one depth share their denominators, so it is quicker to sum each depth first.
    error_by_depth = [Fraction(0)] * depths
    wrong_sign = Fraction(0)
    likely_errors = []
    for row in rows:
        estimate = rule.true_count(row.dealt, row.running)
        error = abs(estimate - row.true_count)
        error_by_depth[row.dealt] += error * row.chance
        if estimate < 0 < row.true_count or row.true_count < 0 < estimate:
            wrong_sign += row.chance
        if row.chance >= LIKELY:
            likely_errors.append((error, row))
    worst_error, worst = max(likely_errors)
    return Accuracy(
        mean_error=sum(error_by_depth, Fraction(0)) / depths,
        worst_error=worst_error,
        worst=worst,
        wrong_sign=wrong_sign / depths,
    )
