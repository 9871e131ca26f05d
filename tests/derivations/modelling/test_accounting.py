import pytest
import sympy as sp

from derivations import InputError, Model, amount, chance, play

pot, bet, p = amount("pot"), amount("bet"), chance("p")


def ev(*moves):
    return Model("mine", "Mine", [pot, bet, p], play=[play.dead(pot), *moves]).formula


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        (
            [play.either(play.branch("a", p, play.wins("hero")), play.branch("b", p, play.wins("v")))],
            "sum to 2*p",
        ),
        ([play.either(play.branch("a", 2 * p, play.wins("hero")), play.branch("b", 1 - 2 * p))], "below 0"),
        ([play.bets("hero", bet), play.calls("v"), play.splits(hero=p, v=p)], "not conserved"),
        ([play.bets("hero", bet), play.showdown(p)], "has not matched"),
        ([play.bets("hero", bet), play.calls("v")], "never says who wins"),
        ([play.bets("hero", bet - 1), play.folds("v")], "can be below 0"),
        ([play.bets("a", bet), play.calls("hero"), play.folds("a"), play.wins("a")], "has folded"),
        ([play.bets("hero", bet), play.bets("v", pot), play.showdown(p)], "can be larger"),
        ([play.bets("hero", amount("stray")), play.calls("v"), play.showdown(p)], "not among its symbols"),
    ],
)
def test_a_faulty_play_is_refused(moves, fault):
    with pytest.raises(InputError) as error:
        ev(*moves)
    assert fault in str(error.value)


def test_uncalled_chips_come_back_and_folded_chips_stay():
    called_for_half = ev(play.bets("hero", 2 * bet), play.bets("v", bet, all_in=True), play.showdown(p))
    assert sp.expand(called_for_half - (p * (pot + bet) - (1 - p) * bet)) == 0
    third = ev(
        play.posted("w", bet / 2), play.bets("hero", bet), play.folds("w"), play.calls("v"), play.showdown(p)
    )
    assert sp.expand(third - (p * (pot + 3 * bet / 2) - (1 - p) * bet)) == 0


def test_floats_in_a_model_are_read_as_decimals():
    assert ev(play.bets("hero", 0.1 * bet), play.calls("v"), play.showdown(0.35)).atoms(sp.Float) == set()


CALLED = [play.bets("hero", bet), play.calls("villain")]


def fork(*moves):
    """Villain folds, or else calls and the moves follow."""
    folded = play.branch("folds", p, play.folds("villain"), play.wins("hero"))
    return play.either(folded, play.branch("calls", 1 - p, play.calls("villain"), *moves))


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ([*CALLED, play.showdown(p), play.raked("5%")], "raked comes after showdown"),
        ([*CALLED, play.wins("hero"), play.pays("hero", 1)], "pays comes after wins"),
        ([CALLED[0], fork(play.showdown(p)), play.raked("5%")], "raked comes after either"),
        ([CALLED[0], fork(play.showdown(p), play.raked("5%"))], "raked comes after showdown"),
        ([*CALLED, play.raked("5%"), play.raked("1%"), play.showdown(p)], "raked is given twice"),
        ([CALLED[0], play.raked("5%"), fork(play.raked("1%"), play.wins("hero"))], "raked is given twice"),
        ([play.bets("hero", 3, all_in=True), play.bets("v", 10), play.calls("hero")], "hero is all in"),
        ([*CALLED, play.raked(5), play.showdown(p)], 'more than the whole pot; for a percentage write "5%"'),
        ([*CALLED, play.raked(-0.05), play.showdown(p)], "the share in raked is -1/20"),
        ([*CALLED, play.raked("5%", -3), play.showdown(p)], "the cap in raked is -3"),
        ([*CALLED, play.splits(hero=2, villain=-1)], "the share of villain in splits is -1"),
        ([play.pays("Hero", bet), play.showdown(p)], "write 'hero' for both"),
        ([play.pays("hero ", bet), play.showdown(p)], "write 'hero' for both"),
        ([play.pays("heor", bet), play.showdown(p)], "never 'hero'"),
        ([play.pays("me", bet), play.wins("me", "house")], "never 'hero'"),
        ([play.posted("Villain", bet), play.folds("villain"), play.wins("hero")], "write 'Villain' for both"),
    ],
)
def test_a_play_that_would_give_a_wrong_ev_is_refused(moves, fault):
    with pytest.raises(InputError) as error:
        ev(*moves)
    assert fault in str(error.value)


def test_a_rake_after_a_fork_is_taken_from_the_branches_that_go_on():
    raked_if_called = ev(CALLED[0], fork(), play.raked("10%"), play.wins("hero"))
    assert sp.expand(raked_if_called - (p * pot + (1 - p) * (pot + bet - (pot + 2 * bet) / 10))) == 0


def test_a_rake_with_no_upper_bound_is_held_to_the_whole_pot():
    rake = amount("rake")
    mine = Model("mine", "Mine", [bet, p, rake], play=[*CALLED, play.raked(rake), play.showdown(p)])
    assert mine.at(bet=10, p=1, rake="5%").value == 9
    with pytest.raises(InputError, match="needs rake <= 1"):
        mine.at(rake=5)
