"""The catalogue's games against their textbook solutions, and games that a user might write."""

from dataclasses import replace
from fractions import Fraction as F

import pytest
import sympy as sp

from derivations import InputError, Model, amount, chance, check, derive, equilibrium, model, play
from derivations.algebra.conditions import all_hold_at
from derivations.algebra.numeric import value_at
from derivations.algebra.time_limits import TimeLimitError
from derivations.modelling.accounting import outcomes
from derivations.modelling.games import covering, frequencies

POT, BET = amount("pot", positive=True), amount("bet", positive=True)
CHECK = play.option("check")


def street(size, then=(), bets=1):
    """A round of limit betting, in which hero acts first."""

    def facing(player, other, raises):
        options = [play.option("call", play.calls(player), then), play.option("fold", play.folds(player))]
        if raises:
            reply = facing(other, player, raises - 1)
            options.append(play.option("raise", play.calls(player), play.bets(player, size), reply))
        return play.decides(player, options)

    def betting(player, other):
        return play.option("bet", play.bets(player, size), facing(other, player, bets - 1))

    behind = play.decides("villain", betting("villain", "hero"), play.option("check", then))
    return play.decides("hero", betting("hero", "villain"), play.option("check", behind))


def game(*moves, symbols=(POT, BET)):
    return Model("mine", "A game", symbols, play=moves)


def is_same(formula, text, name):
    names = {variable.name: variable for variable in model(name).symbols}
    return sp.cancel(formula - sp.parse_expr(text, names)) == 0


@pytest.mark.parametrize(
    ("name", "at", "value"),
    [
        ("clairvoyance", "pot=1, bet=1, nuts=1/2", F(3, 4)),
        ("clairvoyance", "pot=100, bet=50, nuts=9/10", 100),
        ("clairvoyance", "pot=1, bet=1, nuts=0", 0),
        ("clairvoyance", "pot=3, bet=1, nuts=1", 3),
        ("clairvoyance-three-streets", "pot=1, bet=1, nuts=1/5", F(27, 40)),
        ("akq", "pot=2, bet=1", F(19, 18)),
        ("kuhn", "pot=2, bet=1", F(17, 18)),
        ("zero-one", "pot=2, bet=2", F(10, 9)),
        ("zero-one", "pot=1000000, bet=1", F(1000003000001000000, 2000005000002)),
    ],
)
def test_values(name, at, value):
    assert equilibrium(name, at=at).value == value


@pytest.mark.parametrize(
    ("name", "formulas"),
    [
        (
            "clairvoyance",
            {"hero_nothing_bet": "nuts/(1 - nuts)*bet/(pot + bet)", "villain_bet_call": "pot/(pot + bet)"},
        ),
        ("akq-game", {"hero_Q_bet": "bet/(pot + bet)", "villain_K_bet_call": "(pot - bet)/(pot + bet)"}),
        ("zero-one", {"hero_bet_to_check": "pot*bet/((2*pot + bet)*(pot + 2*bet))"}),
    ],
)
def test_the_first_case_has_the_textbook_strategy(name, formulas):
    strategy = equilibrium(name).cases[0].strategy
    assert all(is_same(strategy[key], text, name) for key, text in formulas.items())


@pytest.mark.parametrize(("name", "streets"), [("", 1), ("-two-streets", 2), ("-three-streets", 3)])
def test_each_street_multiplies_the_worth_of_the_nuts(name, streets):
    name = f"clairvoyance{name}"
    first, *others = equilibrium(name).cases
    assert is_same(first.value, f"pot*nuts*((pot + 2*bet)/(pot + bet))**{streets}", name)
    assert all(is_same(case.value, "pot", name) for case in others)


@pytest.mark.parametrize(
    ("name", "borders"),
    [
        ("clairvoyance", ["nuts <= (bet + pot)/(2*bet + pot)", "nuts >= (bet + pot)/(2*bet + pot)"]),
        ("akq", ["bet <= pot", "bet >= pot"]),
        ("zero-one", [None]),
    ],
)
def test_the_cases_cover_the_domain(name, borders):
    found = equilibrium(name).to_json()
    assert [case["when"] for case in found["cases"]] == borders
    assert (found["value"], found["complete"]) == (None, True)


