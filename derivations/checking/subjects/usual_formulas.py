"""The formulas that guides to poker, betting and probability print, each with its names and its usual letters."""

from collections.abc import Iterator
from itertools import permutations
from typing import TypeGuard

from derivations.checking.finders.stated_doubts import is_about_another_game, is_an_option
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.laws import ANY_LETTER, Law, Letter, held_against_laws
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.named_formulas import A_PUSH, LOSING, is_whole
from derivations.checking.statements.quantities import Computation, quantity
from derivations.checking.statements.situation import Statement
from derivations.checking.statements.symbols import descriptions_of, words_of
from derivations.language import building, tree
from derivations.language.spelling import spelled

_A_CHANCE = Cues("probability/chance/equity/likelihood", "win/hit/success rate/percent", "proportion")
_SUCCESS, _LOSE = Letter("p", _A_CHANCE, "pwπ"), Letter("1 - p", LOSING | Cues("lose/miss"), "q")
_WIN = _SUCCESS._replace(unless=A_PUSH)
_STAKE = Letter("stake", Cues("stake/bet/wager/risk"), "sbwx")
_TRIES = Letter("n", Cues("number/count/trials/tries/bets/hands/spins/rounds/games/sample/size/draw"), "nmtl")
_WINS = Letter("k", Cues("number/wins/successes/exactly"), "krxwm")


def _any_letters(*values: str) -> list[Letter]:
    return [
        Letter(value, Cues("number/size/count/total/stack/chips/outcomes/cards"), ANY_LETTER)
        for value in values
    ]


_NO_BET = Cues("ev/expected/equity/probability/chance/frequency")
_POT, _BET = (
    Letter("pot", Cues("pot/reward"), "p"),
    Letter("bet", Cues("BET/risk/call/cost"), "bxs", _NO_BET),
)
_POT_AND_BET = Letter("pot + bet", _POT.words, "p", Cues("pot before", "original/initial/starting pot"))
_OF_A_BET = (_POT, _BET, Letter("(bet)", Cues("call/cost"), "c", _NO_BET), _POT_AND_BET)
_IN_POTS = Letter("bet/pot", Cues("fraction/share/multiple/size/ratio"), "sbxf")
_EQUITY = Letter("eq", _A_CHANCE, "epwqx", unless=Cues("PROBABILITY tie/chop/split"))
_FOLDS = Letter("fe", Cues("fold/work/succeed"), "fp")
_OUTS = Letter("outs", Cues("outs"), "o")
_UNSEEN = Letter("total", Cues("unseen/unknown/remaining/left/deck"), "unr")
_PRICE_OF_A_CALL = (
    *("pot odds", "price … call/continue", "call/calling price", "NEED … equity/win", "equity … NEED"),
    *("call … profit/profitable/when/whenever/if", "BREAK_EVEN/threshold", "equity LOWER_BOUNDS"),
)
_POKER = (
    Law(
        "the folds, the defence or the bluffs that a bet calls for",
        ["alpha/α/mdf/defend/defence/bluff/indifferent/indifference/fold", "NEED continue"],
        (*_OF_A_BET, _IN_POTS),
        "least_fe; minimum_defence; bluff_share; 1 - bluff_share; 1/bluff_to_value",
        "bluff",
    ),
    Law(
        "the equity that a call needs",
        _PRICE_OF_A_CALL,
        (*_OF_A_BET, _IN_POTS),
        "least_eq; 1/least_eq - 1; 1/(1/least_eq - 1)",
        "all-in-call",
    ),
    Law(
        "the EV of a call or a bet",
        ["ev/expectation", "expected value/profit", "e ( call/bluff/bet"],
        (*_OF_A_BET, _EQUITY, _FOLDS),
        "EV; at(EV, fe=0); at(EV, eq=0); at(EV, fe=0) + bet",
        "semi-bluff",
        play=Cues("call/BET"),
    ),
    Law(
        "the chance of hitting",
        ["probability/chance/equity/HIT/MISS", "p/pr (", "rule 2/4/two/four"],
        [_OUTS],
        "outs/47; on_river; by_river; 1 - by_turn; 1 - on_river; 1 - by_river; odds_turn; odds_river; "
        "by_turn + on_river; 2*by_turn; (1 - by_turn)*on_river; "
        # The rule of 2 and 4, and its usual corrections.
        "2*outs; 4*outs; 2*outs/100; 4*outs/100; 2*outs + 1; 2*outs + 2; 4*outs - (outs - 8); 3*outs + 9",
        "hitting-outs",
        is_a_chance=True,
    ),
    Law(
        "the chance of hitting",
        ["probability/chance/odds/equity/HIT/MISS", "p/pr ("],
        (_OUTS, _UNSEEN, Letter("total - outs", Cues("non outs", "blanks"))),
        "outs/total; 1 - outs/total; total/outs - 1; outs/(total - outs); outs/(total - 1); "
        "C(total - outs, 2)/C(total, 2); 1 - C(total - outs, 2)/C(total, 2)",
        is_a_chance=True,
    ),
    Law(
        "the chance of hitting twice",
        ["runner/backdoor", "HIT both/twice/two"],
        (_OUTS, _UNSEEN),
        "C(outs, 2)/C(total, 2); C(outs, 2)/C(47, 2)",
    ),
    Law(
        "the chance of second place",
        ["icm/harville", "second/2nd place", "finish/come second/2nd"],
        _any_letters("first", "second", "total"),
        "first/total*second/(total - first)",
    ),
)

