"""The next card at blackjack: the chance of a rank, and of busting a total."""

from collections.abc import Iterator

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
    BUST,
    cards_in_the_label,
    decks_named,
    is_a_share_of_other_things,
    is_at_blackjack,
    may_be_a_chance_of_cards,
    nearly,
    ranks_in,
    titles_of,
)
from derivations.checking.subjects.casino_games import decks_in_words, own_words
from exact.blackjack.cards import RANKS, TEN, cards_of_rank
from exact.blackjack.dealer import BEST_TOTAL, points

_SUITS = 4
_MOST_CARDS_SEEN = 3


def _one_of(cards: int, how: str, statement: Statement, is_sure: bool) -> Iterator[Computation]:
    """The chance of one of so many cards in each deck: off the top, or with a hand and an upcard gone."""
    chance = Computation("cards/52", how=how).given(cards=cards)
    yield chance.sure_if(is_sure)
    named = decks_named(statement)
    for decks in named or (1, 6):
        for seen in range(1, _MOST_CARDS_SEEN + 1):
            for gone in range(min(seen, cards) + 1):
                after = f"{how}, from {decks_in_words(decks)} less {seen} seen, with {gone} of those gone"
                answer = chance.also("(cards*decks - gone)/(52*decks - seen)", after, Standing.DOUBT)
                answer = answer.given(decks=decks, seen=seen, gone=gone)
                yield answer.also(answer.formula, after) if named else answer
    yield nearly(chance, ONE_POINT)


# Busting

_LEAST_STIFF = 12
_NO_TOTAL = Cues("# card/hand/time/deck/of/out", "over/exceed/past/beyond/above/to/reach/until #")
_A_NUMBER = Role((Tag.WHOLE,), unless=_NO_TOTAL)
_BUSTS = Cues(BUST)
_YOU_BUST = Cues(f"PROBABILITY you {BUST} #", f"you {BUST} #")
_DOES_NOT_BUST = Cues(f"not/t/no/without/avoid [go] {BUST}", "safe/survive")
_DEALER_DRAWS = Cues(f"dealer [PROBABILITY] {BUST}", "dealer have/hold/with/total/hand/on/must/draw/hit")
_ANOTHER_EVENT = Cues("may/might/could/rest/save/help/improve/otherwise")
_SAID_OF_BUSTING = Cues(
    "PROBABILITY/bust/break/go/over/exceed/hit/hard/hand/total/time/card/take/draw/next/more/another/hold",
    "player/dealer/against/not/t/won/safe/survive/avoid/risk/rate/carry/give/there/single/deck/point",
)
_MORE_THAN_ONE_CARD = Cues(
    "soft/until/twice/eventually/keep/again/stand/win/lose/loss/than/average/overall/strategy/split/both",
    "WHOLE or/and/through/thru/to/+/- WHOLE/higher/more/above/less/lower/below",
    "WHOLE +",
    "two/three [more] cards",
)


def _is_a_total(statement: Statement) -> bool:
    return _A_NUMBER(statement) and _LEAST_STIFF <= statement.value < BEST_TOTAL


def _total_hit(statement: Statement) -> Statement | None:
    """The one total in a figure's own words or its row's label, or else in its example."""
    totals = statement.in_clause(_is_a_total) or statement.in_sentence(_is_a_total)
    if not totals and statement.says(_YOU_BUST):
        earlier = list(statement.earlier(_is_a_total))
        totals = [each for each in earlier if each.mention in statement.sentence.lead_in] or earlier
    return totals[0] if len({each.value for each in totals}) == 1 else None


def _words_for_the_bust(statement: Statement) -> list[Mentions]:
    """Its own words if they say what becomes of the hand, and otherwise any that they may leave that to."""
    own = statement.header if statement.sentence.table else statement.clause
    if _BUSTS.found_in(own) or _DOES_NOT_BUST.found_in(own):
        return [own]
    if words_beyond(own, _ONLY_A_TOTAL):
        return []
    return [() if statement.sentence.table else statement.sentence.mentions, *titles_of(statement)]


_ONLY_A_TOTAL = Cues("PROBABILITY/hard/hand/total/hit/time/rise/climb/jump/up/but/versus/vs")


def _is_about_busting(statement: Statement) -> bool:
    if not may_be_a_chance_of_cards(statement) or _total_hit(statement) is None:
        return False
    words = _words_for_the_bust(statement)
    is_the_dealers = _DEALER_DRAWS.found_in(*words, statement.sentence.headers.get(0, ()))
    return (_BUSTS | _DOES_NOT_BUST).found_in(*words) and not is_the_dealers


