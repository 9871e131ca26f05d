"""What the named formulas of wagers share: their symbols in the decimal odds, and whether one was read whole.

Every symbol for a price is rewritten in the decimal odds, so that one model judges all three formats.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Mention, Mentions
from derivations.checking.statements.quantities import Computation
from derivations.checking.statements.situation import Statement
from derivations.checking.statements.symbols import SymbolSense, has_two_alike, in_symbols_of, words_of
from derivations.checking.statements.workings import ENDS_ITS_DISPLAY
from derivations.language.tree import numerals_in

EACH_SYMBOL = "what each symbol is"
LOSING = Cues(
    "lose/losing/loss/failure PROBABILITY/rate/percent",
    "PROBABILITY/percent … lose/losing/loss/failure",
    "1 - p",
)
A_PUSH = Cues("PROBABILITY [bet/game/match/no] [end] [in] PUSHING/draw", "PUSHING/draw PROBABILITY/rate")
_GREATEST_MARGIN = Fraction(1, 5)
_POSITIVE, _NEGATIVE = ("100*(decimal - 1)",), ("100/(decimal - 1)", "-100/(decimal - 1)")
_OF_A_FAVOURITE, _OF_AN_UNDERDOG = (
    Cues("negative/favourite/minus"),
    Cues("positive/underdog/plus", "+ odds/american"),
)
_PRICES = (
    SymbolSense(Cues("contract/share price"), ("1/decimal",)),
    SymbolSense(Cues("numerator"), ("decimal - 1",)),
    SymbolSense(Cues("denominator"), ("1",)),
    SymbolSense(Cues("decimal"), ("decimal",)),
    SymbolSense(Cues("fractional/fraction"), ("decimal - 1",)),
)
_AMERICAN, _ANY_ODDS = Cues("american/moneyline/line/positive/negative"), Cues("odds/price")
_FROM_DECIMAL_ODDS = Cues("from/with/using decimal odds", "probability/chance ( decimal")
_ANOTHER_FORMAT = Cues("fractional/fraction/american/moneyline/net/b")
_USUAL_LETTERS = {"d": ("decimal",), "p": ("p",), "q": ("1 - p",), "s": ("stake",)}
_GOES_ON = Cues("# -/+ (", "# +/*/x/×/÷//")
_OF_FIXED_ODDS = Cues(
    "moneyline/sportsbook/bookmaker/bookie/vig",
    "decimal/fractional/american odds",
    "implied probability/chance",
    "to/→ decimal/american/fractional",
)
_NAMING_ODDS = Cues("odds/decimal/american/moneyline")
_OF_POKER = Cues("pot/villain/flop")
_ADJUSTED = Cues(
    "vig/margin/commission/parlay/hedge/lay/arbitrage/free/bonus/total-implied/tax/boost/push/each-way/dead-heat"
)
_BRINGS_IN_A_RATIO = Cues("odds/fractional/quote/price")
_AGAINST, _IN_FAVOUR = Cues("against/fractional/bookmaker"), Cues("favour", "odds for/on")


def is_whole(statement: Statement) -> bool:
    """Was all of a formula read, with no term left over and no label of the next line taken in?"""
    if statement.mention.is_a(ENDS_ITS_DISPLAY):
        return True
    following = statement.after[0] if statement.after else None
    is_on_its_line = following and "\n" not in str(statement.mention.place.gap_before(following.place))
    if following and (following.is_a(":") or (following.is_a("-", "/", "^") and is_on_its_line)):
        return False
    return not (is_on_its_line and statement.says(_GOES_ON))


def is_of_fixed_odds(statement: Statement) -> bool:
    if statement.section_has(_OF_POKER):
        return False
    words = [statement.sentence.mentions, *map(words_of, statement.mention.node.names())]
    return _NAMING_ODDS.found_in(*words) or bool(statement.article.count(_OF_FIXED_ODDS))


def _american_odds(statement: Statement) -> tuple[str, ...]:
    """What American odds are in the decimal odds: those of one sign, if the formula's own line names one."""
    is_negative = statement.sentence_has(_OF_A_FAVOURITE)
    if is_negative == statement.sentence_has(_OF_AN_UNDERDOG):
        return _POSITIVE + _NEGATIVE
    return _NEGATIVE if is_negative else _POSITIVE