_DECIMAL = Letter("decimal", Cues("decimal/odds/price"), "do", Cues("fractional/net/american"))
_NET = Letter(
    "decimal - 1", Cues("fractional/net/odds/multiplier/numerator"), "bfona", Cues("decimal/american")
)
_AMERICAN = Cues("american/moneyline/line/odds")
_PRICES = (
    _DECIMAL,
    _NET,
    Letter("100*(decimal - 1)", _AMERICAN, "am"),
    Letter("100/(decimal - 1)", _AMERICAN, "am"),
)
_NEGATIVE = Letter("-100/(decimal - 1)", _AMERICAN, "am", unless_said=Cues("positive/underdog/plus"))
_KELLY = (
    Letter("odds", Cues("odds/payout/payoff/gain/win"), "bwro"),
    Letter("odds + 1", Cues("decimal/odds"), "do"),
    _WIN,
    _LOSE,
)
_SHARE_STAKED = Letter("stake", Cues("fraction/share/proportion/stake/bet/wager"), "fx")
_LOST = Letter("share", Cues("lose/loss"), "al")
_FOR_A_PART_LOST = "at(growth, odds=odds/share, stake=stake*share)"
_GROWTHS = "; ".join(
    f"(1 + {won}*stake)^({wins})*(1 - {lost}*stake)^({losses})"
    for won, lost in (("1", "1"), ("odds", "1"), ("odds", "share"))
    for wins, losses in (("k", "n - k"), ("p", "1 - p"), ("n*p", "n*(1 - p)"))
)
_BANKROLL = Letter("bankroll", Cues("bankroll/br/capital/wealth"), "bxwm")
_BETTING = (
    Law(
        "the implied chance",
        ["imply/implied/ip", "BREAK_EVEN probability/chance/rate/percent/win"],
        (*_PRICES, _NEGATIVE),
        "implied; 1 - implied",
        "decimal-odds",
        is_a_chance=True,
        has_one_symbol=True,
    ),
    Law(
        "what fractional odds come to",
        ["implied/ip/fractional"],
        (
            Letter("decimal - 1", Cues("numerator"), "anfmx", _NET.unless),
            Letter("1", Cues("denominator"), "bdny"),
        ),
        "implied; decimal",
        "decimal-odds",
    ),
    Law(
        "odds in another format",
        ["decimal/fractional/american/moneyline/convert/conversion", "fair odds"],
        (*_PRICES, _NEGATIVE, Letter("1/decimal", _A_CHANCE, "p")),
        "decimal; fractional; 1/fractional; -1/fractional; implied; 1 - implied",
        "decimal-odds",
        has_one_symbol=True,
    ),
    Law(
        "what a win pays",
        ["payout/return/profit/winnings/gain/liability"],
        (*_PRICES, _NEGATIVE, _STAKE),
        "payout; profit",
        "decimal-odds",
        unless=Cues("expect/expectation/ev/average"),
    ),
    Law(
        "the EV of a wager",
        ["ev/edge/expectation/roi", "expected value/profit/return"],
        (_DECIMAL, _NET, Letter("1/decimal", Cues("implied/price")), _WIN, _LOSE, _STAKE),
        "EV; at(EV, decimal=2); edge; -edge; EV + stake; edge + 1; p - implied",
        "decimal-odds",
        play=Cues("bet/wager/stake/odds/price/unit"),
    ),
    Law("the Kelly stake", ["kelly", "optimal fraction/stake/bet"], _KELLY, "kelly; kelly*odds", "kelly"),
    Law(
        "the Kelly stake, where a loss takes only a share of it",
        ["kelly", "optimal fraction/stake/bet"],
        (*_KELLY, _LOST),
        "at(kelly, odds=odds/share)/share",
        "kelly",
    ),
    Law(
        "the growth of a bankroll",
        ["growth/grow/kelly/logarithm/log/compound"],
        (*_KELLY, _SHARE_STAKED, _LOST),
        "growth; diff(growth, stake); at(growth, odds=1); diff(at(growth, odds=1), stake); "
        f"{_FOR_A_PART_LOST}; diff({_FOR_A_PART_LOST}, stake)",
        "kelly",
    ),
    Law(
        "the growth of a bankroll over some wins and losses",
        ["growth/grow/kelly/bankroll/wealth/capital"],
        (_KELLY[0], _SHARE_STAKED, _LOST, _WIN, _LOSE, _WINS, _TRIES, Letter("n - k", Cues("losses"), "lmn")),
        _GROWTHS,
    ),
    Law(
        "the stake that evens both results",
        ["lay/hedge"],
        (
            _STAKE,
            Letter("first", Cues("odds/price"), "bo"),
            Letter("second", Cues("odds/price"), "lo"),
            Letter("commission", Cues("commission"), "c"),
        ),
        "stake*first/(second - commission); stake*(first - 1)/(second - commission); stake*(first - 1)/second",
    ),
    Law(
        "the risk of ruin, or the bankroll for it",
        ["ruin/ror"],
        (
            _BANKROLL,
            Letter("rate", Cues("rate/mean/edge/ev/wr/winrate"), "μwme"),
            Letter("sd", Cues("deviation/sd/sigma"), "σs"),
            Letter("sd^2", Cues("variance/var"), "v"),
            Letter("exp(1)", Cues("euler"), "e"),
        ),
        "ruin; 1 - ruin; log(ruin); -log(ruin)",
        "risk-of-ruin",
    ),
)

