"""What one rule of blackjack is worth. The cost of a short payout is in `naturals.py`."""

from collections.abc import Iterator

from derivations.checking.lexicon.listing import phrases
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import ONE_POINT, Computation, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement
from derivations.checking.subjects.blackjack_rules import nearly, titles_of
from derivations.checking.subjects.named_rules import (
    HouseRule,
    is_of_the_usual_game,
    rules_in,
    words_for,
)
from derivations.checking.subjects.priced_games import (
    A_CHANGE,
    NEEDS,
    OF_A_GAME,
    OF_THE_EDGE,
    USUAL,
    can_afford,
    formula_for,
    title_of,
)

_OF_A_CHANGE = OF_A_GAME | phrases(
    """add cost increase raise reduce lower cut decrease save worth by another extra additional effect impact
    change option point higher drop fall rise more less favor favour from off subtract"""
)


_OPPOSITES = {
    HouseRule.SOFT_17: ("h17", "s17"),
    HouseRule.DOUBLE_AFTER_SPLIT: ("no-das", "das"),
    HouseRule.SURRENDER: ("no-surrender", "surrender"),
    HouseRule.RESPLIT_ACES: ("no-resplit-aces", "resplit-aces"),
    HouseRule.HOLE_CARD: ("no-hole-card", "peek"),
}
_LEAST_SHARE_OF_THE_EDGE = 5 * ONE_POINT  # "H17 raises the edge by 50%" is true too.
_BY_OTHER_RULES = 6 * ONE_POINT / 100  # How far the decks and the other rules move what one is worth.
_LATE = Cues("late/ls")
_COMPARED = phrases("than compare instead rather vs versus over")


def _rule_changed(statement: Statement) -> HouseRule | None:
    """The one rule, other than the decks, that a figure is the worth of."""
    is_signed = str(statement).startswith(("+", "-", "−", "–"))
    is_signed = is_signed and OF_THE_EDGE.found_in(statement.sentence.mentions, *titles_of(statement))
    if not is_of_the_usual_game(statement) or not (statement.says(A_CHANGE) or is_signed):
        return None
    has_others = not statement.sentence.table and statement.in_sentence(ANY_PERCENTAGE)
    named = rules_in(statement.clause if has_others else words_for(statement))
    if len(named.choices) != 1 or not named.says_only(_OF_A_CHANGE | _COMPARED):
        return None
    (rule,) = named.choices
    return rule if rule in _OPPOSITES else None


@quantity("the worth of the rule", (Tag.PERCENT,), Cues("#"), NEEDS, about=_rule_changed, is_arithmetic=True)
def worth_of_a_rule(statement: Statement) -> Iterator[Computation]:
    """Only its size is judged, as tables give it for the player and for the house alike."""
    rule = _rule_changed(statement)
    assert rule
    sign = "-" if statement.value < 0 else ""
    # Early surrender is worth far more than late.
    is_sure = rule is not HouseRule.SURRENDER or statement.sentence_has(_LATE)
    if abs(statement.value) > _LEAST_SHARE_OF_THE_EDGE:
        return
    worse, better = (USUAL | {rule: choice} for choice in _OPPOSITES[rule])
    if can_afford(statement, worse, better):
        how = f"that sets {title_of(worse)} apart from {title_of(better)}"
        worth = Computation(f"{sign}({formula_for(worse)} - {formula_for(better)})", how=how)
        yield worth.sure_if(is_sure)
        yield nearly(worth, _BY_OTHER_RULES)
