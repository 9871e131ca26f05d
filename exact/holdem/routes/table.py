"""The route for two players before the flop, which looks each matchup up in the shipped table."""

import numpy as np

from exact.holdem import heads_up
from exact.holdem.arrays import Tally
from exact.holdem.cards import RIVER
from exact.holdem.evaluator import COMBO_FACTS
from exact.holdem.jobs import BOTH_PLAYERS, Job
from exact.holdem.kernels.layout import MASK


def fits_table(job: Job) -> bool:
    """Whether a job is heads-up before the flop, with no dead cards."""
    return len(job.ranges) == 2 and job.to_come == RIVER and not job.dead and job.contenders == BOTH_PLAYERS


def by_table(job: Job, part: int = 0, parts: int = 1) -> Tally:
    """The tally of a job that fits the table. It is never cut into parts."""
    hero, villain = job.ranges
    hero_combos, hero_weights = np.array(list(hero)), np.array(list(hero.values()))
    villain_combos, villain_weights = np.array(list(villain)), np.array(list(villain.values()))

    # Each of these has an entry for each of hero's combos.
    wins = heads_up.wins()
    won = wins[hero_combos][:, villain_combos] @ villain_weights
    lost = villain_weights @ wins[villain_combos][:, hero_combos]
    can_meet = (COMBO_FACTS[hero_combos, MASK][:, None] & COMBO_FACTS[villain_combos, MASK]) == 0
    tied = heads_up.BOARDS * (can_meet @ villain_weights) - won - lost

    results = np.stack([lost, won, tied], axis=1).astype(object)
    by_hand: Tally = results * hero_weights[:, None].astype(object)
    if job.by_hand:
        return by_hand
    villain_wins, hero_wins, both_win = by_hand.sum(axis=0)
    return np.array([[0, hero_wins, villain_wins, both_win]], object)
