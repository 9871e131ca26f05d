"""What a hand of blackjack adds up to.

Its cards are read from the text itself, as "8,8" and "A + 6" mean other things to the scanner.
"""

import re
from collections.abc import Iterator

from derivations.checking import lexicon
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import Statement, remembered
from derivations.checking.subjects.casino_games import Game, game_of
from exact.blackjack.dealer import BEST_TOTAL

_HIGH_ACE = 11
_LETTERS = {"a": 1, **dict.fromkeys("tjqk", 10)}
_POINTS = {
    **_LETTERS,
    "ace": 1,
    **{str(points): points for points in range(2, 11)},
    **{word: points for word, points in lexicon.NUMBERS.items() if 2 <= points <= 10},
    **dict.fromkeys(("jack", "queen", "king"), 10),
}
_A_LETTER = r"(?-i:A(?! \w)|A(?= and| plus)|[TJQK])"
_RANK = rf"\b(?:{_A_LETTER}|{'|'.join(name for name in _POINTS if name not in _LETTERS)})\b"
_CARD = rf"(?:an? )?{_RANK}[♠♥♦♣]?\ufe0f?"
_HAND = rf"(?P<hand>{_CARD}(?:(?: ?[-–+,/] ?|,? and | plus |(?<=[♠♥♦♣]) ?){_CARD})+)"
_BROUGHT_IN = (
    r"(?:^|[(:;|,]|\b(?:hold\w*|ha[sv]e|dealt|example|instance|e\.g\.|like|as|so|with|of|but|while|your)) ?"
)
_COMES_TO = (
    r",? ?(?:for example,? )?(?:(?:it|that|which|this|you|your hand|your total|the total) ?)?"
    r"(?:[=→:(|]|is|['’]s|are|have|for|makes?|making|gives?|giving|equals?|total\w*|counts? as|adds? up to)"
)
_BEFORE_ITS_TOTAL = re.compile(
    rf"{_BROUGHT_IN}{_HAND}\)?{_COMES_TO} ?(?:you |called |worth )?(?:an? )?[\"“]?"
    r"(?P<kind>(?:soft |hard |total (?:of )?)*)$",
    re.IGNORECASE,
)
_AFTER_ITS_TOTAL = re.compile(
    r"[\"”]?,? ?(?:[(=:|]|is|means|(?=such as|like)) ?(?P<example>(?:e\.g\.|such as|like|for example),? )?"
    rf"{_HAND} ?(?:[).;|]|,? or |$)",
    re.IGNORECASE,
)
_PAIR = re.compile(rf"\b(?:(?:a )?pair of|two) ({'|'.join(_POINTS)})['’]?s\b", re.IGNORECASE)
_ADDED_UP = re.compile(r"\+|\band\b|\bplus\b|[♠♥♦♣]")
_NOT_A_WHOLE_HAND = re.compile(r"\b(?:hit|dr[ae]w|tak|add|against|vs|versus|upcard|split)", re.IGNORECASE)
_MORE_CARDS = re.compile(rf"{_RANK}\W*$|(?<!soft )(?<!hard )\b(?:1\d|20)\b", re.IGNORECASE)
"""A card just before a hand, or a total that it may be added to."""

_LONGEST_HAND = 120
"""In characters, with the words that tie it to its total."""

_SOFT, _HARD = Cues("soft [total] #"), Cues("hard [total] #")
_COUNTS_SOMETHING = Cues("# card/out/of/combination/way/time/hand/each/percent")
_HEADS_TOTALS, _TOTALS_IT = Cues("total"), Cues("totals/totaling/totalling # ./,")
_TOTALS = range(4, 42)
_LEAST_UNNAMED_TOTAL = 12


def _opens_its_passage(statement: Statement) -> bool:
    sentences = statement.article.sentences
    return not statement.number or sentences[statement.number - 1].passage != statement.sentence.passage


def _text_around(statement: Statement) -> tuple[str, str]:
    """Its sentence before it and after it, with single spaces. A bar stands between the cells of a row."""
    sentence, place = statement.sentence, statement.mention.place
    start = sentence.passage.start if _opens_its_passage(statement) else sentence.start
    before, after = place.text[start : place.start], place.text[place.end : sentence.end]
    if sentence.table and sentence.own.get(statement.at):
        end_of_label = sentence.passage.end - start
        before = f"{before[:end_of_label]}|{before[end_of_label:]}"
    before = _PAIR.sub(r"\1 + \1", before)
    before, after = (re.sub(r"[\s*`_]+", " ", text) for text in (before, after))
    return re.sub(r" ?\|[ |]*", "|", before).lstrip()[-_LONGEST_HAND:], after[:_LONGEST_HAND]


def _points_in(hand: str) -> list[int]:
    return [_POINTS[rank.lower()] for rank in re.findall(_RANK, hand, re.IGNORECASE)]


def _hand_before(statement: Statement, text: str) -> list[int]:
    """The cards in "A-6 is a soft 17". A mere list of ranks, as in "J, Q, K = 10", is no hand."""
    match = _BEFORE_ITS_TOTAL.search(text)
    if match is None or _NOT_A_WHOLE_HAND.search(text):
        return []
    if _MORE_CARDS.search(text, text.rfind("(", 0, match.start("hand")) + 1, match.start()):
        return []
    is_called_a_total = (
        match["kind"] or statement.says(_TOTALS_IT) or _HEADS_TOTALS.found_in(statement.header)
    )
    is_a_label = text.rstrip().endswith((":", "|", "→")) and "+" not in match["hand"]
    is_added_up = (
        _ADDED_UP.search(match["hand"]) and statement.value >= _LEAST_UNNAMED_TOTAL and not is_a_label
    )
    return _points_in(match["hand"]) if is_called_a_total or is_added_up else []


def _hand_after(statement: Statement, text: str) -> list[int]:
    """The cards in "soft 17 (A-6)". In "hard 9 (3-6)" they may be the dealer's upcards."""
    match = _AFTER_ITS_TOTAL.match(text)
    if match is None or not statement.says(_SOFT | _HARD):
        return []
    points = _points_in(match["hand"])
    is_a_hand = match["example"] or "+" in match["hand"] or (statement.says(_SOFT) and points[0] == 1)
    return points if is_a_hand else []


@remembered
def _hand(statement: Statement) -> list[int]:
    """The points of the cards that a total is given for, with each ace as 1."""
    if statement.value not in _TOTALS or statement.mention.worked or game_of(statement) is not Game.BLACKJACK:
        return []
    if statement.says(_COUNTS_SOMETHING) and not statement.says(_SOFT | _HARD):
        return []
    before, after = _text_around(statement)
    return _hand_before(statement, before) or _hand_after(statement, after)


@quantity("the total of the hand", (Tag.WHOLE,), Cues("#"), "its cards", about=_hand)
def total_of_a_hand(statement: Statement) -> Iterator[Computation]:
    points = sorted(_hand(statement))
    low = Computation(" + ".join(map(str, points)))
    if points[0] != 1:
        yield low
        return
    high = Computation(" + ".join(map(str, [_HIGH_ACE, *points[1:]])), how="with an ace as 11")
    low = low.also(low.formula, "with each ace as 1", Standing.SURE)
    is_soft = _HIGH_ACE + sum(points[1:]) <= BEST_TOTAL
    yield high if is_soft else low
    if not statement.says(_SOFT | _HARD):
        yield low
        all_high = " + ".join(str(_HIGH_ACE if each == 1 else each) for each in points)
        yield high.also(all_high, "with each ace as 11", Standing.DOUBT)
    elif is_soft and statement.says(_HARD):
        yield low
