"""The named formulas for what a wager pays and what it is worth, and for the Kelly stake."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.named_formulas import (
    A_PUSH,
    EACH_SYMBOL,
    LOSING,
    held_against,
    is_of_fixed_odds,
    is_whole,
)
from derivations.checking.statements.quantities import Computation, as_node, quantity, substituted
from derivations.checking.statements.sentences import Sentence
from derivations.checking.statements.situation import Statement
from derivations.checking.statements.symbols import SymbolSense, has_two_alike, in_symbols_of, words_of
from derivations.checking.subjects.staking import KELLY, KELLY_IS
from derivations.language import tree
from derivations.language.tree import Node

_ANOTHER_TERM = Cues("pot/equity/fold/call/bluff/PUSHING/draw/edge/number/rake/bonus/commission/final")
_A_CHANCE = Cues("probability/chance", "win rate/percent")
_A_PAYOUT = Cues("profit/won/winnings/win/payout/payoff/return/gain/reward/prize")
_A_STAKE = Cues("stake/bet/wager/risk/cost")
_A_LOSS = Cues("loss/lost")
_PROFIT, _PAYOUT = "stake*(decimal - 1)", "stake*decimal"


def _symbols_of_a_wager(loss: Sequence[str] = ("stake", "-stake")) -> tuple[SymbolSense, ...]:
    return (
        SymbolSense(_ANOTHER_TERM, ()),
        SymbolSense(LOSING, ("1 - p",)),
        SymbolSense(Cues("implied"), ("1/decimal",)),
        SymbolSense(_A_CHANCE, ("p",)),
        SymbolSense(_A_LOSS, loss),
        SymbolSense(Cues("total return/payout"), (_PAYOUT, _PROFIT)),
        SymbolSense(_A_PAYOUT, (_PROFIT, _PAYOUT)),
        SymbolSense(_A_STAKE, ("stake",)),
    )


_PAID = "profit/payout/return/winnings"
_IS_THE_PROFIT = Cues("profit #", "# = [net] profit")
_NAMES_THE_PAYOUT = Cues(
    f"{_PAID} [for] [positive/negative/favourite/underdog] [odds] #", f"# = [total/net/potential] {_PAID}"
)
_NOT_ONE_WIN = Cues("expected/expect/average/ev/guaranteed/fair/long-run/arb")
_FROM_THE_PAYOUT = (SymbolSense(Cues("payout/return"), (_PAYOUT,)), *_symbols_of_a_wager())


@quantity("the payout", (Tag.FORMULA,), _NAMES_THE_PAYOUT, EACH_SYMBOL, about=is_of_fixed_odds)
def formula_for_a_payout(statement: Statement) -> Iterator[Computation]:
    symbols = _FROM_THE_PAYOUT if statement.says(_IS_THE_PROFIT) else _symbols_of_a_wager()
    for answer in held_against(statement, ("profit", "payout"), {"decimal", "stake"}, symbols):
        is_an_expectation = any("[" in name for name in statement.mention.node.names())  # As E[payout] is.
        yield answer.sure_if(not is_an_expectation and not statement.sentence_has(_NOT_ONE_WIN))


def _names_a_stake(statement: Statement) -> bool:
    """Has a formula a symbol for the amount that is bet or lost? Without one, the stake is 1."""
    meanings = (
        SymbolSense(Cues("PROBABILITY/rate/percent"), ("1",)),
        SymbolSense(_A_STAKE | _A_LOSS | Cues("amount"), ("stake",)),
        SymbolSense(_A_PAYOUT, ("1",)),
    )
    readings = [written for written, _ in in_symbols_of(statement, meanings)]
    return not readings or "stake" in readings[0].names()


def _sums_of_two_products(sentences: Sequence[Sentence]) -> Iterator[tree.Sum]:
    """The worked sums of a document that weigh a win and a loss."""
    for sentence in sentences:
        for worked in (tree.bare(mention.worked) for mention in sentence.mentions if mention.worked):
            if (
                isinstance(worked, tree.Sum)
                and [_is_a_product(term) for term in worked.operands] == [True] * 2
            ):
                yield worked


def _is_a_product(term: Node) -> bool:
    return isinstance(tree.bare(term), tree.Product)


_A_POSITIVE_LOSS = Cues("OPERAND OPERAND ) - ( OPERAND OPERAND", "amount lost [per bet] :/= MONEY")


def _subtracts_its_losses(statement: Statement) -> bool:
    """Do the document's own examples take a loss as a positive amount, and never add a negative one?"""
    article = statement.article
    sums = list(_sums_of_two_products(article.sentences))
    if any(worked.operators[0] == "+" and _has_a_negative_number(worked) for worked in sums):
        return False
    is_in_a_sum = any(worked.operators[0] == "-" for worked in sums)
    return is_in_a_sum or bool(article.count(_A_POSITIVE_LOSS))


def _has_a_negative_number(worked: Node) -> bool:
    return any(isinstance(node, tree.Unary) and node.operator == "-" for node in worked.walk())


_VALUE = Cues(
    "edge/ev/roi [bet/wager] #",
    "expected value/profit [ev] #",
    "expectation/expectancy = #",
    "value = #",
    "e ( x/profit ) = #",
)
_LEAST_STAKE = 5
_OF_SEVERAL_BETS = Cues("house/casino/total/parlay/accumulator/hedge/lay/free/bonus/fold/bluff/raise … #")


