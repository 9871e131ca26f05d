import csv
from collections import Counter, defaultdict
from fractions import Fraction as F
from itertools import permutations, product
from math import perm, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

import exact
from derivations import check, derive, track, track_card, track_table
from exact.blackjack.systems import SYSTEMS, count_system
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


def every_order(shoe, slug, slug_count, packet, seen, seen_count):
    """Deal the slug, the cards seen and the rest of the packet in every order of tags, then shuffle the packet."""
    drawn = Counter()
    for tags in product(shoe, repeat=packet + seen):
        if sum(tags[:slug]) == slug_count and sum(tags[packet:]) == seen_count:
            cards = tuple(sorted((tag, i < slug) for i, tag in enumerate(tags[:packet])))
            drawn[cards] += prod(perm(shoe[tag], tags.count(tag)) for tag in shoe)
    outcomes = defaultdict(Counter)
    for cards, weight in drawn.items():
        for order in permutations(cards) if weight else ():
            for dealt in range(packet):
                left = sum(red for _, red in order[dealt:])
                outcomes[dealt, sum(tag for tag, _ in order[:dealt])][order[dealt][0], left] += weight
    return outcomes


@given(st.sampled_from(["hi-lo", "ko", "zen", "red seven", "halves", "9,0,0,0,0,0,0,0,0,-1"]), st.data())
def test_a_tiny_packet_matches_dealing_every_order(system, data):
    shoe = count_system(system).deck
    packet, seen = data.draw(st.integers(1, 4 if len(shoe) > 3 else 5)), data.draw(st.integers(0, 1))
    slug = data.draw(st.lists(st.sampled_from(list(shoe)), max_size=min(packet, 4)))
    before = data.draw(st.lists(st.sampled_from(list(shoe)), min_size=seen, max_size=seen))
    setting = {
        "slug": len(slug),
        "slug_count": sum(slug),
        "packet": packet,
        "seen": seen,
        "seen_count": sum(before),
    }
    outcomes, shoe_track = every_order(shoe, **setting), tracked(decks=1, system=system, **setting)
    if not outcomes:
        with pytest.raises(exact.InputError):
            states.table(shoe_track)
        return
    rows = sorted(states.rows_by_packet(shoe_track))
    assert rows == [row for dealt in range(packet) for row in states.rows_at(shoe_track, dealt)]
    assert {row[:2] for row in rows} == set(outcomes)
    for row in rows:
        seen_next = exact.Distribution(outcomes[row[:2]])
        state = states.state(shoe_track, *row[:2])
        assert state.chance == row.chance == F(outcomes[row[:2]].total(), outcomes[0, 0].total())
        assert state.next_tag == seen_next.map(lambda outcome: outcome[0])
        assert state.slug_left == seen_next.map(lambda outcome: outcome[1])
        assert (
            state.true_count == row.true_count == 52 * (count_system(system).mean_tag - state.next_tag.mean())
        )


@given(
    st.sampled_from(["hi-lo", "ko", "hi-opt ii"]), st.integers(2, 9), st.integers(-2, 2), st.integers(0, 9)
)
def test_the_weighted_true_count_is_the_same_at_every_depth(system, slug, count, seen):
    table = track_table(decks=1, slug=slug, slug_count=count, packet=14, seen=seen, system=system)
    for dealt in range(14):
        rows = [row for row in table.rows if row.dealt == dealt]
        assert sum(row.chance for row in rows) == 1
        assert sum(row.chance * row.true_count for row in rows) == table.rows[0].true_count
        # NRS is linear, and exact off the top, so its mean must be right too: unbalanced and mid-shoe alike.
        assert sum(row.chance * table.estimate(row) for row in rows) == table.rows[0].true_count


def test_both_routes_agree_at_full_size():
    shoe = tracked(**TWENTY, seen=9, seen_count=2)
    assert [row for row in states.table(shoe) if row.dealt == 30] == states.rows_at(shoe, 30)


