"""Exact true counts, against known cases and against dealing out every order."""

from collections import Counter, defaultdict
from fractions import Fraction as F
from itertools import permutations, product
from math import perm, prod
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

import exact
from exact.blackjack.systems import count_system
from exact.blackjack.tracking import states
from exact.blackjack.tracking.track import tracked

KEYS = ("system", "decks", "slug", "slug_count", "packet", "dealt", "count")
# From an independent enumeration.
CASES = [
    ("hi-lo 6 1 -1 52 26 -1", "44661622770417635052620658952/62776378869498744970015203245"),
    (
        "hi-lo 6 20 -4 52 26 -5",
        "476604911604442794169330456473527486175373947364131141139958/"
        "282152293671053868880666189105952761599934477283936043526501",
    ),
    (
        "hi-lo 4 52 -10 104 26 -4",
        "31019021140110188523651838858878169218744670219313731426541342923060135216916/"
        "12924217590136280050409863090310044555766697477293766313437051160367149131255",
    ),
    ("hi-lo 6 39 -6 78 0 0", "24/7"),
    (
        "hi-lo 6 39 -6 78 77 -4",
        "1235625736900594983168323763045097019690974375647543604349353170223943745272/"
        "285692602711508077816094241495248030385412405235486310909673675555071100231",
    ),
    ("hi-lo 2 26 5 26 13 1", "-16"),
    (
        "ko 6 26 -3 52 20 1",
        "15075325371818625958644583534887218447704336941813374168319222231/"
        "2803791478040462123942308336932095055365974318134601473534783379",
    ),
    (
        "hi-opt-i 8 30 -5 78 40 -2",
        "1221935350326060151759471584931529331888310430183506774259286567590314038619575275679400062390/"
        "405517012222440276735840975122035324928523806250714342246707122287727060819497763695283071133",
    ),
    (
        "zen 6 13 -6 52 18 -4",
        "1020962352698321092685283666780116709828309849813019446184/"
        "236505923556067573316429960733559088589439444455482511293",
    ),
]
TWENTY = {"decks": 6, "slug": 20, "slug_count": -4, "packet": 52}


@pytest.mark.parametrize(("state", "expected"), CASES, ids=[state for state, _ in CASES])
def test_known_cases(state, expected):
    assert exact.true_count(**dict(zip(KEYS, state.split(), strict=True))) == F(expected)


class WhatFollows(NamedTuple):
    next_tag: F
    slug_left: int


def every_packet(shoe, slug, slug_count, packet, seen, seen_count):
    """The ways to deal each packet, whose cards are pairs of a tag and whether the card is from the slug."""
    packets = Counter()
    # The slug comes first, then the rest of the packet, and then the cards seen.
    for tags in product(shoe, repeat=packet + seen):
        ways = prod(perm(shoe[tag], tags.count(tag)) for tag in shoe)
        if ways and sum(tags[:slug]) == slug_count and sum(tags[packet:]) == seen_count:
            cards = sorted((tag, place < slug) for place, tag in enumerate(tags[:packet]))
            packets[tuple(cards)] += ways
    return packets


def every_order(packets):
    """For each depth and running count, the ways for each thing to follow, over every shuffle of the packets."""
    outcomes = defaultdict(Counter)
    for cards, ways in packets.items():
        for order in permutations(cards):
            tags, from_slug = zip(*order, strict=True)
            for dealt, next_tag in enumerate(tags):
                outcomes[dealt, sum(tags[:dealt])][WhatFollows(next_tag, sum(from_slug[dealt:]))] += ways
    return outcomes


