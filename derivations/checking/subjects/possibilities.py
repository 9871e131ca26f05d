"""How many starting hands, poker hands and flops there are."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.holdings import MADE
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, quantity
from derivations.checking.statements.situation import Statement
from derivations.checking.subjects.casino_games import Game, game_of

_CLASSES = {"13 + 2*C(13, 2)": "for a starting hand, where suits are interchangeable"}
_STARTING_HANDS = {
    'combos("random")': "for a starting hand",
    **_CLASSES,
    "52*51": "for a starting hand, in the order of the deal",
}
_FIVE_CARDS, _SEVEN_CARDS = {"C(52, 5)": "for five cards"}, {"C(52, 7)": "for seven cards"}
# For each kind of thing, the words that count it and the counts that they may mean.
_COUNTS = {
    Cues(
        "# hand classes/types",
        "# distinct/unique [starting/preflop] hand classes/types",
        "# distinct starting hand",
    ): _CLASSES,
    Cues(
        "# … starting/two-card/2-card/hole-card/preflop hand/combination/combo",
        "# hand classes/types",
        "# [possible/total] combos/combinations [in total] in HOLDEM",
        "total/possible starting/two-card/2-card [hand] hand/combination/combo #",
        "# [possible/different] ways to deal/choose/get two/2 [hole] cards ./,/from",
    ): _STARTING_HANDS,
    Cues("# … five-card/5-card [poker] hand/combination", "five-card/5-card [poker] hands #"): _FIVE_CARDS,
    Cues("# … seven-card/7-card [poker] hand/combination"): _SEVEN_CARDS,
    Cues("# possible poker hands"): _FIVE_CARDS | _SEVEN_CARDS | _STARTING_HANDS,
    Cues("# possible/different/distinct flops"): {
        "C(52, 3)": "for a flop",
        "C(50, 3)": "for a flop beside a hand",
        "C(48, 3)": "for a flop beside two hands",
    },
}
_ALL_OF_THEM = Cues(
    "there [total] #",
    "total/into/all #",
    "# possible/total",
    "HOLDEM/poker has #",
    "total/possible … hand/combination/combo :/= #",
)
_ONLY_SOME = Cues("HAND/STARTING/MADE/range/top/best/play/left/remain/that/which/with/ace/contain")
_UP_TO_SUITS = Cues("strategically/distinct/unique/rank/equivalence/isomorphic")
_OF_STARTING_HANDS = Cues("starting hand")
_LEAST_COUNT = 100
# A figure below this is nearer to the count with suits ignored, and so is held against that first.
_MOST_CLASSES = 500


def _is_of_the_whole_deck(statement: Statement) -> bool:
    return not statement.in_sentence(MADE) and game_of(statement) is not Game.BLACKJACK


@quantity(
    "the number of possibilities",
    (Tag.WHOLE,),
    Cues(*(text for cues in _COUNTS for text in cues.texts)),
    "what is counted",
    about=_is_of_the_whole_deck,
    is_holdem=True,
)
def possibilities(statement: Statement) -> Iterator[Computation]:
    is_all = statement.says(_ALL_OF_THEM) and not _ONLY_SOME.found_in(statement.clause)
    is_counted_here = not statement.sentence_has(_UP_TO_SUITS) or _OF_STARTING_HANDS.found_in(
        statement.clause
    )
    is_plain = statement.value > _LEAST_COUNT and is_all and is_counted_here
    for cues, counts in _COUNTS.items():
        if statement.says(cues):
            formulas = sorted(
                counts, key=lambda count: (count in _CLASSES) != (statement.value < _MOST_CLASSES)
            )
            yield from (Computation(count, how=counts[count]).sure_if(is_plain) for count in formulas)
