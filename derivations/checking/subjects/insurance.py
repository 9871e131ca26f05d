"""Insurance in blackjack: its house edge, its chance of winning, and where it breaks even."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import (
    CHANCE_OR_ODDS,
    Computation,
    Standing,
    quantity,
    with_values,
)
from derivations.checking.statements.situation import ANY_CHANCE, Statement
from derivations.checking.subjects.blackjack_rules import USUAL_DECKS, decks_named
from derivations.checking.subjects.casino_games import Game, decks_in_words, game_of, own_words
from derivations.checking.subjects.table_bets import NAMES_THE_EDGE, NOT_AS_IT_IS

_SENTENCES_BACK = 3
_INSURANCE = Cues("insurance/insure")
_BLACKJACK = Cues("blackjack/dealer/deck/shoe/house/casino")
_UNDER_AN_ACE = Cues("show/showing/up/upcard/under/with … ace", "ace up/upcard/showing")
_SOMETHING_ELSE = Cues(
    "count/counter/rich/remaining/left/seen/removed/other/main/base/overall/strategy/add/increase/raise/always"
)
_OF_THE_GAME = Cues("blackjack [house] edge … #", "blackjack #", "edge on/in/at blackjack … #", "game … #")
_A_HAND = Cues("hold/holding", "your/own/player cards", "even money", "you have")
_COMPARED = Cues("compared/vs/than/while/whereas … #")
_TENS_UNDER_AN_ACE = {
    "16*decks/(52*decks - 1)": "",
    "16*decks/(52*decks - 3)": ", with no ten in hero's hand",
    "(16*decks - 1)/(52*decks - 3)": ", with one ten in hero's hand",
    "(16*decks - 2)/(52*decks - 3)": ", with two tens in hero's hand",
}


def _is_about_insurance(statement: Statement) -> bool:
    """Is it named in a figure's own words, in what brings in its list or table, or earlier in its paragraph?"""
    sentence = statement.sentence
    if game_of(statement) is not Game.BLACKJACK and not statement.section_has(_BLACKJACK):
        return False
    if _INSURANCE.found_in(own_words(statement)):
        return True
    is_listed = sentence.table or sentence.list_number
    if is_listed and _INSURANCE.found_in(sentence.lead_in, *sentence.headings[:1]):
        return True
    recent = statement.article.sentences[max(0, statement.number - _SENTENCES_BACK) : statement.number + 1]
    return _INSURANCE.found_in(*(each.mentions for each in recent if each.passage == sentence.passage))


def _is_its_subject(statement: Statement) -> bool:
    """Is a figure said of insurance, and not of the game that insurance is compared with?"""
    if _INSURANCE.found_in(own_words(statement) if statement.sentence.table else statement.phrase):
        return True
    return not statement.says(_COMPARED) and not statement.says(_OF_THE_GAME)


def _for_each_shoe(statement: Statement, formula: str) -> Iterator[Computation]:
    """An answer for each shoe that may be meant, and for each hand that hero may hold."""
    named = decks_named(statement)
    is_sure = _is_its_subject(statement) and not _SOMETHING_ELSE.found_in(statement.phrase)
    insurance = Computation(formula, "insurance").given(bet=1)
    for tens, hand in _TENS_UNDER_AN_ACE.items():
        # With neither a shoe nor a hand named, only the extremes of one deck are quoted for particular hands.
        is_any_shoe = not hand or statement.topic_has(_A_HAND)
        for decks in named or (USUAL_DECKS if is_any_shoe else (1,)):
            answer = insurance.also(formula, f"with {decks_in_words(decks)}{hand}", Standing.SURE)
            yield answer.given(tens=with_values(tens, decks=decks)).sure_if(is_sure)
    endless = insurance.also(formula, "with an endless shoe", Standing.DOUBT if named else Standing.POSSIBLE)
    yield endless.given(tens=with_values("4/13"))


@quantity("the house edge on insurance", (Tag.PERCENT,), NAMES_THE_EDGE, about=_is_about_insurance)
def edge_on_insurance(statement: Statement) -> Iterator[Computation]:
    value = statement.mention.value
    return _for_each_shoe(statement, "EV" if value and value < 0 else "-EV")


