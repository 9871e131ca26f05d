"""The call of a shove, against moving the chips by hand, listing every finish and dealing every board."""

import random
import runpy
import subprocess
import sys
from fractions import Fraction as F
from pathlib import Path

import pytest
from icm_by_hand import icm_by_permutations

import exact
from derivations import check, table
from exact.tournament import finishes
from exact.tournament.endings import FacedShove

POKER = runpy.run_path(str(Path(__file__).parent.parent / "holdem" / "poker_by_hand.py"))
BUBBLE = {
    "stacks": [4300, 2600, 1500, 1000],
    "prizes": [50, 30, 20],
    "posted": [200, 400, 0, 0],
    "pot": 0,
    "caller": 2,
    "shover": 1,
}
COMMAND = "icm --stacks 4300,2600,1500,1000 --prizes 50,30,20 --caller 2 --shover 1"
LOSS, TIE, WIN = F(0), F(1, 2), F(1)


def by_hand(share, stacks, prizes, posted, pot, caller, shover):
    """The caller's chips and prize after taking a share of the pot, or after folding if the share is None."""
    caller, shover = caller - 1, shover - 1
    put_in = list(posted)
    put_in[shover] += stacks[shover]
    if share is not None:
        put_in[caller] = min(posted[caller] + stacks[caller], put_in[shover])
    taken = (share or 0) * (pot + sum(min(chips, put_in[caller]) for chips in put_in))
    after = [stack + blind - chips for stack, blind, chips in zip(stacks, posted, put_in, strict=True)]
    after[caller] += taken
    after[shover] += pot + sum(put_in) - taken
    if not after[caller]:
        return 0, [*prizes, *[0] * len(stacks)][sum(map(bool, after))]
    others = [chips for player, chips in enumerate(after) if chips and player != caller]
    return after[caller], icm_by_permutations([after[caller], *others], prizes)[0]


def gain_by_hand(spot, hand, vs, board, dead=""):
    ranges = [exact.hand_range(text).combos for text in (hand, vs)]
    weights = POKER["finishes"](ranges, POKER["split"](board), POKER["split"](dead))
    worth = {share: by_hand(share, **spot)[1] for share in (None, LOSS, TIE, WIN)}
    called = sum(weight * worth[POKER["share_of_pot"](order, 0)] for (_, order), weight in weights.items())
    return called / weights.total() - worth[None] if weights else None


def random_spot(seed):
    """Stacks are about as small as blinds, so that side pots and all-in blinds are common."""
    generator = random.Random(seed)
    players = generator.randint(2, 5)
    caller, shover = generator.sample(range(players), 2)
    stacks = [generator.choice([1, 2, 3, 7, 20]) for _ in range(players)]
    posted = [generator.choice([0, 0, 1, 2, 6]) for _ in range(players)]
    posted[shover] = generator.randint(0, 8)
    stacks[shover] = max(generator.choice([0, 1, 15]), max(posted) + 1 - posted[shover])
    if generator.random() < 0.2:
        stacks[shover], posted[shover] = 0, stacks[shover] + posted[shover]
    prizes = [50, 30, 15, 4, 1][: generator.randint(1, players)]
    money = {"stacks": stacks, "prizes": prizes, "posted": posted, "pot": generator.choice([0, 3])}
    return money | {"caller": caller + 1, "shover": shover + 1}


def test_unequal_blinds(evproof):
    call = evproof(*COMMAND.split(), "--posted", "200,400,0,0", "--json").json["call"]
    fold, win = (by_hand(share, **BUBBLE)[1] for share in (None, WIN))
    assert F(call["equity"]) == fold / win == F(3097367, 4430460)
    assert F(call["chip_equity"]) == F(2600, 6000)
    assert "70.96%" in evproof(*COMMAND.split(), "--pot", "600").out  # As if both blinds were dead.


