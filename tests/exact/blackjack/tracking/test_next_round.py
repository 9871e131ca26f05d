"""The EV of a round in a tracked packet, against dealing out tiny shoes card by card."""

import random
from collections import Counter
from dataclasses import dataclass, fields
from fractions import Fraction as F
from functools import cache, cached_property
from itertools import combinations_with_replacement
from math import comb, perm, prod

import pytest

import exact
from exact.blackjack.cards import RANKS
from exact.blackjack.play.rounds import best_ev
from exact.blackjack.rules import table_rules
from exact.blackjack.systems import count_system
from exact.blackjack.tracking import next_round, states
from exact.blackjack.tracking.next_round import ev_per_true_count, next_round_ev
from exact.blackjack.tracking.track import Track, tracked
from exact.errors import InputError, LimitError

# Red cards are in capitals. The shoe has few ranks and high ones, so that every round can be dealt out.
TINY = Counter({"A": 1, "a": 1, "6": 2, "7": 2, "s": 2, "9": 2, "T": 6})
RANK_OF = {"A": "A", "a": "A", "6": "6", "7": "7", "s": "7", "9": "9", "T": "T"}
BY_RANK = tuple(sum(n for card, n in TINY.items() if RANK_OF[card] == rank) for rank in RANKS)
RULES = {"split_to": 2}
USUAL = table_rules()
TWENTY = {"decks": 6, "slug": 20, "slug_count": -4, "packet": 52}


def tag(system, card):
    red, black = system.tags[RANKS.index(RANK_OF[card])]
    return black if card.islower() else red


@dataclass(frozen=True)
class TinyTrack(Track):
    cards_by_rank = BY_RANK

    @cached_property
    def shoe(self):
        return [sum(n for card, n in TINY.items() if tag(self.system, card) == each) for each in self.tags]


def total(hand):
    hard = sum(RANKS.index(rank) + 1 for rank in hand)
    return hard + 10 if "A" in hand and hard <= 11 else hard


@cache
def full_shoe_play(hand, upcard, may_split):
    plays = exact.blackjack_hand(hand, upcard, shoe=BY_RANK, **RULES)
    allowed = ["stand", "hit", "double"] + ["split"] * may_split
    return max(
        (play for play in allowed if getattr(plays, play) is not None), key=lambda p: getattr(plays, p)
    )


def play_round(cards):
    """The gain from one round, which is dealt from an iterator over ranks."""
    first, upcard, second, hole = (next(cards) for _ in range(4))
    dealer = upcard + hole
    if total(first + second) == 21:
        return F(3, 2) * (total(dealer) != 21)
    if total(dealer) == 21:
        return -1
    is_split = full_shoe_play(first + second, upcard, True) == "split"
    finished = []
    for hand in [first + next(cards), second + next(cards)] if is_split else [first + second]:
        bet = 1
        while bet == 1 and total(hand) < 21 and not (is_split and first == "A"):
            play = full_shoe_play(hand, upcard, False)
            if play == "stand":
                break
            bet += play == "double"
            hand += next(cards)
        finished.append((total(hand), bet))
    while total(dealer) < 17 and any(points <= 21 for points, _ in finished):
        dealer += next(cards)
    to_beat = total(dealer) if total(dealer) <= 21 else 0
    return sum(-bet if mine > 21 else bet * ((mine > to_beat) - (mine < to_beat)) for mine, bet in finished)


@cache
def gains_by_cards():
    """The gains of all the orders in which a round can use each set of ranks, added up."""
    gains, started = Counter(), [""]
    while started:
        order = started.pop()
        try:
            gains["".join(sorted(order))] += play_round(iter(order))
        except (StopIteration, RuntimeError):  # A generator turns the first into the second.
            started += [order + rank for rank, n in zip(RANKS, BY_RANK, strict=True) if order.count(rank) < n]
    return gains


@cache
def ev_of_cards(ranks):
    return sum(
        gain
        * F(
            prod(perm(ranks.count(rank), used.count(rank)) for rank in set(used)), perm(len(ranks), len(used))
        )
        for used, gain in gains_by_cards().items()
        if gain
    )


def draws(pool, size):
    """Every set of so many cards from a pool, with the ways to pick it."""
    for cards in map(Counter, combinations_with_replacement(pool, size)):
        if ways := prod(comb(pool[card], n) for card, n in cards.items()):
            yield cards, ways


def dealt_out(track, dealt, count, known=None):
    """The EV from every slug, cards seen, cards left out of the packet and cards dealt."""

    def counting(pool, size, wanted):
        for cards, ways in draws(pool, size):
            if sum(tag(track.system, card) * n for card, n in cards.items()) == wanted:
                yield cards, ways

    packets = Counter()
    for slug, slug_ways in [(Counter(known), 1)] if known else counting(TINY, track.slug, track.slug_count):
        for seen, seen_ways in counting(TINY - slug, track.seen, track.seen_count):
            for behind, ways in draws(TINY - slug - seen, TINY.total() - track.seen - track.packet):
                packets["".join((TINY - seen - behind).elements())] += slug_ways * seen_ways * ways
    left = Counter()
    for packet, packet_ways in packets.items():
        for gone, ways in counting(Counter(packet), dealt, count):
            left["".join(RANK_OF[card] for card in (Counter(packet) - gone).elements())] += packet_ways * ways
    return sum(ways * ev_of_cards(ranks) for ranks, ways in left.items()) / left.total()


def tiny_track(**shoe):
    track = tracked(decks=1, **shoe)
    return TinyTrack(*(getattr(track, field.name) for field in fields(track)))


def tiny_ev(track, dealt=0, count=0):
    return next_round_ev(track, dealt, count, table_rules(**RULES))


