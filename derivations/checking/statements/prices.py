"""The price of a wager, in any of the three formats of odds."""

import re
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import dropwhile

from derivations.checking.lexicon.wagers import OF_ANY_WAGER
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag, other_words
from derivations.checking.statements.quantities import Computation, GivenValue, with_values
from derivations.checking.statements.situation import Statement, remembered
from derivations.language.tree import Node, numerals_in


class Format(Enum):
    """A format of odds. Its value is both its name and its symbol in the models."""

    AMERICAN = "american"
    DECIMAL = "decimal"
    FRACTIONAL = "fractional"


NAMED = {
    Format.AMERICAN: Cues(
        "american/moneyline/money-line/us [odds/format/equivalent] [a/m/+] #",
        "# [in/as/on] american/moneyline",
    ),
    Format.DECIMAL: Cues(
        "decimal/european [odds/price/format/equivalent] [d/to-win] #",
        "in/as decimal [odds/format/form/terms] [,] [price/odds] [written/shown/become] [as] #",
        "to/into decimal … add WHOLE … give/get #",
        "# [in/as] decimal/european )/odds/format/form/./,/and/or/;",
    ),
    Format.FRACTIONAL: Cues(
        "fractional/british/uk [odds/price/format/equivalent] [f] #", "# [in/as] fractional", "# as fraction"
    ),
}
"""The words that say which format a figure is in."""