def test_every_ending_of_random_spots():
    for spot in map(random_spot, range(100)):
        result = exact.icm(**spot, hand="AhKh", vs="AsKs", board="2c3d7c8dJc")
        chips, values = zip(*(by_hand(share, **spot) for share in (None, WIN, LOSS, TIE)), strict=True)
        assert (result.call.fold, result.call.win, result.call.lose, result.cards.value) == values, spot
        assert result.call.chip_equity == F(chips[0] - chips[2]) / (chips[1] - chips[2]), spot


def test_a_short_caller_wins_only_part_of_a_folded_blind():
    """With one prize, a value is a share of the chips. The caller's 100 wins 100 from each, and the antes."""
    call = exact.icm([5000, 100, 4470], [10_000], posted=[0, 0, 400], pot=30, caller=2, shover=1).call
    assert (call.fold, call.win, call.lose) == (100, 330, 0)


def test_posted_chips_are_still_a_players_own():
    assert exact.icm("0,26,20", "65,35", posted="2,4,0").values == icm_by_permutations([2, 30, 20], [65, 35])


def test_a_caller_who_goes_out_finishes_above_those_who_were_out():
    assert exact.icm([50, 30, 0], [50, 30, 20], caller=2, shover=1).call.lose == 30


@pytest.mark.parametrize("seed", range(6))
def test_with_one_prize_the_gain_is_the_ev_that_equity_gives(seed):
    generator = random.Random(seed)
    money = {"stacks": generator.sample(range(3, 30), 2), "posted": [2, 1], "pot": 3}
    all_chips = sum(money["stacks"]) + 6
    gain = exact.icm(**money, prizes=[all_chips], caller=1, shover=2, hand="A5s,77", vs="20%").cards.gain
    assert gain == exact.equity("A5s,77", "20%", **money).evs[0]


@pytest.mark.parametrize("seed", range(6))
def test_a_range_against_dealing_every_board(seed):
    spot = random_spot(seed) if seed else BUBBLE
    cards = {
        "hand": "AK:0.5,AhKh,JJ,87s,Q9s",
        "vs": "AKs,QQ:0.25,TsTd,AdJd",
        "board": "Qh9h4c2s",
        "dead": "Jc",
    }
    result = exact.icm(**spot, **cards, by_hand=True).cards
    assert result.tie_chance > 0
    assert result.gain == gain_by_hand(spot, **cards)

    given, live = exact.hand_range(cards["hand"]).combos, result.spot.live[0].combos
    gains = {hand: gain_by_hand(spot, **cards | {"hand": hand}) for hand in live}
    shown = {hand: row.gain for row in result.hands for hand in exact.hand_range(row.hand) if hand in live}
    assert shown == gains
    calling = exact.hand_range(result.calling_range).combos if result.calling_range else {}
    assert {hand: weight for hand, weight in calling.items() if hand in live} == {
        hand: given[hand] for hand in live if gains[hand] > 0
    }


def test_a_tie_is_not_half_a_win():
    """The hands have 50% each, far below what the call needs, but the pot is always split."""
    result = exact.icm(**BUBBLE, hand="AhKh", vs="AsKs", board="2c3d7c8dJc")
    assert result.call.equity > F(2, 3)
    assert result.cards.gain == result.values[1] - result.call.fold > 0


def test_a_planted_error_is_caught(monkeypatch):
    cards = {"hand": "AhKh", "vs": "AKs", "board": "Qh9h4c2s"}
    truth, showdown = gain_by_hand(BUBBLE, **cards), FacedShove.after_showdown
    assert exact.icm(**BUBBLE, **cards).cards.gain == truth
    monkeypatch.setattr(FacedShove, "after_showdown", lambda shove, *winners: showdown(shove, winners[0]))
    assert exact.icm(**BUBBLE, **cards).cards.gain != truth


