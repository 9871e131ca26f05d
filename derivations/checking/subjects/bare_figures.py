"""A percentage beside the name of a bet, with no word for what it is. It must be one of that bet's few figures."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache

from derivations.checking.claims import Reading
from derivations.checking.figures import printed_number
from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mentions, Tag
from derivations.checking.statements.quantities import Computation, Standing, formula_of, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement, remembered
from derivations.checking.subjects.casino_games import (
    Game,
    Wager,
    game_of,
    in_doubt,
    is_in_brackets,
    names_a_game,
    own_words,
)
from derivations.checking.subjects.nearby_bets import TABLE_TALK, own_mentions
from derivations.checking.subjects.roulette import nearby_roulette_wagers, wager_on
from derivations.checking.subjects.table_bets import (
    NAMES_A_WHEEL,
    NOT_AS_IT_IS,
    has_a_bet,
    names_a_bet,
    names_its_bet,
    wagers_meant,
)
from derivations.checking.subjects.table_chances import has_a_further_condition, is_for_one_plain_bet
from derivations.modelling.scope import Scope

_ON_EVERY_BET = Cues("same/identical #", "# on/for every/all/any bet/wager/spin/line")
_MEASURED = Cues(
    "REPORTED/result/observe/sample/history/session/revenue/hold/share/popular/accuracy/allocation"
)
_ANOTHER_SHARE = Cues("# commission/vig/fee/of-players", "commission/vig/fee/charge #", "per roll")
_TWO_DECIMALS = Fraction(1, 10_000)
_WORDS_THAT_FOLLOW = 2
_NEAR_MISS = Fraction(1, 20)


@cache
def _value_of(wager: Wager, formula: str) -> Fraction:
    answer, node = wager.answer(formula), formula_of(formula)
    scope = Reading(node, node, values=answer.values, model=answer.model).scope_within(Scope())
    return Fraction(str(scope.evaluate(node)))


def _formulas(wager: Wager) -> dict[str, str]:
    """The percentages that guides print for a bet, each with its name."""
    formulas = {
        wager.edge: "the house edge",
        f"1 - {wager.edge}": "the return",
        "win": "the chance of winning",
        "1 - win - push": "the chance of losing",
    }
    if wager.push != "0":
        formulas["edge_per_decision"] = "the house edge without pushes"
        formulas["win/(1 - push)"] = "the chance of winning without pushes"
    return formulas


def _words_around(statement: Statement) -> Mentions:
    """The words that tie a figure to its bet. If that is named before it, few of those after it matter."""
    phrase = statement.phrase
    at = phrase.index(statement.mention)
    if names_a_bet(phrase[:at]):
        return phrase[: at + 1 + _WORDS_THAT_FOLLOW]
    return phrase if names_a_bet(phrase) or not names_its_bet(statement) else own_words(statement)


@remembered
def _nearest_first(statement: Statement) -> list[tuple[Fraction, Wager, str]]:
    """Each formula for each bet that may be meant, with how far it is from the printed figure."""
    wagers = wagers_meant(statement)
    if wagers and game_of(statement) is Game.ROULETTE and not names_its_bet(statement):
        wagers = [*wagers, *nearby_roulette_wagers(statement)]
        if not NAMES_A_WHEEL.found_in(_words_around(statement)):
            wagers += in_doubt(wager_on(1, zeros) for zeros in (1, 2))
    gaps = (
        (abs(_value_of(wager, formula) - abs(statement.value)), wager, formula)
        for wager in wagers
        for formula in _formulas(wager)
    )
    return sorted(gaps, key=lambda each: (each[0], each[1].standing is Standing.DOUBT))


def _last_place(statement: Statement) -> Fraction:
    """The unit of its last decimal, or 0 if it has none."""
    number = printed_number(statement.mention.node)
    return number.unit if number and number.has_decimal_point else Fraction(0)


def _neighbours(statement: Statement) -> Iterator[Statement]:
    """The other percentages of its paragraph, list or table."""
    own = statement.sentence
    for number, other in enumerate(statement.article.sentences):
        is_one_list = own.list_number and other.list_number == own.list_number
        if other.passage == own.passage or is_one_list or (own.table and other.table is own.table):
            yield from (
                each for each in statement.article.found(ANY_PERCENTAGE, number) if each is not statement
            )


def _is_true(statement: Statement) -> bool:
    return any(gap < _last_place(statement) for gap, _, _ in _nearest_first(statement)[:1])


def _is_tied_to_a_bet(statement: Statement) -> bool:
    """Do its own words name the bet? At roulette the wheel is enough."""
    is_of_the_wheel = NAMES_A_WHEEL.found_in(own_words(statement)) or statement.says(_ON_EVERY_BET)
    return names_its_bet(statement) or (game_of(statement) is Game.ROULETTE and is_of_the_wheel)


def _is_beside_a_bet(statement: Statement) -> bool:
    if not _last_place(statement) or not wagers_meant(statement) or statement.says(_ANOTHER_SHARE):
        return False
    is_named = _is_tied_to_a_bet(statement) or names_a_game(own_words(statement))
    so_far = own_mentions(statement.sentence, statement.at)
    is_named = is_named or (has_a_bet(statement) and not words_beyond(so_far, TABLE_TALK))
    is_as_it_is = is_in_brackets(statement) or not NOT_AS_IT_IS.found_in(statement.clause)
    return (
        is_named
        and is_as_it_is
        and is_for_one_plain_bet(statement)
        and not has_a_further_condition(statement)
    )


def _is_surely_computed(statement: Statement) -> bool:
    """It takes plain words, and then two decimals for a named bet, or else a neighbour that is right."""
    sentence = statement.sentence
    if _MEASURED.found_in(statement.clause, sentence.lead_in, *sentence.headings[:1]):
        return False
    words = () if is_in_brackets(statement) else _words_around(statement)
    has_a_right_neighbour = any(map(_is_true, _neighbours(statement)))
    if sentence.table:
        return has_a_right_neighbour and words_beyond(words, TABLE_TALK) == 0
    if has_a_right_neighbour:
        # That shows that the words over a list bring in nothing else.
        return words_beyond([word for word in words if word in own_mentions(sentence)], TABLE_TALK) <= 1
    if sentence.list_number and any(_neighbours(statement)):
        return False
    is_beside_its_bet = names_a_bet(statement.phrase) or not names_its_bet(statement)
    strange_words = words_beyond(words, TABLE_TALK)
    is_plain = strange_words == 0 or (strange_words == 1 and is_beside_its_bet)
    return is_plain and _last_place(statement) <= _TWO_DECIMALS and _is_tied_to_a_bet(statement)


@quantity("the nearest figure of the bet,", (Tag.PERCENT,), Cues(), about=_is_beside_a_bet, hints=Cues("#"))
def figure_of_a_bet(statement: Statement) -> Iterator[Computation]:
    figures = _nearest_first(statement)
    likeliest = next((each for each in figures if each[1].standing is Standing.SURE), figures[0])
    is_sure = _is_surely_computed(statement)
    for _, wager, formula in dict.fromkeys((likeliest, figures[0])):
        signed = f"-({formula})" if statement.value < 0 else formula
        answer = replace(wager.answer(signed), how=f"{_formulas(wager)[formula]} {wager.name}")
        yield answer.sure_if(is_sure)
        if is_sure:
            how = "nearly, and may have been observed or be for other rules"
            yield replace(
                answer, how=how, standing=Standing.DOUBT, tolerance=_NEAR_MISS * abs(statement.value)
            )
