"""A total in running text, of the counts or the amounts that were just listed."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag, other_words
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_MONEY, Role, Statement, remembered
from derivations.language import building

_COUNTED = "combos/combinations/hands/ways/numbers/pockets/cards/outs"
_A_TOTAL = Cues(
    "total/altogether/combined/together/in-all #",
    f"# [{_COUNTED}] total/in-total/in-all/altogether/combined",
    f"# total {_COUNTED}",
)
_A_COUNT = Role((Tag.WHOLE,), Cues(f"# [total/set/value/bluff/possible] {_COUNTED}"))
_OF_A_WHOLE = Cues("of/from/in a/the total #", "out-of … #")
_NOT_ALL_ARE_ADDED = Cues(
    "some/few/other/rest/etc/each/every/per/both/twice/times/half/or/vs/instead/minus/less/remove/of-which/only/if",
    "outs/overlap/cards/OPERAND/MULTIPLE/PERCENT/ODDS/MONEYLINE",
)
# A raise takes in the bet before it, and what is won depends on the odds.
_NO_PLAIN_COST = Cues("raise/call/pot/blind/all-in/stack/bankroll/win/return/payout/profit/collect/back/odds")
_SENTENCES_BACK = 4
_MOST_PARTS = 8


@remembered
def _parts(statement: Statement) -> list[Statement]:
    """The like figures before a total: in its own sentence, or else in the unbroken run of sentences before that."""
    if statement.sentence.table or statement.mention.worked or statement.says(_OF_A_WHOLE):
        return []
    role = ANY_MONEY if ANY_MONEY(statement) else _A_COUNT
    own = statement.just_before(role)
    parts = own or _in_the_sentences_before(statement, role)
    are_parts = all(0 < each.value < statement.value and not each.says(_A_TOTAL) for each in parts)
    return parts if are_parts and 2 <= len(parts) <= _MOST_PARTS else []


def _in_the_sentences_before(statement: Statement, role: Role) -> list[Statement]:
    parts: list[Statement] = []
    for number in range(statement.number - 1, statement.number - _SENTENCES_BACK - 1, -1):
        found = [each for each in statement.earlier(role) if each.number == number]
        if not found or found[0].sentence.passage is not statement.sentence.passage:
            break
        parts += found
    return parts[::-1]


def _added(parts: tuple[Statement, ...]) -> Computation:
    total = reduce(building.plus, (part.mention.node for part in parts))
    return Computation("parts", how=f"of {', '.join(map(str, parts))}").given(parts=total)


@quantity("the total", (Tag.MONEY, Tag.WHOLE), _A_TOTAL, about=_parts, is_arithmetic=True)
def total_in_running_text(statement: Statement) -> Iterator[Computation]:
    parts = _parts(statement)
    words = list(statement.words_since(parts[0]))
    goes_on_to_more = parts[-1].number < statement.number and other_words(statement.before) > 1
    is_plain = not _NOT_ALL_ARE_ADDED.found_in(*words) and not goes_on_to_more
    if ANY_MONEY(statement):
        is_plain = is_plain and not _NO_PLAIN_COST.found_in(*words)
    yield _added(tuple(parts)).sure_if(is_plain)
    for count in range(2, len(parts)):
        for some in combinations(parts, count):
            if sum(part.value for part in some) == statement.value:
                yield _added(some).also("parts", "for only some of the figures", Standing.DOUBT)