OF_WAGERS = Cues(
    "odds/moneyline/money-line/line/sportsbook/bookmaker/bookie/wager/bet/vig/juice/overround",
    "parlay/accumulator/legs/imply/kelly/BREAK_EVEN/arbitrage/bettor",
    "at MONEYLINE",
    "stake/risk/edge/roi/market/favourite/underdog/decimal/fractional",
)
_OF_FIXED_ODDS = Cues(
    "moneyline/sportsbook/bookmaker/bookie/vig/overround/parlay/accumulator/kelly",
    "decimal/fractional/american odds",
    "implied probability/chance",
    "arbitrage/arb/surebet",
)
_NOT_A_PRICE = Cues(
    "ev/profit/net/result/score/count/elo/ratio/factor/deviation/average/xg/over/under/spread/handicap #",
    "b = #",
    "pot/implied/log/net odds #",
    "# ev/points/elo/bps/pot/goals/runs/yards/profit/times/bb/markup",
    "WHOLE/MONEYLINE +/x/* #",
    "# units/u",
)
_ASIAN_FORMATS = Cues("hong kong", "hongkong/hk/malay/malaysian/indonesian/indo")
_AS_ODDS = Cues(
    "MONEYLINE become #",
    "odds/price/priced [offered/available/taken] [at] #",
    "# odds/decimal/favourite/underdog",
    "@ #",
)
_LIKE_DECIMAL_ODDS = Cues(
    "at/offer/convert/pay/home/draw/away #",
    ": # at/with/@/on",
    "home/away win #",
    "leg/selection WHOLE #",
    "# PERCENT",
    "is # to win",
    "# imply/mean/correspond/convert/translate",
    "become/same-as/equivalent-to #",
    "# MONEYLINE",
    "MONEYLINE #",
)
_AS_FRACTIONAL_ODDS = Cues(
    "odds/price/priced/pay/payout/payoff/offer [out/at] #",
    "# [against] odds/payout/pays/shot/outsider",
    "# against",
)
_LIKE_FRACTIONAL_ODDS = Cues(
    "at/convert #", "# imply/mean/MONEYLINE", "MONEYLINE #", "odds [of] #", "same-as/equivalent-to #"
)
_SURELY_DECIMAL = Cues(
    "NEED odds LOWER_BOUNDS #", "MONEY [bet/stake] at/@ #", "MONEYLINE … same [price/odds] as #"
)
_ODDS_IN_DOLLARS = Cues("at/offer/decimal/fixed/fair odds #")
_PRICE_IN_DOLLARS = Cues(
    "price/priced/odds [should be] [at] #",
    "horse/runner/team/favourite/selection/back/available/quoted [at/paying] #",
    "MONEY [bet] at #",
    "# [market/fixed] price/odds/favourite/outsider/shot",
)
_OF_PUNTERS = Cues("punter/punting/australia/australian/afl/nrl")
_OF_A_TOTE = Cues("tote/pari-mutuel/parimutuel/share/contract")
_OF_A_TICKET = Cues("ticket/subscription/month/fee/buy/bought/cost")
_OF_A_PURCHASE = Cues("# each/per/bet/stake/wager/profit/on")
_IN_DOLLARS = re.compile(r"\$\d{1,2}(?:\.\d\d)?")
_AT, _AT_ODDS_OF = Cues("at #"), Cues("at odds #")
_TWO_PLACES = re.compile(r"\d{1,3}\.\d\d")
_TWO_OR_THREE_PLACES = re.compile(r"\d{1,3}\.\d\d\d?")
_OF_A_BET = Cues(
    "MONEY [bet/stake/wager/single] at/@ #",
    "# winner/favourite/selection/horse",
    "odds/price … is #",
    "# ( read/said/spoken/pronounced",
)
_NO_PRICE_BY_ITS_PLACE = Cues(
    "=/≈/by/above/below/than/under/over/≥/≤/>/</sum/total #",
    "sum/add up to #",
    "return/win/winnings/profit/payout/stake/bet/lose/cost/bankroll/balance #",
    "# stake/bet/back",
    "WHOLE / #",
    "# per",
    "DECIMAL , #",
)
_OF_STATISTICS = Cues(
    "average/avg/mean-of/ratio/factor/rating/index/deviation/variance/multiplier/score/xg/shares/stock"
)
_NEXT_IN_A_LIST = Cues("NUMBER and/,/vs #")
_AFTER_EVENS = Cues("evens/even-money #")
_JOINING = ("(", ")", "=", "≈", "→", ",", "/", "or")
_ON_THE_CLOCK = re.compile(r"(?:[01]?\d|2[0-3])\.[0-5]\d")
# Bookmakers quote long odds in wholes and halves, so these are times even with no word for one.
_LATE_ON_THE_CLOCK = re.compile(r"(?:1[2-9]|2[0-3])\.(?:[0-5]5|[1-4]0)")
_AS_A_TIME = Cues(
    "kick-off/kickoff/ko/tip-off/start/begin/time/play/race/today/tonight/tomorrow/DAYS [at/from] #",
    "# am/pm/a-.-m/p-.-m/hrs/gmt/bst/utc/cet/cest/et/local/uk-time/kick-off/kickoff/ko/start/race",
    "in the #",
    "the # at",
)
_WITH_A_POINT = re.compile(r"\d+\.\d+")


@remembered
def format_of(statement: Statement) -> Format | None:
    """The format of a figure that is a price, or None for any other figure."""
    if not statement.value or not statement.mention.is_a(Tag.AMOUNT, Tag.ODDS, Tag.FRACTION):
        return None
    if not statement.article.count(OF_WAGERS) or statement.says(_NOT_A_PRICE):
        return None
    return _format_by_its_words(statement) or _format_by_its_company(statement)


def _format_by_its_words(statement: Statement) -> Format | None:
    mention = statement.mention
    if mention.is_a(Tag.MONEYLINE):
        return Format.AMERICAN
    if mention.is_a(Tag.MONEY):
        return Format.DECIMAL if statement.value > 1 and _is_a_price_in_dollars(statement) else None
    if mention.is_a(Tag.NUMBER):
        return Format.DECIMAL if statement.value > 1 and _is_decimal(statement) else None
    return Format.FRACTIONAL if _is_fractional(statement, statement.value) else None


