"""The route for single hands and narrow ranges, which takes each deal in turn."""

from exact.holdem.arrays import Tally
from exact.holdem.cards import mask_of
from exact.holdem.evaluator import CHOOSE, tables
from exact.holdem.jobs import Job
from exact.holdem.routes.packing import blank_digits, dealt_combos, runouts_of, tally_of


def by_deal(job: Job, part: int = 0, parts: int = 1) -> Tally:
    """The tally of one part of a job's deals."""
    from exact.holdem.kernels.by_deal import count_by_deal, scratch

    players = len(job.ranges)
    dealt, starts = dealt_combos(job.ranges, job.by_hand)
    by_ranks, flush = tables()
    digits = blank_digits(job)
    count_by_deal(
        dealt,
        starts,
        mask_of(job.board),
        job.gone,
        job.contenders,
        runouts_of(job),
        CHOOSE,
        by_ranks,
        flush,
        part,
        parts,
        job.columns(range(players)),
        scratch(players),
        digits,
    )
    return tally_of(digits)