@pytest.mark.parametrize("name", ["clairvoyance", "clairvoyance-two-streets", "akq", "kuhn", "zero-one"])
def test_the_strategy_solves_the_equations_that_are_shown(name):
    for case in equilibrium(name).cases:
        for _, left, right in case.indifferences:
            known = {x: case.strategy[x.name] for x in (left - right).free_symbols if x.name in case.strategy}
            assert known
            assert sp.cancel((left - right).xreplace(known)) == 0


def test_the_game_agrees_with_the_model_that_is_worked_by_hand():
    at = {"pot": 7, "bet": 3}
    solved = equilibrium("akq", at=at)
    assert solved.value - F(7, 2) == derive("akq", at=at, show="game_value").value
    assert solved.cases[0].strategy["villain_K_bet_call"] == derive("akq", at=at, show="best_call").value


def test_a_bet_after_a_check_adds_nothing_to_the_clairvoyance_game():
    nuts = chance("nuts")

    def betting(streets, pot):
        if not streets:
            return []
        size = pot * BET / POT
        call = play.option("call", play.calls("villain"), betting(streets - 1, pot + 2 * size))
        reply = play.decides("villain", call, play.option("fold", play.folds("villain")))
        wait = play.option("check", betting(streets - 1, pot))
        return play.decides("hero", play.option("bet", play.bets("hero", size), reply), wait)

    deals = [play.deals("hero", {"nuts": nuts, "air": 1 - nuts}), play.deals("villain", {"pair": 1})]
    for name, streets in [("clairvoyance-two-streets", 2), ("clairvoyance-three-streets", 3)]:
        moves = [play.dead(POT), deals, betting(streets, POT), play.best_hand_wins("nuts", "pair", "air")]
        for at in ("pot=1, bet=1, nuts=1/9", "pot=3, bet=10, nuts=1/7", "pot=4, bet=1, nuts=3/4"):
            free = equilibrium(game(*moves, symbols=[POT, BET, nuts]), at=at)
            assert free.value == equilibrium(name, at=at).value


def test_the_value_of_zero_one_is_the_double_integral():
    case = equilibrium("zero-one", at="pot=3, bet=2").cases[0]
    bluff, call, value = case.strategy.values()
    x = sp.Symbol("x")
    bluffing = 3 * call - 2 * (1 - call)
    value_betting = 3 * call + 5 * (x - call) - 2 * (1 - x)
    parts = [(bluffing, 0, bluff), (3 * x, bluff, value), (value_betting, value, 1)]
    assert case.value == sum(sp.integrate(gain, (x, low, high)) for gain, low, high in parts)


@pytest.mark.parametrize("bets", [1, 2])
def test_a_full_street_of_uniform_hands_is_near_the_same_game_with_a_deck(bets):
    uniform = game(play.dead(POT), play.deals_uniform(), street(BET, bets=bets), play.best_hand_wins())
    cards = [str(card) for card in range(30)]
    with_deck = game(
        play.dead(POT), play.deals_cards(cards), street(BET, bets=bets), play.best_hand_wins(cards)
    )
    solved = equilibrium(uniform, at="pot=2, bet=1")
    assert abs(solved.value - equilibrium(with_deck, at="pot=2, bet=1").value) < F(1, 300)
    tested = equilibrium(uniform, at="pot=2, bet=1", strategy=solved.cases[0].strategy)
    assert [exploit.loss for exploit in tested.exploits] == [0, 0]


def test_leduc_holdem_has_its_published_value():
    def board(heros, villains):
        return play.either(
            play.branch(
                card,
                F(2 - [heros, villains].count(card), 4),
                street(4, play.best_hand_wins(card, *"KQJ".replace(card, "")), bets=2),
            )
            for card in "KQJ"
        )

    first_round = street(2, play.depending_on_hands(board), bets=2)
    solved = equilibrium(game(play.dead(2), play.deals_cards(*"KKQQJJ"), first_round, symbols=[]))
    assert sum(map(len, solved.game.decisions)) == 288
    assert round(solved.value - 1, 4) == F("-0.0856")  # For the first player, after the ante.