def _format_by_its_shape(figure: Statement) -> Format | None:
    """The format in which bookmakers would print a figure like this one."""
    if figure.mention.worked or _counts_something(figure) or _may_be_a_time(figure):
        return None
    if figure.mention.is_a(Tag.MONEYLINE):
        return Format.AMERICAN
    if figure.mention.is_a(Tag.NUMBER) and figure.value > 1 and _TWO_OR_THREE_PLACES.fullmatch(str(figure)):
        return Format.DECIMAL
    is_a_fraction = figure.mention.is_a(Tag.FRACTION) and "/" in str(figure) and figure.value
    return Format.FRACTIONAL if is_a_fraction and not _is_a_split(figure) else None


def _format_by_its_company(figure: Statement) -> Format | None:
    """A figure that is printed like a price is one if it stands among prices, as in "6/4 (2.50)"."""
    shape = _format_by_its_shape(figure)
    if shape is None or figure.topic_has(_ASIAN_FORMATS):
        return None
    others = [each for each in joined_to(figure) if _format_by_its_shape(each) not in (None, shape)]
    if not figure.article.count(_OF_FIXED_ODDS):
        others = [each for each in others if each.mention.is_a(Tag.MONEYLINE)]
    return shape if others or follows_evens(figure) else None


def joined_to(figure: Statement) -> list[Statement]:
    """The figures on either side of one, with only a bracket, a comma, a sign or an "or" between."""
    statements = figure.article.statements(figure.number)
    found = []
    for outwards in (statements[: figure.at][::-1], statements[figure.at + 1 :]):
        beyond = next(dropwhile(lambda each: each.mention.is_a(*_JOINING), outwards), None)
        if beyond and beyond.mention.figure:
            found.append(beyond)
    return found


def follows_evens(figure: Statement) -> bool:
    """Is it like the figure of "evens (2.00)"?"""
    return figure.says(_AFTER_EVENS) and figure.before[0].is_a("(", "=")


def _is_a_price_in_dollars(amount: Statement) -> bool:
    """Is it like "at $2.80", which is how racing in Australia and New Zealand quotes decimal odds?"""
    if not _IN_DOLLARS.fullmatch(str(amount)) or amount.says(_OF_A_PURCHASE):
        return False
    if amount.says(_ODDS_IN_DOLLARS):
        return True
    is_of_racing = amount.article.count(_OF_PUNTERS) and not amount.section_has(_OF_A_TOTE)
    return bool(is_of_racing) and amount.says(_PRICE_IN_DOLLARS) and not amount.sentence_has(_OF_A_TICKET)


def _is_decimal(number: Statement) -> bool:
    """Is a number called odds, or else printed as bookmakers print them and put where they would be?"""
    text = str(number)
    if text[0].isdigit() and number.says(NAMED[Format.DECIMAL]):
        return True
    if number.topic_has(_ASIAN_FORMATS):
        return False  # These look like decimal odds, and leave out the stake.
    if _WITH_A_POINT.fullmatch(text) and number.says(_AS_ODDS):
        return True
    if not _TWO_PLACES.fullmatch(text):
        return False
    if number.says(_SURELY_DECIMAL):
        return True
    if not number.article.count(_OF_FIXED_ODDS) or _may_be_a_time(number):
        return False
    return number.says(_LIKE_DECIMAL_ODDS) or _stands_alone(number)


def _may_be_a_time(number: Statement) -> bool:
    """Is it like the figure of "kick-off at 19.45" or of "2.30 Ascot"?"""
    titles_a_race = not number.before and any(str(word).istitle() for word in number.after[:1])
    clock = _ON_THE_CLOCK if titles_a_race or number.says(_AS_A_TIME) else _LATE_ON_THE_CLOCK
    return clock.fullmatch(str(number)) is not None


def _stands_alone(number: Statement) -> bool:
    """In a text on fixed odds, a number with two places is a price unless it is a value, a bound or a count."""
    if number.sentence.table or number.mention.worked or number.says(_NO_PRICE_BY_ITS_PLACE):
        return False
    is_listed = number.says(_NEXT_IN_A_LIST) and _TWO_PLACES.fullmatch(str(number.before[1]))
    return bool(is_listed or not _counts_something(number)) and not number.sentence_has(_OF_STATISTICS)


