"""The chance of a natural at blackjack, and what it costs to be paid less for one."""

from collections.abc import Iterator
from fractions import Fraction

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mentions, Tag
from derivations.checking.statements.quantities import (
    CHANCE_OR_ODDS,
    ONE_POINT,
    Computation,
    Standing,
    quantity,
)
from derivations.checking.statements.situation import Role, Statement
from derivations.checking.subjects.blackjack_rules import (
    USUAL_DECKS,
    decks_named,
    is_at_blackjack,
    may_be_a_chance_of_cards,
    nearly,
    ranks_in,
    titles_of,
)
from derivations.checking.subjects.casino_games import decks_in_words, own_words
from exact.blackjack.cards import ACE, TEN

_NATURAL = "natural/blackjack/bj"
_CHANCE_OF_A_NATURAL = "2*(4*decks)*(16*decks)/((52*decks)*(52*decks - 1))"
_NAMES_A_NATURAL = Cues(
    "natural/blackjacks",
    f"get/deal/draw/hit/receive/land/have/see/make {_NATURAL}",
    f"chance/probability/likelihood/frequency/p {_NATURAL}",
    "odds of-a-blackjack/of-blackjack/against-a-blackjack",
    f"{_NATURAL} probability/chance/frequency/occur/happen/appear/come/arrive/deal",
    "player/dealer blackjack",
)
_ASKS = Cues(f"{_NATURAL} … #", f"# … {_NATURAL}")
_SAID_OF_A_NATURAL = Cues(
    f"{_NATURAL}/PROBABILITY/get/deal/draw/hit/receive/land/see/make/occur/happen/appear/come/arrive/expect",
    "player/dealer/deck/shoe/single/double/standard/fresh/full/game/hand/round/time/every/first/initial",
    "card/average/ace/up/any/given/top/use/play/each/can/rate/there/being/but/versus/vs/drop/fall/slightly",
)
_NOT_ONE_NATURAL = Cues(
    "both/also/too/same/suited/row/consecutive/twice/least/not/t/no/never/win/push/tie/lose/pay/payout/bonus",
    "insurance/show/upcard/hole/split/after/if/when/spades/hearts/red/black/edge/than/worth/add/gain/cost",
)
_CALLED_ODDS = Cues("chance/probability/likelihood", "odds of/against")


def _is_about_a_natural(statement: Statement) -> bool:
    """Is one named by its own words, or by those over a list of shoes?"""
    words = own_words(statement)
    if not may_be_a_chance_of_cards(statement) or set(ranks_in(statement.clause)) not in (set(), {ACE, TEN}):
        return False
    if statement.mention.is_a(Tag.ODDS) and not _CALLED_ODDS.found_in(statement.clause):
        return False
    if _NAMES_A_NATURAL.found_in(words):
        return True
    around = [statement.sentence.mentions, *titles_of(statement)]
    is_about_one = _NAMES_A_NATURAL.found_in(*around) and not _NOT_ONE_NATURAL.found_in(*around)
    return is_about_one and bool(decks_named(statement)) and not _strange_words(statement)


def _strange_words(statement: Statement) -> int:
    """How many of its words are none that a plain statement of this chance has."""
    return words_beyond(statement.phrase, _SAID_OF_A_NATURAL)


@quantity(
    "the chance of a natural",
    CHANCE_OR_ODDS,
    _ASKS,
    "the decks",
    about=_is_about_a_natural,
    hints=Cues("#"),
    may_be_a_share=True,
)
def chance_of_a_natural(statement: Statement) -> Iterator[Computation]:
    named = decks_named(statement)
    is_sure = _strange_words(statement) <= 1 and not _NOT_ONE_NATURAL.found_in(
        own_words(statement), statement.sentence.lead_in
    )
    for decks in dict.fromkeys([*named, *USUAL_DECKS]):
        chance = Computation(_CHANCE_OF_A_NATURAL, how=f"with {decks_in_words(decks)}").given(decks=decks)
        if decks in named or not named:
            yield chance.sure_if(is_sure)
        else:
            yield chance.also(chance.formula, chance.how, Standing.DOUBT)
    infinite = Computation("2*(1/13)*(4/13)", how="with an infinite shoe", standing=Standing.POSSIBLE)
    yield infinite
    yield nearly(infinite, ONE_POINT / 10)
    yield infinite.also(f"1/(10*round(1/(10*{infinite.formula})))", "as a round figure", Standing.DOUBT)


