"""Each player's share of the pot, over every deal and every board.

A player's outcomes are a list of weights by number of winners. Index 0 is the weight of its losses, 1 of its wins
alone, and n of its n-way ties. A side pot has its own outcomes, counted with only its players as contenders.
"""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from fractions import Fraction
from math import lcm

from exact.holdem import evaluator
from exact.holdem.arrays import Tally
from exact.holdem.cards import COMBOS, RIVER, card_names
from exact.holdem.counting import Effort, tallies
from exact.holdem.equity_result import Equity
from exact.holdem.jobs import FIRST_PLAYER, LOST, WON, Job
from exact.holdem.pots import Pot, Stakes, stakes
from exact.holdem.ranges import Range
from exact.holdem.routes.sampler import Sampler
from exact.holdem.shares import Player, Share
from exact.holdem.spot import MOST_PLAYERS, Spot, spot
from exact.numbers import Number, whole

_ADVICE_ON_A_LONG_COUNT = (
    "count it anyway with --force, or estimate it with --sample 1000000 (in Python, force= or sample=)"
)
_ADVICE_ON_A_LONG_SAMPLE = "ask for fewer samples, or use --force"
_UNITS_IN_A_POT = lcm(*range(1, MOST_PLAYERS + 1))  # Any number of winners can share these evenly.


