"""The givens of a wager (its price, its stake and its true chance), and how sure an answer from them is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from derivations.checking import lexicon
from derivations.checking.statements.continuity import follows_closely, is_in_hand
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.prices import is_a_price
from derivations.checking.statements.quantities import Computation, Standing
from derivations.checking.statements.sentences import Sentence
from derivations.checking.statements.situation import Role, Statement, Test, remembered
from derivations.checking.subjects.wager_words import goes_on_from, is_for_another_team, names_the_side_of

_MOST_CHOICES = 4
_SENTENCES_BACK, _SENTENCES_AHEAD = 14, 3
_SENTENCES_BETWEEN_TABLES = 25
_NAMING_A_QUANTITY = (lexicon.NAMES_OF_QUANTITIES - {"win"}) | {"american", "decimal", "fractional"}
_FIFTY_FIFTY = re.compile(r"\b50[-/–]50\b")
COIN_FLIPS = Cues("coin flip/toss", "coinflip/coin-flipper", "flip coin", "toss up", "fair coin")

_STAKE = Role(
    (Tag.AMOUNT,),
    Cues(
        "bet/stake/wager/risk/put/place/lay/spend [down/up/amount/size] #",
        "# [dollar/unit/straight/moneyline/win] bet/stake/wager/risk/parlay/accumulator/acca/ticket/single/play",
        "every/each #",
        "per #",
        "profit/payout/return/win/winnings/ev on #",
    ),
    unless=Cues(
        "profit/return/pay/payout/lose/win/ev #",
        "per bet #",
        "profit/return/payout on [winning] bet/wager #",
        "# times/legs/teams/games/hands/bets/wagers/rounds/spins/numbers/bankroll/profit",
    ),
)
_MONEY_PUT_ON = Role(
    (Tag.MONEY,),
    Cues(
        "# on/at/@",
        "# to win/make",
        "# wins/returns/pays/turns-into/becomes",
        "kelly #",
        "back … with #",
        "FRACTION [winner/shot/favourite] with #",
        "same #",
    ),
    unless=Cues("win/profit/return/pay/payout/lose/make/get/earn/ev/bankroll #", "# on AMOUNT/average"),
)
_WINNING_STAKE = Role((Tag.MONEY,), Cues("winning # bet/wager/stake/ticket"))
_TRUE_CHANCE = Role(
    (Tag.CHANCE,),
    Cues(
        "win/hit/cover/strike [rate/PROBABILITY] #",
        "chance/probability/p [win/success/heads/cover] [estimate/estimated] [at] #",
        "estimate/model/projection/forecast/assessment/believe/think [say/give/make/at] #",
        "rate [horse/team/runner] # chance",
        "win # of bets/wagers/picks",
        "estimate/believe/think/rate/give/put … chance/probability … at #",
        "# [true/estimated/real/actual] [to] win/chance/probability/heads/likely/bettor/handicapper/hit-rate",
    ),
    unless=Cues(
        "implied/imply/BREAK_EVEN/NEED/lose/loss/q [win] [PROBABILITY/rate] #",
        "market/bookmaker/book [PROBABILITY] #",
        "PROBABILITY lose/loss/ruin/PUSHING #",
        "PUSHING PROBABILITY #",
        "# implied/BREAK_EVEN/kelly/edge",
        "# PROBABILITY [to] lose/loss/ruin/PUSHING",
        "# … to BREAK_EVEN",
    ),
)


@remembered
def is_a_stake(statement: Statement) -> bool:
    """Is a figure the amount that is bet?"""
    value = statement.mention.value
    if value is None or value <= 0 or is_a_price(statement):
        return False
    if statement.mention.is_a(Tag.WHOLE) and statement.after and statement.after[0].is_a(":", ")"):
        return False  # "Bet 2:" only numbers a bet.
    return _STAKE(statement) or _MONEY_PUT_ON(statement) or _WINNING_STAKE(statement)


@remembered
def is_a_true_chance(statement: Statement) -> bool:
    """Is a figure the chance that the bet wins, as opposed to the one that its odds imply?"""
    value = statement.mention.value
    return value is not None and 0 < value < 1 and _TRUE_CHANCE(statement) and not is_a_price(statement)


def says_fifty_fifty(statement: Statement) -> bool:
    """Does its sentence call a bet 50-50? With a hyphen, that is no one figure."""
    sentence = statement.sentence
    return bool(_FIFTY_FIFTY.search(statement.mention.place.text, sentence.start, sentence.end))


class Choice(NamedTuple):
    """A given that a statement may rest on, and the most that an answer from it can show."""

    given: Statement
    standing: Standing


def choices(statement: Statement, test: Test) -> list[Choice]:
    """The givens of one kind that a statement may be about, the likeliest first.

    Where there are several, a figure is wrong only if it follows from none of them.
    """
    found = _candidates(statement, test)
    sure = [each for each in found if each.standing is Standing.SURE]
    if all(is_for_another_team(each.given, statement) for each in sure):
        return [Choice(each.given, Standing.POSSIBLE) if each in sure else each for each in found]
    return found


def _candidates(statement: Statement, test: Test) -> list[Choice]:
    if in_sentence := _distinct(statement.in_sentence(test)):
        return _from_its_sentence(statement, in_sentence, _distinct(statement.in_clause(test)))
    if in_its_row := in_the_same_row_above(statement, test):
        return [Choice(each, Standing.SURE) for each in in_its_row[:_MOST_CHOICES]]
    earlier = _distinct(givens_before(statement, test))
    if not earlier:
        return []
    is_of_the_latest = len(statement.article.found(test, earlier[0].number)) <= _MOST_CHOICES
    is_sure = is_in_hand(earlier[0], statement) or (len(earlier) == 1 and goes_on_from(earlier[0], statement))
    is_sure = is_sure or any(names_the_side_of(each, statement) for each in earlier)
    if len(earlier) > _MOST_CHOICES:
        is_sure = is_sure and is_of_the_latest and follows_closely(earlier[0], statement)
    if statement.sentence.is_a_case_of_its_own:
        is_sure = len(earlier) == 1 and _sentences_between(earlier[0], statement) <= 2
    found = [
        Choice(each, Standing.SURE if is_sure else Standing.POSSIBLE) for each in earlier[:_MOST_CHOICES]
    ]
    values = {each.mention.value for each in earlier}
    later = [each for each in _givens_after(statement, test) if each.mention.value not in values]
    return found + [Choice(each, Standing.DOUBT) for each in later[:2]]


def _from_its_sentence(statement: Statement, found: list[Statement], own: list[Statement]) -> list[Choice]:
    """Where its clause has a given of its own, those of other clauses are only doubts."""
    if not own or statement.sentence.table:
        nearest_first = sorted(found, key=lambda each: (each.at > statement.at, abs(each.at - statement.at)))
        standing = Standing.SURE if len(found) <= _MOST_CHOICES else Standing.POSSIBLE
        return [Choice(each, standing) for each in nearest_first[:_MOST_CHOICES]]
    values = {each.mention.value for each in own}
    others = [Choice(each, Standing.DOUBT) for each in found if each.mention.value not in values]
    return [*(Choice(each, Standing.SURE) for each in own), *others][: 2 * _MOST_CHOICES]


def in_the_same_row_above(statement: Statement, test: Test) -> list[Statement]:
    """The givens of rows with its own row's label, in the tables shortly before its own, the latest first."""
    sentence, article = statement.sentence, statement.article
    if sentence.table is None or not (label := _label_of(sentence)):
        return []
    numbers = range(statement.number - 1, max(-1, statement.number - _SENTENCES_BETWEEN_TABLES), -1)
    rows = [number for number in numbers if article.sentences[number].table not in (None, sentence.table)]
    same = [number for number in rows if _label_of(article.sentences[number]) == label]
    return _distinct(each for number in same for each in article.found(test, number))


