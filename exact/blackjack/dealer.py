"""How the dealer's hand ends, counted exactly."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import perm, prod

from exact.blackjack.cards import ACE, RANKS, TEN, cards_of_rank
from exact.errors import InputError, quoted

BEST_TOTAL = 21
LEAST_TO_STAND = 17
EXTRA_FOR_A_SOFT_ACE = 10
OUTCOMES = (*map(str, range(LEAST_TO_STAND, BEST_TOTAL + 1)), "natural", "bust")


def points(rank: str) -> int:
    """What a rank counts for, with the ace as 1."""
    return RANKS.index(rank) + 1


def best_total(hard_total: int, has_an_ace: bool) -> int:
    """A hand's total, with one ace as 11 if that does not bust it."""
    if has_an_ace and hard_total + EXTRA_FOR_A_SOFT_ACE <= BEST_TOTAL:
        return hard_total + EXTRA_FOR_A_SOFT_ACE
    return hard_total


def dealer_chance(
    outcome: str,
    upcard: str | None = None,
    *,
    decks: int | None = 6,
    hits_soft_17: bool = False,
    has_peeked: bool = False,
) -> Fraction:
    """The chance that the dealer's hand ends in some way, if it is played out and only the upcard is gone.

    Args:
        outcome: One of OUTCOMES. "21" leaves out naturals.
        upcard: One of RANKS, or None before it is dealt.
        decks: The size of the shoe, or None for an infinite one.
        hits_soft_17: Whether the dealer draws to a soft 17.
        has_peeked: Whether the dealer is known to have no natural.

    >>> dealer_chance("natural", "A", decks=1)
    Fraction(16, 51)
    """
    if outcome not in OUTCOMES:
        raise InputError(f"the dealer's hand ends in one of {', '.join(OUTCOMES)}, and not {quoted(outcome)}")
    if upcard is not None and upcard not in set(RANKS):
        raise InputError(f"the upcard is one of A, 2…9 and T, and not {quoted(upcard)}")
    if decks is not None and decks < 1:
        raise InputError("there must be at least one deck")
    weights = {rank: cards_of_rank(rank) for rank in upcard or RANKS}
    chances: dict[str, Fraction] = dict.fromkeys((outcome, "natural"), Fraction(0))
    for ending in chances:
        for rank, weight in weights.items():
            chances[ending] += weight * _chances(rank, decks, hits_soft_17)[ending] / sum(weights.values())
    if not has_peeked:
        return chances[outcome]
    return Fraction(0) if outcome == "natural" else chances[outcome] / (1 - chances["natural"])


@cache
def _chances(upcard: str, decks: int | None, hits_soft_17: bool) -> dict[str, Fraction]:
    counts = [cards_of_rank(rank) * (decks or 1) for rank in RANKS]
    return outcome_chances(upcard, counts, hits_soft_17, is_infinite=decks is None)


def outcome_chances(
    upcard: str, counts: Sequence[int], hits_soft_17: bool, is_infinite: bool = False
) -> dict[str, Fraction]:
    """The chance of each outcome under an upcard, given the cards of each rank before it is dealt."""
    shoe = dict(zip(RANKS, counts, strict=True))
    if not is_infinite:
        shoe[upcard] -= 1
    ways_to_draw = pow if is_infinite else perm
    deals: Counter[tuple[str, int]] = Counter()
    for (total, drawn), orders in ways_to_stand(points(upcard), upcard == ACE, hits_soft_17).items():
        is_a_natural = sorted(upcard + drawn) == [ACE, TEN]
        ways = prod(ways_to_draw(shoe[rank], drawn.count(rank)) for rank in set(drawn))
        deals["natural" if is_a_natural else str(total), len(drawn)] += orders * ways
    chances = dict.fromkeys(OUTCOMES, Fraction(0))
    for (outcome, cards), ways in deals.items():
        if ways:
            chances[outcome] += Fraction(ways, ways_to_draw(sum(shoe.values()), cards))
    chances["bust"] = 1 - sum(chances.values(), Fraction(0))
    return chances


@cache
def ways_to_stand(hard_total: int, has_an_ace: bool, hits_soft_17: bool) -> Counter[tuple[int, str]]:
    """For each final total and set of further cards, the orders in which the dealer may draw them.

    This is the same for every shoe, as all the orders of some cards are equally likely.
    """
    total = best_total(hard_total, has_an_ace)
    is_soft = total != hard_total
    if total > BEST_TOTAL:
        return Counter()
    if total > LEAST_TO_STAND or (total == LEAST_TO_STAND and not (is_soft and hits_soft_17)):
        return Counter({(total, ""): 1})
    ways: Counter[tuple[int, str]] = Counter()
    for rank in RANKS:
        further = ways_to_stand(hard_total + points(rank), has_an_ace or rank == ACE, hits_soft_17)
        for (final_total, drawn), orders in further.items():
            ways[final_total, "".join(sorted(drawn + rank))] += orders
    return ways