def test_nrs_for_an_unbalanced_count_is_the_balanced_form_on_centred_tags():
    mean = F(1, 13)
    centred = {
        "shoe": 312,
        "slug": 26,
        "packet": 52,
        "dealt": 20,
        "slug_count": -3 - 26 * mean,
        "count": 1 - 20 * mean,
    }
    ko = track(decks=6, slug=26, slug_count=-3, packet=52, dealt=20, count=1, system="ko")
    assert ko.estimate == derive("nrs", at=centred).value
    assert abs(ko.estimate - ko.true_count) < F(1, 20)


def test_nrs_is_exact_when_the_slug_is_the_whole_shoe():
    whole = track(decks=1, slug=52, slug_count=0, packet=52, dealt=26, count=3)
    assert whole.estimate == whole.true_count == 6


def test_known_cards():
    ace = track(decks=6, cards="A♥", packet=52, dealt=26, count=-1)
    assert ace.state.to_come == {"Ah": 1 - exact.one_card().gone}
    assert ace.true_count == exact.one_card().true_count
    three = track(decks=2, cards="A,K,5", packet=20, dealt=10, count=-3).state
    assert three.to_come["A"] == three.to_come["K"] < F(1, 2) < three.to_come["5"]
    assert sum(three.to_come.values()) == three.slug_left.mean()


def test_systems_match_the_published_tags(shared):
    with shared("reference/count_systems.csv").open() as file:
        published = {name: list(map(F, tags)) for name, *tags in list(csv.reader(file))[1:]}
    assert {name: [sum(tags) / 2 for tags in count_system(name).tags] for name in SYSTEMS} == published


def test_names_and_colours():
    assert {count_system(name).name for name in ("HiLo", "hi-lo", "HI LO", "hi_lo")} == {"Hi-Lo"}
    assert [count_system(name).name for name in ("hi-opt-i", "HiOptII", "kiss 3")] == [
        "Hi-Opt I",
        "Hi-Opt II",
        "KISS III",
    ]
    assert count_system("red seven").deck == {-1: 20, 0: 10, 1: 22}
    assert [tag for _, tag in count_system("KISS II").tagged("2h 2s", 1)] == [0, 1]


def test_the_card_rounds_as_the_published_example_does():
    card = track_card(decks=6, slug=39, slug_count=-10, packet=78)
    assert (card.rule.multiplier, card.rule.start, card.rule.pseudo_decks, card.estimate) == (
        F(-3, 2),
        15,
        F(5, 2),
        6,
    )
    assert card.costs[0].mean_error > card.costs[1].mean_error


def test_accuracy_by_hand():
    table = track_table(decks=1, slug=2, slug_count=-2, packet=9)
    errors = {row: abs(table.estimate(row) - row.true_count) for row in table.rows}
    assert table.accuracy.mean_error == sum(row.chance * error for row, error in errors.items()) / 9
    assert table.accuracy.worst_error == max(
        error for row, error in errors.items() if row.chance >= F(1, 100)
    )


def test_the_command(evproof):
    shoe = ["track", "--decks", 6, "--slug", 20, "--slug-count", -4, "--packet", 52]
    result = evproof(*shoe, "--dealt", 26, "--count=-5", "--system", "-1,1,1,1,1,1,0,0,0,-1", "--json").json
    assert result["true_count"] == CASES[1][1]
    assert [result["nrs"][key] for key in ("multiplier", "pseudo_decks", "true_count")] == [
        "-65/33",
        "73/33",
        "190/113",
    ]
    rows = csv.DictReader(evproof(*shoe, "--table", "--csv", "-").out.splitlines())
    assert next(row for row in rows if (row["dealt"], row["count"]) == ("26", "-5"))["exact"] == CASES[1][1]
    claim = "true_count(decks=6, slug=20, slug_count=-4, packet=52, dealt=26, count=-5) = "
    assert [finding.verdict for finding in check(claim + "1.689176", claim + "1.687")] == ["rounded", "wrong"]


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
