"""Each next card: its chance, what it makes, and what it is worth against the opponents' ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from exact.errors import InputError
from exact.holdem.cards import BITS, COMBO_MASKS, DECK_SIZE, FLOP, NAMES, TURN, card_names, listed, mask_of
from exact.holdem.counting import Effort, tallies
from exact.holdem.equities import outcomes_of, pot_share
from exact.holdem.hand_lists import ahead_of, hand_and_board
from exact.holdem.jobs import Job
from exact.holdem.next_cards import NextCard, Price
from exact.holdem.out_cards import improvement
from exact.holdem.outs_result import Outs
from exact.holdem.ranges import Range
from exact.holdem.spot import spot
from exact.numbers import Number, amounts

_HERO = 0  # Hero's seat.


def outs(
    hand: str,
    board: str,
    vs: str | Range | Sequence[str | Range] = (),
    *,
    dead: str = "",
    pot: Number | None = None,
    bet: Number | None = None,
    future: Number = 0,
    all_in: bool = False,
    ranking: int | str = 1,
    force: bool = False,
    workers: int | None = None,
) -> Outs:
    """Count a hand's outs on a flop or a turn, and with a pot and a bet decide whether to call.

    Args:
        hand: Hero's two cards.
        board: Three or four cards.
        vs: One opponent's range, or several. By default there is one random hand.
        dead: The cards that are out of play.
        pot: The pot with the bet in it, as in pot odds.
        bet: What hero must call.
        future: What hero wins later when ahead.
        all_in: Whether the call buys every card to come, and not only the next.
        ranking: The order of hands for a range such as `15%`: by equity against 1 random hand, or against 3.
        force: Whether to run a job that would be refused as too long.
        workers: How many threads to use. By default, every core.

    >>> draw = outs("AhTh", "8h3hKc", "KK,88,33")
    >>> draw.outs, draw.equity
    (15, Fraction(23, 90))
    """
    hand_cards, board_cards = hand_and_board(hand, board, (FLOP, TURN))
    price = _price(pot, bet, future, all_in)
    opponents = [vs] if isinstance(vs, str | Range) else list(vs)
    in_play = spot([card_names(hand_cards), *(opponents or ["random"])], board, dead, ranking)
    gone = hand_cards + board_cards + in_play.dead
    unseen = [card for card in reversed(range(DECK_SIZE)) if card not in gone]
    jobs = _jobs_after(in_play.job, unseen)
    at_showdown, if_shown_now = _outcomes_after(jobs, Effort(workers, force=force))
    total = sum(map(sum, at_showdown.values()))
    if not total:
        raise in_play.no_deal()

    cards = []
    for card in unseen:
        weight = sum(at_showdown.get(card, ()))
        equity = lead = Fraction(0)
        beaten_by: tuple[str, ...] = ()
        if weight:
            equity, lead = pot_share(at_showdown[card]), pot_share(if_shown_now[card])
            beaten_by = _hands_ahead(hand_cards, jobs[card])
        makes = improvement(hand_cards, board_cards, card)
        cards.append(NextCard(NAMES[card], makes, Fraction(weight, total), equity, lead, beaten_by))
    return Outs(in_play, tuple(cards), price)


def _jobs_after(job: Job, cards: Sequence[int]) -> dict[int, Job]:
    """The job that is left after each card, unless that card empties a range.

    The weights keep their scale, so that the tallies of different cards can be compared.
    """
    jobs = {}
    for card in cards:
        ranges = tuple(
            {combo: weight for combo, weight in weights.items() if not COMBO_MASKS[combo] & BITS[card]}
            for weights in job.ranges
        )
        if all(ranges):
            jobs[card] = replace(job, ranges=ranges, board=(*job.board, card), to_come=job.to_come - 1)
    return jobs


def _outcomes_after(
    jobs: Mapping[int, Job], effort: Effort
) -> tuple[dict[int, list[int]], dict[int, list[int]]]:
    """Hero's outcomes after each card: at showdown, and if the hands were shown with no more cards to come."""
    to_showdown = list(jobs.values())
    stopped = [replace(job, to_come=0) for job in to_showdown if job.to_come]
    counted = tallies(to_showdown + stopped, effort, "narrow the ranges, or use --force")
    outcomes = [outcomes_of(tally, _HERO) for tally in counted]
    at_showdown = dict(zip(jobs, outcomes[: len(jobs)], strict=True))
    if not stopped:  # The next card is the last.
        return at_showdown, at_showdown
    return at_showdown, dict(zip(jobs, outcomes[len(jobs) :], strict=True))


def _hands_ahead(hand_cards: Sequence[int], job: Job) -> tuple[str, ...]:
    """The names of the opponents' hands that beat hero's on a job's board."""
    _, *opponents = job.ranges
    hero = mask_of(hand_cards)
    possible = {combo for weights in opponents for combo in weights if not COMBO_MASKS[combo] & hero}
    return tuple(listed(possible.intersection(ahead_of(hand_cards, job.board)), among=possible))


def _price(pot: Number | None, bet: Number | None, future: Number, all_in: bool) -> Price | None:
    """The price of a call, read and checked, or None if no money is given."""
    (later,) = amounts([future], "future")
    if pot is None and bet is None and not later and not all_in:
        return None
    if pot is None or bet is None:
        raise InputError("a decision needs both the pot and the bet, as in --pot 75 --bet 10")
    size, call = amounts([pot, bet], "pot and bet")
    price = Price(size, call, later, all_in)
    if not price.bet or price.bet > price.pot:
        raise InputError(
            f"the bet of {bet} must be above 0 and part of the pot of {pot}: give the pot with the bet in it"
        )
    if all_in and later:
        raise InputError("after an all-in there is no future bet; leave out --future or --all-in")
    return price