def test_a_hand_that_breaks_even_does_not_call():
    result = exact.icm("5,3,2", "65,35", caller=2, shover=1, hand="32o", vs="random", board="AsKsQsJsTs")
    assert (result.cards.gain, result.cards.calling_range) == (0, "")
    assert "calling: none" in result.to_text()


def test_rounded_values_keep_their_bound(monkeypatch):
    truth = exact.icm(**BUBBLE, vs="40%").cards
    monkeypatch.setattr(finishes, "_EXACT_BITS", 1)  # Round, as a large field would.
    result = exact.icm(**BUBBLE, vs="40%")
    assert 0 < abs(result.cards.gain - truth.gain) <= result.cards.error < F(1, 10**40)
    assert result.cards.calling_range == truth.calling_range
    assert not result.to_json()["exact"]
    assert "/" not in result.to_json()["cards"]["gain"]


def test_the_command_shows_each_hand(evproof):
    cards = "--posted 200,400,0,0 --hand JJ+ --vs 40% --ranking 3 --by-hand --json"
    shown = evproof(*COMMAND.split(), *cards.split()).json["cards"]
    assert [row["hand"] for row in shown["hands"]] == ["AA", "KK", "QQ", "JJ"]
    for row in shown["hands"]:
        assert F(row["gain"]) == exact.icm(**BUBBLE, hand=row["hand"], vs="40%", ranking=3).cards.gain
    assert shown["calling_range"] == ", ".join(row["hand"] for row in shown["hands"] if F(row["gain"]) > 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--stacks 9,9,9 --posted 1,2", "posted has 2 amounts for 3 players"),
        ("--stacks 9,0,9 --posted 1,2,0", "player 2 is all in by posting, and has nothing to call"),
        (
            "--stacks 1,9,9 --posted 1,2,0",
            "player 2 has posted as much as the shover has in all, and has noth",
        ),
        ("--stacks 9,9,0 --posted 0,1,2", "player 3 is all in by posting, and so is still in the hand"),
        ("--stacks 2,9,9 --posted 0,1,2", "player 3 has posted as much as the shover has in all, and so"),
        ("--stacks 9,9,9 --hand AA", "needs the shover's range"),
        ("--stacks 9,9,9 --hand AhKh --vs AhAd", "Ah"),
    ],
)
def test_bad_input(refusal, arguments, message):
    assert message in refusal("icm", "--prizes", "2,1", "--caller", "2", "--shover", "1", *arguments.split())


def test_a_long_count_is_refused_with_advice_that_fits(monkeypatch):
    monkeypatch.setattr("exact.parallel.LONGEST_SECONDS", 0)
    with pytest.raises(exact.InputError, match="leave out the dead cards"):
        exact.icm(**BUBBLE, vs="random", dead="2c")


def test_cards_need_the_players(refusal):
    assert "--caller 2 --shover 1" in refusal("icm", "--stacks", "9,9", "--prizes", "1", "--vs", "AA")


def test_claims_and_tables():
    spot = '"4300,2600,1500,1000", "50,30,20", caller=2, shover=1, posted="200,400,0,0"'
    gain = gain_by_hand(BUBBLE | {"pot": 40}, "AhKh", "AKs,QQ", "Qh9h4c2s", "Jh")
    cards = 'pot=40, hand="AhKh", vs="AKs,QQ", board="Qh9h4c2s", dead="Jh"'
    findings = check(
        f"icm_call_equity({spot}) = 69.91%",
        f"icm_call_equity({spot}) = 70.96%",
        f"icm_call_gain({spot}, {cards}) = {gain}",
    )
    assert [finding.verdict for finding in findings] == ["rounded", "wrong", "exact"]
    assert "-0.987" in table(f'icm_call_gain({spot}, hand="TT", vs=top)', {"top": "20%,50%"}).to_text()


def test_valuing_stacks_imports_no_cards():
    script = "import exact, sys; exact.icm('5,3', '1'); sys.exit('exact.holdem' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
