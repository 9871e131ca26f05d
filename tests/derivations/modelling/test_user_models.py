"""What users write in a model of their own is understood, or else refused in plain words."""

from fractions import Fraction as F

import pytest
import sympy as sp

from derivations import InputError, Model, amount, chance, check, derive, model, play, table

pot, bet, eq = amount("pot"), amount("bet"), chance("eq")
CALL = [play.dead(pot), play.posted("villain", bet), play.calls("hero"), play.showdown(eq)]


def calling(**fields):
    return Model(**{"name": "mine", "title": "Mine", "symbols": [pot, bet, eq], "play": CALL} | fields)


@pytest.mark.parametrize(
    ("zero", "unknown", "fault"),
    [
        (2 * eq - 9, eq, r"gives eq = 9/2 = 4.5, which its domain \(0 <= eq <= 1\)"),
        (bet + pot + 1, bet, r"gives bet = -1 - pot, which its domain \(bet >= 0\)"),
        (sp.Min(bet, 75) - 75, bet, "holds for every bet with bet >= 75"),
        ((eq - sp.Rational(1, 4)) * (2 * eq - 1), eq, "has 2 roots in eq"),
        (sp.sqrt(bet) + 1, bet, "has 0 roots in bet"),
        (2 * eq - 1, "equity", "unknown symbol 'equity'"),
    ],
)
def test_a_solution_must_be_the_one_in_its_domain(zero, unknown, fault):
    with pytest.raises(InputError, match=fault):
        calling(working=lambda page: page.solve("needed", zero, unknown, "why")).derive()


def test_a_root_outside_the_domain_does_not_count():
    mine = calling(working=lambda page: page.solve("half", 4 * eq**2 - 1, eq, "why"))
    assert mine["half"] == sp.Rational(1, 2)


def test_a_solution_that_the_values_put_outside_its_domain_is_marked():
    assert "(outside bet >= 0)" in " ".join(derive("all-in-call", at="pot=1, eq=60%").to_text().split())
    assert "(outside" not in derive("all-in-call", at="pot=1, eq=40%").to_text()


def test_a_solution_of_one_piece_has_no_value_on_another():
    mine = calling(working=lambda page: page.solve("size", sp.Min(bet, 75) - pot, bet, "why"))
    assert mine.derive(show="size", at="pot=50").value == 50
    with pytest.raises(InputError, match="size has no value here, as it needs pot < 75"):
        mine.derive(show="size", at="pot=100")


def test_the_kelly_stake_of_a_sure_thing():
    assert derive("kelly", at="p=1, odds=2").value == 1
    assert check("model kelly", "let p = 1, odds = 2", "kelly = 1")[0].verdict == "exact"


def test_a_symbol_may_stand_for_its_name():
    def working(page):
        page.break_even("least_eq", "eq", "the least equity")
        page.let(sp.Symbol("total"), pot + 2 * bet, "the final pot")

    mine = calling(working=working)
    assert mine.solve(eq, at={pot: 2, bet: 1}).solutions[0].value == F(1, 4)
    assert derive(mine, bet, at={pot: 2}, assume=eq < F(1, 2)).solutions[0].when == ()
    assert [cell.value for cell in table(mine, {bet: [1]}, eq, at={pot: 2}).cells] == [F(1, 4)]
    assert (mine[bet], mine["total"], mine["least_eq"]) == (bet, pot + 2 * bet, bet / (pot + 2 * bet))
    assert mine.prove(mine["EV"] >= 0, assume=[eq > F(1, 2)])


def test_one_thing_may_stand_for_a_list_of_one():
    mine = calling(assumptions="No betting follows.", requires=bet <= pot)
    assert mine.derive().to_json()["assumptions"] == ["No betting follows."]
    assert list(map(str, mine.conditions)) == ["bet <= pot"]
    assert amount("stack", also=["S", "chips"]).also == ("S", "chips")


def test_a_list_may_stand_for_its_items():
    branches = [
        play.branch("wins", eq, [play.wins(["hero", "villain"])]),
        play.branch("loses", 1 - eq, play.wins("villain")),
    ]
    mine = calling(play=[CALL[:3], play.either(branches)])
    assert sp.expand(mine.formula - calling().formula) == 0


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: play.bets(bet, 5), "expected the name of a player"),
        (lambda: play.wins(pot), "expected the name of a player"),
        (lambda: play.either(play.folds("villain")), "either takes only branches"),
        (lambda: play.branch(eq, eq, play.wins("hero")), "starts with its label"),
        (lambda: play.dead(pot > 1), "expected a number or a formula"),
        (lambda: calling(symbols=["pot", "bet"]), "'pot' is not a symbol"),
        (lambda: calling(symbols=[pot, bet, eq, sp.Symbol("x")]).derive(), "x has no domain"),
        (lambda: calling(assumptions=[bet <= pot]), "put bet <= pot in `requires`"),
        (lambda: calling(requires=[bet == pot]).derive(), "expected a comparison of symbols"),
        (lambda: calling(requires=["bet <= pot"]).derive(), "expected a comparison of symbols"),
        (lambda: calling(working="EV/pot"), "`working` is a function"),
        (lambda: calling(working=lambda page: page["ev2"]).derive(), "unknown result 'ev2'"),
        (lambda: calling().solve(2 * bet), "expected a name or a symbol"),
        (lambda: derive(pot + bet), "expected a model"),
        (lambda: model(pot), "unknown model 'pot'"),
    ],
)
def test_a_mistake_is_refused_in_plain_words(mistake, message):
    with pytest.raises(InputError, match=message):
        mistake()


def test_a_model_with_one_outcome_has_no_deviation():
    pot = amount("pot")
    sure = Model("sure", "A sure thing", [pot], play=[play.dead(pot), play.wins("hero")])
    assert "sd = 0" in sure.at(pot=2).to_text()


def test_a_move_without_its_brackets_is_named():
    with pytest.raises(InputError, match=r"showdown is no move until it is called"):
        Model("m", "A model", [pot], play=[play.dead(pot), play.showdown, play.wins("hero")]).derive()