def test_values_and_assumptions_narrow_the_cases():
    assert [case["when"] for case in equilibrium("akq", at="pot=1").to_json()["cases"]] == [
        "bet <= 1",
        "bet >= 1",
    ]
    assert [case["when"] for case in equilibrium("akq", assume="bet < pot/2").to_json()["cases"]] == [None]
    assert equilibrium("akq", at="bet=pot/2").to_json()["cases"][0]["value"] == "19*pot/36"
    assert equilibrium("akq", at="bet=pot/2").value is None
    assert sp.simplify(equilibrium("akq", at="pot=1, bet=sqrt(2) - 1").value - (1 - sp.sqrt(2) / 3)) == 0


@pytest.mark.parametrize(
    ("name", "strategy", "player", "loss", "response"),
    [
        # Villain folds every king, so hero's ace is never paid.
        ("akq", "bluff=0", "hero", F(1, 18), ("villain with K after bet", "fold")),
        # A queen now wins 2 half the time and loses 1 otherwise, and an ace is never paid.
        ("akq", "villain_K_bet_fold=100%", "villain", F(1, 9), ("hero with Q", "bet")),
        ("zero-one", "villain_fold_to_call=0", "villain", F(5, 4) - F(11, 10), ("hero with 1/2 to 1", "bet")),
    ],
)
def test_exploitability(name, strategy, player, loss, response):
    (exploit,) = equilibrium(name, at="pot=2, bet=1", strategy=strategy).exploits
    assert (exploit.player, exploit.loss) == (player, loss)
    assert response in exploit.best_response.items()


def test_a_planted_error_in_the_formulas_is_not_proved(monkeypatch):
    honest = frequencies.plan_with

    def with_too_many_bluffs(form, pattern, one):
        plan, ties = honest(form, pattern, one)
        if pattern.player == 0 and not isinstance(one, F):
            plan[5], plan[6] = plan[5] + one / 1000, plan[6] - one / 1000
        return plan, ties

    monkeypatch.setattr(frequencies, "plan_with", with_too_many_bluffs)
    with pytest.raises(InputError, match="no equilibrium"):
        equilibrium(replace(model("akq-game")))


def test_a_region_that_is_not_reached_is_reported(monkeypatch):
    monkeypatch.setattr(covering, "MOST_REGIMES", 1)
    solved = equilibrium(replace(model("akq-game")))
    ((border,),) = solved.unproved
    point = dict.fromkeys(model("akq-game").symbols, F(1))
    assert border.relation in ("<", ">")
    assert all_hold_at(solved.cases[0].when, point)
    assert value_at(border.gap, point) == 0
    assert "No equilibrium was proved where" in solved.to_text()
    assert solved.to_json()["complete"] is False


def test_gaps_that_take_too_long_to_list_are_given_as_one_region(monkeypatch):
    def too_slow(*_):
        raise TimeLimitError("too slow")

    (first, _), given = equilibrium("akq").cases, ()
    monkeypatch.setattr(covering, "gaps", too_slow)
    (rest,) = covering._with_its_gaps([first], given).unproved
    pot, bet = model("akq-game").symbols
    assert all_hold_at(rest, {pot: F(1), bet: F(2)})
    assert not all_hold_at(rest, {pot: F(2), bet: F(1)})


def test_accounting_keeps_every_players_payoff():
    moves = [
        play.dead(10),
        play.posted("B", 2),
        play.bets("hero", 5),
        play.calls("B"),
        play.calls("C"),
        play.wins("B"),
    ]
    (outcome,) = outcomes(moves)
    assert outcome.payoffs == {"hero": -5, "B": 22, "C": -5}


