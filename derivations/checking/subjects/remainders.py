"""A chance or a share that is what another leaves: "the other 65%", a miss beside a hit, and q beside p."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from derivations.checking.figures import printed_number
from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.draw_chances import is_about_a_draw
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_CHANCE, ANY_PERCENTAGE, Role, Statement

_FARTHEST_PART, _MOST_PARTS = 3, 5
_THE_REST = Cues("the other/remaining #", "the rest [of-the-time] ( #")
_OF_ANOTHER_WHOLE = Cues(
    "implied/vig/juice/overround/margin/NEED/BREAK_EVEN/edge/rake/another/each",
    "one team/side/player/horse/bet/hand",
)
_A_SHARE_OF_A_WHOLE = Cues("# of", "# PROBABILITY/equity/favourite", "PROBABILITY/equity/win/fold/hit #")


def _rest_of(parts: list[Statement]) -> Iterator[Computation]:
    """What some parts leave. If they were rounded, the rest may have been worked out before that."""
    names = {f"part{number}": part for number, part in enumerate(parts)}
    rest = Computation(" - ".join(["1", *names]), how=f"beside {' and '.join(map(str, parts))}").given(
        **names
    )
    yield rest
    if numbers := [number for part in parts if (number := printed_number(part.mention.node))]:
        tolerance = sum(number.unit for number in numbers[1:]) + numbers[0].unit
        yield replace(
            rest, how="if the other figures are rounded", standing=Standing.DOUBT, tolerance=tolerance
        )


def _parts(statement: Statement) -> list[Statement]:
    """The chances just before a figure, the latest first."""
    own = [each for each in reversed(statement.in_sentence(ANY_CHANCE)) if each.at < statement.at]
    earlier = [
        each for each in statement.earlier(ANY_CHANCE) if statement.number - each.number <= _FARTHEST_PART
    ]
    parts = [*own, *earlier][:_MOST_PARTS]
    is_near = bool(parts) and statement.number - parts[0].number <= 1 and not statement.sentence.table
    return parts if is_near and all(0 < each.value < 1 for each in parts) else []


@quantity("the rest", (Tag.PERCENT,), _THE_REST, "the other parts", about=_parts, may_be_a_share=True)
def rest_of_the_whole(statement: Statement) -> Iterator[Computation]:
    parts = _parts(statement)
    is_of_one_whole = not any(each.sentence_has(_OF_ANOTHER_WHOLE) for each in (statement, parts[0]))
    is_a_share = statement.says(_A_SHARE_OF_A_WHOLE) or parts[0].says(_A_SHARE_OF_A_WHOLE)
    is_in_figures = all(any(sign.isdigit() for sign in str(each)) for each in parts)
    is_sure = is_of_one_whole and is_a_share and is_in_figures
    rests = {count: 1 - sum(each.value for each in parts[:count]) for count in range(1, len(parts) + 1)}
    for count in sorted(rests, key=lambda count: abs(rests[count] - statement.value)):
        if rests[count] > 0:
            yield from (rest.sure_if(is_sure) for rest in _rest_of(parts[:count][::-1]))
    for part in parts[1:]:
        yield from (replace(rest, standing=Standing.DOUBT) for rest in _rest_of([part]))
    for first, second in combinations(parts, 2):
        gap = Computation("abs(first - second)", how=f"for the gap between {second} and {first}")
        yield replace(gap, standing=Standing.DOUBT).given(first=first, second=second)


_MISSED = Cues("miss/fail/brick/whiff #", "# chance/probability [to] miss/fail/brick/whiff")
_HIT = Role((Tag.PERCENT,), Cues("HIT/succeed … #", "# chance/probability [to] HIT/succeed"), unless=_MISSED)
_SAID_OF_A_TRY = Cues("HIT/MISS/succeed/PROBABILITY/time/there/if/mean/draw/so")


def _hit_before(statement: Statement) -> Statement | None:
    """The only other percentage of its sentence, if that is of a hit. With outs, each has its own answer."""
    others = statement.in_sentence(ANY_PERCENTAGE)
    if len(others) != 1 or others[0].at > statement.at or statement.sentence.table:
        return None
    return others[0] if _HIT(others[0]) and others[0].value and not is_about_a_draw(statement) else None


@quantity("the chance of missing", (Tag.PERCENT,), _MISSED, "that of hitting", about=_hit_before)
def miss_beside_a_hit(statement: Statement) -> Iterator[Computation]:
    hit = _hit_before(statement)
    assert hit
    is_one_try = not words_beyond(statement.clause, _SAID_OF_A_TRY)
    return (rest.sure_if(is_one_try) for rest in _rest_of([hit]))


_HIS_EQUITY = Cues("so/mean/leave/therefore/while/and opponent/villain [with] #")
_EQUITY = Role((Tag.PERCENT,), Cues("# equity", "equity #"))
_ONLY_EQUITY = Cues("equity")
_NOT_HEADS_UP = Cues("multiway/multi-way/opponents/third/three-way/3-way/players")
_NOT_THE_SAME_SHARE = Cues("NEED/BREAK_EVEN/fold/realise/realize/range/pot/odds")


def _heros_equity(statement: Statement) -> Statement | None:
    others = statement.in_sentence(ANY_PERCENTAGE)
    is_the_only = len(others) == 1 and others[0].at < statement.at and others[0].value > 0
    return others[0] if is_the_only and _EQUITY(others[0]) else None


@quantity("the opponent's equity", (Tag.PERCENT,), _HIS_EQUITY, "hero's equity", about=_heros_equity)
def equity_that_is_left(statement: Statement) -> Iterator[Computation]:
    equity = _heros_equity(statement)
    assert equity
    is_heads_up = not statement.section_has(_NOT_HEADS_UP) and not statement.sentence_has(_NOT_THE_SAME_SHARE)
    is_an_equity = not words_beyond(statement.after, _ONLY_EQUITY)
    return (rest.sure_if(is_heads_up and is_an_equity) for rest in _rest_of([equity]))