def _plain_odds(statement: Statement) -> tuple[str, ...]:
    """What "odds" may be in the decimal odds, which is just those if the formula's line starts from them."""
    if statement.sentence_has(_FROM_DECIMAL_ODDS) and not statement.sentence_has(_ANOTHER_FORMAT):
        return ("decimal",)
    return ("decimal", "decimal - 1", "1/(decimal - 1)")


def _ratios_in(mentions: Mentions) -> Iterator[tuple[Mention, Mention]]:
    """The ends of each `a/b`, `a : b` and `a to b`."""
    for (first, sign), (_, second) in pairwise(pairwise(mentions)):
        if sign.is_a("/", ":", "to"):
            yield first, second


def _letters_of_a_ratio(statement: Statement) -> list[Mapping[str, Sequence[str]]]:
    """What the letters of "odds of a/b" are, for each way that those odds may run."""
    names = {name.lower() for name in statement.mention.node.names()}
    for sentence in reversed(
        statement.article.sentences[max(0, statement.number - 1) : statement.number + 1]
    ):
        for ends in _ratios_in(sentence.mentions):
            first, second = (str(end).lower() for end in ends)
            if (
                len(first + second) == 2
                and names == {first, second}
                and _BRINGS_IN_A_RATIO.found_in(sentence.mentions)
            ):
                against = {first: ("decimal - 1",), second: ("1",)}
                in_favour = {first: ("1",), second: ("decimal - 1",)}
                is_against = _AGAINST.found_in(sentence.mentions)
                if is_against == _IN_FAVOUR.found_in(sentence.mentions):
                    return [against, in_favour]
                return [against if is_against else in_favour]
    return []


def _may_take_out_a_margin(statement: Statement) -> bool:
    """Has a formula a number such as 1.05 or 0.98?"""
    numbers = numerals_in(statement.mention.node)
    return any(0 < abs(number.value - 1) <= _GREATEST_MARGIN for number in numbers)


def held_against(
    statement: Statement, lines: Sequence[str], symbols: set[str], others: Sequence[SymbolSense] = ()
) -> Iterator[Computation]:
    """A formula against some lines of the model of decimal odds, in each reading that has just the symbols needed.

    Args:
        statement: The formula.
        lines: What it may fairly be.
        symbols: The model's symbols that it must have.
        others: What its symbols may be, apart from prices.
    """
    american = _american_odds(statement)
    plain = _plain_odds(statement)
    if "stake" in symbols:
        plain = plain[:2]  # No price is quoted so that a stake must be divided by it.
    has_a_hundred = any(number.value == 100 for number in numerals_in(statement.mention.node))
    any_odds = (*american, *plain) if has_a_hundred else (*plain, *american)
    meanings = (*_PRICES, SymbolSense(_AMERICAN, american), SymbolSense(_ANY_ODDS, any_odds), *others)
    ratios = _letters_of_a_ratio(statement)
    if not is_whole(statement) or (not ratios and has_two_alike(statement, meanings)):
        return
    is_sure = not statement.sentence_has(_ADJUSTED) and not _may_take_out_a_margin(statement)
    letters = {"d": ("decimal",), "o": any_odds, "ml": american, "p": ("p",), "q": ("1 - p",)}
    readings = [(each, is_sure) for ratio in ratios for each in in_symbols_of(statement, (), ratio)] or [
        *((reading, is_sure) for reading in in_symbols_of(statement, meanings, letters)),
        # The words beside a letter may be misread, so its usual sense is always fair.
        *((reading, False) for reading in in_symbols_of(statement, (), _USUAL_LETTERS)),
    ]
    for (written, how), can_refute in readings:
        if set(written.names()) == symbols:
            for line in lines:
                yield Computation(line, "decimal-odds", how=how, stated=written).sure_if(can_refute)