def test_the_tiny_shoe_is_dealt_out_as_it_is_played():
    assert ev_of_cards("".join(RANK_OF[card] for card in TINY.elements())) == best_ev(
        BY_RANK, table_rules(**RULES)
    )
    assert any(full_shoe_play(rank * 2, "6", True) == "split" for rank in "A79")


@pytest.mark.parametrize("system", ["hi-lo", "ko", "red seven", "zen", "-1:0,0,0,0,0,1,1:0,0,0,-1"])
@pytest.mark.parametrize("seed", range(3))
def test_against_dealing_out(system, seed):
    cards = random.Random(f"{system} {seed}").sample(list(TINY.elements()), 6)
    slug, seen, dealt = cards[:3], cards[3 : 3 + seed % 2], cards[4 : 4 + seed]
    slug_count, seen_count, count = (
        sum(tag(count_system(system), c) for c in some) for some in (slug, seen, dealt)
    )
    track = tiny_track(
        system=system, slug=3, slug_count=slug_count, packet=14, seen=len(seen), seen_count=seen_count
    )
    assert tiny_ev(track, len(dealt), count) == dealt_out(track, len(dealt), count)


@pytest.mark.parametrize(
    ("system", "cards", "known"),
    [("hi-lo", "Ah", "A"), ("hi-lo", "K,Q,9", "TT9"), ("red seven", "7s,Ah", "sA")],
)
def test_known_cards_keep_their_ranks(system, cards, known):
    track = tiny_track(system=system, cards=cards, packet=14, seen=1, seen_count=-1)
    by_tags = tiny_track(
        system=system, slug=track.slug, slug_count=track.slug_count, packet=14, seen=1, seen_count=-1
    )
    assert tiny_ev(track, 1, 0) == dealt_out(track, 1, 0, known) != tiny_ev(by_tags, 1, 0)


def test_dealing_out_catches_forgotten_colours(monkeypatch):
    track = tiny_track(system="red seven", slug=3, slug_count=1, packet=14)
    monkeypatch.setattr(next_round.Kinds, "_red_cards", lambda self, group, cards: [(min(cards, 2), 1)])
    assert tiny_ev(track) != dealt_out(track, 0, 0)


@pytest.mark.parametrize(
    "shoe",
    [
        {"slug": 10, "slug_count": -4},
        {"slug": 6, "slug_count": 2, "seen": 8, "seen_count": -1, "system": "red seven"},
        {"cards": "A,A"},
    ],
)
def test_the_ev_over_all_counts_is_the_same_at_each_depth(shoe):
    track = tracked(decks=1, packet=24, **shoe)
    for dealt in (1, 4, 7):
        rows = states.rows_at(track, dealt)
        mean = sum(row.chance * next_round_ev(track, dealt, row.running, USUAL) for row in rows)
        assert mean == next_round_ev(track, 0, 0, USUAL)


def test_a_packet_that_is_the_whole_shoe_is_worth_the_shoe():
    track = tracked(decks=1, slug=10, slug_count=-4, packet=52)
    assert next_round_ev(track, 0, 0, USUAL) == exact.blackjack_round(decks=1).ev


def test_a_known_ace_beats_a_known_ten_and_one_high_card_lies_between():
    ace, ten = (next_round_ev(tracked(decks=1, cards=card, packet=26), 0, 0, USUAL) for card in "AK")
    high = next_round_ev(tracked(decks=1, slug=1, slug_count=-1, packet=26), 0, 0, USUAL)
    assert ace > ten
    assert high == (ace + 4 * ten) / 5


@pytest.mark.parametrize("system", ["hi-lo", "hi-opt i"])
def test_the_slope_is_the_step_between_a_low_card_seen_and_a_high_one(system):
    # With tags of -1, 0 and +1 in balance, the line of least squares runs parallel to the one through those two.
    tracks = [
        tracked(decks=1, slug=0, slug_count=0, packet=26, seen=1, seen_count=count, system=system)
        for count in (-1, 1)
    ]
    worse, better = (next_round_ev(track, 0, 0, USUAL) for track in tracks)
    lower, higher = (states.state(track).true_count for track in tracks)
    assert ev_per_true_count(tracks[0], USUAL) == (better - worse) / (higher - lower)


@pytest.mark.parametrize(
    ("shoe", "dealt", "count", "message"),
    [
        ({"packet": 26}, 10, 0, "needs 17 cards left in the packet, but it has 16; deal at most 9"),
        ({"packet": 26}, 30, 0, "but it has 0"),
        ({"packet": 16}, 0, 0, "take a larger packet"),
        ({"packet": 26}, 2, 3, "cannot make a count of 3"),
        ({"packet": 20, "slug": 20, "slug_count": -20}, 1, 1, "cannot make a count of 1"),
        ({"packet": 26, "slug": 15, "slug_count": -15, "seen": 10, "seen_count": -10}, 0, 0, "too few cards"),
    ],
)
def test_bad_input(shoe, dealt, count, message):
    track = tracked(**{"decks": 1, "slug": 4, "slug_count": -2, **shoe})
    with pytest.raises(InputError, match=message):
        next_round_ev(track, dealt, count, USUAL)


@pytest.mark.parametrize(
    ("shoe", "message"),
    [
        ({"decks": 6, "packet": 52, "cards": "A,2,3,4,7,8"}, "groups of ranks.*forgets its ranks"),
        ({**TWENTY, "packet": 104, "system": "zen"}, "compositions.*fewer tags"),
        ({**TWENTY, "packet": 78, "system": "zen"}, "would take about.*--force"),
    ],
)
def test_a_large_job_is_refused_before_any_round_is_played(shoe, message, monkeypatch):
    monkeypatch.delattr(next_round, "ev_by_groups")
    with pytest.raises(LimitError, match=message):
        next_round_ev(tracked(**shoe), 0, 0, USUAL)
