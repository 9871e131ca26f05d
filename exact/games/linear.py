"""Solve sparse linear equations exactly, in fractions or in quotients of polynomials."""

from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from exact.games.sequence_form import Scalar

Unknown = TypeVar("Unknown", bound=Hashable)


class LinearSystem(Generic[Unknown]):
    """Equations that are added one at a time, by Gaussian elimination. One that fixes nothing new is passed over.

    >>> from fractions import Fraction
    >>> system = LinearSystem(Fraction(1))
    >>> system.add({"x": 1, "y": 1}, 1), system.add({"x": 2, "y": 2}, 2), system.add({"x": 1, "y": -2}, 0)
    (True, False, True)
    >>> system.solution()
    {'y': Fraction(1, 3), 'x': Fraction(2, 3)}
    """

    def __init__(self, one: Scalar) -> None:
        """`one` is the number 1 of the kind to work in, so that whole numbers never divide to a float."""
        self._one = one
        # For each unknown that is eliminated: the later unknowns' coefficients beside its own 1, and the total.
        self._rows: dict[Unknown, tuple[dict[Unknown, Scalar], Scalar]] = {}

    def __len__(self) -> int:
        """How many equations have been kept."""
        return len(self._rows)

    def add(self, coefficients: Mapping[Unknown, Scalar], total: Scalar) -> bool:
        """Add the equation that the unknowns times their coefficients sum to `total`. Say whether it was kept."""
        remaining = dict(coefficients)
        for eliminated, (others, its_total) in self._rows.items():
            if times := remaining.pop(eliminated, 0):
                total -= times * its_total
                for unknown, coefficient in others.items():
                    remaining[unknown] = remaining.get(unknown, 0) - times * coefficient
        remaining = {unknown: coefficient for unknown, coefficient in remaining.items() if coefficient}
        if not remaining:
            return False
        pivot = next(iter(remaining))
        scale = self._one / remaining.pop(pivot)
        self._rows[pivot] = ({unknown: scale * value for unknown, value in remaining.items()}, scale * total)
        return True

    def solution(self) -> dict[Unknown, Scalar]:
        """The value of each unknown, once there are as many equations as unknowns."""
        values: dict[Unknown, Scalar] = {}
        for pivot, (others, total) in reversed(self._rows.items()):
            values[pivot] = total - sum(
                coefficient * values[unknown] for unknown, coefficient in others.items()
            )
        return values
