"""What a winning bet pays at its odds, with the stake and without."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.prices import Format, WagerPrice, is_a_price, may_have_unread_odds
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import Statement
from derivations.checking.subjects.wager_words import adjoining_words, is_won
from derivations.checking.subjects.wagers import (
    choices,
    givens_before,
    if_rounded_on_the_way,
    is_a_stake,
    resting_on,
    size_of,
    slips_of,
)

_PROFIT = Cues(
    "profit/net/gain [win/if-win] #",
    "# [in/of/net/pure] profit/winnings",
    "profit on AMOUNT [bet/stake] #",
    "profit on [winning] bet/stake/wager #",
    "profit on AMOUNT [bet/stake/wager] at [odds] AMOUNT/ODDS/FRACTION [odds] #",
)
_WITH_THE_STAKE = Cues(
    "total/return/payout [return/payout] #",
    "# [in] total/back/altogether",
    "get/receive/come back [as] #",
    "walk away with #",
    "payout/return , including/with [original/initial] stake/bet/wager , #",
    "payout/return/winnings on AMOUNT [bet/stake/wager] at [odds] AMOUNT/ODDS/FRACTION [odds] #",
    "payout/return on AMOUNT [bet/stake] #",
    "payout/return on [winning] bet/stake/wager #",
)
PAID = (
    _PROFIT
    | _WITH_THE_STAKE
    | Cues(
        "win/winnings/pay/collect/yield/earn/receive/get/pocket/owe [out/back] #",
        "stand to make #",
        "pay winner #",
        "give # from/on/for MONEY",
    )
)
_BESIDE_A_STAKE = Cues("AMOUNT [bet] #", "# at")
_OF_SOMETHING_ELSE = Cues(
    "# games/times/bets/of/out/more/less/extra/fewer",
    "give/hand/make book/bookmaker/bookie/sportsbook/house #",
    "extra/additional/save/lose/loss/cost/by #",
    "# [in] total risk/stake/bet/wager/outlay/cost/investment/exposure",
)
_OF_SEVERAL_RESULTS = Cues(
    "expected/expect/ev/average/times/per-hour/long-run/both/season/month/year/record/bets",
    "difference/bankroll/balance/overall/handle/fair/true/again",
)
_ON_OTHER_TERMS = Cues(
    "commission/free/bonus/hedge/each-way/half/tax/insurance/boost/cash-out/dead-heat/double/split/teaser",
    "arbitrage/arb/guaranteed/regardless/either/martingale/progression/liability",
    "lay [odds/bet/stake/price] at/against/on/NUMBER",
    "lay MONEY at/against/on",
    "book/sportsbook/bookmaker/bookie/house/casino profit/collect/keep/take/earn/win",
    "lose MONEY … net/leaving",
    "MONEY/bet/wager against",
)
_HANDED_OUT = Cues("get/receive #")
_A_SLOGAN = Cues("bet/stake/wager/deposit/spend MONEY [,/and/to] get/receive #")
_OF_PROMOTIONS = Cues(
    "promo/promotion/sign-up/signup/qualifying/credits/tokens/voucher/free-bet/bonus-bet",
    "new/welcome/joining customer/user/player/account/offer/bonus",
)
_A_LEAST_PRICE = Cues("minimum/at-least [.] [odds] [FRACTION/evens] #", "# [NUMBER] +/OR_LONGER")
_LAYING = Cues("exchange/liability/layer", "lay odds/bet/stake/price", "matched betting")
_SEVERAL_BETS = Cues("WHOLE bets/games/times/wins/losses/spins/hands", "hedge/arbitrage")
_ANOTHER_GAME = Cues("pot/flop/villain")
_OF_A_PARLAY = Cues("parlay/accumulator/acca/legs")
PRICE_OF_A_PARLAY = Cues(
    "parlay/accumulator/acca/combined/total [decimal/american] odds/price/pay #",
    "combined #",
    "# parlay [odds]",
)
_A_SUM_TO_WIN = Cues("bet/stake/risk/wager/NEED [in order] to win #")
_A_STAKE_TO_WIN = Cues("AMOUNT bet/stake/risk/wager [in order] to win #")
_NAMES_THE_STAKE = Cues("stake/original/initial/back/including/plus")
_INCLUDES_THE_STAKE = Cues(
    "# … original/initial/back/including", "# with stake", "including/with … stake … #"
)
_BESIDES_THE_STAKE = Cues("# [profit/winnings] [,] plus [original/initial] [MONEY] stake")
_OF_PROFIT = Cues("# of profit/winnings")
_INCLUDING = Cues("including/total")
_RISKED_TO_WIN = Cues("MONEY to win #")
_ONES_OWN = Cues("your/my/his/her/their #")
_WON_FOR_EVERY = Cues("win # for every/each")


def _may_be_paid(statement: Statement) -> bool:
    is_of_something_else = statement.says(_OF_SOMETHING_ELSE) and not statement.says(_OF_PROFIT)
    if is_a_price(statement) or is_a_stake(statement) or is_of_something_else:
        return False
    return statement.given(is_a_price) is not None


def _is_called_paid(amount: Statement) -> bool:
    return amount.says(PAID) or is_won(amount)


def _is_said_before_other_results(amount: Statement) -> bool:
    """Is a sentence done with its price, its stake and its payout before it turns to averages and the like?"""
    has_both = all(
        any(each.at < amount.at for each in amount.in_sentence(test)) for test in (is_a_price, is_a_stake)
    )
    so_far = [word for word in amount.before if not word.is_a("both") or not amount.says(_RISKED_TO_WIN)]
    return has_both and not _OF_SEVERAL_RESULTS.found_in(so_far[::-1], adjoining_words(amount))


def _may_be_a_gift(amount: Statement) -> bool:
    """Is it like the £30 of "Bet £10, get £30", which a promotion hands out whatever the odds are?"""
    if not amount.says(_HANDED_OUT) or amount.says(_PROFIT) or amount.says(_WITH_THE_STAKE):
        return False
    return amount.says(_A_SLOGAN) or bool(amount.article.count(_OF_PROMOTIONS))


def _is_for_one_win(statement: Statement) -> bool:
    """Is it said to be what one single bet pays, and not the result of several?"""
    has = statement.sentence_has if statement.in_sentence(is_a_price) else statement.topic_has
    if has(_ON_OTHER_TERMS) or statement.section_has(_ANOTHER_GAME) or _may_be_a_gift(statement):
        return False
    if has(_OF_SEVERAL_RESULTS) and not _is_said_before_other_results(statement):
        return False
    if statement.says(_A_SUM_TO_WIN) and not statement.says(_A_STAKE_TO_WIN):
        return False  # "What you stake to win $100" only explains a moneyline.
    if statement.topic_has(_LAYING) or may_have_unread_odds(statement):
        return False
    is_a_loss = str(statement).startswith(("-", "−")) or not size_of(statement)
    return _is_called_paid(statement) and not is_a_loss


def _is_in_a_later_example(price: Statement, statement: Statement) -> bool:
    """Does a figure's cell have a stake of its own, while the price comes only in a cell further on?"""
    is_further_on = price.position > statement.position and price.mention not in statement.own_cell
    stakes = statement.in_sentence(is_a_stake)
    return is_further_on and any(stake.mention in statement.own_cell for stake in stakes)


