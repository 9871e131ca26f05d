"""The house edge at blackjack by its rules, the return to the player, and what one rule is worth.

Each set of rules takes about a second. So they are not all offered to the judge: the usual set is worked out here,
and then only those that lie towards the printed figure.
"""

from collections.abc import Iterator
from fractions import Fraction

from derivations.checking.lexicon.listing import phrases
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import ONE_POINT, Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement, remembered
from derivations.checking.subjects.blackjack_rules import nearly, titles_of
from derivations.checking.subjects.casino_games import decks_in_words
from derivations.checking.subjects.named_rules import (
    Choices,
    Rule,
    in_words,
    is_of_the_usual_game,
    rules_in,
    words_for,
)
from derivations.checking.subjects.table_bets import NAMES_THE_EDGE, NAMES_THE_RETURN
from derivations.functions.blackjack_values import blackjack_edge

# For each rule, the usual choice, the best for the player, and the worst.
_USUAL, _BEST, _WORST = (
    dict(zip(Rule, choices.split(), strict=True))
    for choices in (
        "6 s17 das no-surrender no-resplit-aces split-to-4 peek 3:2",
        "1 s17 das surrender resplit-aces split-to-4 peek 3:2",
        "8 h17 no-das no-surrender no-resplit-aces split-to-2 no-hole-card 3:2",
    )
)
_OFTEN_UNSAID = (Rule.SOFT_17, Rule.DOUBLE_AFTER_SPLIT, Rule.SURRENDER)
_LEAST_EDGE_OF_A_SIDE_BET = 2 * ONE_POINT
_MOST_GAMES = 16
_NEEDS = f"its rules, or has more than {_MOST_GAMES} sets of them to work out"
_RULES_THAT_DESCRIBE_A_GAME = 3
_OF_A_GAME = phrases(
    """blackjack natural game table rule shoe dealer player house casino edge advantage disadvantage rtp return
    expected ev payback basic strategy perfect optimal optimally correct play use pay payout allow permit offer
    available standard typical typically usual usually common and with under for in on at to when where if
    that which are be can may must give get come work out carry face so s yield mean"""
)
_OF_A_CHANGE = _OF_A_GAME | phrases(
    """add cost increase raise reduce lower cut decrease save worth by another extra additional effect impact
    change variation option point higher more less favor favour from off subtract"""
)
_BEST_PLAY = Cues("basic/perfect/optimal/correct strategy/play")
_THE_PLAYERS = Cues("player/your/you/ev/expected/return")
_OF_THE_EDGE = Cues("edge/advantage/rtp/return/ev")
_A_CHANGE = Cues(
    "add/cost/save/worth/subtract [house/casino/player] [extra/additional/another] #",
    "edge/advantage/return/rtp by #",
    "# higher/lower/more/less",
    "effect/impact/change/cost [on/in/to] [house/player] [edge/return/rtp] : #",
)


@remembered
def _games_so_far(opening: Statement) -> set[tuple[str, str]]:
    """The games that have been worked out for the article that opens with a statement."""
    return set()


def _can_afford(statement: Statement, *games: Choices) -> bool:
    """Count some games against the article's limit, unless they would pass it."""
    so_far = _games_so_far(statement.article.statements(0)[0])
    wanted = {(game[Rule.DECKS], in_words(game)) for game in games}
    if len(so_far | wanted) > _MOST_GAMES:
        return False
    so_far |= wanted
    return True


def _edge(game: Choices) -> Fraction:
    return blackjack_edge(game[Rule.DECKS], in_words(game))


def _unusual(game: Choices) -> str:
    return in_words(
        {rule: each for rule, each in game.items() if rule is Rule.SOFT_17 or each != _USUAL[rule]}
    )


def _formula(game: Choices) -> str:
    return f'blackjack_edge({game[Rule.DECKS]}, "{_unusual(game)}")'


def _title(game: Choices) -> str:
    return f"{decks_in_words(int(game[Rule.DECKS]))} ({_unusual(game).replace(' ', ', ')})"