_THE_CHANCE = ("probability/chance/likelihood of/that/to/is/=", "p/pr (")
_TRIES_AT_A_CHANCE = (Letter("p", _A_CHANCE, "p"), _LOSE, Letter("n", _TRIES.words, ANY_LETTER))
# Of a win, of a bet at even money, of one at fair odds and of the wait for a win; alone, in sum and on average.
_VARIANCES = [
    one + tries
    for one in ("p*(1 - p)", "4*p*(1 - p)", "(1 - p)/p", "(1 - p)/p^2")
    for tries in ("", "*n", "/n")
]
_PROBABILITY = (
    Law("the chance of the opposite", ["lose/loss/failure/complement/q", "q is"], [_WIN], "1 - p"),
    Law(
        "the chance of one of two results",
        _THE_CHANCE,
        _any_letters("first", "second"),
        "first/(first + second)",
        is_named_beside=True,
    ),
    Law(
        "the chance of at least one success, or of none",
        ["at-least one/once", *_THE_CHANCE],
        _TRIES_AT_A_CHANCE,
        "1 - (1 - p)^n; (1 - p)^n; 1 - p^n",
    ),
    Law(
        "the binomial chance",
        ["binomial/exactly/probability/chance", "p/pr ("],
        (_SUCCESS, _LOSE, _TRIES, _WINS),
        "C(n, k)*p^k*(1 - p)^(n - k); p^k*(1 - p)^(n - k); C(n - 1, k - 1)*p^k*(1 - p)^(n - k); "
        "C(n + k - 1, k)*p^k*(1 - p)^n; C(n + k - 1, k)*p^n*(1 - p)^k; C(n + k, k)*p^k*(1 - p)^n",
    ),
    Law(
        "the hypergeometric chance",
        ["hypergeometric/exactly/probability/chance", "p/pr ("],
        _any_letters("total", "K", "n", "k"),
        "C(K, k)*C(total - K, n - k)/C(total, n); C(K, k)*C(total - K, n - k); C(K, k)*C(total, n)/C(K + total, k + n)",
    ),
    Law(
        "the spread of a number or a share of wins",
        ["variance/var/sd/se/σ/sigma", "standard deviation/error", "margin error", "confidence"],
        (Letter("p", _A_CHANCE, "pwe"), _LOSE, _TRIES),
        "; ".join([*_VARIANCES, *map("sqrt({})".format, _VARIANCES)]),
    ),
    Law("Pascal's rule", ["pascal"], (_TRIES, _WINS), "C(n, k); C(n + 1, k); C(n + 1, k + 1)"),
)


@quantity("the formula for", (Tag.FORMULA,), Cues("#"), is_arithmetic=True)
def usual_formula(statement: Statement) -> Iterator[Computation]:
    """It is tried only where no words ask for a quantity of another subject, or where that is not settled."""
    if not is_whole(statement):
        return
    laws = (*_POKER, *_BETTING, *_PROBABILITY)
    for answer in held_against_laws(statement, laws):
        is_of_another_deck = answer.model == "hitting-outs" and is_about_another_game(statement)
        yield answer.sure_if(not is_of_another_deck and not is_an_option(statement))


_OF_A_WEIGHT = Cues("probability/chance/equity/frequency/likelihood", "win/fold/call/hit rate/percent/%")


@quantity("the chance of the other result", (Tag.FORMULA,), Cues("#"), is_arithmetic=True)
def other_weight(statement: Statement) -> Iterator[Computation]:
    """Where one term is weighed by a chance, as in `p*80 - (1 - p)*50`, the other cannot be by 1 more than that."""
    for node in statement.mention.node.walk():
        terms = map(tree.bare, node.operands) if isinstance(node, tree.Sum) else ()
        products = [list(map(tree.bare, term.operands)) for term in terms if _only_multiplies(term)]
        for first, second in permutations(products, 2):
            for name in (factor for factor in first if isinstance(factor, tree.Name)):
                words = [words_of(name.name), *descriptions_of(name.name, statement)[:1]]
                written = building.plus(building.ONE, name)
                if (
                    spelled(written) in map(spelled, second)
                    and _OF_A_WEIGHT.found_in(*words)
                    and not is_an_option(statement)
                ):
                    yield Computation(
                        building.minus(building.ONE, name), how=f"beside {name.place}", stated=written
                    )


def _only_multiplies(term: tree.Node) -> TypeGuard[tree.Product]:
    return isinstance(term, tree.Product) and "/" not in term.operators
