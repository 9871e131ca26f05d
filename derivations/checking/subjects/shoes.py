"""How many cards, tens and aces a blackjack shoe holds."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import Statement
from derivations.checking.subjects.blackjack_rules import decks_named, decks_over_its_list, is_at_blackjack
from derivations.checking.subjects.casino_games import decks_in_words
from exact.blackjack.cards import ACE, CARDS_PER_DECK, TEN, cards_of_rank

_COUNTS = {
    "tens": (
        Cues("# 10 valued/point/card", "# tens", "# cards worth/valued [at] 10", "10 [valued] cards : #"),
        cards_of_rank(TEN),
    ),
    "aces": (Cues("# aces", "aces : #"), cards_of_rank(ACE)),
    "cards": (
        Cues("deck [shoe/game] [contain/hold/with] [total] # cards", "total cards : #", "# total cards"),
        CARDS_PER_DECK,
    ),
}
_ASKS = Cues(*(text for cues, _ in _COUNTS.values() for text in cues.texts))
_ONLY_TENS = Cues("# tens", "# 10 card")
_HOLDS = Cues(
    "deck/shoe [game] have/contain/hold #",
    "there is # … in/per … deck/shoe",
    "deck [shoe] ( #",
    "deck/shoe … cards [,] of-which/including/and #",
)
_KINDS_OF_CARD = Cues("total/card/ace/tens/valued")
_MOST_POINTS_FOR_A_CARD = 11
_ONE_DECK = Cues("each/every/per/standard/a [52] [card] deck")
_NOT_A_FULL_SHOE = Cues(
    "if/after/seen/dealt/left/only/played/cut/suppose/extra/more/fewer/per-suit/suit/half"
)


def _is_in_an_inventory(statement: Statement) -> bool:
    """Is it a line of a list that only counts one kind of card in a full shoe?"""
    sentence = statement.sentence
    is_bare = not words_beyond(statement.phrase, _KINDS_OF_CARD)
    may_be_points = statement.value <= _MOST_POINTS_FOR_A_CARD
    return (
        bool(sentence.list_number)
        and is_bare
        and not may_be_points
        and not _NOT_A_FULL_SHOE.found_in(sentence.lead_in)
    )


def _shoes(statement: Statement) -> list[int]:
    """The numbers of decks that may be meant."""
    if not is_at_blackjack(statement) or statement.sentence_has(_NOT_A_FULL_SHOE):
        return []
    if not statement.says(_HOLDS):
        return decks_over_its_list(statement) if _is_in_an_inventory(statement) else []
    return [*decks_named(statement), *([1] if _ONE_DECK.found_in(statement.clause) else [])]


@quantity("the number of", (Tag.WHOLE,), _ASKS, "the decks", about=_shoes)
def cards_in_a_shoe(statement: Statement) -> Iterator[Computation]:
    name, count = next((name, count) for name, (cues, count) in _COUNTS.items() if statement.says(cues))
    for decks in _shoes(statement):
        if statement.says(_ONLY_TENS):
            yield Computation("4*decks", how="for the tens without the faces", standing=Standing.DOUBT).given(
                decks=decks
            )
        yield Computation("count*decks", how=f"{name} in {decks_in_words(decks)}").given(
            count=count, decks=decks
        )
