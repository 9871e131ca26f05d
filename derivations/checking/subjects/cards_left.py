"""How many cards of one rank or of one suit a deal leaves."""

from collections.abc import Iterator

from derivations.checking import lexicon
from derivations.checking.statements.cards import RANKS, SUITS, cards_in
from derivations.checking.statements.counts_of_outs import DISCOUNTED
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.holdings import DRAW, Deal, deal_before
from derivations.checking.statements.mentions import Mentions, Tag
from derivations.checking.statements.named_draws import draw_named
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_WHOLE, Role, Statement
from derivations.checking.statements.typical_draws import TYPICAL_DRAWS

_OF_A_RANK = Cues("# [remaining/other/more] RANK_PLURALS", "RANK_PLURALS [to pair] : #")
_OF_A_SUIT = Cues("# [remaining/other/more] SUIT_NAMES", "remaining SUIT_NAMES : #")
_OUTSIDE_A_SUIT = Cues(
    "# [remaining/other] non SUIT_NAMES RANK_PLURALS",
    "non SUIT_NAMES RANK_PLURALS … : #",
    "non SUIT_NAMES RANK_PLURALS … ) = #",
)
_BEFORE_A_SUBTRACTION = Cues("# [RANK_PLURALS] minus/less/except")
_REMAINING = Cues(
    "# remaining/other",
    "remaining/other #",
    "# RANK_PLURALS/SUIT_NAMES remain/left/unseen/available",
    "remaining RANK_PLURALS/SUIT_NAMES #",
)
_AS_OUTS = Cues(
    "outs [:] #", "# RANK_PLURALS/SUIT_NAMES for/to/complete/give/make", "RANK_PLURALS [to pair] : #"
)
_FOR_A_HAND = Cues("# RANK_PLURALS/SUIT_NAMES for/to [complete/make] MADE")
_SEEN = Cues(
    "# RANK_PLURALS/SUIT_NAMES [already] on/in/seen/visible/showing/accounted/exist/total/minus/-/out",
    "# is/of",
    "hold/see/flop/board/with/contain/show/need/of #",
)
_IN_THE_DECK = Cues("# RANK_PLURALS/SUIT_NAMES left/remain [available] in deck")
_OUTS = Cues("outs")
_NEAR, _REACH_OF_A_LIST = 4, 12
_WORDS_AFTER = 4


def _named_in(words: Mentions, names: dict[str, str]) -> str:
    """The first rank or suit that some words name, or nothing."""
    return next((names[name] for word in words for name in sorted(word.senses & names.keys())), "")


def _named_beside(statement: Statement, names: dict[str, str]) -> str:
    """The rank or the suit that a number counts, or nothing."""
    return _named_in([*statement.after[:_WORDS_AFTER], *statement.before], names)


def _is_said_to_be_left(statement: Statement) -> bool:
    if statement.says(_OUTSIDE_A_SUIT):
        return False
    if statement.says(_IN_THE_DECK):
        return True
    is_an_out = statement.says(_FOR_A_HAND) or (statement.says(_AS_OUTS) and statement.section_has(_OUTS))
    return (is_an_out or statement.says(_REMAINING)) and not statement.says(_SEEN)


def _is_settled_by(deal: Deal, statement: Statement) -> bool:
    """Are a hand and a board given just before it, or before the list that it stands in?"""
    reach = _REACH_OF_A_LIST if statement.sentence.list_number else _NEAR
    is_near = statement.number - deal.latest.number <= reach
    return (
        bool(deal.hole and deal.board) and deal.is_clear and is_near and not statement.topic_has(DISCOUNTED)
    )


def _left(statement: Statement, deal: Deal, cards: list[str], name: str) -> Iterator[Computation]:
    """How many of some cards a deal leaves. Villain's may be counted as seen or not."""
    seen = sum(card in cards for card in cards_in(deal.hole + deal.board))
    answer = Computation("cards - seen", how=f"of {name} beside {deal}").given(cards=len(cards), seen=seen)
    yield answer.sure_if(_is_settled_by(deal, statement))
    if shown := sum(card in cards for card in cards_in(deal.shown)):
        yield answer.also(answer.formula, f"{answer.how} and {deal.shown}").given(seen=seen + shown)


@quantity(
    "the cards left",
    (Tag.WHOLE,),
    _OF_A_RANK,
    "a hand and a board",
    about=_is_said_to_be_left,
    is_holdem=True,
)
def cards_of_a_rank(statement: Statement) -> Iterator[Computation]:
    deal, rank = deal_before(statement), _named_beside(statement, lexicon.RANK_PLURALS)
    if deal is None or not rank:
        return
    yield from _left(statement, deal, [rank + suit for suit in SUITS], f"rank {rank}")
    if deal.has_cards_to_come:
        formula = 'outs(hand, board, of=rank) - outs(hand, board, making="flush", of=rank)'
        how = f"of rank {rank} that make no flush for {deal}"
        answer = Computation(formula, how=how, standing=Standing.POSSIBLE)
        yield answer.given(hand=deal.hole, board=deal.board, rank=rank)


