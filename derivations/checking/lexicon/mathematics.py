"""The English in and around written-out mathematics."""

import re
from fractions import Fraction
from typing import NamedTuple

from derivations.checking.lexicon.listing import phrases

# How sentences are built

ARTICLES = phrases("a an the this that these those my our your his her their its each every")
PREPOSITIONS = phrases(
    "after against at before by for from in into of on over per to under versus vs with without"
)
PRONOUNS = phrases("i we you he she it they me us him them there here what who")
CLAUSE_WORDS = phrases(
    """also although and are as be because been but can could did do does else equal equals get gets give gives
    had has have hence however if is just let make makes may might must no nor not now only or should since so
    still suppose than then therefore though thus unless until was were when where whereas which while will
    would yields assume assuming given say take try use using"""
)
SMALL_WORDS = ARTICLES | PREPOSITIONS | PRONOUNS | CLAUSE_WORDS
"""Words that are never a name or a unit by themselves."""

DESCRIBING_A_FIGURE = phrases("against all in my of on our the to your")
ABBREVIATIONS = frozenset({"BE"})
"""In capitals, these small words are names: BE is the break-even point."""

INSIDE_A_NAME = phrases("of to per")
SUPPOSING = phrases(
    "assume assuming at for given if let say set suppose take try unless use when where whenever with"
)
"""Before `p = 0.3`, these say that the value is chosen and not worked out."""

INFERENCE_WORDS = phrases(
    """becomes find get gives giving have hence implies leaves means rearrange rearranged rearranging reduces
    simplifies simplify simplifying so solves solving then therefore thus yields ⇒ → =>"""
)
"""Between two equations, these say that the second follows from the first."""

RESTATING = phrases(
    """be-rewritten be-written equivalent-to equivalently i-e in-other-words leads-to rearrange rearranged
    rearranges rearranging reduces-to rewrite rewriting rewritten simplified simplifies simplify simplifying
    solve-for solved-for solving-for that-is which-is"""
)
"""These say that a formula or an equation is the one before it in another form."""

CONCLUDING = RESTATING | phrases("hence so substituting therefore thus ⇒ → =>")
"""Unlike "then" and "we have", these cannot bring in a further case or a further equation."""

ANOTHER_CASE = phrases(
    """approximately approximation assume assuming case for-a for-an half if ignore ignoring instead large limit
    negative otherwise positive roughly since small suppose unless when where with without"""
)
"""Between two formulas, these say that the second may rest on something more than the first."""
SEVERAL_ANSWERS = phrases("cases either possibilities respectively roots solutions")

CONTRASTING = phrases(
    """alternatively another but conversely example likewise lose loses loss similarly versus whereas while"""
)
"""Between two formulas, these say that the second stands beside the first, and does not follow from it."""

DIFFERENTIATING = ("derivative", "differentiat", "slope", "first.order condition")

WITH_A_MARGIN = phrases("certainly comfortably enough margin plenty practice safe safely suffices sufficient")
"""A bound with one of these in its sentence need not be the sharpest."""

PUTTING_IN = phrases("find in plug plugging putting substitute substituting values numbers")

SOLVING = phrases("break-even breakeven breaks-even indifferent set setting solve solving")
ASKING = phrases("if need needs require requires such-that unless want when whenever where whether with")
SOLVING_FOR = phrases("solve-for solving-for")
BEFORE_A_SOLUTION = phrases("a and find get gives have i obtain of then to us value we yields you")
BREAKING_EVEN = phrases(
    "break-even breakeven breaks-even breaking-even indifferent to-zero is-zero equals-zero"
)
ANSWERING = BREAKING_EVEN | phrases("happens holds occurs satisfied solved true")
REWRITING = phrases(
    "distribute distributing expand expanding expands factor factoring factors identity multiplying-out simplifies"
)
OPTIMISING = phrases("best derivative maximise maximize maximum optimal optimum slope")
DEFINING_AFTERWARDS = phrases("where with")
WORDS_BEFORE_A_VALUE = phrases("is are of to be becomes was at :")

# Arithmetic in words

