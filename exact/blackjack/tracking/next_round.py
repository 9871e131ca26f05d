"""The exact EV of the next round inside a tracked packet, when it is played by the full shoe's strategy.

With the strategy fixed, the EV of a round is a sum of parts, one for each composition of the cards that it uses.
Each part is in proportion to the chance of one order of those cards. So the parts of the full shoe serve any
packet, once each is multiplied by how much likelier its cards have become.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import perm, prod

from exact import parallel
from exact.blackjack.cards import CARDS_PER_DECK, RANKS
from exact.blackjack.play.rounds import effects_of_removal, ev_by_groups
from exact.blackjack.rules import TableRules
from exact.blackjack.tracking import next_cards
from exact.blackjack.tracking.kinds import Kinds
from exact.blackjack.tracking.track import Track
from exact.errors import InputError, LimitError
from exact.numbers import Number, rational, whole

MOST_GROUPS = 6
MOST_COMPOSITIONS = 2_000_000  # Of the packet, which are all held in memory.
LONGEST_SECONDS = 6  # For weighing the packet. The rest of a command takes a few more.
_USUAL_LONGEST = 26  # Cards in the longest part for six decks. It serves only to estimate the time.


def next_round_ev(
    track: Track, dealt: Number, count: Number, rules: TableRules, force: bool = False
) -> Fraction:
    """The EV of the next round for a bet of 1. It is assumed to end inside the packet.

    Args:
        track: The tracked shoe.
        dealt: The number of cards dealt from the packet.
        count: Their running count.
        rules: The rules of the table.
        force: Whether to run a job that would be refused as too long.
    """
    depth, running = whole(dealt, "dealt"), rational(count, "count")
    total = track.in_steps(running, depth, "dealt cards")
    kinds = Kinds(track)
    _check_size(kinds)
    if not force and depth < track.packet:
        _check_time(
            track,
            next_cards.estimated_seconds(kinds, depth, total, min(_USUAL_LONGEST, track.packet - depth)),
        )
    parts = ev_by_groups(track.cards_by_rank, rules, kinds.group_of_rank)
    longest = max(map(sum, parts), default=0)
    _check_cards_left(track, depth, longest)

    weight_of = next_cards.order_weights(kinds, depth, total, longest)
    certainty = weight_of[(0,) * len(kinds.shoe)]
    if not certainty:
        raise track.impossible(running, depth, "cards dealt from this packet")
    weighted_ev = Fraction(0)
    for by_group, part in parts.items():
        for by_kind, share in kinds.colourings(by_group):
            weighted_ev += part * share * weight_of[by_kind] / _order_chance(by_kind, kinds.shoe)
    return weighted_ev / certainty


def ev_per_true_count(track: Track, rules: TableRules) -> Fraction:
    """What one point of true count adds to the EV of a round, to first order.

    Taking one card from the full shoe changes both the EV and the true count. This is the slope of the
    least-squares line through those changes, with a point for each card.
    """
    effects = effects_of_removal(track.cards_by_rank, rules)
    cards_left = sum(track.cards_by_rank) - 1
    products = squares = Fraction(0)
    for rank, copies, red_and_black in zip(RANKS, track.cards_by_rank, track.system.tags, strict=True):
        for tag in red_and_black:
            true_count = CARDS_PER_DECK * (tag - track.system.mean_tag) / cards_left
            products += copies * true_count * effects[rank]
            squares += copies * true_count**2
    return products / squares


def _order_chance(composition: Sequence[int], shoe: Sequence[int]) -> Fraction:
    """The chance that a shuffled shoe starts with one given order of some cards."""
    return Fraction(prod(map(perm, shoe, composition)), perm(sum(shoe), sum(composition)))


def _check_size(kinds: Kinds) -> None:
    """Refuse a job that would not fit in memory, before any work is done on it."""
    track, groups = kinds.track, len(set(kinds.group_of_rank))
    if groups > MOST_GROUPS:
        raise LimitError(
            f"the EV would have to tell {groups} groups of ranks apart, past the limit of {MOST_GROUPS}; "
            + _advice(track)
        )
    if next_cards.composition_count(track.packet, kinds) > MOST_COMPOSITIONS:
        raise LimitError(
            f"a packet of {track.packet} with {len(kinds.shoe)} kinds of card has more than {MOST_COMPOSITIONS:,} "
            f"compositions, which is the limit for its EV; {_advice(track)}"
        )


def _check_time(track: Track, seconds: float) -> None:
    """Refuse a job whose estimated time is too long."""
    if seconds > LONGEST_SECONDS:
        raise LimitError(
            f"weighing this packet for its EV would take about {parallel.duration(seconds)}, "
            f"past the limit of {LONGEST_SECONDS} s; {_advice(track)}, or use --force"
        )


def _check_cards_left(track: Track, dealt: int, longest: int) -> None:
    """Refuse a depth that leaves fewer cards than the longest part of the EV has."""
    if dealt + longest <= track.packet:
        return
    remedy = f"deal at most {track.packet - longest}" if longest <= track.packet else "take a larger packet"
    raise InputError(
        f"the EV of a round needs {longest} cards left in the packet, "
        f"but it has {max(0, track.packet - dealt)}; {remedy}"
    )


def _advice(track: Track) -> str:
    """How to make a job smaller."""
    if track.known:
        return "name fewer ranks, or give the slug by its size and count, which forgets its ranks"
    return "take a system with fewer tags, or a smaller packet"
