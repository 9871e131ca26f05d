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
