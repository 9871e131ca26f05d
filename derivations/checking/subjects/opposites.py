"""The chance of losing, where the text works it out from that of winning."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import (
    Computation,
    quantity,
)
from derivations.checking.statements.situation import ANY_CHANCE, Statement
from derivations.checking.subjects.casino_games import Game, game_of
from derivations.checking.subjects.tries import (
    A_STREAK,
    LOSING,
    ONE_TRY,
    POKER,
    WINNING,
)

_FOLLOWS = Cues("so/therefore/thus/hence/mean/leave/other/remaining … #", "q #")
_SUPPOSED = Cues("if/with/given/at … #")
_A_THIRD_RESULT = Cues(
    "tie/push/draw/chop/split/void/refund/break-even/zero/green/fold/soccer/football/dealer"
)
_OF_ONE_BET = Cues("PROBABILITY/win/lose/loss/fail/succeed/success/time/rate/bet/given/other/remaining/if")
_IS_LOST = Cues(
    "chance/probability [to] lose/loss/fail #",
    "# chance/probability [to] lose/loss/fail",
    "lose/fail [other/remaining] # of the time",
    "lose/loss/failure chance/probability/rate #",
)


def _other_chances(statement: Statement) -> list[Statement]:
    """The other chances of its sentence, or else of its list."""
    article, own = statement.article, statement.sentence.list_number
    lines = [number for number, each in enumerate(article.sentences) if own and each.list_number == own]
    listed = (each for number in lines for each in article.found(ANY_CHANCE, number) if each is not statement)
    return statement.in_sentence(ANY_CHANCE) or list(listed)


def _chance_of_winning(statement: Statement) -> Statement | None:
    """The only other chance in the sentence or the list, if it is that of winning and the game is no poker."""
    others = _other_chances(statement)
    if len(others) != 1 or statement.section_has(POKER) or statement.sentence_has(A_STREAK):
        return None
    other = others[0]
    is_won = WINNING.found_in(other.phrase) and not LOSING.found_in(other.phrase)
    is_given = other.position < statement.position and other.mention.value and ONE_TRY(other)
    return other if is_won and is_given else None


@quantity("the chance of losing", (Tag.CHANCE,), _IS_LOST, "the chance of winning", about=_chance_of_winning)
def chance_of_the_opposite(statement: Statement) -> Iterator[Computation]:
    if win := _chance_of_winning(statement):
        may_push = statement.section_has(_A_THIRD_RESULT) or game_of(statement) in (
            Game.BLACKJACK,
            Game.BACCARAT,
        )
        opposite = Computation("1 - win", how=f"where that of winning is {win}").given(win=win)
        follows = statement.says(_FOLLOWS) or win.says(_SUPPOSED)
        is_plain = not any(words_beyond(each.phrase, _OF_ONE_BET) for each in (win, statement))
        yield opposite.sure_if(follows and (is_plain or statement.says(_FOLLOWS)) and not may_push)
