"""Which players a count by board deals one by one, and which it sweeps."""

from typing import NamedTuple

from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.routes.questions import Questions


class Seating(NamedTuple):
    """Which of a job's players are dealt one by one and which are swept, each in the order that kernels take them."""

    job: Job
    dealt: list[int]
    swept: list[int]

    @property
    def contenders(self) -> int:
        """The mask of the players who can win, in this order."""
        return sum(
            1 << place for place, seat in enumerate(self.dealt + self.swept) if self.job.contends(seat)
        )

    @property
    def swept_contenders(self) -> int:
        """The same for the swept players alone."""
        return self.contenders >> len(self.dealt)

    @property
    def swept_by_hand(self) -> bool:
        """Whether the first swept player is counted by hand."""
        return self.job.by_hand and self.swept[0] == 0

    @property
    def dealt_ranges(self) -> list[ComboWeights]:
        return [self.job.ranges[seat] for seat in self.dealt]

    @property
    def swept_ranges(self) -> list[ComboWeights]:
        return [self.job.ranges[seat] for seat in self.swept]

    @property
    def swept_combos(self) -> list[int]:
        """The combos that any swept player may hold, beginning with the first one's in their order."""
        return list(dict.fromkeys(combo for weights in self.swept_ranges for combo in weights))

    def questions(self) -> Questions:
        """What a sweep of three ranges must ask."""
        return Questions(self.swept_ranges, self.swept_contenders, self.swept_by_hand)


def seating(job: Job, swept_players: int) -> Seating:
    """Sweep the widest ranges. In each group a player who is counted by hand comes first, and then the contenders."""
    narrowest_first = sorted(range(len(job.ranges)), key=lambda seat: len(job.ranges[seat]))

    def precedence(seat: int) -> tuple[bool, bool]:
        return not (job.by_hand and seat == 0), not job.contends(seat)

    dealt, swept = narrowest_first[:-swept_players], narrowest_first[-swept_players:]
    return Seating(job, sorted(dealt, key=precedence), sorted(swept, key=precedence))
