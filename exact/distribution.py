"""A finite probability distribution in exact fractions."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Generic, TypeVar

from exact.errors import InputError
from exact.numbers import Number, rational

OutcomeT = TypeVar("OutcomeT", bound=Hashable)
MappedT = TypeVar("MappedT", bound=Hashable)


class Distribution(Mapping[OutcomeT, Fraction], Generic[OutcomeT]):
    """A mapping from each possible outcome to its exact chance.

    Args:
        weights: A number for each outcome, in proportion to its chance. Outcomes of weight 0 are left out.

    >>> die = Distribution(dict.fromkeys(range(1, 7), 1))
    >>> die.given(lambda face: face > 3).mean()
    Fraction(5, 1)
    """

    def __init__(self, weights: Mapping[OutcomeT, Number]) -> None:
        exact = {outcome: rational(weight, "a weight") for outcome, weight in weights.items()}
        total = sum(exact.values())
        if total <= 0 or any(weight < 0 for weight in exact.values()):
            raise InputError("a distribution needs a possible outcome, and no weight below 0")
        self._chances = {outcome: weight / total for outcome, weight in exact.items() if weight}

    def __getitem__(self, outcome: OutcomeT) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[OutcomeT]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"Distribution({self._chances})"

    def chance(self, event: Callable[[OutcomeT], bool]) -> Fraction:
        """The chance that an event happens.

        Args:
            event: Whether an outcome belongs to the event.
        """
        return sum((chance for outcome, chance in self.items() if event(outcome)), Fraction(0))

    def given(self, event: Callable[[OutcomeT], bool]) -> "Distribution[OutcomeT]":
        """The distribution once an event is known to have happened.

        Args:
            event: Whether an outcome belongs to the event.
        """
        kept = {outcome: chance for outcome, chance in self.items() if event(outcome)}
        if not kept:
            raise InputError("cannot condition on an event that never happens")
        return Distribution(kept)

    def map(self, function: Callable[[OutcomeT], MappedT]) -> "Distribution[MappedT]":
        """The distribution of a function of the outcome.

        Args:
            function: The new outcome for each old one.
        """
        chances: dict[MappedT, Fraction] = defaultdict(Fraction)
        for outcome, chance in self.items():
            chances[function(outcome)] += chance
        return Distribution(chances)

    def mean(self: "Distribution[int] | Distribution[Fraction]") -> Fraction:
        """The expected value, where the outcomes are numbers."""
        return sum((chance * outcome for outcome, chance in self.items()), Fraction(0))
