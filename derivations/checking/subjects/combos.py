"""How many combos some hands have, with blockers and without."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from derivations.checking.figures import two_numbers
from derivations.checking.statements.blockers import (
    blocking_deal,
    may_have_blockers,
    number_of_blockers,
    once_blocked,
    with_any_blockers,
    with_its_blockers,
    without_cards,
)
from derivations.checking.statements.cards import is_one_class
from derivations.checking.statements.counted_hands import (
    ASKS_FOR_COMBOS,
    HINTS_AT_COMBOS,
    are_all_named,
    counts_every_combo,
    counts_several_hands,
    hands_counted,
    is_a_count_of_combos,
    is_in_a_crib,
    is_tied_to_its_hands,
)
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.holdings import MADE, deal_before, is_surely_a_hand
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement
from derivations.checking.statements.starting_hands import (
    NARROWER,
    HandKind,
    ends_a_list,
    follows_its_kind,
    hands_named,
    kind_named,
)
from exact.errors import InputError

_OF_THEM_ALL = Cues("make/total #")
_IN_A_RUN = Cues("pair/STARTING [hand/total] #")
_OF_A_LARGER_SET = Cues("in/out-of/among # combos/combinations")
_SUITED = Cues("suited")
_SET_COMBOS = Cues("# set combos/combinations")
_OF_SETS = _SET_COMBOS | Cues("# [possible/total] combos/combinations of set", "set [combos/combinations] #")
_EACH = Cues("each/every/per/any/one set", "a set")
_MOST_OF_ONE_HAND = 50
_SETS_OF_A_RANK = 3


@quantity(
    "the combos",
    (Tag.WHOLE,),
    ASKS_FOR_COMBOS,
    "the hands",
    about=is_a_count_of_combos,
    hints=HINTS_AT_COMBOS,
    is_holdem=True,
    may_fit=True,
)
def combos(statement: Statement) -> Iterator[Computation]:
    if _is_in_a_table_of_play(statement):
        return
    hands, kind = hands_counted(statement), kind_named(statement)
    is_whole = counts_every_combo(statement) and not statement.says(_OF_A_LARGER_SET)
    if hands and not statement.says(_SET_COMBOS):
        yield from _of_hands(statement, hands, is_whole)
    elif statement.says(_OF_SETS) and len(statement.in_sentence(MADE)) == 1:
        yield from (answer.sure_if(is_whole) for answer in _of_sets(statement))
    if kind and not NARROWER.found_in(statement.clause):
        yield from (answer.sure_if(is_whole and not hands) for answer in _of_a_kind(statement, kind))


def _is_in_a_run_of_kinds(statement: Statement) -> bool:
    return follows_its_kind(statement) and is_a_count_of_combos(statement)


@quantity("the combos", (Tag.WHOLE,), Cues(), about=_is_in_a_run_of_kinds, hints=_IN_A_RUN, is_holdem=True)
def combos_in_a_run(statement: Statement) -> Iterable[Computation]:
    return combos.answers(statement)


def _is_in_a_table_of_play(statement: Statement) -> bool:
    """A row with cards seen and a percentage counts the combos that are played, which may be fewer."""
    is_weighted = statement.sentence.table and statement.in_sentence(ANY_PERCENTAGE)
    return bool(is_weighted and deal_before(statement))


def _count(hands: str, how: str) -> Computation:
    return Computation("combos(hands)", how=how).given(hands=hands)


def _of_hands(statement: Statement, hands: list[str], is_whole: bool) -> Iterator[Computation]:
    listed = ",".join(hands)
    plain = _count(listed, f"of {listed}").sure_if(are_all_named(statement, hands))
    for answer in with_its_blockers(statement, plain, hands):
        yield answer.sure_if(is_whole)
    if len(hands) == 1 and is_tied_to_its_hands(statement) and _is_more_than_all(statement, listed):
        yield _count(listed, f"of {listed}, even with no card seen")
    if len(hands) > 1 and not statement.says(_OF_THEM_ALL):
        deal = blocking_deal(statement, hands)
        for hand in hands:
            alone = plain.also(plain.formula, f"for {hand} alone", Standing.DOUBT).given(hands=hand)
            yield without_cards(deal.hole + deal.board, alone, Standing.DOUBT) if deal else alone


def _is_more_than_all(statement: Statement, hands: str) -> bool:
    """Blockers and weights only lower a count, so one that is too high is wrong whatever they are."""
    from exact.holdem.hand_lists import live_combos_of

    try:
        return "x" not in hands and statement.value > len(live_combos_of(hands, "", 1))
    except InputError:
        return False


def _of_sets(statement: Statement) -> Iterator[Computation]:
    """The sets on a board. A player may be taken not to have some, so only too many are wrong."""
    deal = deal_before(statement)
    if _EACH.found_in(statement.clause):
        yield from with_any_blockers(_count("AA", "of one set, such as AA"), "AA", 1, Standing.SURE)
    if deal is None or not deal.board:
        return
    pairs = [2 * rank for rank in dict.fromkeys(deal.board[::2])]
    listed = ",".join(pairs)
    answer = without_cards(deal.hole + deal.board, _count(listed, f"of the sets {listed}"), Standing.SURE)
    is_unpaired = 2 * len(pairs) == len(deal.board)
    yield answer.sure_if(deal.is_clear and is_unpaired and statement.value > _SETS_OF_A_RANK * len(pairs))


def _of_a_kind(statement: Statement, kind: HandKind) -> Iterator[Computation]:
    one = _count(kind.one, f"of one {kind.name}")
    blockers = number_of_blockers(statement)
    if blockers:
        yield from with_any_blockers(one, kind.one, blockers, Standing.SURE)
        return
    is_unblocked = blockers == 0 or is_in_a_crib(statement) or not may_have_blockers(statement)
    is_plain = is_unblocked and not counts_several_hands(statement)
    every = _count(kind.every, f"of every {kind.name}")
    likelier, other = (every, one) if statement.value > _MOST_OF_ONE_HAND else (one, every)
    yield likelier.sure_if(is_plain)
    yield other.sure_if(False)
    classes = one.also("combos(every)/combos(hands)", f"of every {kind.name}, with suits ignored")
    yield classes.given(every=kind.every)
    if kind.one.endswith("o") and not _tells_offsuit_from_suited(statement):
        yield Computation('combos("AK")', how="for one unpaired hand", standing=Standing.DOUBT)


def _tells_offsuit_from_suited(statement: Statement) -> bool:
    """Some writers say "offsuit" for any unpaired hand, but not beside suited hands or one such as AJo."""
    is_marked = any(hand.endswith("o") for hand in hands_named(statement))
    return is_marked or statement.sentence_has(_SUITED)


_FROM_AND_TO = Cues("HAND [combos/combinations] [drop/fall/go] from #")
_COMBOS = Cues("combos/combinations")


def _hand_that_changes(statement: Statement) -> str:
    """The hand of "AK from 16 to 12", where the two counts make one figure."""
    before = [each for each in statement.in_sentence(is_surely_a_hand) if each.at < statement.at]
    is_one_hand = bool(before) and is_one_class(before[-1].mention.meaning) and not ends_a_list(before[-1])
    return before[-1].mention.meaning if is_one_hand and statement.sentence_has(_COMBOS) else ""


@quantity("the combos", (Tag.ODDS,), _FROM_AND_TO, "the cards seen", about=_hand_that_changes, is_holdem=True)
def combos_once_blocked(statement: Statement) -> Iterator[Computation]:
    hand, counts = _hand_that_changes(statement), two_numbers(statement.mention.node)
    if counts:
        plain = replace(_count(hand, f"of {hand}"), stated=counts[1])
        yield from once_blocked(statement, plain.sure_if(counts_every_combo(statement)), hand)
