"""The running and the true count at blackjack, and the cards that are dealt before a shuffle."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.named_formulas import EACH_SYMBOL, is_whole
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import Role, Statement
from derivations.checking.statements.symbols import SymbolSense, in_symbols_of
from derivations.checking.subjects.blackjack_rules import decks_named
from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.systems import count_system

_LEFT = "remain/left/unseen/undealt/to-go"
_NAMES_THE_TRUE_COUNT = Cues("true count [become] #", "true count … : #", "tc #", "# true count")
_RUNNING_COUNT = Role(
    (Tag.NUMBER,),
    Cues("running count [at/stand-at/reach] #", "running count … : #", "rc #", "# running count"),
)
_DECKS_LEFT = Role(
    (Tag.NUMBER, Tag.FRACTION),
    Cues(
        f"# deck [are] {_LEFT}",
        f"decks {_LEFT} #",
        f"decks {_LEFT} … : #",
        "remaining decks #",
        "# remaining decks",
    ),
    unless=Cues("WHOLE #"),
)
_AFTER_AND = Cues("WHOLE and #")
_CARDS_LEFT = Role((Tag.WHOLE,), Cues(f"# cards [are] {_LEFT}", f"cards {_LEFT} : #"))
_AS_A_CONDITION = Cues("at/when/if/but/once/until/than true count #", "at/when/if/but/once/until/than tc #")
_ANOTHER_RULE = Cues("per half/quarter", "half decks", "unbalanced/ko/NEED/higher/above/index/insurance")
_FARTHEST_GIVEN = 3
_LESS_THAN_ONE = Fraction(99, 100)


def _given_for(statement: Statement, role: Role) -> Statement | None:
    """The latest given before a figure, or else the only one after it in its sentence."""
    in_sentence = statement.in_sentence(role)
    before = [each for each in in_sentence if each.at < statement.at]
    if before or len(in_sentence) == 1:
        return (before or in_sentence)[-1]
    given = next(statement.earlier(role), None)
    return given if given and statement.number - given.number <= _FARTHEST_GIVEN else None


def _is_a_true_count(statement: Statement) -> bool:
    return not any(role(statement) for role in (_DECKS_LEFT, _CARDS_LEFT, _RUNNING_COUNT))


def _are_its_own(statement: Statement, running: Statement, decks: Statement) -> bool:
    """Has no other true count a better claim to some givens?"""
    beside = statement.in_sentence(_is_named_a_true_count)
    if beside and min(each.position for each in (statement, *beside)) < min(running.position, decks.position):
        return False
    latest = max(running.position, decks.position)
    others = (*beside, *statement.earlier(_is_named_a_true_count))
    return not any(latest < each.position < statement.position for each in others)


def _is_named_a_true_count(statement: Statement) -> bool:
    return statement.says(_NAMES_THE_TRUE_COUNT) and _is_a_true_count(statement)


@quantity(
    "the true count",
    (Tag.NUMBER,),
    _NAMES_THE_TRUE_COUNT,
    "the running count and the decks left",
    about=_is_a_true_count,
)
def true_count(statement: Statement) -> Iterator[Computation]:
    running = _given_for(statement, _RUNNING_COUNT)
    decks = _given_for(statement, _DECKS_LEFT) or _given_for(statement, _CARDS_LEFT)
    if running is None or decks is None or running.mention.value is None or decks.value <= 0:
        return
    if decks.value < 1 and decks.says(_AFTER_AND):
        return  # It may be the end of "one and a half".
    unit, left = ("card", decks.value / CARDS_PER_DECK) if _CARDS_LEFT(decks) else ("deck", decks.value)
    how = f"for a running count of {running} with {decks} {unit}{'' if decks.value <= 1 else 's'} left"
    count = Computation("running/decks", how=how).given(running=running, decks=left)
    is_a_result = not statement.says(_AS_A_CONDITION) and not statement.sentence_has(_ANOTHER_RULE)
    yield count.sure_if(is_a_result and _are_its_own(statement, running, decks))
    if statement.mention.is_a(Tag.WHOLE):
        how = "if it is rounded up or down"
        yield replace(count, how=how, standing=Standing.DOUBT, tolerance=_LESS_THAN_ONE)
    if unit == "card":
        for halves in filter(None, (floor(2 * left), ceil(2 * left), 2 * floor(left), 2 * ceil(left))):
            estimate = count.also(count.formula, "if the decks left are estimated", Standing.DOUBT)
            yield replace(estimate, tolerance=_LESS_THAN_ONE).given(decks=Fraction(halves, 2))


_OF_A_COUNT = (
    SymbolSense(Cues("running/rc"), ("running",)),
    SymbolSense(Cues("decks"), ("decks",)),
)


@quantity("the true count", (Tag.FORMULA,), _NAMES_THE_TRUE_COUNT, EACH_SYMBOL)
def formula_for_the_true_count(statement: Statement) -> Iterator[Computation]:
    if not is_whole(statement) or statement.topic_has(_ANOTHER_RULE):
        return
    for written, how in in_symbols_of(statement, _OF_A_COUNT):
        if set(written.names()) == {"running", "decks"} and len(statement.mention.node.names()) == 2:
            yield Computation("running/decks", how=how, stated=written)


_CARD = r"\b(?:10|[2-9TJQKA])\b[♠♥♦♣]?"
_CARDS_SEEN = re.compile(rf"{_CARD}(?:(?:, and |, ?| and ){_CARD}){{2,30}}")
_HI_LO = Cues("hi-lo/hilo/high-low")
_ONLY_THE_CARDS = Cues(
    "hi/lo/hilo/high/low/use/system/running/count/rc/new/fresh/shoe",
    "card/see/deal/come/out/give/make/a/t/j/q/k",
)


def _cards_counted(statement: Statement) -> list[str]:
    """The one list of cards in a hi-lo count's sentence or the one before, if nothing else may have been counted."""
    if not _RUNNING_COUNT(statement) or statement.sentence.table or any(statement.earlier(_RUNNING_COUNT)):
        return []
    sentences = statement.article.sentences[max(0, statement.number - 1) : statement.number + 1]
    sentences = [each for each in sentences if each.passage == statement.sentence.passage]
    words = [word for each in sentences for word in each.mentions]
    if not _HI_LO.found_in(words) or words_beyond(words, _ONLY_THE_CARDS):
        return []
    place = statement.mention.place
    text = place.text[sentences[0].start : place.start]
    lists = _CARDS_SEEN.findall(text)
    has_other_numbers = re.search(r"\d|\b[TJQKA]\b(?! [a-z])", _CARDS_SEEN.sub("", text))
    return re.findall(_CARD, lists[0]) if len(lists) == 1 and not has_other_numbers else []


