"""The figures of a wager that no cue asks for, because their words come in some other order.

Such a figure is read only if all its own words are those of a wager. It is then worked out as if a cue had asked.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from derivations.checking.lexicon.wagers import SUMMING, THE_VIG
from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.prices import is_a_price
from derivations.checking.statements.quantities import Computation, Quantity, quantity
from derivations.checking.statements.situation import Statement
from derivations.checking.subjects import bookmaking, odds_formats, payouts
from derivations.checking.subjects.restated_prices import restated_prices
from derivations.checking.subjects.wager_words import WAGER_TALK, adjoining_words, is_won, names_only

_ANY_FIGURE = Cues("#")
_IN_POINTS = Cues("# points")
_EXCESS = Cues("extra/excess #", "exceed PERCENT by #", "# margin")
_OF_THE_VIG = Cues("vig/juice/overround/margin/edge/cut")


def _without_a_cue(known: Quantity, form: Tag, is_named: Callable[[Statement], object]) -> Quantity:
    """A quantity again, for the figures that its cues and hints miss and a test finds."""

    def is_about(figure: Statement) -> bool:
        if figure.sentence.table or figure.given(is_a_price) is None or not is_named(figure):
            return False
        is_asked = figure.says(known.asks) or (known.hints is not None and figure.says(known.hints))
        return not is_asked and (known.about is None or bool(known.about(figure)))

    return replace(
        known,
        forms=(form,),
        asks=Cues(),
        hints=_ANY_FIGURE,
        about=is_about,
        may_fit=False,
        may_be_a_share=True,
    )


def _is_the_vig(share: Statement) -> bool:
    return abs(share.value) < 1 and names_only(share, THE_VIG)


implied_chance = _without_a_cue(odds_formats.implied_chance, Tag.PERCENT, restated_prices)
payout = _without_a_cue(payouts.payout, Tag.MONEY, is_won)
vig = _without_a_cue(bookmaking.vig, Tag.PERCENT, _is_the_vig)
whole_book = _without_a_cue(bookmaking.whole_book, Tag.PERCENT, lambda share: names_only(share, SUMMING))


def _is_an_excess(figure: Statement) -> bool:
    is_a_share = figure.mention.is_a(Tag.PERCENT) or figure.says(_IN_POINTS)
    is_of_the_vig = is_a_share and figure.sentence_has(_OF_THE_VIG)
    return is_of_the_vig and not words_beyond(adjoining_words(figure), WAGER_TALK)


@quantity("the vig", (Tag.PERCENT, Tag.NUMBER), _EXCESS, about=_is_an_excess, is_arithmetic=True)
def excess_of_a_book(statement: Statement) -> Iterator[Computation]:
    """What the implied chances come to beyond 100%, where that is put as a difference."""
    scale = 1 if statement.mention.is_a(Tag.PERCENT) else 100
    for answer in bookmaking.vig.answers(statement):
        yield replace(answer, formula=f"{scale}*({answer.formula})")