_EVERY_SO_MANY = Cues("every/per # hands/rounds/deals")


def _is_a_wait_for_a_natural(statement: Statement) -> bool:
    is_the_only_number = not any(word.figure and word is not statement.mention for word in statement.phrase)
    return is_the_only_number and _is_about_a_natural(statement)


@quantity("the hands for each natural", (Tag.NUMBER,), _EVERY_SO_MANY, about=_is_a_wait_for_a_natural)
def hands_between_naturals(statement: Statement) -> Iterator[Computation]:
    is_sure = _strange_words(statement) == 0 and not _NOT_ONE_NATURAL.found_in(statement.clause)
    for decks in USUAL_DECKS:
        wait = Computation(f"1/({_CHANCE_OF_A_NATURAL})", how=f"with {decks_in_words(decks)}")
        wait = wait.given(decks=decks)
        yield wait.sure_if(is_sure)
        yield wait.also(f"10*round({wait.formula}/10)", "as a round figure", Standing.DOUBT)


# A short payout

_PAYOUT = Role((Tag.ODDS,))
_USUAL_PAYOUT = Fraction(3, 2)
_ASKS_FOR_A_COST = Cues(
    "edge/advantage/return/rtp by #",
    "add/cost [house/casino/player] [extra/additional/another/full] #",
    "# [increase] to/in house/casino edge/advantage",
    "effect/impact/change [on/in] [house/player] [edge/return] #",
)
_OF_THE_EDGE = Cues("edge/advantage/return/rtp/house/effect/impact")
_PAYOUT_COSTS = Cues("ODDS [blackjack] [payout/table/game/rule] add/cost [player] [extra/another] # ./,/)")
_OTHER_RULES = Cues("soft/h/surrender/split/double/das/deck/combine/together/suited/insurance/side/bonus")
_REFERS_BACK = Cues("this/that/it")
_LARGEST_COST = 10 * ONE_POINT


def _short_payout(statement: Statement) -> Statement | None:
    """The one payout of less than 3 to 2 that its sentence names, or refers back to."""
    payouts = statement.in_clause(_PAYOUT) or statement.in_sentence(_PAYOUT)
    if not payouts and _REFERS_BACK.found_in(statement.before):
        passage = statement.sentence.passage
        payouts = [each for each in statement.earlier(_PAYOUT) if each.sentence.passage == passage]
    short = {each.value: each for each in payouts if 1 <= each.value < _USUAL_PAYOUT}
    is_a_cost = statement.sentence_has(_OF_THE_EDGE) or statement.says(_PAYOUT_COSTS)
    is_about_the_edge = is_a_cost and abs(statement.value) < _LARGEST_COST
    return (
        short.popitem()[1] if len(short) == 1 and is_about_the_edge and is_at_blackjack(statement) else None
    )


def _sentences_since(payout: Statement, statement: Statement) -> list[Mentions]:
    return [] if payout.number == statement.number else list(statement.words_since(payout))


@quantity(
    "the cost of naturals",
    (Tag.PERCENT,),
    _ASKS_FOR_A_COST,
    "their payout",
    about=_short_payout,
    is_arithmetic=True,
)
def cost_of_a_short_payout(statement: Statement) -> Iterator[Computation]:
    """The shortfall is lost on each natural that the dealer does not match."""
    payout = _short_payout(statement)
    assert payout
    sign = "-" if str(statement).startswith(("-", "−", "–")) else ""
    always = f"{sign}(3/2 - pays)*{_CHANCE_OF_A_NATURAL}"
    unmatched = "(1 - 2*(4*decks - 1)*(16*decks - 1)/((52*decks - 2)*(52*decks - 3)))"
    for decks in USUAL_DECKS:
        cost = Computation(f"{always}*{unmatched}", how=f"that pay {payout}, with {decks_in_words(decks)}")
        cost = cost.given(pays=payout.value, decks=decks)
        yield cost.sure_if(
            not _OTHER_RULES.found_in(own_words(statement), *_sentences_since(payout, statement))
        )
        yield nearly(cost, ONE_POINT / 8)
