"""Which numbers count combos, of which hands, and whether they count them all."""

from derivations.checking.statements.blockers import AS_IT_WAS, HELD
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.holdings import BOARD, HAND, STARTING, is_surely_a_hand
from derivations.checking.statements.mentions import Tag, other_words
from derivations.checking.statements.situation import ANY_WHOLE, Role, Statement
from derivations.checking.statements.starting_hands import (
    hands_named,
    kind_named,
    names_every_kind,
    run_from,
)

_COMBOS = Cues("combos/combinations")
_COUNTED = Cues(
    "# [possible/total/different/distinct/unique/remaining] [suited/offsuit/set] combos/combinations",
    "combos/combinations [count/left/remaining/each] [in-deck/in-the-deck] #",
    "combos/combinations per [specific] hand #",
    "combos/combinations of/for HAND #",
    "combos/combinations … to/from #",
    "from WHOLE [combos/combinations] [down] to #",
)
_WAYS_TO_BE_DEALT = Cues(
    "# [different/possible] ways [to] [can] deal/make/get/hold/have [specific/particular] HAND/STARTING",
    "HAND/STARTING can deal/make [in] # [different/possible] ways",
)
_WAYS_OF_A_HAND = Cues("WHOLE ways [to] [can] deal/make/get/hold/have HAND")
_AS_BEFORE = Cues("combos/combinations of HAND … ,/and # of/for HAND")
_AS_HANDS = Cues("HAND (/;/: # hands/permutations/permutation )/;/,/.", "HAND ;/: # hands")
ASKS_FOR_COMBOS = _COUNTED | _WAYS_TO_BE_DEALT | _AS_BEFORE
_KINDS_OF_HAND = Cues("# canonical/distinct hands", "# [hand] classes/types")
_WAYS = Cues("# [different/possible] ways", "ways #")
HINTS_AT_COMBOS = (
    _WAYS
    | _AS_HANDS
    | Cues(
        "HAND ( # )",
        "HAND :/= #",
        "HAND [combos/combinations] from/to #",
        "pair/STARTING :/=/→ #",
        "WHOLE … # suited/offsuit",
        "suited/offsuit : #",
        "from # to",
        "blocker/board/card/rank/removed/seen/known/visible/blocked/dead : #",
    )
)

_OF_A_SUITEDNESS = Cues("# [total/possible] suited/offsuit", "suited/offsuit [combos/combinations] : #")
_PART_OF_THE_TIME = Cues(
    "partial/partially/mostly/some/sometimes/rarely/mix/flat/trap/weight/frequency/kicker/tp/except/excluding",
    "order/ordered",
)
_ONLY_SOME = Cues(
    "half/some/bluff/value/weight/discount/frequency/beat/ahead/behind/fold/call/bet/raise",
    "more/fewer/extra/add/lose/eliminate/chop/tie",
)
_TAKEN_AWAY = Cues(
    "remove/block/by/SAID_ROUGHLY #",
    "# [combos] removed/blocked/gone",
    "# [suited] [combo/combination] [in/for] each/per suit",
)
_EXAMPLES = Cues("each/per/example/like/eg/etc/such/…", "e . g")
_AFTER_LIKE = Cues("like/such-as #")
_RIGHT_AFTER_A_HAND = Cues("HAND ( # )")
_TIED_TO_A_HAND = _RIGHT_AFTER_A_HAND | Cues(
    "HAND [represent/contain] # combos/combinations",
    "# combos/combinations of HAND",
    "HAND combos/combinations in deck #",
)
_OF_MORE_HANDS = Cues(
    "+/plus/etc/type/similar/including/range/better/suited/offsuit/suited_connectors/pocket_pair"
)
_AN_OPPOSED_HAND = Cues("vs/against … HAND")
_AFTER_ITS_COUNT = Cues("WHOLE [total/possible] #")
_BEFORE_ITS_HANDS = Cues("# [combos/combinations] of/for HAND")
_A_CRIB = Cues("pair/STARTING :/=/→ # ,/;/./|")
_CARDS_ARE_NAMED = Cues("block/blocker/remove/board/flop/hold/range/left/remain")

_A_COUNT = Role((Tag.WHOLE,), Cues("# combos/combinations", "HAND [from] #", "# of HAND"))
_A_NUMBER_OF_HANDS = Role((Tag.WHOLE,), Cues("# [different] STARTING/pair"))
_HERO_HOLDS = Role((Tag.HAND,), Cues("you/we/i/hero hold/have #", "holding #"))
_AN_EXAMPLE = Role((Tag.HAND,), Cues("STARTING ( [e . g . ,] [like/eg] #", "STARTING like/such-as #"))
_ORDERED_DEALS = 52 * 51
_MOST_OTHER_WORDS = 7


def is_a_count_of_combos(statement: Statement) -> bool:
    """A bare number beside a hand counts its combos only if the words around speak of them."""
    if is_surely_a_hand(statement) or (statement.mention.is_a(Tag.HAND) and statement.says(_AFTER_ITS_COUNT)):
        return False
    if statement.value > _ORDERED_DEALS or statement.says(_KINDS_OF_HAND):
        return False
    if is_in_a_crib(statement) and statement.section_has(_COMBOS):
        return True
    if (
        statement.says(_WAYS)
        or statement.sentence_has(_WAYS_OF_A_HAND)
        or (statement.says(_AS_HANDS) and statement.given(BOARD))
    ):
        return True
    return statement.topic_has(_COMBOS) or _COMBOS.found_in(*statement.sentence.headers.values())


