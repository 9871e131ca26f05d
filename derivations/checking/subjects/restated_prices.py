"""Whether a percentage only says a price again, as in "2.50 (40%)", though nothing calls it implied."""

from fractions import Fraction

from derivations.checking.lexicon.wagers import EQUATING
from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.prices import WagerPrice, is_a_price
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement, remembered
from derivations.checking.subjects.sides import of_its_side
from derivations.checking.subjects.wager_words import adjoining_words
from derivations.checking.subjects.wagers import choices, is_a_true_chance

_ROUNDING = Fraction(1, 200)
_SENTENCES_AROUND = 2
_RESTATING = Cues("EQUATING/OF_A_CHANCE")
_RESTATING_A_FAIR_PRICE = _RESTATING | Cues("true/fair")
_FAIR = Cues("fair/no-vig/true [over/under/decimal/american] odds/price/line #")
_BEFORE_ITS_PRICE = Cues(",/and/or/vs/against # at/for")
_MOVED = Cues("from AMOUNT to #")
_OF_CHANCES = Cues("imply/probability/chance/overround/BREAK_EVEN")
_OF_OTHER_SHARES = Cues(
    "public/tickets/handle/money/consensus/split/backing/record/historical/historically/confidence",
    "model/estimate/projection/pick/prediction/tip/edge/ev/roi/kelly/stake/value/our/my",
    "no-vig/vig-free/devig/fair/true/remove/pay/payout",
)


@remembered
def restated_prices(chance: Statement) -> list[Statement]:
    """The price that a percentage surely puts in another way. There is none if it may be any other share."""
    if chance.sentence.table or not chance.mention.is_a(Tag.PERCENT):
        return []
    price = _its_price(chance)
    if price is None:
        return _price_of_the_other_side(chance)
    first, last = sorted((price.at, chance.at))
    link = chance.sentence.mentions[first + 1 : last]
    is_bracketed = first == price.at and len(link) == 1 and link[0].is_a("(")
    if is_bracketed and price.says(_FAIR):
        return [] if words_beyond(adjoining_words(chance), _RESTATING_A_FAIR_PRICE) else [price]
    if words_beyond(
        [*link, *adjoining_words(chance)[adjoining_words(chance).index(chance.mention) :]], _RESTATING
    ):
        return []
    if first == price.at and any(word.is_a(*EQUATING) for word in link):
        is_restated = not price.says(_MOVED)
    elif chance.sentence_has(_OF_OTHER_SHARES):
        is_restated = False
    else:
        # In brackets after a price, tipsters also put their own estimate, or the share of the bets placed.
        is_plain = (
            is_bracketed and not chance.section_has(_OF_OTHER_SHARES) and chance.article.count(_OF_CHANCES)
        )
        is_restated = bool(is_plain) or _follows_a_pattern(chance, price)
    return [price] if is_restated else []


def _its_price(chance: Statement) -> Statement | None:
    """The price of "and 52% at -110", or else the figure before a percentage if that is a price."""
    figures = [each for each in chance.article.statements(chance.number) if each.mention.figure]
    after = [each for each in figures if each.at == chance.at + 2 and chance.says(_BEFORE_ITS_PRICE)]
    nearest = after or [each for each in figures if each.at < chance.at][-1:]
    return nearest[0] if nearest and is_a_price(nearest[0]) else None


def _percentages_near(chance: Statement) -> list[Statement]:
    """The others in the sentences around it, within its example."""
    sentences = chance.article.sentences
    numbers = range(
        max(0, chance.number - _SENTENCES_AROUND), min(len(sentences), chance.number + _SENTENCES_AROUND + 1)
    )
    own = [number for number in numbers if sentences[number].example == chance.sentence.example]
    return [
        each for number in own for each in chance.article.found(ANY_PERCENTAGE, number) if each is not chance
    ]


def _implies(price: Statement | None, chance: Statement) -> bool:
    return price is not None and abs(WagerPrice.of(price).implied - chance.value) < _ROUNDING


def _follows_a_pattern(chance: Statement, price: Statement) -> bool:
    """Does the text near it give another price with the very chance that that one implies?"""
    pairs = [(_its_price(other), other) for other in _percentages_near(chance)]
    has_a_pair = any(its and its.value != price.value and _implies(its, other) for its, other in pairs)
    return has_a_pair and not is_a_true_chance(chance)


def _price_of_the_other_side(chance: Statement) -> list[Statement]:
    """After one side's implied chance, a percentage with little but the other side's name is that side's."""
    prices = choices(chance, is_a_price)
    its_own = of_its_side(chance, prices)
    before = [each for each in _percentages_near(chance) if each.position < chance.position]
    if len(its_own) != 1 or not before or chance.sentence_has(_OF_OTHER_SHARES) or is_a_true_chance(chance):
        return []
    follows_the_first = any(_implies(each.given, before[-1]) for each in prices if each not in its_own)
    words = [word for word in adjoining_words(chance) if not str(word).istitle()]
    return [its_own[0].given] if follows_the_first and not words_beyond(words, _RESTATING) else []