@given(st.sampled_from(["hi-lo", "ko", "zen", "red seven", "halves", "9,0,0,0,0,0,0,0,0,-1"]), st.data())
def test_a_tiny_packet_matches_dealing_every_order(system, data):
    shoe = count_system(system).deck
    packet = data.draw(st.integers(1, 4 if len(shoe) > 3 else 5))
    seen = data.draw(st.integers(0, 1))
    slug_tags = data.draw(st.lists(st.sampled_from(list(shoe)), max_size=min(packet, 4)))
    seen_tags = data.draw(st.lists(st.sampled_from(list(shoe)), min_size=seen, max_size=seen))
    setting = {
        "slug": len(slug_tags),
        "slug_count": sum(slug_tags),
        "packet": packet,
        "seen": seen,
        "seen_count": sum(seen_tags),
    }
    outcomes = every_order(every_packet(shoe, **setting))
    track = tracked(decks=1, system=system, **setting)
    if not outcomes:
        with pytest.raises(exact.InputError):
            states.table(track)
        return
    rows = sorted(states.rows_by_packet(track))
    assert rows == [row for dealt in range(packet) for row in states.rows_at(track, dealt)]
    assert {(row.dealt, row.running) for row in rows} == set(outcomes)
    for row in rows:
        ways = outcomes[row.dealt, row.running]
        follows = exact.Distribution(ways)
        state = states.state(track, row.dealt, row.running)
        assert state.chance == row.chance == F(ways.total(), outcomes[0, 0].total())
        assert state.next_tag == follows.map(lambda outcome: outcome.next_tag)
        assert state.slug_left == follows.map(lambda outcome: outcome.slug_left)
        assert state.true_count == row.true_count == 52 * (track.system.mean_tag - state.next_tag.mean())


def test_both_routes_agree_at_full_size():
    shoe = tracked(**TWENTY, seen=9, seen_count=2)
    assert [row for row in states.table(shoe) if row.dealt == 30] == states.rows_at(shoe, 30)


def test_true_counts_between_two_running_counts():
    """The packet is an ace and a five, so its first card tells what the second is."""
    track = tracked(decks=1, packet=2, cards="A,5")
    assert states.true_counts_between(track, -1, 1) == [0, -52, 52]
    assert states.true_counts_between(track, 1, 1) == [52]
    assert states.true_counts_between(track, F(-1, 2), F(1, 2)) == [0]
    assert states.true_counts_between(track, 2, 9) == []


def test_true_counts_between_weighs_a_shoe_only_once(monkeypatch):
    shoe = {"decks": 1, "slug": 3, "slug_count": -1, "packet": 7}
    first = states.true_counts_between(tracked(**shoe), -2, 2)
    monkeypatch.setattr(states, "table", lambda track: pytest.fail("the states were weighed again"))
    assert set(states.true_counts_between(tracked(**shoe), 0, 1)) < set(first)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"slug": 60}, "larger than its packet"),
        ({"dealt": 52}, "no card is left"),
        ({"dealt": 3, "count": 4}, "3 dealt cards cannot make a count of 4"),
        ({"dealt": 3, "count": 0.5}, "steps of 1"),
        ({"slug_count": -21}, "20 slug cards cannot make"),
        ({"slug_count": -20, "dealt": 51, "count": 20}, "from this packet cannot make"),
        ({"decks": 1, "slug": 30, "slug_count": 25}, "from this shoe cannot make"),
        ({"packet": 400}, "does not fit"),
        ({"system": "hi-lp"}, "did you mean 'Hi-Lo'"),
        ({"system": "1,2,3"}, "not ten tags"),
        ({"system": "red seven", "cards": "7", "slug": None, "slug_count": None}, "by its colour"),
        ({"system": "rapc", "decks": 8, "slug": 104, "packet": 208, "dealt": 100}, "would take about"),
        ({"decks": 13}, "limit of 12"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(exact.InputError, match=message):
        exact.true_count(**TWENTY | change)


def test_the_released_flag_chooses_between_the_slug_and_the_cards_seen():
    track = tracked(decks=1, packet=10, cards="A,5", seen=4, seen_count=0)
    assert track.compositions().tolist() == [[1, 0, 1]]
    assert sorted(track.compositions(seen=True).tolist()) == [[0, 4, 0], [1, 2, 1], [2, 0, 2]]
    assert track.how_many() == 1
    assert track.how_many(seen=True) >= 3