@quantity(
    "the chance",
    (Tag.CHANCE,),
    Cues(f"{BUST} … #", f"# … {BUST}"),
    "the total",
    about=_is_about_busting,
    hints=Cues("#"),
    may_be_a_share=True,
)
def chance_of_busting(statement: Statement) -> Iterator[Computation]:
    total, words = _total_hit(statement), _words_for_the_bust(statement)
    assert total
    is_safe = _DOES_NOT_BUST.found_in(*words)
    ranks = [rank for rank in RANKS if (total.value + points(rank) <= BEST_TOTAL) == is_safe]
    how = f"that one card {'does not bust' if is_safe else 'busts'} a hard {total}"
    is_sure = not _MORE_THAN_ONE_CARD.found_in(own_words(statement), statement.sentence.headers.get(0, ()))
    is_sure = (
        is_sure
        and not is_a_share_of_other_things(statement)
        and not _ANOTHER_EVENT.found_in(statement.clause)
    )
    is_sure = is_sure and words_beyond(statement.phrase, _SAID_OF_BUSTING) <= 1
    return _one_of(sum(map(cards_of_rank, ranks)), how, statement, is_sure)


# A rank

_DRAW = "draw/get/receive/deal/pull/catch/hit/next-card"
_ASKS_FOR_A_RANK = Cues(
    f"PROBABILITY … {_DRAW} … #",
    f"# PROBABILITY … {_DRAW}",
    f"{_DRAW} … # of time",
    "make-up/account-for/comprise/represent/constitute # of [all] deck/shoe/cards",
    "# of [all] deck/shoe/cards",
    "# cards",
    "PROBABILITY WHOLE/ace [value/valued] [card] #",
)
_SAID_OF_A_RANK = Cues(
    f"PROBABILITY/{_DRAW}/next/card/deck/shoe/single/double/standard/fresh/full/time/any/particular/specific",
    "given/rank/worth/valued/point/ace/king/queen/jack/face/picture/tens/make/up/account/comprise/represent",
    "constitute/all/being/player/blackjack/count/j/q/k/game/non/approximate/there",
)
_NOT_ONE_CARD = Cues("dealer/two/pair/both/first/not/t/after/if/when/then/bust", "HAND/STARTING/MADE")
_ANY_RANK = Cues("particular/specific/given/each/single/one rank/value", "any rank")
_ANY_CARD = Cues("particular/specific/given card")
_FACE_CARDS = Cues("face/picture/court/king/queen/jack")
_OR_BEYOND = Cues("higher/lower/less/more/under/over/above/below/better/through/to/between/than/least/most")
_NO_TEN = Cues("non 10/tens")


def _counts_of_cards(statement: Statement) -> list[int]:
    """How many cards of a deck its words may name. A "10" may be that card alone, and a "face card" any ten."""
    words = statement.phrase
    ranks = ranks_in(words)
    if _ANY_RANK.found_in(words) and not ranks:
        return [_SUITS]
    if _ANY_CARD.found_in(words) and not ranks:
        return [1, _SUITS]
    cards = sum(map(cards_of_rank, ranks))
    if _NO_TEN.found_in(words):
        return [sum(map(cards_of_rank, RANKS)) - cards]
    if TEN not in ranks or _IN_VALUE.found_in(words):
        return [cards] if cards else []
    fewer = (1, 2, 3) if _FACE_CARDS.found_in(words) else (3,)
    return [cards, *(cards - _SUITS * faces for faces in fewer)]


_IN_VALUE = Cues("10 valued/point/value-card", "worth/value 10")


def _is_about_a_rank(statement: Statement) -> bool:
    if not may_be_a_chance_of_cards(statement) or _NOT_ONE_CARD.found_in(statement.phrase):
        return False
    is_plain = not words_beyond(statement.phrase, _SAID_OF_A_RANK)
    return is_plain and not _OR_BEYOND.found_in(statement.clause) and bool(_counts_of_cards(statement))


@quantity(
    "the chance", CHANCE_OR_ODDS, _ASKS_FOR_A_RANK, "the rank", about=_is_about_a_rank, may_be_a_share=True
)
def chance_of_a_rank(statement: Statement) -> Iterator[Computation]:
    is_sure = not statement.section_has(_SOME_ARE_GONE)
    for cards in _counts_of_cards(statement):
        yield from _one_of(cards, f"of drawing one of {cards} cards in each deck", statement, is_sure)


_SOME_ARE_GONE = Cues("remaining/remain/left/removed/seen/already/gone")


@quantity("the chance", (Tag.CHANCE,), Cues(), may_fit=True)
def chance_of_the_cards_listed(statement: Statement) -> Iterator[Computation]:
    """A column beside lists of cards may give their share of the thirteen ranks."""
    cards = cards_in_the_label(statement)
    if cards and is_at_blackjack(statement):
        yield Computation("ranks/13", how=f"of drawing {' or '.join(cards)}").given(ranks=len(cards))
