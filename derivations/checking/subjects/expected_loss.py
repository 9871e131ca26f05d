"""What play at a house edge costs: for one bet, for an amount wagered, by the hour or over a session."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mentions, Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_MONEY, Role, Statement, Test, remembered
from derivations.checking.subjects.casino_games import Game, game_of
from derivations.checking.subjects.house_edge import is_an_edge, is_an_rtp
from derivations.checking.subjects.nearby_bets import TABLE_TALK
from derivations.checking.subjects.table_bets import has_a_bet, names_its_bet, wagers_meant
from derivations.checking.subjects.turnover import (
    AN_HOUR,
    BETS,
    COUNT,
    HOURS,
    PACE,
    STAKE_OF_ONE_BET,
    repeated_stake,
)

_FARTHEST_GIVEN = 6
"""In sentences, or lines of a list."""

_AS_A_BASIS = Cues("every/each/per/on #")
_IS_LOST = Cues(
    "lose/loss/cost/keep [on] [average] [expected] [per/a/an] [/] [hour/hourly/bet/spin/hand/session] : #",
    "lose/loss/cost/keep/retain [on] [average] [remaining/other] #",
    "hand/give over/up #",
    "house/casino take/make/earn/pocket #",
    "# stay/remain/go/goes with/to house/casino",
    "# keep/retain by house/casino",
)
ASKS_FOR_A_LOSS = _IS_LOST | Cues(
    "loss/cost per MONEY [wagered/bet] #",
    f"loss/cost over/for/after/on [NUMBER] {BETS} [at] MONEY [each] #",
    f"loss/cost NUMBER {BETS} [at] MONEY [each] #",
    "# loss/lose expected",
    "expect to down #",
    "edge on MONEY [bet/wager/action] [work-out-to/come-to/mean] #",
    "expected/average/theoretical/hourly loss/cost … #",
    "# [in] expected/average/theoretical loss",
    "casino/house expect [to] make/earn/win/take/profit #",
)
ASKS_FOR_A_RETURN = Cues(
    "return/pay-back/get-back/give-back [on] [average] #", "# [pay/go/come] back/returned"
)
_ASKS_FOR_A_VALUE = Cues("expected value #", "ev #", "expected value of/on MONEY bet [on] [red/black] #")
_IS_THE_VALUE = Cues("expected value # ./END_OF_CELL/per", "ev #")
AMOUNT_STAKED = Role(
    (Tag.MONEY,),
    Cues(
        "every/each/per #",
        "wager/bet/stake/play/action/turnover [size/amount] [total] [at] #",
        f"# [per/each] [/] {BETS}/stake/each/in-action/total/player",
        f"{BETS} [per/an hour] at/of #",
    ),
    unless=_IS_LOST | ASKS_FOR_A_RETURN | _IS_THE_VALUE | Cues("win/bankroll #"),
)
_IN_ALL = Cues("total/action/turnover/every … #", "# total/wagered/in-action/in-total")
_BY_THE_HOUR = Cues(
    f"# {AN_HOUR}", "# / hour/hr", "hourly … #", f"loss/cost {AN_HOUR} #", "loss/cost / hour/hr #"
)
_BY_THE_BET = Cues(
    f"# [on] [average] per/each/every/for-each/for-every [MONEY] {BETS}",
    f"# / {BETS}",
    f"loss/cost per {BETS} #",
)
_A_LOSS_IN_A_TITLE = Cues("lose/loss/cost/ev", "expected value")
_GOES_ON_WITH_A_LOSS = Cues("or/and/which/, # per/an/each/every/over/in/for/on/after/hour")
_ROUNDING_OF_AN_EDGE = Fraction(1, 20_000)
_NEAR_MISS = Fraction(1, 16)
_CASINO = Cues("house/casino/slots", "expected loss", "expect to lose")
_FOR_AN_AMOUNT = Cues("every/each/per MONEY")
_ON_AVERAGE = Cues("expect/average/every/per/long/theoretical/hourly/hour/ev/edge/rtp", f"cost NUMBER {BETS}")
MORE_IS_MEANT = Cues(
    "day/night/week/weekend/month/year/trip/lifetime/without/instead/extra/more/less/save/difference",
    "could/might/can-lose/may/comp/rebate/cashback/odds/actual/actually/limit/worst/up-to/deviation",
    "double down/up/after/bet/stake/each/every",
)
_BESIDE_THE_POINT = Role(
    (Tag.AMOUNT,), Cues("bankroll/budget #", "# bankroll/budget/deck/zero/pocket", "step/example #")
)


@dataclass(frozen=True)
class _Play:
    """The givens of some play, any of which but the stake may be missing."""

    stake: Statement
    edge: Statement | None
    count: Statement | None
    pace: Statement | None
    hours: Statement | None

    @property
    def givens(self) -> list[Statement]:
        return [each for each in (self.stake, self.edge, self.count, self.pace, self.hours) if each]

    @property
    def totals(self) -> list[Fraction]:
        """What may be wagered in all, or in an hour."""
        repeats = [each.value for each in (self.count, self.pace) if each]
        if self.pace and self.hours:
            repeats.append(self.pace.value * self.hours.value)
        return [self.stake.value * each for each in repeats]


def is_an_edge_or_rtp(statement: Statement) -> bool:
    return is_an_edge(statement) or is_an_rtp(statement)


def _given(statement: Statement, test: Test) -> Statement | None:
    given = statement.given(test)
    if given is None and statement.sentence.table:
        # A header may hold a given, as in "Loss per $100".
        given = next((each for each in reversed(statement.in_sentence(test)) if each.at < statement.at), None)
    if given is None or given.mention.value is None or statement.number - given.number > _FARTHEST_GIVEN:
        return None
    return given


@remembered
def _play(statement: Statement) -> _Play | None:
    stake, edge = _given(statement, AMOUNT_STAKED), _given(statement, is_an_edge_or_rtp)
    if stake and repeated_stake(stake):
        stake = _given(stake, STAKE_OF_ONE_BET)
    if stake is None or not (edge or wagers_meant(statement)):
        return None
    return _Play(stake, edge, *(_given(statement, role) for role in (COUNT, PACE, HOURS)))


def _title_over(statement: Statement) -> Mentions:
    """The words over its list, if it is the one figure of a line that only names a bet or a game."""
    sentence = statement.sentence
    is_bare = not words_beyond(sentence.mentions, TABLE_TALK) and not statement.in_sentence(ANY_MONEY)
    if not sentence.list_number or not is_bare or not wagers_meant(statement):
        return ()
    return sentence.lead_in or next(iter(sentence.headings), ())


def _is_called_a_loss(statement: Statement) -> bool:
    """By its own words, by the title of its list, or as the second of "$5 an hour, or $20 in four hours"."""
    if statement.says(ASKS_FOR_A_LOSS):
        return True
    title = _title_over(statement)
    if _A_LOSS_IN_A_TITLE.found_in(title) and _FOR_AN_AMOUNT.found_in(title):
        return not AMOUNT_STAKED(statement) or statement.value < 0 or has_a_bet(statement)
    earlier = [each for each in statement.in_sentence(ANY_MONEY) if each.at < statement.at]
    return statement.says(_GOES_ON_WITH_A_LOSS) and any(each.says(ASKS_FOR_A_LOSS) for each in earlier[-1:])


def _is_a_number(statement: Statement) -> bool:
    return statement.mention.is_a(Tag.AMOUNT, Tag.PERCENT, Tag.MULTIPLE)


def _is_all_that_is_given(statement: Statement, play: _Play, factors: list[Statement]) -> bool:
    """Is there no number from the first given on that is left unused, and so might change the result?"""
    used = {each.mention.value for each in play.givens}
    first = min(each.number for each in factors)
    if first < statement.number and play.edge:
        first = min(first, play.edge.number)
    numbers = [*statement.in_sentence(_is_a_number), *statement.earlier(_is_a_number)]
    for each in numbers:
        is_worked_out = _is_called_a_loss(each) or each.says(ASKS_FOR_A_RETURN)
        is_worked_out = is_worked_out or each.value in play.totals
        is_the_rest = play.edge is not None and each.value + play.edge.value == 1
        is_accounted_for = (
            is_worked_out or is_the_rest or each.mention.value in (0, *used) or _BESIDE_THE_POINT(each)
        )
        if each.number >= first and not is_accounted_for:
            return False
    return True


def _is_its_own_edge(statement: Statement, edge: Statement) -> bool:
    """An edge in an earlier sentence may be that of another game, or of another bet."""
    if edge.number == statement.number:
        return True
    is_another_bet = (
        names_its_bet(statement) and names_its_bet(edge) and wagers_meant(edge) != wagers_meant(statement)
    )
    return game_of(edge) is game_of(statement) and not is_another_bet


def _edges(statement: Statement, play: _Play) -> Iterator[Computation]:
    """The edge that the text states, and then that of the bet itself, of which it may be a rounding."""
    is_its_own = play.edge is not None and _is_its_own_edge(statement, play.edge)
    if play.edge and is_an_rtp(play.edge):
        yield Computation("(1 - rtp)", how=f"at a return of {play.edge}").given(rtp=play.edge)
    elif play.edge:
        is_the_houses = statement.section_has(_CASINO) or game_of(statement) is not None
        edge = Computation("abs(edge)", how=f"at an edge of {play.edge}").given(edge=play.edge)
        yield edge.sure_if(is_its_own and is_the_houses)
        for other in statement.earlier(is_an_edge):
            if play.edge.number != statement.number and other is not play.edge and other.mention.value:
                yield edge.also(edge.formula, f"at an edge of {other}", Standing.DOUBT).given(edge=other)
    is_known = has_a_bet(statement) or game_of(statement) is Game.ROULETTE
    for wager in wagers_meant(statement):
        if wager.standing is not Standing.DOUBT:
            yield wager.answer(wager.edge).sure_if(is_known and not (play.edge and is_its_own))


def _amounts_wagered(statement: Statement, play: _Play) -> Iterator[tuple[list[Statement], bool]]:
    """The givens whose product may be what is wagered, the likeliest first, and whether the words ask for it."""
    stake, count, pace, hours = play.stake, play.count, play.pace, play.hours
    is_hourly = statement.says(_BY_THE_HOUR)
    is_for_the_stake = statement.says(_BY_THE_BET) or _FOR_AN_AMOUNT.found_in(
        statement.clause, _title_over(statement)
    )
    is_in_all = not is_hourly and not is_for_the_stake
    if pace and hours:
        yield [stake, pace, hours], is_in_all and not stake.says(_IN_ALL)
    if pace:
        yield [stake, pace], is_hourly and not stake.says(_IN_ALL)
    if count:
        yield [stake, count], is_in_all and not hours and not stake.says(_IN_ALL)
    is_all_there_is = stake.says(_IN_ALL) or (
        stake.number == statement.number and not (count or pace or hours)
    )
    yield [stake], not is_hourly and (is_for_the_stake or is_all_there_is)


def _shares_of_the_stakes(statement: Statement, template: str) -> Iterator[Computation]:
    """What is wagered, times a formula in the edge."""
    play = _play(statement)
    if play is None:
        return
    words = (statement.sentence.mentions, _title_over(statement))
    is_an_average = _ON_AVERAGE.found_in(*words) and not MORE_IS_MEANT.found_in(*words)
    is_the_stake = abs(statement.value) in (play.stake.value, *play.totals)
    for factors, is_asked_for in _amounts_wagered(statement, play):
        names = dict(zip(("wagered", "repeats", "periods"), factors, strict=False))
        is_sure = is_an_average and not is_the_stake and _is_all_that_is_given(statement, play, factors)
        for edge in _edges(statement, play):
            formula = f"{template.format(edge.formula)}*{'*'.join(names)}"
            how = f"on {' × '.join(map(str, factors))} wagered {edge.how}"
            share = replace(edge, formula=formula, how=how).given(**names).sure_if(is_sure and is_asked_for)
            yield from _allowing_for_a_rounded_edge(
                share, statement, Fraction(prod(each.value for each in factors))
            )


def _allowing_for_a_rounded_edge(
    share: Computation, statement: Statement, wagered: Fraction
) -> Iterator[Computation]:
    """A writer may multiply by the true edge and print it rounded, or multiply by a rounding of it."""
    yield replace(share, tolerance=_ROUNDING_OF_AN_EDGE * wagered)
    if share.model:
        near = _NEAR_MISS * min(abs(statement.value), abs(wagered - statement.value))
        yield replace(share, how="with a roughly rounded edge", standing=Standing.DOUBT, tolerance=near)


def _is_money_at_an_edge(statement: Statement) -> bool:
    return not statement.says(_AS_A_BASIS) and _play(statement) is not None


def _asks_for_a_loss(statement: Statement) -> bool:
    return _is_called_a_loss(statement) and _is_money_at_an_edge(statement)


@quantity(
    "the expected loss",
    (Tag.MONEY,),
    ASKS_FOR_A_LOSS,
    "the house edge and the amount wagered",
    about=_asks_for_a_loss,
    hints=Cues("#"),
    may_fit=True,
)
def expected_loss(statement: Statement) -> Iterator[Computation]:
    return _shares_of_the_stakes(statement, "-{}" if statement.value < 0 else "{}")


def _is_at_a_known_table(statement: Statement) -> bool:
    is_a_stake = statement.value > 0 and AMOUNT_STAKED(statement)
    return not is_a_stake and bool(wagers_meant(statement)) and _is_money_at_an_edge(statement)


@quantity(
    "the expected value", (Tag.MONEY,), _ASKS_FOR_A_VALUE, "the bet and its stake", about=_is_at_a_known_table
)
def value_of_a_bet(statement: Statement) -> Iterator[Computation]:
    for value in _shares_of_the_stakes(statement, "-{}"):
        yield value.sure_if(statement.value < 0)


@quantity(
    "the expected return",
    (Tag.MONEY,),
    ASKS_FOR_A_RETURN,
    "the house edge and the amount wagered",
    about=_is_money_at_an_edge,
)
def expected_return(statement: Statement) -> Iterator[Computation]:
    is_for_an_amount = statement.sentence_has(_FOR_AN_AMOUNT)
    return (answer.sure_if(is_for_an_amount) for answer in _shares_of_the_stakes(statement, "(1 - {})"))