def _rules_around(statement: Statement) -> tuple[Choices, Choices]:
    """The rules that the words over its list, or else the sentence before it, settle; and those that they mention."""
    before = statement.article.sentences[max(0, statement.number - 1) : statement.number]
    settled: Choices = {}
    mentioned: Choices = {}
    for words in titles_of(statement) or [
        *(each.mentions for each in before),
        *statement.sentence.headings[:1],
    ]:
        named = rules_in(words)
        mentioned = named.settled | mentioned
        if len(named.settled) >= _RULES_THAT_DESCRIBE_A_GAME and named.says_only(_OF_A_GAME):
            settled = named.settled | settled
    return settled, mentioned


def _is_a_return(statement: Statement) -> bool:
    return 2 * statement.value > 1


@remembered
def _game(statement: Statement) -> tuple[Choices, Choices] | None:
    """The rules that are settled for a figure for the whole game, and its likeliest game."""
    if not is_of_the_usual_game(statement) or statement.says(_A_CHANGE):
        return None
    words, titles = words_for(statement), titles_of(statement)
    own, others = rules_in(words), statement.in_sentence(ANY_PERCENTAGE)
    if not _OF_THE_EDGE.found_in(words, *titles) or not own.says_only(_OF_A_GAME):
        return None
    if any(each.at < statement.at and _is_a_return(each) != _is_a_return(statement) for each in others):
        return None  # An edge and a return are held against each other.
    if str(statement).startswith("+") and not _THE_PLAYERS.found_in(words):
        return None  # It is what a rule adds.
    settled, mentioned = _rules_around(statement)
    is_by_best_play = _BEST_PLAY.found_in(words, *titles)
    if not (own.choices or settled or _BEST_PLAY.found_in(words)):
        return None
    # Side bets go by many names, and are listed by decks too. They do not depend on how a hand is played.
    edge = 1 - statement.value if _is_a_return(statement) else abs(statement.value)
    if edge > _LEAST_EDGE_OF_A_SIDE_BET and not (
        is_by_best_play or {*own.choices, *settled} & {*_OFTEN_UNSAID}
    ):
        return None
    # In a sentence that compares games, a rule may belong to any of them.
    is_shared = not statement.sentence.table and any(
        _is_a_return(each) == _is_a_return(statement) for each in others
    )
    settled = {rule: each for rule, each in settled.items() if rule not in own.choices}
    likeliest = _USUAL | mentioned | own.settled | (rules_in(statement.clause).settled if is_shared else {})
    return settled | ({} if is_shared else own.settled), likeliest


def _may_pay_less(statement: Statement, settled: Choices) -> bool:
    """6:5 goes unsaid of a single deck and of blackjack at large, and where the article has spoken of it."""
    if settled.get(Rule.DECKS) == "1" or not settled:
        return True
    sentences = statement.article.sentences
    payouts = (word for each in sentences for word in each.mentions if word.is_a(Tag.ODDS, Tag.FRACTION))
    return any(word.value == Fraction(6, 5) for word in payouts)