OPERATORS = {
    "times": "*",
    "multiplied by": "*",
    "is multiplied by": "*",
    "divided by": "/",
    "is divided by": "/",
    "out of": "/",
    "times out of": "/",
    "plus": "+",
    "minus": "-",
}
_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10}
FRACTIONS = {
    f"{count} {part}{ending}": Fraction(numerator, denominator)
    for count, numerator, ending in (("a", 1, ""), ("one", 1, ""), ("two", 2, "s"), ("three", 3, "s"))
    for part, denominator in _PARTS.items()
} | dict.fromkeys(("half", "a half", "one half"), Fraction(1, 2))
SIGNS = {"minus": "-", "negative": "-"}
POWERS = {"squared": 2, "cubed": 3}
SQUARE_ROOT = phrases("square-root-of the-square-root-of")
COMMANDS = {"multiply": "*", "multiplying": "*", "divide": "/", "dividing": "/"}
"""As in "multiply 2 by 3"."""

ADDING = phrases("add adding add-up add-together sum-of the-sum-of")
SUBTRACTING = phrases("subtract subtracting deduct deducting")
IS_SUBTRACTED_FROM = phrases("subtracted-from is-subtracted-from")
GIVING = phrases(
    """and-get and-we-get and-you-get and-you-have for-a-total-of giving giving-us giving-you leaving
    resulting-in we-get you-get yielding"""
)
"""These bring in a result, but only after a sum that was given in words."""

NUMBERS = {
    word: value
    for value, word in enumerate(
        re.findall(
            r"\w+",
            """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen twenty""",
        ),
        1,
    )
}
BETWEEN_TWO_NUMBERS = phrases("in in-every to out-of times-in time-in")
ONCE = phrases("once one-chance 1-chance")
IN_SO_MANY = phrases("in in-every every time-in times-in")
BINOMIALS = phrases("c binom binomial choose comb combin combination ncr")
ARITHMETIC_FUNCTIONS = phrases("abs ceil exp factorial floor ln log max min round sqrt sum")
OPERATORS_OF_CHANCE = phrases("pr prob var cov sd e ev")
"""Whatever follows one of these in brackets is an event or a variable, and no factor."""

CHANGING_A_NUMBER = phrases(
    """average-of cube-of double factorial-of half half-of inverse-of log log-of ln sin cos tan mean-of minus
    mod per plus
    quarter-of reciprocal-of root-of square-of third-of times triple twice less divided-by multiplied-by"""
)

EQUALS = phrases("equals equal is-equal-to are-equal-to")
COMES_TO = phrases(
    """is are to-get to-give gives gives-us gives-you makes yields leaves comes-to comes-out-to works-out-to
    works-out-at reduces-to simplifies-to converts-to translates-to is-the-same-as is-equivalent-to"""
)
THAT_IS = phrases("that-is i.e. ie aka in-other-words meaning for-a-total-of total totaling totalling")
THAT_COMES_TO = phrases(
    """that's that-is that-comes-to that-equals that-gives that-makes that-works-out-to this-comes-to this-equals
    this-gives this-is this-works-out-to"""
)
BEFORE_A_VERB = phrases("which that then also just only")

HEDGES = phrases(
    """about almost approx approx. approximately around circa close-to just-about just-over just-under nearly
    roughly a-bit-over a-bit-under a-little-over a-little-under slightly-over slightly-under"""
)
TAKING_ABOUT = phrases("all care cares forget how talk talking talks think thinking thought what worry")
"""After one of these, "about" is no hedge."""

HEDGES_AFTER = phrases(
    "approx approximately give-or-take ish more-or-less or-so or-thereabouts roughly rounded"
)

# Numbers and their units

PER_CENT = phrases("percent per-cent pct percentage-points")
SCALES = {
    "hundred": Fraction(100),
    "thousand": Fraction(10**3),
    "million": Fraction(10**6),
    "billion": Fraction(10**9),
    "trillion": Fraction(10**12),
}
SCALE_LETTERS = {"k": Fraction(10**3), "K": Fraction(10**3), "M": Fraction(10**6), "bn": Fraction(10**9)}
SCALE_LETTERS_OF_MONEY = {"m": Fraction(10**6), "B": Fraction(10**9)}
CENTS = phrases("c ¢ cent cents")
VAGUE_SCALES = phrases("dozen factorial grand kelly m mil st nd rd th")
TOUCHING_UNITS = phrases("bb bbs sb bi chips outs pts pp h hr hrs min nl st nd rd th")


class Measure(NamedTuple):
    """A unit, and what it measures. Two units of one dimension need a rate between them."""

    dimension: str
    unit: str


