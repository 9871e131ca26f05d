"""One amount as a share of another: of a bankroll, of a stack, of the tries, or of what was risked."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_FIGURE, Role, Statement

_WHOLES = {
    name: Role(
        (Tag.AMOUNT,),
        Cues(f"{name} [size] #", f"# [bb/chip/dollar] {name}"),
        unless=Cues(f"PERCENT {name} #"),
    )
    for name in ("bankroll", "stack")
}
_OF_A_WHOLE = {
    name: Cues(f"# [AMOUNT] [bb/chip/dollar] [total/current/effective] {name}") for name in _WHOLES
}
_A_WHOLE = "[AMOUNT] [bb/chip/dollar] [total/current/effective] bankroll/stack"
_SHARE_OF_A_WHOLE = Role((Tag.PERCENT,), Cues(f"# {_A_WHOLE}"))
_PART_AFTER_ITS_SHARE = Cues(f"PERCENT {_A_WHOLE} [,] [or/mean/come-to/per-bet] #")
_SHARE_AFTER_ITS_PART = Cues(
    f"MONEY [bb/chip/dollar] [bet/raise/stake/wager/call] [,] [or/which/represent] # {_A_WHOLE}"
)
_THE_REST = Cues("# left/remaining/behind/over", "leave … #")
_PART = Role((Tag.MONEY,))
_SENTENCES_AFTER_A_WHOLE = 6


def _whole_of(share: Statement) -> tuple[Statement, bool] | None:
    """The bankroll or the stack that a percentage is of, and whether no other could be meant."""
    name = next((name for name, cues in _OF_A_WHOLE.items() if share.says(cues)), None)
    whole = share.given(_WHOLES[name]) if name else None
    if name is None or whole is None or not whole.value:
        return None
    rivals = share.in_clause(_WHOLES[name]) or [
        *share.in_sentence(_WHOLES[name]),
        *share.earlier(_WHOLES[name]),
    ]
    # A stack changes with every bet, so only its own sentence can vouch for it.
    reach = _SENTENCES_AFTER_A_WHOLE if name == "bankroll" else 0
    wholes = {each.value for each in rivals if not each.says(_PART_AFTER_ITS_SHARE)}
    return whole, len(wholes) == 1 and share.number - whole.number <= reach


def _is_the_part_itself(statement: Statement) -> bool:
    return not statement.says(_THE_REST)


@quantity(
    "the amount", (Tag.MONEY,), _PART_AFTER_ITS_SHARE, "what it is a share of", about=_is_the_part_itself
)
def part(statement: Statement) -> Iterator[Computation]:
    shares = [each for each in statement.just_before(_SHARE_OF_A_WHOLE) if each.value]
    found = _whole_of(shares[-1]) if shares else None
    if found and found[0] is not statement:
        whole, is_clear = found
        amount = Computation("share*whole", how=f"that is {shares[-1]} of {whole}").given(
            share=shares[-1], whole=whole
        )
        yield amount.sure_if(is_clear and whole.mention.is_a(Tag.MONEY))


@quantity("the share", (Tag.PERCENT,), _SHARE_AFTER_ITS_PART, "both amounts", may_be_a_share=True)
def share(statement: Statement) -> Iterator[Computation]:
    parts = [each for each in statement.just_before(_PART) if each.value]
    found = _whole_of(statement)
    if parts and found and found[0] is not parts[-1]:
        whole, is_clear = found
        ratio = Computation("part/whole", how=f"that {parts[-1]} is of {whole}").given(
            part=parts[-1], whole=whole
        )
        yield ratio.sure_if(is_clear and _have_one_unit(parts[-1], whole))


def _have_one_unit(first: Statement, second: Statement) -> bool:
    """Both are in cash, or both in chips or blinds."""
    return second.mention.is_a(Tag.MONEY) and str(first)[0].isdigit() == str(second)[0].isdigit()


_AFTER_A_COUNT = Cues("WHOLE of/out-of … WHOLE … (/,/or/is/= # [OF_THE_TIME] )/./,/END_OF_CELL")
_OF_SO_MANY = Role((Tag.WHOLE,), Cues("WHOLE … of #"))
_OF_SOMETHING_ELSE = Cues("least/most/chance/probability/if/need/cards/outs/roi/edge/per")
_MOST_WORDS_AFTER_A_COUNT = 4


def _figures_before(statement: Statement) -> list[Statement]:
    return [each for each in statement.just_before(ANY_FIGURE) if each.value]


@quantity("the share", (Tag.PERCENT,), _AFTER_A_COUNT, "both counts", is_arithmetic=True)
def share_of_a_count(statement: Statement) -> Iterator[Computation]:
    """As in "he won 12 of 26 races (46%)"."""
    figures = _figures_before(statement)[-2:]
    if len(figures) < 2 or not _OF_SO_MANY(figures[1]) or figures[0].value > figures[1].value:
        return
    some, every = figures
    ratio = Computation("some/every", how=f"that {some} is of {every}").given(some=some, every=every)
    is_near = statement.at - every.at <= _MOST_WORDS_AFTER_A_COUNT and every.at - some.at <= 3
    yield ratio.sure_if(is_near and not statement.sentence_has(_OF_SOMETHING_ELSE))
    yield ratio.also("1 - some/every", "of the rest", Standing.DOUBT)


@quantity("the share", (Tag.PERCENT,), Cues("# ( AMOUNT of/out-of AMOUNT )"), is_arithmetic=True)
def share_before_its_amounts(statement: Statement) -> Iterator[Computation]:
    """As in "4% ($20 of $500)"."""
    some, every = [word for word in statement.after if word.figure][:2]
    if some.value and every.value and some.value <= every.value:
        ratio = Computation("some/every", how=f"that {some} is of {every}").given(some=some, every=every)
        yield ratio
        yield ratio.also("1 - some/every", "of the rest", Standing.DOUBT)


_A_RETURN = Cues("roi/return/yield #", "return on investment #", "# roi/return/yield/gain/loss/profit")
_A_CHANCE_OF_IT = Cues("expect/ev/odds/PROBABILITY/annual/annualised/annualized/if")
_PROFIT = Role((Tag.MONEY,), Cues("profit/make/win/lose/loss/gain/net/up #", "# profit/loss/gain"))
_RISKED = Role(
    (Tag.MONEY,), Cues("on/from/over [total] #", "# [total] wager/stake/handle/turnover/invest/action")
)


@quantity("the return", (Tag.PERCENT,), _A_RETURN, "the profit and what was risked", is_arithmetic=True)
def return_on_what_was_risked(statement: Statement) -> Iterator[Computation]:
    """As in "a profit of $50 on $1,000 wagered is a 5% return"."""
    figures = _figures_before(statement)[-2:]
    if len(figures) < 2 or not _PROFIT(figures[0]) or not _RISKED(figures[1]) or statement.mention.worked:
        return
    profit, risked = figures
    sign = "-" if statement.value < 0 else ""
    ratio = Computation(f"{sign}abs(profit)/risked", how=f"of {profit} on {risked}").given(
        profit=profit, risked=risked
    )
    yield ratio.sure_if(len(_figures_before(statement)) == 2 and not statement.sentence_has(_A_CHANCE_OF_IT))
    yield ratio.also("profit/risked - 1", "if the stake is part of what is won", Standing.DOUBT)