_TEN = "blackjack/natural/ten/10"
_ASKS_FOR_A_TEN = Cues(
    f"dealer … {_TEN} … #",
    f"# … dealer … {_TEN}",
    f"hole card … {_TEN} … #",
    "insurance [bet] win #",
    f"# PROBABILITY {_TEN} … hole/underneath",
)
_NOT_THE_CHANCE = Cues("pay/NEED/BREAK_EVEN/edge/bet/profitable/if … #", "# … edge/bet/BREAK_EVEN")
_A_CHANCE = Cues("PROBABILITY", "time")
_DENIED = Cues("not/t/unless/no/both/also/too")


def _asks_for_a_ten(statement: Statement) -> bool:
    shows_an_ace = game_of(statement) is Game.BLACKJACK and _UNDER_AN_ACE.found_in(statement.clause)
    return (shows_an_ace or _is_about_insurance(statement)) and not statement.says(_NOT_THE_CHANCE)


@quantity("the chance of a ten under the ace", CHANCE_OR_ODDS, _ASKS_FOR_A_TEN, about=_asks_for_a_ten)
def chance_of_a_ten(statement: Statement) -> Iterator[Computation]:
    is_a_chance = statement.sentence_has(_A_CHANCE) and not statement.sentence_has(_DENIED)
    return (answer.sure_if(is_a_chance) for answer in _for_each_shoe(statement, "tens"))


_SHARE_OF_TENS = Cues("# [of] [cards/deck/shoe] ten/10/tens")
_FULL_SHOE = Cues("only/just #", "standard/fresh/full/normal/new … #")
_A_THRESHOLD = Cues("NEED/BREAK_EVEN/if/when/unless/more/above/over/exceed/count/remaining")


def _is_of_a_full_shoe(statement: Statement) -> bool:
    is_full = statement.says(_FULL_SHOE) and not _A_THRESHOLD.found_in(statement.clause)
    return is_full and _is_about_insurance(statement)


@quantity("the share of tens", (Tag.CHANCE,), _SHARE_OF_TENS, about=_is_of_a_full_shoe, may_be_a_share=True)
def share_of_tens(statement: Statement) -> Iterator[Computation]:
    yield Computation("16/52", how="in a full shoe")
    yield from _for_each_shoe(statement, "tens")


_WOULD_BE_FAIR = Cues("BREAK_EVEN/fair/profitable/worthwhile")


def _is_about_breaking_even(statement: Statement) -> bool:
    return statement.sentence_has(_WOULD_BE_FAIR) and _is_about_insurance(statement)


@quantity(
    "the share of tens at which insurance breaks even",
    (Tag.CHANCE,),
    Cues(
        "BREAK_EVEN … #",
        "# … BREAK_EVEN",
        f"NEED … {_TEN}/win/PROBABILITY … #",
        f"NEED … # … {_TEN}",
        "PROBABILITY NEED [to] #",
    ),
    about=_is_about_breaking_even,
    is_a_threshold=True,
    may_be_a_share=True,
)
def break_even_for_insurance(statement: Statement) -> Iterator[Computation]:
    is_the_only_chance = not statement.in_sentence(ANY_CHANCE)
    yield Computation("least_tens", "insurance").sure_if(
        is_the_only_chance and not statement.sentence_has(_DENIED)
    )


def _is_at_blackjack(statement: Statement) -> bool:
    return game_of(statement) is Game.BLACKJACK


@quantity(
    "the payout on insurance",
    (Tag.ODDS,),
    Cues("insurance [bet] [win] pay [out] [at] #"),
    about=_is_at_blackjack,
)
def payout_on_insurance(statement: Statement) -> Iterator[Computation]:
    """The bet is fair just where its share of tens breaks even."""
    yield Computation("(1/least_tens - 1) to 1", "insurance").sure_if(
        not NOT_AS_IT_IS.found_in(statement.sentence.mentions)
    )
