"""The words that say which bet a figure is about, where its own do not: its paragraph, its label and its heading."""

from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mentions, Tag, other_words
from derivations.checking.statements.sentences import Sentence
from derivations.checking.statements.situation import Statement
from derivations.checking.subjects.casino_games import ENDS_A_LABEL, names_a_game

TABLE_TALK = Cues(
    "roulette/craps/baccarat/casino/house/game/table/wheel/layout/felt/ball/dice/chip/deck/shoe/version/standard",
    "european/american/french/single/double/triple/zero/partage/la/en/prison/inside/outside/even/money",
    "straight/split/street/corner/line/top/basket/dozen/column/red/black/odd/high/low/colour/color/number/pocket",
    "pass/don/dont/t/come/field/place/buy/lay/hard/hardway/horn/yo/any/big/banker/player/tie/commission",
    "bet/wager/stake/spin/hand/roll/round/coup/time/way/outcome/combination/win/lose/hit/land/cover/occur/happen",
    "edge/advantage/rtp/return/cut/cost/pay/payout/odds/true/fair/actual/real/chance/probability/rate/expect",
    "carry/take/worth/sit/stand/offer/face/keep/average/overall/same/all/up/out/yet/s/slightly/best/better/worst/worse",
)
"""Words that leave a figure one of its bet's own."""

_A_BET = ("bet", "wager")
_SAID_OF_ANY_BET = Cues(
    "good/bad/great/smart/safe/safest/popular/simple/basic/main/sucker/terrible/flat/unit"
)
_A_SIDE_BET = Cues("side/bonus/progressive/variant/variation/jackpot")
_MOST_WORDS_IN_A_TITLE = 6
_FARTHEST_SENTENCE = 12


def may_name_another_bet(words: Mentions) -> bool:
    """Do some words have a name that no rule here knows, as in "the fire bet" or "try All Tall"?"""
    for at, (word, following) in enumerate(pairwise(words)):
        is_a_name = following.is_a(*_A_BET) or (at > 0 and str(word).istitle() and not words[at - 1].figure)
        if is_a_name and words_beyond([word], TABLE_TALK) and not _SAID_OF_ANY_BET.open([word]):
            return True
    return _A_SIDE_BET.found_in(words)


def own_mentions(sentence: Sentence, end: int | None = None) -> Mentions:
    """What a sentence says itself, without the header that a list or a table lends it."""
    return [sentence.mentions[at] for at in sentence.own if end is None or at < end]


def _title_in(sentence: Sentence) -> Mentions:
    """The label that a line or a row opens with, or the whole of a line that is only a name."""
    if sentence.table:
        return sentence.cell(0)
    title = list(takewhile(lambda word: not word.is_a(*ENDS_A_LABEL), own_mentions(sentence)))
    is_a_sentence = any(word.is_a(".", "!", "?", Tag.CHANCE, Tag.ODDS, Tag.MONEY) for word in title)
    return () if is_a_sentence or other_words(title) > _MOST_WORDS_IN_A_TITLE else title


def _stretches(statement: Statement) -> Iterator[tuple[Mentions, Mentions]]:
    """The words before a figure that may name its bet, the nearest first, each with the title among them."""
    sentence = statement.sentence
    title, so_far = _title_in(sentence), own_mentions(sentence, statement.at)
    is_a_labelled_value = bool(title) and other_words(so_far[len(title) :]) == 0
    yield so_far, title
    for earlier in reversed(statement.article.sentences[: statement.number][-_FARTHEST_SENTENCE:]):
        if earlier.headings != sentence.headings or earlier.mentions in sentence.headings or earlier.table:
            break
        if earlier.passage == sentence.passage or list(earlier.mentions) == list(sentence.lead_in):
            # A labelled value belongs to a title, and not to whatever the last sentence mentioned.
            is_passed_over = is_a_labelled_value and earlier.mentions[-1].is_a(".")
            yield _title_in(earlier) if is_passed_over else own_mentions(earlier), _title_in(earlier)
        elif not earlier.list_number and len(_title_in(earlier)) == len(earlier.mentions):
            yield earlier.mentions, earlier.mentions
    for heading in sentence.headings:
        yield heading, heading


def words_naming_a_bet(statement: Statement, bets_in: Callable[[Mentions], object]) -> list[Mentions]:
    """The stretches in reach of a figure that name a bet, the nearest first. An unknown name ends the search."""
    found = []
    for words, title in _stretches(statement):
        if words != title and may_name_another_bet(words):
            break
        if bets_in(words):
            found.append(words)
        if title and (bets_in(title) or words_beyond(title, TABLE_TALK) or names_a_game(title)):
            break
    return found