def _has_a_win_and_a_loss(statement: Statement) -> bool:
    """Does a formula name what is won and what is lost, as that of any game may?"""
    names = [words_of(name) for name in statement.mention.node.names()]
    amounts = [words for words in names if not _A_CHANCE.found_in(words) and not LOSING.found_in(words)]
    return _A_PAYOUT.found_in(*amounts) and (_A_LOSS | _A_STAKE).found_in(*amounts)


def _is_of_one_wager(statement: Statement) -> bool:
    is_general = is_of_fixed_odds(statement) or _has_a_win_and_a_loss(statement)
    return is_general and not statement.says(_OF_SEVERAL_BETS)


@quantity("the EV of a wager", (Tag.FORMULA,), _VALUE, EACH_SYMBOL, about=_is_of_one_wager)
def formula_for_the_value_of_a_wager(statement: Statement) -> Iterator[Computation]:
    symbols = _symbols_of_a_wager(("stake",)) if _subtracts_its_losses(statement) else _symbols_of_a_wager()
    for value in held_against(statement, ("EV",), {"decimal", "stake", "p"}, symbols):
        yield value
        yield value.also("edge", f"for each unit staked {value.how}")
        yield value.also("100*edge", f"in percent of the stake {value.how}")
        if value.stated and not _names_a_stake(statement):
            for_one_unit = substituted(value.stated, {"stake": as_node(1)})
            yield replace(value, formula="edge", stated=for_one_unit, how=f"of one unit {value.how}")
    edges = ("edge", "100*edge", "p - implied", "100*(p - implied)")
    numbers = tree.numerals_in(statement.mention.node)
    has_a_stake = any(number.value >= _LEAST_STAKE and number.value != 100 for number in numbers)
    for edge in held_against(statement, edges, {"decimal", "p"}, symbols):
        yield edge.sure_if(not has_a_stake)
        if edge.formula == "edge":
            yield edge.also("edge + 1", f"with the stake {edge.how}")
            yield edge.also("at(edge, p=p/100)", f"for a chance in percent {edge.how}")
            yield edge.also("100*at(edge, p=p/100)", f"in percent {edge.how}")


_NET_OR_DECIMAL = ("odds", "odds + 1")
_KELLY_LETTERS = {
    **dict.fromkeys(("p", "w"), ("p",)),
    **dict.fromkeys(("b", "r", "o"), _NET_OR_DECIMAL),
    **dict.fromkeys(("bp", "pb"), ("odds*p",)),
    "q": ("1 - p",),
    "d": ("odds + 1",),
}
_KELLY_SYMBOLS = (
    SymbolSense(A_PUSH, ("push",)),  # The model has no such symbol, so the formula is not held against it.
    SymbolSense(Cues("bankroll/capital/wealth"), ("1",)),
    SymbolSense(LOSING, ("1 - p",)),
    SymbolSense(Cues("implied/market/price"), ()),
    SymbolSense(Cues("odds/payout/payoff/gained/profit/ratio"), _NET_OR_DECIMAL),
    SymbolSense(Cues("PROBABILITY", "win rate/percent"), ("p",)),
)
_SCALED = Cues("half/quarter/third/fractional/cap/capped/conservative/double/twice/lay/FRACTION/MULTIPLE")
_STARRED = Cues("f/k/x star = #", "f … formula/equation/kelly/criterion = #")
_NAMES_KELLY = KELLY_IS | _STARRED | Cues("kelly … k = #", "optimal fraction/stake/bet [size] = #")
_OF_ITS_FORMULA = Cues("formula/equation")
_AT_EVEN_MONEY = Cues("even money/odds", "evens")


def _is_about_kelly(statement: Statement) -> bool:
    """Does its section name Kelly, or is it "the formula" of a document that does?"""
    is_the_formula = statement.topic_has(_OF_ITS_FORMULA) and bool(statement.article.count(KELLY))
    return statement.section_has(KELLY) or is_the_formula


@quantity("the Kelly stake", (Tag.FORMULA,), _NAMES_KELLY, EACH_SYMBOL, about=_is_about_kelly)
def formula_for_kelly(statement: Statement) -> Iterator[Computation]:
    is_sure = is_whole(statement) and not statement.sentence_has(_SCALED)
    is_sure = is_sure and not has_two_alike(statement, _KELLY_SYMBOLS)
    formula = statement.mention.node
    is_a_multiple = isinstance(formula, tree.Product) and isinstance(formula.operands[0], tree.Numeral)
    is_sure = is_sure and not is_a_multiple
    for written, how in in_symbols_of(statement, _KELLY_SYMBOLS, _KELLY_LETTERS):
        if set(written.names()) == {"p", "odds"}:
            answer = Computation("kelly", "kelly", how=how, stated=written)
            yield answer.sure_if(is_sure)
            yield answer.also("100*kelly", f"in percent {how}")
        elif written.names() == ["p"]:
            answer = Computation("at(kelly, odds=1)", "kelly", how=f"at even money {how}", stated=written)
            yield answer.sure_if(is_sure and statement.topic_has(_AT_EVEN_MONEY))
