"""Whether a text goes through the kinds of poker hand, or starts from some given cards."""

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.holdings import MADE
from derivations.checking.statements.mentions import Mentions, Tag, other_words
from derivations.checking.statements.situation import Statement, remembered

_ONLY_A_FREQUENCY = Cues(
    "PROBABILITY/deal/being/make/get/occur/happen/appear/see/hand/poker/five/seven/card/time/against/one/every",
    "combinations/ways/possible/total/number/HOLDEM/river/rarity/there",
    "rare/rarest/common/uncommon/frequent/very/extremely/most/quite/fairly",
)
_OF_ONE_STEP = Cues("choose/pick/select/rank/suit/kicker/each/multiply")
_GIVEN_CARDS = Cues(
    "given/holding/starting-with … HAND/STARTING/pair/one_pair/card",
    "when/if … card … STARTING",
)
_CASINO_POKER = Cues(
    "mississippi/caribbean/let-it-ride/paytable",
    "ultimate [texas] holdem",
    "casino holdem/poker",
    "ante bet",
    "three/3 card hand",
)


def _kind_named_by(heading: Mentions) -> str:
    """The kind of hand that is all that a heading says, or nothing."""
    kinds = [word.meaning for word in heading if word.is_a(Tag.MADE)]
    return kinds[0] if len(set(kinds)) == 1 and not other_words(heading) else ""


def _has_a_section_on_the_best_hand(statement: Statement) -> bool:
    """Guides to draws have sections on flushes and straights too, but none on a royal flush."""
    headings = (each.headings[0] for each in statement.article.sentences if each.headings)
    return any(_kind_named_by(heading) == "royal flush" for heading in headings)


@remembered
def kind_in_the_heading(statement: Statement) -> str:
    """The kind of hand that a figure stands under, if its own words only say how often that comes."""
    sentence = statement.sentence
    if (
        not sentence.headings
        or sentence.table
        or any(each.at in sentence.own for each in statement.in_sentence(MADE))
    ):
        return ""
    kind = _kind_named_by(sentence.headings[0])
    if (
        not kind
        or words_beyond(statement.clause, _ONLY_A_FREQUENCY)
        or not _has_a_section_on_the_best_hand(statement)
    ):
        return ""
    return "" if _OF_ONE_STEP.found_in(sentence.mentions, sentence.lead_in) else kind


def is_in_a_ranking(statement: Statement) -> bool:
    """Has its table a row for a royal flush, or its article a section for each kind of hand?"""
    table = statement.sentence.table
    rows = (row for row in statement.article.sentences if table and row.table is table)
    return any("royal_flush" in row.senses for row in rows) or bool(kind_in_the_heading(statement))


def follows_given_cards(statement: Statement) -> bool:
    """May its chance be for some starting cards, or for the hands that a casino game pays on?"""
    return statement.section_has(_GIVEN_CARDS) or statement.section_has(_CASINO_POKER)
