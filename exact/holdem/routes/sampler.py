"""The route for jobs too large to count, which estimates a tally from random deals."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from exact.holdem.arrays import Tally
from exact.holdem.cards import mask_of
from exact.holdem.evaluator import CHOOSE, tables
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.kernels.layout import RANDOM_BITS, RUNNING_WEIGHT
from exact.holdem.routes.packing import blank_digits, dealt_combos, tally_of


@dataclass(frozen=True)
class Sampler:
    """A number of random deals to play out, and the seed that makes them repeatable."""

    samples: int
    seed: int

    def __call__(self, job: Job, part: int, parts: int) -> Tally:
        """The tally of one part of the samples. Each part has its own stream of random numbers."""
        from exact.holdem.kernels.sampling import sample_showdowns

        players = len(job.ranges)
        dealt, starts = dealt_combos([dict.fromkeys(weights, 1) for weights in job.ranges], job.by_hand)
        dealt[:, RUNNING_WEIGHT] = np.concatenate([_running_weights(weights) for weights in job.ranges])
        state = np.random.SeedSequence([self.seed, part]).generate_state(1, np.uint64)
        samples = (self.samples + part) // parts  # Over all the parts, these sum to `self.samples`.
        by_ranks, flush = tables()
        digits = blank_digits(job.shape)
        sample_showdowns(
            dealt,
            starts,
            mask_of(job.board),
            job.gone,
            job.to_come,
            job.contenders,
            CHOOSE,
            by_ranks,
            flush,
            state,
            samples,
            job.columns(range(players)),
            np.zeros(players, np.int64),
            digits,
        )
        return tally_of(digits)


def _running_weights(weights: ComboWeights) -> list[int]:
    """The running totals of some weights, scaled to end at 2**RANDOM_BITS."""
    total = sum(weights.values())
    return [(running << RANDOM_BITS) // total for running in accumulate(weights.values())]