@quantity("the hi-lo count of the cards", (Tag.NUMBER,), Cues("#"), "the cards", about=_cards_counted)
def running_count_of_cards(statement: Statement) -> Iterator[Computation]:
    cards = _cards_counted(statement)
    tags = count_system("Hi-Lo").tagged(cards, decks=len(cards))
    yield Computation(" + ".join(f"({tag})" for _, tag in tags), how=", ".join(cards))


_PENETRATION = Role((Tag.PERCENT,), Cues("# [deck] penetration", "penetration #"))
_WHOLE_SHOE = Role((Tag.WHOLE,), Cues("# card shoe", "of # cards", "deck [shoe] ( # cards"))
_COUNTS_CARDS = Cues("# cards")
_DEALT = Cues("deal/play/see/use #", "# cards … deal/into/play/see/use")
_BEHIND_THE_CUT = Cues(f"# cards {_LEFT}/behind/cut", "leave/cut-off #")


def _penetration(statement: Statement) -> Statement | None:
    found = statement.in_sentence(_PENETRATION)
    is_a_part = statement.says(_DEALT | _BEHIND_THE_CUT) and not _WHOLE_SHOE(statement)
    return found[0] if len(found) == 1 and is_a_part else None


@quantity("the cards", (Tag.WHOLE,), _COUNTS_CARDS, "the size of the shoe", about=_penetration)
def cards_before_a_shuffle(statement: Statement) -> Iterator[Computation]:
    share = _penetration(statement)
    assert share
    shoes = [each.value for each in statement.in_sentence(_WHOLE_SHOE)]
    for cards in shoes or [Fraction(CARDS_PER_DECK * decks) for decks in decks_named(statement)]:
        of_the_shoe = f"at a penetration of {share} of {cards}"
        dealt = Computation("share*cards", how=f"dealt {of_the_shoe}").given(share=share, cards=cards)
        left = dealt.also("(1 - share)*cards", f"left {of_the_shoe}", Standing.SURE)
        likelier, other = (left, dealt) if statement.says(_BEHIND_THE_CUT) else (dealt, left)
        yield likelier
        yield other.also(other.formula, f"for the cards {other.how}", Standing.DOUBT)
