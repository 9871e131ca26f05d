"""What the files on the edge at blackjack share: the usual rules, and the limit on the games worked out."""

from fractions import Fraction

from derivations.checking.lexicon.listing import phrases
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.situation import Statement, remembered
from derivations.checking.subjects.casino_games import decks_in_words
from derivations.checking.subjects.named_rules import (
    Choices,
    HouseRule,
    in_words,
)
from derivations.functions.blackjack_values import blackjack_edge

# For each rule, the usual choice, the best for the player, and the worst.
USUAL, BEST, WORST = (
    dict(zip(HouseRule, choices.split(), strict=True))
    for choices in (
        "6 s17 das no-surrender no-resplit-aces split-to-4 peek 3:2",
        "1 s17 das surrender resplit-aces split-to-4 peek 3:2",
        "8 h17 no-das no-surrender no-resplit-aces split-to-2 no-hole-card 3:2",
    )
)
_MOST_GAMES = 14
NEEDS = f"its rules, or has more than {_MOST_GAMES} sets of them to work out"
OF_A_GAME = phrases(
    """blackjack natural deck number variation game table rule shoe dealer player house casino edge advantage
    disadvantage rtp return expected ev payback basic strategy perfect optimal optimally correct play use pay
    payout allow permit offer available standard typical typically usual usually common and with under for in on
    at to when where if that which are be can may must give get come work out carry face so s yield mean take
    consider suppose assume"""
)
OF_THE_EDGE = Cues("edge/advantage/rtp/return/ev")
A_CHANGE = Cues(
    "add/cost/save/worth/subtract [house/casino/player] [extra/additional/another] #",
    "edge/advantage/return/rtp [cut/reduce/lower/raise/increase/drop/fall/rise] by #",
    "# higher/lower/more/less",
    "effect/impact/change/cost [on/in/to] [house/player] [edge/return/rtp] : #",
)


@remembered
def _games_so_far(opening: Statement) -> set[tuple[str, str]]:
    """The games that have been worked out for the article that opens with a statement."""
    return set()


def can_afford(statement: Statement, *games: Choices, limit: int = _MOST_GAMES) -> bool:
    """Count some games against the article's limit, unless they would pass it."""
    so_far = _games_so_far(statement.article.statements(0)[0])
    wanted = {(game[HouseRule.DECKS], in_words(game)) for game in games}
    if not wanted <= so_far and len(so_far | wanted) > limit:
        return False
    so_far |= wanted
    return True


def edge_of(game: Choices) -> Fraction:
    return blackjack_edge(game[HouseRule.DECKS], in_words(game))


def _unusual(game: Choices) -> str:
    return in_words(
        {rule: each for rule, each in game.items() if rule is HouseRule.SOFT_17 or each != USUAL[rule]}
    )


def formula_for(game: Choices) -> str:
    return f'blackjack_edge({game[HouseRule.DECKS]}, "{_unusual(game)}")'


def title_of(game: Choices) -> str:
    return f"{decks_in_words(int(game[HouseRule.DECKS]))} ({_unusual(game).replace(' ', ', ')})"
