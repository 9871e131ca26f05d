"""The search for the card in round numbers whose true counts are nearest to the exact ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from math import lcm
from typing import NamedTuple

from derivations.tracking.rules import Rule, round_pseudo_decks, rounded_rule, start_step
from exact import progress
from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.tracking.states import Row
from exact.blackjack.tracking.track import Track


class _ScaledDepth(NamedTuple):
    """The states at one depth in integers, with which a card's error is summed far sooner than in fractions.

    Attributes:
        dealt: The number of cards dealt from the packet.
        denominator: What all the integers are to be divided by.
        states: For each state: its chance, that times its running count, and that times its true count.
    """

    dealt: int
    denominator: int
    states: list[tuple[int, ...]]


def best_rule(track: Track, nrs: Rule, rows: Sequence[Row]) -> Rule:
    """The rule with the least mean error, among all `round_pseudo_decks` and all round starting counts.

    Of rules that are equally good, it is one whose pseudo-decks are nearest to those of NRS.

    Args:
        track: The tracked shoe.
        nrs: Its unrounded rule.
        rows: Every state of the packet, in order of depth.
    """
    depths = [_in_integers(dealt, list(states)) for dealt, states in groupby(rows, lambda row: row.dealt)]
    total_error = partial(_total_error, depths)
    choices = round_pseudo_decks(track, nrs)
    found = []
    for tried, pseudo_decks in enumerate(choices):
        progress.report(f"trying cards: {100 * tried // len(choices)}%")
        found.append(_best_start(rounded_rule(track, nrs, pseudo_decks), start_step(track), total_error))
    progress.report("")
    _, best = min(found, key=lambda error_and_rule: error_and_rule[0])
    return best


def _best_start(rule: Rule, step: Fraction, total_error: Callable[[Rule], Fraction]) -> tuple[Fraction, Rule]:
    """The least error that moving a rule's starting count by whole steps can give, and the rule that has it."""
    # The error is a sum of distances, and so is convex in the starting count: walking downhill finds its least.
    error = total_error(rule)
    for move in (step, -step):
        while True:
            moved = replace(rule, start=rule.start + move)
            moved_error = total_error(moved)
            if moved_error >= error:
                break
            error, rule = moved_error, moved
    return error, rule


def _in_integers(dealt: int, rows: Sequence[Row]) -> _ScaledDepth:
    states = [(row.chance, row.chance * row.running, row.chance * row.true_count) for row in rows]
    denominator = lcm(*{part.denominator for state in states for part in state})
    scaled = [tuple(part.numerator * (denominator // part.denominator) for part in state) for state in states]
    return _ScaledDepth(dealt, denominator, scaled)


def _total_error(depths: Sequence[_ScaledDepth], rule: Rule) -> Fraction:
    """The sum over all states of the chance times the distance between the rule's estimate and the true count."""
    total = Fraction(0)
    for depth in depths:
        # At one depth, the estimate is a straight line in the running count.
        at_zero = rule.true_count(depth.dealt, Fraction(0))
        slope = CARDS_PER_DECK / (CARDS_PER_DECK * rule.pseudo_decks - depth.dealt)
        scale = lcm(at_zero.denominator, slope.denominator)
        scaled_at_zero, scaled_slope = int(scale * at_zero), int(scale * slope)
        distance = sum(
            abs(scaled_at_zero * chance + scaled_slope * running - scale * true_count)
            for chance, running, true_count in depth.states
        )
        total += Fraction(distance, scale * depth.denominator)
    return total