def _measures(dimension: str, *units: str) -> dict[str, Measure]:
    return {word: Measure(dimension, unit.split()[0]) for unit in units for word in phrases(unit)}


CASH = Measure("money", "cash")
MEASURES = (
    _measures(
        "money", "cash dollar dollars euro euros pound pounds chip chips usd", "bb bbs blind blinds", "sb"
    )
    | _measures("money", "bet bets", "pot pots", "stack stacks", "bi buyin buyins", "unit units")
    | _measures("time", "minute minutes min", "hour hours h hr hrs", "day days", "week weeks", "month months")
    | _measures("time", "year years", "session sessions", "second seconds")
    | _measures("cards", "card cards", "deck decks", "rank ranks", "suit suits")
    | _measures("holdings", "combo combos combination combinations", "pair pairs", "hand hands")
)
TRIALS = phrases("decision game orbit play race roll round shoe spin ticket tournament trial wager")
"""One of these after a slash gives a rate, as in `$5/spin`."""

AMOUNTS = phrases("bb bbs sb blinds chips dollar dollars euro euros pounds usd")
"""A number with one of these is money, and so is not taken to have been rounded."""

QUANTITIES = phrases(
    "ante bet blind call cost equity fee fold odds out outs pot profit raise rake risk size stack win"
)
"""Ordinary words that writers also use as symbols."""

# Odds

UNDERDOG = phrases("underdog dog")
FAVOURITE = phrases("favourite favorite favour favor")
PAYING = phrases("paid pay paying payout payouts pays")
TO_WIN = phrases("to-win to-gain to-collect to-make to-earn to-return")
ODDS_WORDS = phrases("odds decimal fractional moneyline american")
HARMLESS_IN_A_BRACKET = (
    UNDERDOG | FAVOURITE | HEDGES_AFTER | phrases("against chance equity odds on out outs pot")
)
"""These leave a bracket such as `(4:1 against)` a restatement of the figure before it."""

PARTS_OF_A_PAYOUT = phrases("back initial original profit returned stake wager winnings")
RETURN_WORDS = phrases("edge gain higher increase less lower more profit rake return roi vig")
"""A percentage with one of these after it is not the chance that some odds give."""

MISS_WORDS = phrases("fail fails lose loses losing miss misses missing opponent villain")

# What makes a sum something else

TITLES = phrases(
    """answer board branch case chapter day example exercise figure flop game group hand item level line option
    outcome page part player pp problem question round row rule scenario seat section situation spot stage step
    street table tier tip version villain week"""
)
"""A number after one of these counts nothing."""

STAKES = phrases("blinds buy-in game games limit live nl nlh nlhe plo stakes")
SCORES = phrases("lead leads pfr record went score scored scores stats vpip")
KINDS_OF_DOLLAR = frozenset({"A", "AU", "C", "CA", "HK", "NZ", "R", "S", "US"})
"""The letters of C$60."""

TOTALLING = phrases("altogether combinations combos invested total")
OVERLAPPING = phrases("draw draws out outs")
"""Counts of these may overlap, and so a list of them need not add up."""

CONDITIONAL = phrases("if need needs unless when whenever whether")
HAND_WORDS = phrases("combo combos combination combinations hand hands pairs range")
SIZING = phrases("bet bets betting c-bet cbet overbet raise raises size sized sizes sizing")
LOSS = phrases(
    "cost costs deficit down house-edge in-the-red lose loses losing loss losses lost negative short"
)

ROUNDING = phrases("ceiling floor floored remainder round rounded rounding rounds truncate truncated")
OTHER_ARITHMETIC = phrases("binary hex hexadecimal in-base mod modulo xor")

CROSSES = phrases("❌ ✗ ✘")
MISTAKE = CROSSES | phrases(
    """beginners-think blunder erroneous error fallacy false incorrect incorrectly many-believe many-think
    don-t-say don-t-write never-say
    might-expect might-think misconception mistake mistaken mistakenly myth naive naively not-true people-believe
    people-think players-believe players-think tempting typo untrue wrong wrongly"""
)
ERRORS_OF_MEASURING = phrases("margin-of-error relative-error rounding-error sampling-error standard-error")
"""These are no mistakes."""

NOT_THE_MISTAKE = phrases("actually because but correct correctly instead really right should since so ✅ ✓")
"""Between a word for a mistake and a formula, these say that the formula is the writer's own."""
