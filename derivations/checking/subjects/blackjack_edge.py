"""The house edge at blackjack by its rules, and the return to the player.

Each set of rules takes most of a second. So they are not all offered to the judge: the usual set is worked out here,
and then only those that lie towards the printed figure.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from derivations.checking.figures import printed_number
from derivations.checking.finders.stated_doubts import is_hedged
from derivations.checking.rounding import allowances
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import ONE_POINT, Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement, remembered
from derivations.checking.subjects.blackjack_rules import titles_of
from derivations.checking.subjects.named_rules import (
    Choices,
    HouseRule,
    NamedRules,
    is_of_the_usual_game,
    rules_in,
    words_for,
)
from derivations.checking.subjects.priced_games import (
    A_CHANGE,
    BEST,
    NEEDS,
    OF_A_GAME,
    OF_THE_EDGE,
    USUAL,
    WORST,
    can_afford,
    edge_of,
    formula_for,
    title_of,
)
from derivations.checking.subjects.table_bets import NAMES_THE_EDGE, NAMES_THE_RETURN

_OFTEN_UNSAID = (HouseRule.SOFT_17, HouseRule.DOUBLE_AFTER_SPLIT, HouseRule.SURRENDER)
_LEAST_EDGE_OF_A_SIDE_BET = 2 * ONE_POINT
_LARGEST_EDGE = 5 * ONE_POINT
_LEEWAY = ONE_POINT / 20  # For a chart of totals, and for figures that were simulated.
_CUT_CARD = 3 * ONE_POINT / 20  # More than a cut card costs with one deck. It shrinks as decks are added.
_MOST_GAMES_FOR_GUESSES = 5  # The rest of an article's games are kept for finding errors.
_RULES_THAT_DESCRIBE_A_GAME = 3
_BEST_PLAY = Cues("basic/perfect/optimal/correct strategy/play")
_OF_CHANGES = Cues("effect/impact/change/relative/compare/versus/vs/add/gain/cost/increase/reduce/adjustment")
_THE_PLAYERS_EDGE = Cues("player/your/you edge/advantage", "player/you PERCENT edge/advantage")
_THE_PLAYERS = Cues("player/your/you/ev/expected/return")


def _rules_around(statement: Statement) -> tuple[Choices, Choices]:
    """The rules that the words over its list, or else the sentence before it, settle; and those that they mention."""
    before = statement.article.sentences[max(0, statement.number - 1) : statement.number]
    words_before = [*(sentence.mentions for sentence in before), *statement.sentence.headings[:1]]
    settled: Choices = {}
    mentioned: Choices = {}
    for words in titles_of(statement) or words_before:
        named = rules_in(words)
        mentioned = named.settled | mentioned
        if len(named.settled) >= _RULES_THAT_DESCRIBE_A_GAME and named.says_only(OF_A_GAME):
            settled = named.settled | settled
    return settled, mentioned


def _is_a_return(statement: Statement) -> bool:
    return 2 * statement.value > 1


def _is_listed_among_changes(statement: Statement, own: NamedRules) -> bool:
    """A line with just one rule may give what that rule adds, unless its whole list goes by decks."""
    sentence = statement.sentence
    if not (sentence.table or sentence.list_number) or len(own.choices) > 1:
        return False
    lines = (
        each
        for each in statement.article.sentences
        if each.table is sentence.table and each.list_number == sentence.list_number
    )
    is_by_decks = all(HouseRule.DECKS in rules_in(each.mentions).choices for each in lines)
    return not is_by_decks or _OF_CHANGES.found_in(*titles_of(statement))


def _is_for_the_whole_game(statement: Statement, own: NamedRules) -> bool:
    """Is it called an edge or a return, and neither what a rule adds nor what a counter gains?"""
    around = [words_for(statement), *titles_of(statement)]
    if statement.says(A_CHANGE) or not OF_THE_EDGE.found_in(*around) or not own.says_only(OF_A_GAME):
        return False
    if str(statement).startswith("+") or (statement.value > 0 and _THE_PLAYERS_EDGE.found_in(*around)):
        return False
    # An edge and a return in one sentence are held against each other.
    earlier = statement.just_before(ANY_PERCENTAGE)
    if any(_is_a_return(each) != _is_a_return(statement) for each in earlier):
        return False
    return not _is_listed_among_changes(statement, own)


@remembered
def _game(statement: Statement) -> tuple[Choices, Choices] | None:
    """The rules that are settled for a figure for the whole game, and its likeliest game."""
    if not is_of_the_usual_game(statement):
        return None
    words, others = words_for(statement), statement.in_sentence(ANY_PERCENTAGE)
    own = rules_in(words)
    if not _is_for_the_whole_game(statement, own):
        return None
    settled, mentioned = _rules_around(statement)
    named, is_by_best_play = {*own.choices, *settled}, _BEST_PLAY.found_in(words)
    # Side bets go by many names, and are listed by decks too. They do not depend on how a hand is played.
    largest = _LARGEST_EDGE if is_by_best_play or named & {*_OFTEN_UNSAID} else _LEAST_EDGE_OF_A_SIDE_BET
    edge = 1 - statement.value if _is_a_return(statement) else statement.value
    if abs(edge) > largest or not (named or is_by_best_play):
        return None
    # In a sentence that compares games, a rule may belong to any of them.
    is_shared = not statement.sentence.table and any(
        _is_a_return(each) == _is_a_return(statement) for each in others
    )
    settled = {rule: each for rule, each in settled.items() if rule not in own.choices}
    likeliest = USUAL | mentioned | own.settled | (rules_in(statement.clause).settled if is_shared else {})
    return settled | ({} if is_shared else own.settled), likeliest


def _may_pay_less(statement: Statement, settled: Choices) -> bool:
    """6:5 goes unsaid of a single deck and of blackjack at large, and where the article has spoken of it."""
    if settled.get(HouseRule.DECKS) == "1" or not settled:
        return True
    sentences = statement.article.sentences
    payouts = (word for each in sentences for word in each.mentions if word.is_a(Tag.ODDS, Tag.FRACTION))
    return any(word.value == Fraction(6, 5) for word in payouts)


def _as_an_edge(statement: Statement, game: Choices) -> tuple[str, Fraction]:
    """The form in which a figure gives the house edge, and the edge that it gives."""
    if _is_a_return(statement):
        return "1 - {}", 1 - statement.value
    # Writers take either side, so the sign is the one that comes nearer.
    is_signed = statement.value < 0 or _THE_PLAYERS.found_in(words_for(statement), *titles_of(statement))
    if is_signed and statement.value * edge_of(game) < 0:
        return "-{}", -statement.value
    return "{}", statement.value


def _answer(form: str, game: Choices) -> Computation:
    how = f"for {title_of(game)}, off the top and played by the very cards"
    return Computation(form.format(formula_for(game)), how=how, standing=Standing.POSSIBLE)


def _gives(game: Choices, edge: Fraction, statement: Statement) -> bool:
    """Does a game's edge round to the printed one? This only ends the search, and the judge still rules."""
    number = printed_number(statement.mention.node)
    if number is None:
        return False
    allowed = allowances(replace(number, value=edge), is_hedged(statement))
    return any(each.low <= edge_of(game) <= each.high for each in allowed)