@quantity(
    "the game's edge or return",
    (Tag.PERCENT,),
    NAMES_THE_EDGE | NAMES_THE_RETURN | Cues("ev/return #"),
    _NEEDS,
    about=_game,
    hints=Cues("#"),
)
def edge_by_the_rules(statement: Statement) -> Iterator[Computation]:
    """A figure is wrong only if it lies beyond the best or the worst game that the text leaves open."""
    found = _game(statement)
    assert found
    settled, likeliest = found
    if not _can_afford(statement, likeliest):
        return
    form, edge = "{}", statement.value
    if _is_a_return(statement):
        form, edge = "1 - {}", 1 - edge
    elif edge < 0 or _THE_PLAYERS.found_in(words_for(statement), *titles_of(statement)):
        # Writers take either side, so the sign is the one that comes nearer.
        if edge * _edge(likeliest) < 0:
            form, edge = "-{}", -edge

    def answer(game: Choices) -> Computation:
        how = f"for {_title(game)}, off the top and played by the very cards"
        return Computation(form.format(_formula(game)), how=how, standing=Standing.POSSIBLE)

    def fits(game: Choices) -> bool:
        step = getattr(statement.mention.node, "unit", 0)
        return abs(edge - _edge(game)) <= step / 2

    is_higher = edge > _edge(likeliest)
    farthest = (_WORST if is_higher else _BEST) | settled
    if is_higher and Rule.PAYOUT not in settled and _may_pay_less(statement, settled):
        farthest[Rule.PAYOUT] = likeliest[Rule.PAYOUT] if likeliest[Rule.PAYOUT] == "1:1" else "6:5"
    if fits(likeliest) or not _can_afford(statement, farthest):
        yield answer(likeliest)
        return
    # A chart of totals and a cut card both cost the player, and most with few decks.
    leeway = ONE_POINT * (
        Fraction(5, 100) + Fraction(15, 100) / int(farthest[Rule.DECKS]) if is_higher else Fraction(-4, 100)
    )
    how = f"{answer(likeliest).how}; other usual rules, a chart and a cut card were allowed for"
    yield Computation(answer(likeliest).formula, how=how)
    if (edge < _edge(farthest) + leeway) == is_higher:
        for game in (likeliest | {rule: farthest[rule]} for rule in _OFTEN_UNSAID):
            if _can_afford(statement, game) and fits(game):
                yield answer(game)
                break
    within = f"{'min' if is_higher else 'max'}(edge, {_formula(farthest)} + leeway)"
    how = "for some rules that the text leaves open, or nearly, as with a chart of totals or a cut card"
    yield Computation(form.format(within), how=how, standing=Standing.DOUBT).given(edge=edge, leeway=leeway)


# One rule

_OPPOSITES = {
    Rule.SOFT_17: ("h17", "s17"),
    Rule.DOUBLE_AFTER_SPLIT: ("no-das", "das"),
    Rule.SURRENDER: ("no-surrender", "surrender"),
    Rule.RESPLIT_ACES: ("no-resplit-aces", "resplit-aces"),
    Rule.HOLE_CARD: ("no-hole-card", "peek"),
}
_LEAST_SHARE_OF_THE_EDGE = 5 * ONE_POINT  # "H17 raises the edge by 50%" is true too.
_LATE = Cues("late/ls")
_COMPARED = phrases("than compare instead rather vs versus over")


def _rule_changed(statement: Statement) -> Rule | None:
    """The one rule, other than the decks, that a figure is the worth of."""
    is_signed = str(statement).startswith(("+", "-", "−", "–")) and _OF_THE_EDGE.found_in(
        statement.sentence.mentions, *titles_of(statement)
    )
    if not is_of_the_usual_game(statement) or not (statement.says(_A_CHANGE) or is_signed):
        return None
    has_others = not statement.sentence.table and statement.in_sentence(ANY_PERCENTAGE)
    named = rules_in(statement.clause if has_others else words_for(statement))
    if len(named.choices) != 1 or not named.says_only(_OF_A_CHANGE | _COMPARED):
        return None
    (rule,) = named.choices
    return rule if rule in _OPPOSITES else None


@quantity("the worth of the rule", (Tag.PERCENT,), Cues("#"), _NEEDS, about=_rule_changed, is_arithmetic=True)
def worth_of_a_rule(statement: Statement) -> Iterator[Computation]:
    """Only its size is judged, as tables give it for the player and for the house alike."""
    rule = _rule_changed(statement)
    assert rule
    sign = "-" if statement.value < 0 else ""
    is_sure = rule is not Rule.SURRENDER or statement.sentence_has(
        _LATE
    )  # Early surrender is worth far more.
    if abs(statement.value) > _LEAST_SHARE_OF_THE_EDGE:
        return
    for decks in "61":
        worse, better = (_USUAL | {Rule.DECKS: decks, rule: choice} for choice in _OPPOSITES[rule])
        if not _can_afford(statement, worse, better):
            return
        how = f"as the gap between {_title(worse)} and {_title(better)}"
        worth = Computation(f"{sign}({_formula(worse)} - {_formula(better)})", how=how)
        yield worth.sure_if(is_sure)
        yield nearly(worth, ONE_POINT / 20)