def is_in_a_crib(statement: Statement) -> bool:
    """Is it like "pairs = 6, suited = 4, offsuit = 12", which holds whatever the text around is about?"""
    if statement.sentence_has(_CARDS_ARE_NAMED) or statement.in_sentence(is_surely_a_hand):
        return False
    return names_every_kind(statement) and statement.says(_A_CRIB)


def hands_counted(statement: Statement) -> list[str]:
    """The hands that a count is of, or none if it is of a kind of hand."""
    named = _listed_after(statement) or hands_named(statement)
    if named and _is_only_an_example(statement):
        return []
    hands = [hand for hand in named if hand not in _held(statement)] or named or _changed(statement)
    if statement.says(_OF_A_SUITEDNESS) and (kind := kind_named(statement)):
        return [hand + kind.one[2:] if len(set(hand)) == len(hand) == 2 else hand for hand in hands]
    return hands


def _is_only_an_example(statement: Statement) -> bool:
    return bool(statement.in_clause(_AN_EXAMPLE)) and not statement.in_sentence(_HERO_HOLDS)


def _is_one_of_many(hand: Statement) -> bool:
    """Is it the KQ of "broadways such as KQ", and unlike that of "a hand like KQ"?"""
    if not HAND(hand) or not hand.says(_AFTER_LIKE):
        return False
    noun = next((word for word in hand.before if not word.is_a("like", "such", "as", ",", "(")), hand.mention)
    return str(noun).endswith("s")


def _listed_after(statement: Statement) -> list[str]:
    """The hands of "12 combos of AK", where they are parted from any others in its clause."""
    following = [each for each in statement.in_clause(is_surely_a_hand) if each.at > statement.at]
    if not following or not statement.says(_BEFORE_ITS_HANDS):
        return []
    run = run_from(following[0])
    is_closed = len(run) == len(following) or any(word.is_a("-") for word in run[-1].after[:1])
    return [each.mention.meaning for each in run] if is_closed else []


def _changed(statement: Statement) -> list[str]:
    """The hand of "AK goes from 16 combos to 12", for the second count."""
    before = [each for each in statement.in_sentence(is_surely_a_hand) if each.at < statement.at]
    if not before or before[-1].says(HELD) or not statement.says(_COUNTED) or statement.in_clause(STARTING):
        return []
    is_a_change = any(each.says(AS_IT_WAS) for each in (statement, *statement.in_sentence(ANY_WHOLE)))
    return [before[-1].mention.meaning] if is_a_change else []


def _held(statement: Statement) -> set[str]:
    return {each.mention.meaning for each in statement.in_sentence(_HERO_HOLDS)}


def counts_every_combo(statement: Statement) -> bool:
    """Is it all the combos that there are, and not those that are played in some way?"""
    if _is_of_only_some(statement) or statement.sentence_has(_PART_OF_THE_TIME):
        return False
    if statement.says(_WAYS) and not statement.says(_WAYS_TO_BE_DEALT):
        return False
    if statement.says(_TAKEN_AWAY) or statement.in_clause(_is_another_name):
        return False
    return bool(statement.value) and other_words(statement.phrase) <= _MOST_OTHER_WORDS


def _is_of_only_some(statement: Statement) -> bool:
    """In "Value: AA (6)", the label does not make the count one of fewer combos."""
    return _ONLY_SOME.found_in(statement.phrase) and not statement.says(_RIGHT_AFTER_A_HAND)


def _is_another_name(statement: Statement) -> bool:
    mention = statement.mention
    return mention.is_a(Tag.DRAW, Tag.MADE) and not mention.is_a("pair", "overpair", "set", "top_pair")


def counts_several_hands(statement: Statement) -> bool:
    """Is it like "three pocket pairs make 18 combos"?"""
    counts = statement.in_sentence(_A_NUMBER_OF_HANDS)
    return any(each.at < statement.at for each in counts) and not statement.says(_OF_A_SUITEDNESS)


def is_tied_to_its_hands(statement: Statement) -> bool:
    """Does it stand right by a hand, with no sign that it counts others too?"""
    if not statement.says(_TIED_TO_A_HAND) or _OF_MORE_HANDS.found_in(statement.clause):
        return False
    if statement.in_clause(_is_one_of_many):
        return False
    hands = statement.in_sentence(is_surely_a_hand)
    is_listed = any(word.is_a("/", "and", "or", "-") for hand in hands for word in hand.before[:1])
    return not is_listed and len(hands) <= 1 + len(statement.in_sentence(_A_COUNT))


def are_all_named(statement: Statement, hands: list[str]) -> bool:
    """Are the hands just those that are counted, and not examples or a part of a longer list?"""
    if _AN_OPPOSED_HAND.found_in(statement.clause) or statement.in_clause(_is_one_of_many):
        return False
    if any("x" in hand for hand in hands) or (len(hands) > 1 and statement.sentence_has(_EXAMPLES)):
        return False
    if any(each.mention.is_a("suited", "offsuit") for each in statement.in_clause(STARTING)):
        is_one_of_its_kind = len(hands) == 1 and hands[0][2:] in ("s", "o") and statement.sentence.table
        return bool(is_one_of_its_kind) or statement.says(_OF_A_SUITEDNESS)
    named = {
        each.mention.meaning
        for each in statement.in_sentence(is_surely_a_hand)
        if not each.mention.is_a(Tag.HOLE)
    }
    return named - _held(statement) <= set(hands) or bool(statement.in_sentence(_A_COUNT))