@quantity(
    "the game's edge or return",
    (Tag.PERCENT,),
    NAMES_THE_EDGE | NAMES_THE_RETURN | Cues("ev/return #"),
    NEEDS,
    about=_game,
    hints=Cues("#"),
)
def edge_by_the_rules(statement: Statement) -> Iterator[Computation]:
    """A figure is wrong only if it lies beyond the best or the worst game that the text leaves open."""
    found = _game(statement)
    assert found
    settled, likeliest = found
    if not can_afford(statement, likeliest):
        return
    form, edge = _as_an_edge(statement, likeliest)
    usual = _answer(form, likeliest)
    is_higher = edge > edge_of(likeliest)
    farthest = (WORST if is_higher else BEST) | settled
    if is_higher and HouseRule.PAYOUT not in settled and _may_pay_less(statement, settled):
        farthest[HouseRule.PAYOUT] = "1:1" if likeliest[HouseRule.PAYOUT] == "1:1" else "6:5"
    if _gives(likeliest, edge, statement) or not can_afford(statement, farthest):
        yield usual
        return
    how = f"{usual.how}; other usual rules, a chart and a cut card were allowed for"
    yield usual.also(usual.formula, how, Standing.SURE)
    leeway = _LEEWAY + _CUT_CARD / int(farthest[HouseRule.DECKS]) if is_higher else -_LEEWAY
    if (edge < edge_of(farthest) + leeway) == is_higher:
        others = (likeliest | {rule: farthest[rule]} for rule in _OFTEN_UNSAID)
        afforded = (game for game in others if can_afford(statement, game, limit=_MOST_GAMES_FOR_GUESSES))
        fitting = (game for game in afforded if _gives(game, edge, statement))
        yield from (_answer(form, game) for game in islice(fitting, 1))
    # This is the figure itself, unless that is beyond the farthest game.
    within = f"{'min' if is_higher else 'max'}(edge, {formula_for(farthest)} + leeway)"
    how = "only if other rules that the text leaves open, a chart of totals or a cut card account for the gap"
    yield usual.also(form.format(within), how, Standing.DOUBT).given(edge=edge, leeway=leeway)