def _is_the_price_of_the_bet(price: WagerPrice, statement: Statement) -> bool:
    """In a parlay, a price may be that of one leg. It may also be only the least that an offer accepts."""
    if price.given.says(_A_LEAST_PRICE) or _is_in_a_later_example(price.given, statement):
        return False
    if not statement.section_has(_OF_A_PARLAY) or price.given.says(PRICE_OF_A_PARLAY):
        return True
    is_the_only_price = statement.in_sentence(is_a_price) == [price.given]
    return (
        is_the_only_price
        and not statement.topic_has(_OF_A_PARLAY)
        and not givens_before(statement, is_a_price)
    )


def _is_an_unread_amount(statement: Statement) -> bool:
    """Is it money that is neither a price nor paid, and so may be a stake?"""
    return statement.mention.is_a(Tag.MONEY) and not is_a_price(statement) and not _is_called_paid(statement)


def _is_the_stake_in_hand(stake: Statement, statement: Statement) -> bool:
    others = statement.in_sentence(_is_an_unread_amount)
    return stake.number == statement.number or all(other.value == stake.value for other in others)


def _may_be_money(statement: Statement) -> bool:
    """Outside a table, a bare number is an amount that is paid only if its words say so."""
    return statement.mention.is_a(Tag.MONEY) or bool(statement.sentence.table) or statement.says(PAID)