def equity(
    *ranges: str | Range,
    board: str = "",
    dead: str = "",
    stacks: str | Iterable[Number] | None = None,
    pot: Number | None = None,
    posted: str | Iterable[Number] | None = None,
    by_hand: bool = False,
    ranking: int | str = 1,
    sample: int | None = None,
    seed: int = 0,
    force: bool = False,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Equity:
    """The exact hold'em equity of 2 to 9 ranges, and with `stacks` each one's EV when all are all in.

    Each deal of hands that share no card counts with the product of their weights.

    Args:
        ranges: Each player's range, such as "AhKh" or "QQ+,AKs:0.5".
        board: The board so far: three to five cards, or none.
        dead: The cards that are out of play.
        stacks: What each player goes all in for, such as "10,10,5".
        pot: Dead money, which joins the main pot.
        posted: What each player has put in already, beside the stack.
        by_hand: Whether to give the result of each of the first player's combos too.
        ranking: The order of hands for a range such as `15%`: by equity against 1 random hand, or against 3.
        sample: A number of random deals to estimate from, in place of the exact count.
        seed: The seed of those random deals.
        force: Whether to run a job that would be refused as too long.
        workers: How many threads to use, or how many workers the executor has. By default, every core.
        executor: Where to run the work, in place of threads.

    >>> equity("AhTh", "KK,88,33", board="8h3hKc").equities
    (Fraction(23, 90), Fraction(67, 90))
    """
    in_play = spot(ranges, board, dead, ranking)
    money = stakes(len(ranges), stacks, pot, posted)
    sampler = None if sample is None else Sampler(whole(sample, "sample", 2), whole(seed, "seed"))

    main_job = in_play.job
    jobs = _jobs(main_job, money, by_hand)
    advice = _ADVICE_ON_A_LONG_SAMPLE if sampler else _ADVICE_ON_A_LONG_COUNT
    counted = tallies(jobs, Effort(workers, executor, force, sampler), advice)
    overall, per_hand = {}, {}  # The tallies for each mask of contenders.
    for job, tally in zip(jobs, counted, strict=True):
        if job.by_hand:
            per_hand[job.contenders] = tally
        else:
            overall[job.contenders] = tally
    total = sum(overall[main_job.contenders].flat)
    if not total:
        raise in_play.no_deal()

    players = []
    for seat, (given, live) in enumerate(zip(in_play.ranges, in_play.live, strict=True)):
        outcomes = {contenders: outcomes_of(tally, seat) for contenders, tally in overall.items()}
        share = _share(outcomes, money, seat, sampler)
        players.append(Player(**vars(share), range=given, combos=len(live), shows=_shows(in_play, seat)))
    hands = _shares_by_hand(main_job, per_hand, total, money, sampler) if by_hand else None
    return Equity(in_play, tuple(players), money, hands, sampler)


def outcomes_of(tally: Tally, seat: int) -> list[int]:
    """A seat's weights by number of winners, from a tally that has a column for each mask of winners."""
    (weights,) = tally.tolist()
    players = (len(weights) - 1).bit_length()
    outcomes = [0] * (players + 1)
    for winners, weight in enumerate(weights):
        if (winners >> seat) & 1:
            outcomes[winners.bit_count()] += weight
        else:
            outcomes[LOST] += weight
    return outcomes


def pot_share(outcomes: Sequence[int], power: int = 1) -> Fraction:
    """The mean share of the pot that some outcomes give, or the mean of a power of that share.

    >>> pot_share([2, 1, 1])  # two losses, a win and a two-way tie
    Fraction(3, 8)
    """
    taken = 0
    for winners in range(WON, len(outcomes)):
        units_each = _UNITS_IN_A_POT // winners
        taken += outcomes[winners] * units_each**power
    return Fraction(taken, sum(outcomes) * _UNITS_IN_A_POT**power)


def _contenders(pot: Pot) -> int:
    """The mask of the players who can win a pot."""
    return sum(1 << player for player in pot.players)


def _jobs(main_job: Job, money: Stakes | None, by_hand: bool) -> list[Job]:
    """The main job, one for each side pot, and if asked one by hand for each that the first player contends in."""
    jobs = [main_job]
    if money:
        for pot in money.pots:
            if _contenders(pot) != main_job.contenders:
                jobs.append(replace(main_job, contenders=_contenders(pot)))
    if by_hand:
        jobs += [replace(job, by_hand=True) for job in jobs if job.contenders & FIRST_PLAYER]
    return jobs


def _share(
    outcomes: Mapping[int, list[int]], money: Stakes | None, seat: int, sampler: Sampler | None
) -> Share:
    """How the player in a seat fares, given its outcomes for each mask of contenders."""
    against_everyone = outcomes[max(outcomes)]
    total = sum(against_everyone)
    _, won, *tied = against_everyone
    mean = pot_share(against_everyone)
    ev = standard_error = None
    if money:
        contested = [pot for pot in money.pots if seat in pot.players]
        taken = sum(pot.size * pot_share(outcomes[_contenders(pot)]) for pot in contested)
        ev = taken + money.uncalled[seat] - money.stacks[seat]
    if sampler:
        variance = float(pot_share(against_everyone, power=2) - mean**2)
        standard_error = (variance / max(total - 1, 1)) ** 0.5
    return Share(Fraction(won, total), Fraction(sum(tied), total), mean, ev, standard_error)


def _shares_by_hand(
    main_job: Job, per_hand: Mapping[int, Tally], total: int, money: Stakes | None, sampler: Sampler | None
) -> dict[str, Share]:
    """How each of the first player's combos fares, best first. Those that are never dealt are left out."""
    shares = {}
    for row, combo in enumerate(main_job.ranges[0]):
        outcomes = {contenders: list(tally[row]) for contenders, tally in per_hand.items()}
        weight = sum(outcomes[main_job.contenders])
        if weight:
            share = _share(outcomes, money, seat=0, sampler=sampler)
            shares[card_names(COMBOS[combo])] = replace(share, chance=Fraction(weight, total))
    best_first = sorted(shares, key=lambda hand: -shares[hand].equity)
    return {hand: shares[hand] for hand in best_first}


def _shows(in_play: Spot, seat: int) -> tuple[str, str] | None:
    """A player's best five cards and their category, if the hand and the whole board are known."""
    if len(in_play.board) < RIVER or len(in_play.live[seat]) > 1:
        return None
    (combo,) = in_play.live[seat].weights
    five = evaluator.best_five(COMBOS[combo] + in_play.board)
    return card_names(five, " "), evaluator.category(evaluator.strength(five))