def _counts_something(number: Statement) -> bool:
    """Is it like the first word of "2.35 goals"?"""
    noun = [word for word in number.after[:1] if str(word).islower() and not word.is_a(*OF_ANY_WAGER)]
    return bool(other_words(noun))


def _is_fractional(ratio: Statement, value: Fraction) -> bool:
    """A fraction below 1 is as likely to be a chance, so it takes more to make it a price."""
    if ratio.mention.is_a(Tag.ODDS):
        return ratio.says(NAMED[Format.FRACTIONAL]) or ratio.says(_AS_FRACTIONAL_ODDS) or ratio.says(_AT)
    if "/" not in str(ratio) or _is_a_split(ratio):
        return False
    if ratio.says(NAMED[Format.FRACTIONAL]) or ratio.says(_AT_ODDS_OF):
        return True
    if value >= 1 and ratio.says(_AS_FRACTIONAL_ODDS):
        return True
    if value > 1 and ratio.says(_OF_A_BET):
        return True
    return bool(ratio.article.count(_OF_FIXED_ODDS)) and ratio.says(_LIKE_FRACTIONAL_ODDS)


def _is_a_split(ratio: Statement) -> bool:
    """Is it like 60/40, which gives the chances of the two sides?"""
    return sum(number.value for number in numerals_in(ratio.mention.node)) == 100


def is_a_price(statement: Statement) -> bool:
    return format_of(statement) is not None


def _looks_like_odds(statement: Statement) -> bool:
    if statement.mention.is_a(Tag.ODDS, Tag.FRACTION):
        return True
    return statement.mention.is_a(Tag.NUMBER) and not statement.mention.is_a(Tag.WHOLE)


def is_unread_odds(statement: Statement) -> bool:
    """Might a figure be a price that no word marks as one? A decimal below 1 is not."""
    is_a_chance = statement.mention.is_a(Tag.DECIMAL) or not any(map(str.isdigit, str(statement)))
    return _looks_like_odds(statement) and not is_a_chance and not is_a_price(statement)


def may_have_unread_odds(statement: Statement) -> bool:
    """Might its sentence have a price of its own that was not read, so that an earlier one is stale?"""
    return not statement.in_sentence(is_a_price) and bool(statement.in_sentence(_looks_like_odds))


@dataclass(frozen=True)
class WagerPrice:
    """Odds that a text quotes, with their format and their value as printed."""

    given: Statement
    format: Format
    value: Fraction

    @classmethod
    def of(cls, given: Statement) -> "WagerPrice":
        """The price that a figure is. It must pass `is_a_price`."""
        found, value = format_of(given), given.mention.value
        assert found
        assert value
        return cls(given, found, value)

    def __str__(self) -> str:
        return f"at {self.given}"

    def answer(self, formula: str, **values: GivenValue) -> Computation:
        """An answer by the model of its format."""
        name = self.format.value
        return Computation(formula, f"{name}-odds", how=str(self)).given(**{name: self.given}, **values)

    @property
    def decimal(self) -> Node:
        """The formula for what a stake of 1 returns."""
        if self.format is Format.DECIMAL:
            return self.given.mention.node
        if self.format is Format.FRACTIONAL:
            return with_values("1 + odds", odds=self.value)
        return with_values("1 + odds/100" if self.value > 0 else "1 + 100/odds", odds=abs(self.value))

    @property
    def implied(self) -> Fraction:
        """Its implied chance, for telling which prices belong together. No verdict rests on this."""
        if self.format is Format.DECIMAL:
            return 1 / self.value
        if self.format is Format.FRACTIONAL:
            return 1 / (1 + self.value)
        return max(-self.value, Fraction(100)) / (abs(self.value) + 100)

    def is_the_same_as(self, other: "WagerPrice") -> bool:
        """Are two prices one, but for their format and its rounding?"""
        if self.format is other.format:
            return self.value == other.value
        return abs(self.implied - other.implied) < Fraction(1, 200)