@quantity("the cards left", (Tag.WHOLE,), _OUTSIDE_A_SUIT, "a hand and a board", is_holdem=True)
def cards_of_a_rank_outside_a_suit(statement: Statement) -> Iterator[Computation]:
    deal = deal_before(statement)
    rank, suit = (_named_beside(statement, names) for names in (lexicon.RANK_PLURALS, lexicon.SUIT_NAMES))
    if deal and deal.has_suits and rank and suit and not statement.says(_BEFORE_A_SUBTRACTION):
        cards = [rank + other for other in SUITS if other != suit]
        yield from _left(statement, deal, cards, f"rank {rank}, other than {rank}{suit},")


@quantity(
    "the cards left",
    (Tag.WHOLE,),
    _OF_A_SUIT,
    "a hand and a board",
    about=_is_said_to_be_left,
    is_holdem=True,
)
def cards_of_a_suit(statement: Statement) -> Iterator[Computation]:
    deal, draw = deal_before(statement), draw_named(statement)
    suit = _named_beside(statement, lexicon.SUIT_NAMES)
    if suit and deal and deal.has_suits:
        yield from _left(statement, deal, [rank + suit for rank in RANKS], "that suit")
    elif draw and draw.name == "flush draw":
        answer = Computation(draw.examples[0].outs, how="of the suit of a flush draw")
        yield answer.sure_if(not statement.topic_has(DISCOUNTED))
    elif statement.says(_IN_THE_DECK) and _follows_a_flush_draw(statement):
        yield Computation("cards - seen", how="of the suit of a flush draw").given(
            cards=len(RANKS), seen=_SEEN_IN_A_DRAW
        )


def _follows_a_flush_draw(statement: Statement) -> bool:
    """Is a flush draw the only draw in the sentence before?"""
    draws = statement.article.found(DRAW, statement.number - 1) if statement.number else []
    return {each.mention.meaning for each in draws} == {"flush draw"} and not statement.topic_has(DISCOUNTED)


_WHOLE_SUIT = Role((Tag.WHOLE,), Cues("# SUIT_NAMES", "# cards [of/in] [each/every] suit"))
_LEAVES = Cues("leave #", "so/mean [there] # [SUIT_NAMES] remain/left/outs", "so/mean [there] # remaining")
_SEEN_IN_A_DRAW = 4


def _seen_of_a_suit(statement: Statement) -> list[Statement]:
    """The counts between "13 hearts" and what they leave, if those make up a flush draw."""
    suit = statement.given(_is_a_whole_suit)
    if suit is None or statement.number - suit.number > _NEAR or statement.value > 2 * len(RANKS):
        return []
    counts = [*statement.earlier(ANY_WHOLE), *statement.in_sentence(ANY_WHOLE)]
    seen = [each for each in counts if suit.position < each.position < statement.position]
    return seen if sum(each.value for each in seen) == _SEEN_IN_A_DRAW else []


def _is_a_whole_suit(statement: Statement) -> bool:
    return statement.value == len(RANKS) and _WHOLE_SUIT(statement)


@quantity("the cards left", (Tag.WHOLE,), _LEAVES, "those seen", about=_seen_of_a_suit, is_holdem=True)
def rest_of_a_suit(statement: Statement) -> Iterator[Computation]:
    left = Computation("cards - seen", how=f"of a suit, with {_SEEN_IN_A_DRAW} seen")
    yield left.given(cards=len(RANKS), seen=_SEEN_IN_A_DRAW).sure_if(not statement.topic_has(DISCOUNTED))


_OF_THE_SUIT = Cues(
    "# [remaining/other] cards [left] of/in [same] suit", "# SUIT_NAMES left/remain", "# remaining SUIT_NAMES"
)
_TO_COMPLETE_IT = Cues("# cards … left/remain/complete")
_A_FLUSH_DRAW = Cues("flush_draw")
_NOT_THE_PLAIN_DRAW = Cues("backdoor/backdoor_flush_draw/OPPONENT/dead/seen/exposed/preflop/three")


def _is_of_any_flush_draw(statement: Statement) -> bool:
    is_left = statement.says(_REMAINING) or statement.says(_IN_THE_DECK) or statement.says(_TO_COMPLETE_IT)
    return is_left and statement.sentence_has(_A_FLUSH_DRAW) and deal_before(statement) is None


@quantity("the cards left", (Tag.WHOLE,), _OF_THE_SUIT, about=_is_of_any_flush_draw, is_holdem=True)
def cards_left_to_a_flush_draw(statement: Statement) -> Iterator[Computation]:
    is_plain = not statement.sentence_has(_NOT_THE_PLAIN_DRAW) and not statement.topic_has(DISCOUNTED)
    for example in TYPICAL_DRAWS["flush draw"]:
        yield Computation(example.outs, how="of the suit of a flush draw").sure_if(is_plain)
