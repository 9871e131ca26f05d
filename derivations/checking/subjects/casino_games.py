"""Which casino game a statement is about, and what the files for those games say of a bet."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile
from typing import TypeVar

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Mentions, Tag, other_words
from derivations.checking.statements.quantities import Computation, Standing, formula_of
from derivations.checking.statements.situation import Statement, remembered

Named = TypeVar("Named")


class Game(Enum):
    ROULETTE = auto()
    CRAPS = auto()
    BACCARAT = auto()
    BLACKJACK = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Wager:
    """One bet at a table game. Its chances and its payout are formulas of the claim language.

    Attributes:
        name: What a finding says of it, such as "on the pass line".
        win: The chance that it wins.
        odds: What a win pays to 1, on average.
        push: The chance that the stake is returned.
        edge: Its house edge, from the results of the `house-edge` model.
        standing: SURE if the text names it or it is the usual one, and DOUBT if the text merely may mean it.
        totals: Those of the dice that it is on.
        has_one_price: Whether every win is paid alike.
    """

    name: str
    win: str
    odds: str
    push: str = "0"
    edge: str = "house_edge"
    standing: Standing = Standing.SURE
    totals: tuple[int, ...] = ()
    has_one_price: bool = True

    def answer(self, formula: str) -> Computation:
        """A formula of the `house-edge` model, for this bet."""
        answer = Computation(formula, "house-edge", how=self.name, standing=self.standing)
        return answer.given(win=formula_of(self.win), odds=formula_of(self.odds), push=formula_of(self.push))


def in_doubt(wagers: Iterable[Wager]) -> Iterator[Wager]:
    """Bets that a text merely may mean. A figure that fits one of them is neither right nor wrong."""
    return (replace(wager, standing=Standing.DOUBT) for wager in wagers)


_GAMES = {
    Game.ROULETTE: Cues("roulette", "european/american/french/zero wheel", "la partage"),
    Game.CRAPS: Cues("craps", "pass line", "don t pass/come", "come out roll", "hardway"),
    Game.BACCARAT: Cues("baccarat", "punto banco", "banker bet/hand/wager"),
    Game.BLACKJACK: Cues(
        "blackjack/pontoon/upcard", "basic strategy", "dealer bust/up-card", "soft 13/14/15/16/17/18/19"
    ),
    Game.OTHER: Cues(
        "poker/keno/lottery/lotto/bingo/sports/sportsbook/plinko/crash/mines/limbo/scratch/pachinko",
        "slot-machine/slot-game/video-slot/online-slot/sic-bo/pai-gow/big-six/casino-war/dragon-tiger/money-wheel",
        "slots :/(/END_OF_CELL/have/range/typically/usually",
        "on/at/play/most/than slots",
    ),
}
_TIMES_AS_OFTEN_FOR_A_MAIN_GAME = 3
LEAST_SENTENCES_ON_A_GAME = 3
ENDS_A_LABEL = (":", "-", "—", "–")


def named_in(words: Mentions, names: Mapping[Named, Cues]) -> list[Named]:
    """The things whose cues are among some words."""
    return [thing for thing, cues in names.items() if cues.found_in(words)]


def is_in_brackets(statement: Statement) -> bool:
    """Is it all that a pair of brackets holds?"""
    return [str(word) for word in (*statement.before[:1], *statement.after[:1])] == ["(", ")"]


def _words_before_its_bracket(statement: Statement) -> Mentions:
    """In "one bet (1%) beats another (2%)", each figure goes with the words before it."""
    if not is_in_brackets(statement):
        return ()
    before = takewhile(lambda word: not word.is_proportion and not word.is_a(";"), statement.before)
    words = [*reversed(list(before)), statement.mention]
    return words if len(words) <= statement.at and other_words(words) else ()


@remembered
def own_words(statement: Statement) -> Mentions:
    """A figure's clause and, in a table, its row's label."""
    sentence = statement.sentence
    if sentence.table is None:
        return _words_before_its_bracket(statement) or statement.clause
    end_of_label = next(mention for mention in sentence.mentions if mention.is_a(Tag.END_OF_CELL))
    return [*sentence.cell(0), end_of_label, *statement.clause]


def surroundings(statement: Statement) -> Iterator[Mentions]:
    """The stretches of words that may say what a figure is about, the nearest first."""
    sentence = statement.sentence
    yield own_words(statement)
    yield sentence.mentions
    yield sentence.lead_in
    if statement.number and sentence.table is None:
        previous = statement.article.sentences[statement.number - 1]
        if previous.passage == sentence.passage:
            yield previous.mentions
    yield from sentence.headings


def nearest_named(statement: Statement, names: Mapping[Named, Cues]) -> list[Named]:
    """The things that are named in the nearest words that name any."""
    for words in surroundings(statement):
        if named := named_in(words, names):
            return named
    return []


@remembered
def game_of(statement: Statement) -> Game | None:
    """The game that is named nearest, or else the article's main one. Several at once count as another game."""
    if named := nearest_named(statement, _GAMES):
        return named[0] if len(named) == 1 else Game.OTHER
    counts = {game: statement.article.count(cues) for game, cues in _GAMES.items()}
    for game, count in counts.items():
        if count > _TIMES_AS_OFTEN_FOR_A_MAIN_GAME * (sum(counts.values()) - count):
            return game
    return None


def is_its_game_clear(statement: Statement) -> bool:
    """Is its game named near it, or else all through the article? One passing mention is too little."""
    game = game_of(statement)
    is_at_length = game is not None and statement.article.count(_GAMES[game]) >= LEAST_SENTENCES_ON_A_GAME
    return is_at_length or bool(nearest_named(statement, _GAMES))


def names_a_game(words: Mentions) -> bool:
    return bool(named_in(words, _GAMES))


def decks_in_words(decks: int) -> str:
    return "one deck" if decks == 1 else f"{decks} decks"


def sure_or_doubtful(answer: Computation, is_sure: bool) -> Computation:
    """An answer that may be for another bet altogether, and so must not be held to its column either."""
    return answer if is_sure else answer.also(answer.formula, answer.how, Standing.DOUBT)