DEAL, SHOW = play.deals_cards("A", "K"), play.best_hand_wins("A", "K")
PEEKING = play.depending_on_hands(lambda _, villains: play.decides("hero", play.option(villains)))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([DEAL, play.decides("hero", CHECK)], "never says who wins"),
        ([DEAL, play.decides("hero", CHECK), play.best_hand_wins("A")], "does not list the hand 'K'"),
        ([play.decides("hero", CHECK), SHOW], "hero has been dealt no hand"),
        ([DEAL, play.bets("hero", 1), play.decides("carol", CHECK), SHOW], "and no 'carol'"),
        ([DEAL, play.decides("Hero", CHECK), SHOW], "would be two players"),
        ([DEAL, play.raked("5%"), SHOW], "only zero-sum games"),
        ([DEAL, play.decides("hero", CHECK, play.option("add", play.dead(1))), SHOW], "only zero-sum games"),
        ([DEAL, play.decides("hero", play.option("bet", play.bets("hero", 1))), SHOW], "has not matched"),
        ([DEAL, play.either([play.branch("card", "1/2")] * 2), SHOW], "two branches are called 'card'"),
        ([play.deals("hero", {"A": "1/2"}), SHOW], "sum to 1/2"),
        ([play.deals_cards("A", "K", "Q"), PEEKING, play.wins("hero")], "a hand that hero cannot see"),
        ([DEAL, play.deals_uniform(), SHOW], "deals_uniform comes once"),
        ([play.deals_uniform(), SHOW], "uniform hands have no names"),
        ([play.dead(sp.sqrt(POT)), DEAL, SHOW], "this one has sqrt(pot)"),
        ([play.dead(amount("ante")), DEAL, SHOW], "uses ante"),
        ([play.dead(POT), play.showdown("1/2")], "nobody decides anything"),
    ],
)
def test_a_faulty_game_is_refused(moves, cause):
    with pytest.raises(InputError) as refusal:
        equilibrium(game(*moves))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("akq", {"strategy": "bluff=1"}, "give pot, bet such a value"),
        ("akq", {"at": "pot=2, bet=1", "strategy": "bluff=50"}, "from 0 to 1"),
        ("akq", {"at": "pot=2, bet=1", "strategy": "hero_J_bet=1"}, "hero_J_bet"),
        ("akq", {"at": "pot=2, bet=1", "strategy": "bluff=1/2, hero_Q_check=3/4"}, "sum to 5/4"),
        ("zero-one", {"at": "pot=2, bet=1", "strategy": "hero_bet_to_check=9/10"}, "must not be above"),
        ("akq", {"at": "bet=0"}, "outside its domain"),
    ],
)
def test_bad_values_are_refused(name, options, cause):
    with pytest.raises(InputError) as refusal:
        equilibrium(name, **options)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("move", "arguments", "cause"),
    [
        (play.deals_cards, (10, 9, 8), "a hand is named by text"),
        (play.best_hand_wins, (["A", "K"], "Q"), "for ties, use depending_on_hands"),
        (play.best_hand_wins, ({"A", "K"},), "takes hands in order"),
        (play.best_hand_wins, ("A", "K", "A"), "lists 'A' twice"),
        (play.decides, ("hero", CHECK, CHECK), "two options called 'check'"),
    ],
)
def test_a_move_that_could_be_misread_is_refused(move, arguments, cause):
    with pytest.raises(InputError, match=cause):
        move(*arguments)


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        (
            ["model kuhn", "let pot = 2, bet = 1", "hero_Q_bet = 0"],
            "unchecked",
        ),  # Anything up to 1/3 will do.
        (["model kuhn", "assume pot = 2, bet = 1", "hero_Q_bet = 0"], "unchecked"),
        (["model kuhn", "let pot = 2, bet = 1", "villain_Q_check_bet = 1/2"], "wrong"),
        (["model kuhn", "let pot = 2, bet = 1", "value = 9/10 + 1/100"], "wrong"),
        (["model clairvoyance", "let pot = 1, bet = 1, nuts = 0", "call = 100%"], "unchecked"),
        (["model akq-game", "assume bet < pot", "bluff = bet/(pot + bet)"], "exact"),
        (["model akq-game", "bluff = bet/(pot + 2*bet)"], "wrong"),
        (["model zero-one", "hero_bet_to_check = 1/9"], "wrong"),
    ],
)
def test_a_frequency_is_wrong_only_if_no_equilibrium_has_it(lines, verdict):
    assert check(*lines)[0].verdict == verdict


def test_a_spot_that_never_arises_has_no_cost():
    (case,) = equilibrium("akq", at="pot=1, bet=1/2").cases
    assert case.costs["villain_A_bet_fold"] == F(1, 12)
    assert "hero_nuts_check" not in equilibrium("clairvoyance", at="pot=1, bet=1, nuts=0").cases[0].costs


def test_a_game_past_the_limit_is_refused():
    def endless(heros, villains):
        return play.decides("hero", play.option("again", play.depending_on_hands(endless)))

    with pytest.raises(InputError, match="may have 100 deals, branches and decisions"):
        equilibrium(game(DEAL, play.depending_on_hands(endless)))