def _is_called_the_profit(amount: Statement, bet: Computation) -> bool:
    """At 5/2 one "wins 5 for every 2", but at decimal odds the same words are often used of the return."""
    if amount.says(_BESIDES_THE_STAKE):
        return True
    if amount.says(_WON_FOR_EVERY) and Format.FRACTIONAL.value in bet.values:
        return not amount.sentence_has(_INCLUDING)
    return amount.says(_PROFIT) and not amount.says(_INCLUDES_THE_STAKE)


def amounts_paid(statement: Statement, bet: Computation) -> Iterator[Computation]:
    """The profit and the whole payout of a bet. Either is fair, unless the figure is called the profit."""
    profit = replace(bet, formula="profit", how=f"{bet.how}, without the stake")
    whole = replace(bet, formula="payout", how=f"{bet.how}, with the stake")
    says_whole = statement.says(_WITH_THE_STAKE)
    fair = [whole, profit] if says_whole else [profit, whole]
    if not says_whole and _is_called_the_profit(statement, bet):
        fair = [profit]
        yield from slips_of(whole, ("payout", "the stake is counted as profit"))
    for answer in fair:
        yield answer
        yield from if_rounded_on_the_way(answer, size_of(statement) / 50)


_TO_WIN = Cues("bet/stake/risk/wager [amount/needed/required] to win/profit/make MONEY #")


def _is_under_a_sum_to_win(statement: Statement) -> bool:
    return any(word.is_a(Tag.MONEY) for word in statement.header)


@quantity("the stake", (Tag.AMOUNT,), _TO_WIN, "the odds", about=_is_under_a_sum_to_win)
def stake_to_win(statement: Statement) -> Iterator[Computation]:
    """What must be risked, in a column such as "Bet to win $100"."""
    win = next(word for word in statement.header if word.is_a(Tag.MONEY))
    for odds in choices(statement, is_a_price):
        price = WagerPrice.of(odds.given)
        stake = price.answer("at(wanted/profit, stake=1)", wanted=win)
        stake = resting_on(replace(stake, how=f"that wins {win} {price}"), odds)
        yield stake
        yield from if_rounded_on_the_way(stake, size_of(statement) / 100)


@quantity(
    "the payout",
    (Tag.AMOUNT,),
    PAID,
    "the odds and the stake",
    about=_may_be_paid,
    hints=_BESIDE_A_STAKE,
    may_fit=True,
)
def payout(statement: Statement) -> Iterator[Computation]:
    if is_a_price(statement) or not _may_be_money(statement):
        return
    is_for_one_win = _is_for_one_win(statement)
    may_be_the_stake = statement.sentence_has(_NAMES_THE_STAKE) or statement.says(_ONES_OWN)
    for odds, stake in product(choices(statement, is_a_price), choices(statement, is_a_stake)):
        price = WagerPrice.of(odds.given)
        is_in_one_unit = statement.mention.is_a(Tag.MONEY) == stake.given.mention.is_a(Tag.MONEY)
        is_one_bet = not _SEVERAL_BETS.found_in(*statement.words_since(stake.given))
        is_one_bet = is_one_bet and _is_the_stake_in_hand(stake.given, statement)
        is_sure = (
            is_for_one_win and is_in_one_unit and is_one_bet and _is_the_price_of_the_bet(price, statement)
        )
        bet = replace(price.answer("profit", stake=stake.given), how=f"on {stake.given} {price}")
        bet = resting_on(bet, odds, stake).sure_if(is_sure)
        yield from amounts_paid(statement, bet)
        if bet.standing is Standing.SURE and may_be_the_stake:
            yield bet.also("stake", f"of the stake of {stake.given} itself", Standing.DOUBT)
