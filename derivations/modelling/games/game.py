"""A game, as its play defines it: the spots in which each player decides, and the ways in which a hand ends."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, cached_property
from typing import NamedTuple

import sympy as sp

from derivations.algebra.names import LETTER
from derivations.modelling.moves import HERO, VILLAIN
from exact.games.sequence_form import FIRST, PLAYERS, Decision, Scalar, SequenceForm

SEATS = (HERO, VILLAIN)  # In the order in which a SequenceForm numbers its players.
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")


class HigherHand(Enum):
    """Whose hand is the higher, in a game of uniform hands."""

    HEROS = "hero"
    VILLAINS = "villain"


class DecisionPoint(NamedTuple):
    """A decision in words.

    Attributes:
        player: Who decides.
        hand: What the player has been dealt. It is empty if there is only one thing that it could be.
        history: The labels of the branches and options so far.
        options: The labels of the options.
    """

    player: str
    hand: tuple[str, ...]
    history: tuple[str, ...]
    options: tuple[str, ...]

    def __str__(self) -> str:
        words = self.player
        if self.hand:
            words += f" with {' then '.join(self.hand)}"
        if self.history:
            words += f" after {', '.join(self.history)}"
        return words


class Ending(NamedTuple):
    """One way in which a hand ends.

    Attributes:
        sequences: The last option that each player took, by its number.
        chance: How likely the cards are to fall so.
        payoff: Hero's gain, against giving up the pot.
        higher: Who was dealt the higher hand, if hands are uniform.
    """

    sequences: tuple[int, int]
    chance: sp.Expr
    payoff: sp.Expr
    higher: HigherHand | None


@dataclass(frozen=True, eq=False)
class GameTree:
    """A zero-sum game of hero and villain.

    Attributes:
        decisions: Each player's decisions, with numbers for the options.
        spots: The same decisions in words.
        endings: Every way in which a hand can end.
        stakes: What the two players' gains always add up to: the chips that were in the pot beforehand.
    """

    decisions: tuple[Sequence[Decision], Sequence[Decision]]
    spots: tuple[Sequence[DecisionPoint], Sequence[DecisionPoint]]
    endings: Sequence[Ending]
    stakes: sp.Expr

    @cached_property
    def has_uniform_hands(self) -> bool:
        """Are the hands numbers from 0 to 1? The spots then leave the hand out."""
        return any(ending.higher for ending in self.endings)

    @cached_property
    def formulas(self) -> list[sp.Expr]:
        """The different chances and payoffs."""
        return list(dict.fromkeys(part for ending in self.endings for part in (ending.chance, ending.payoff)))

    def form(self, convert: Callable[[sp.Expr], Scalar], higher: HigherHand | None = None) -> SequenceForm:
        """The game in sequence form, in the kind of number that `convert` makes of a formula."""
        convert = cache(convert)
        payoffs: dict[tuple[int, int], Scalar] = defaultdict(int)
        for ending in self.endings:
            if ending.higher is higher:
                payoffs[ending.sequences] += convert(ending.chance) * convert(ending.payoff)
        return SequenceForm(self.decisions, dict(payoffs))

    def as_seen_by(self, player: int) -> "GameTree":
        """The same game, in which a player's gain is counted against giving up the pot.

        Only hero's is so counted in the game itself, where villain's gain is simply hero's loss.
        """
        if player == FIRST:
            return self
        return replace(self, endings=[end._replace(payoff=end.payoff - self.stakes) for end in self.endings])

    def spots_of(self, player: int) -> Iterator[tuple[DecisionPoint, Decision]]:
        """Each of a player's decisions, in words and in numbers."""
        return zip(self.spots[player], self.decisions[player], strict=True)

    @cached_property
    def labels(self) -> list[dict[int, str]]:
        """The label of each option, by player and then by the option's number."""
        labels: list[dict[int, str]] = [{}, {}]
        for player in PLAYERS:
            for spot, decision in self.spots_of(player):
                labels[player].update(zip(decision.options, spot.options, strict=True))
        return labels

    @cached_property
    def names(self) -> list[dict[int, str]]:
        """What formulas call the frequency of each option, such as `villain_K_bet_call`, arranged as `labels` is."""
        names = []
        for spots, labels in zip(self.spots, self.labels, strict=True):
            words = [
                (spot.player, *spot.hand, *spot.history, label) for spot in spots for label in spot.options
            ]
            names.append(dict(zip(labels, distinct_names(words), strict=True)))
        return names


def distinct_names(phrases: Iterable[Sequence[str]]) -> list[str]:
    """A name for each phrase that a formula can use. Phrases that would share a name are numbered.

    >>> distinct_names([("hero", "A♠", "bet 1/2"), ("hero", "A♠", "bet 1.2")])
    ['hero_As_bet_1_2', 'hero_As_bet_1_2__2']
    """
    uses: Counter[str] = Counter()
    names = []
    for phrase in phrases:
        name = "_".join(re.findall(rf"(?:{LETTER}|[0-9])+", " ".join(phrase).translate(_SUIT_LETTERS)))
        uses[name] += 1
        names.append(name if uses[name] == 1 else f"{name}__{uses[name]}")
    return names