def _label_of(row: Sentence) -> list[str]:
    """The words of a row's first cell, unless they name a quantity, which each example has its own of."""
    cell = row.cell(0)
    if any(word.figure or word.is_a(*_NAMING_A_QUANTITY) for word in cell):
        return []
    return [str(word).lower() for word in cell]


def givens_before(statement: Statement, test: Test) -> list[Statement]:
    """The givens in the sentences shortly before a statement, the latest first."""
    return [each for each in statement.earlier(test) if _sentences_between(each, statement) < _SENTENCES_BACK]


def _givens_after(statement: Statement, test: Test) -> Iterator[Statement]:
    """A list may put a result above what it comes from."""
    sentences = statement.article.sentences
    for number in range(statement.number + 1, min(statement.number + 1 + _SENTENCES_AHEAD, len(sentences))):
        if sentences[number].example == statement.sentence.example and not sentences[number].table:
            yield from statement.article.found(test, number)


def _sentences_between(earlier: Statement, later: Statement) -> int:
    between = later.article.sentences[earlier.number + 1 : later.number]
    return sum(not sentence.is_a_case_of_its_own for sentence in between)


def _distinct(givens: Iterable[Statement]) -> list[Statement]:
    first_of_each: dict[Fraction | None, Statement] = {}
    for given in givens:
        first_of_each.setdefault(given.mention.value, given)
    return list(first_of_each.values())


def resting_on(answer: Computation, *chosen: Choice) -> Computation:
    """An answer, which shows no more than the least sure of its givens allows."""
    standings = {choice.standing for choice in chosen}
    if Standing.DOUBT in standings:
        return replace(answer, standing=Standing.DOUBT)
    return answer.sure_if(Standing.POSSIBLE not in standings)


def slips_of(answer: Computation, *slips: tuple[str, str]) -> Iterator[Computation]:
    """Known slips, each a formula and its name. They are offered only where the answer's givens are sure."""
    if answer.standing is Standing.SURE:
        yield from (answer.slip(formula, name) for formula, name in slips)


def if_rounded_on_the_way(answer: Computation, gap: Fraction) -> Iterator[Computation]:
    """The doubt that a figure a little way off comes from rounding that the text does not show."""
    if answer.standing is Standing.SURE:
        how = f"{answer.how}, if figures were rounded on the way"
        yield replace(answer, how=how, standing=Standing.DOUBT, tolerance=gap)


def size_of(statement: Statement) -> Fraction:
    """The size of a figure without its sign, or 0 for a range."""
    value = statement.mention.value
    return Fraction(0) if value is None else abs(value)
