"""The rules of a blackjack table, as articles name them.

They are read from the words as text, since the scanner takes the 17 of "H17" for part of a name.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from derivations.checking import lexicon
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Mention, Mentions, Tag, senses_of
from derivations.checking.statements.situation import Statement
from derivations.checking.subjects.blackjack_rules import is_at_blackjack


class HouseRule(Enum):
    DECKS = auto()
    SOFT_17 = auto()
    DOUBLE_AFTER_SPLIT = auto()
    SURRENDER = auto()
    RESPLIT_ACES = auto()
    RESPLIT = auto()
    HOLE_CARD = auto()
    PAYOUT = auto()


Choices = dict[HouseRule, str]
"""For each rule a word that `blackjack_edge` takes, or a number of decks."""

_NO = r"(?:no|not|non|without|cannot|can t|(?:does|do|may) not|doesn t|don t)"
_REFUSED = r"(?:: )?(?:is )?(?:not (?:allowed|permitted|offered|available)|forbidden|disallowed)"
_SOFT_17 = r"(?:on )?(?:a )?soft 17s?"
_SHOES = {
    "1": "one|single",
    "2": "two|double",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "8": "eight",
}


def _offered(rule: HouseRule, name: str, yes: str, no: str) -> Iterator[tuple[HouseRule, str, str]]:
    yield rule, no, rf"{_NO} (?:{name})|(?:{name}) (?:{_REFUSED}|: (?:no|none|off))"
    yield rule, yes, rf"(?:{name})(?: : (?:yes|on))?"


# A phrase is taken out once it is read, so "no surrender" comes before "surrender".
_PHRASES = [
    *(
        (HouseRule.DECKS, count, rf"(?:{count}|{word}) decks?|{count} d|decks : {count}")
        for count, word in _SHOES.items()
    ),
    (
        HouseRule.SOFT_17,
        "s17",
        rf"s17|(?:stand\w*|stays?|{_NO} hit) (?:{_SOFT_17}|on all 17s?)|soft 17 : stands?",
    ),
    (HouseRule.SOFT_17, "h17", rf"h17|hit\w* {_SOFT_17}|soft 17 : hits?"),
    (HouseRule.DOUBLE_AFTER_SPLIT, "no-das", "ndas|nodas"),
    *_offered(HouseRule.DOUBLE_AFTER_SPLIT, r"das|doubl\w+ (?:down )?after (?:a )?split\w*", "das", "no-das"),
    *_offered(HouseRule.SURRENDER, r"ls|(?:late )?surrender", "surrender", "no-surrender"),
    *_offered(HouseRule.RESPLIT_ACES, r"rsa|re ?split\w* (?:of )?aces", "resplit-aces", "no-resplit-aces"),
    (HouseRule.RESPLIT, "split-to-2", rf"{_NO} re ?split\w*"),
    *(
        (HouseRule.RESPLIT, f"split-to-{hands}", rf"(?:re ?)?split\w* (?:up )?to {hands} hands")
        for hands in "234"
    ),
    (HouseRule.HOLE_CARD, "no-hole-card", rf"enhc|(?:european )?{_NO} (?:hole card|peek)"),
    (HouseRule.HOLE_CARD, "peek", "peeks?"),
    *((HouseRule.PAYOUT, f"{won}:{bet}", rf"{won}(?: ?: ?| to |/){bet}") for won, bet in ("32", "65", "75")),
    (HouseRule.PAYOUT, "1:1", r"(?:blackjack|natural)s? pays? (?:1(?::| to )1|even money)"),
]
_ALWAYS_TAKEN = re.compile(r"\bdoa\b|\bdoubl\w+ (?:down )?(?:on )?any (?:first )?(?:two|2)(?: cards)?")
_OTHER_PLAY = Cues(
    "variant/simplified/simulate/simulation/measured/agent/infinite/charlie/bonus/spanish/pontoon/switch",
    "free-bet/super-fun/restrict/restriction/first-card/dealer-show",
    "ties lose",
    "double … only",
    "side bet",
    "insurance/mimic/copy/average-player/never-bust/mistake/counting",
    "no/without/not split/double/doubling ,/./and/or",
)


class NamedRules(NamedTuple):
    """What some words say of a table.

    Attributes:
        choices: All that they name for each rule.
        rest: The text that is left, in lower case and without results such as percentages.
    """

    choices: dict[HouseRule, list[str]]
    rest: str

    @property
    def settled(self) -> Choices:
        """The rules for which they name only one choice."""
        return {rule: named[0] for rule, named in self.choices.items() if len(named) == 1}

    def says_only(self, words: frozenset[str]) -> bool:
        """Are the other words all among some? Any more might be a rule or a way to play that is not known."""
        others = re.findall(r"\w+|[✓✔✅✗✘❌]", self.rest)
        return all(senses_of(word) & (words | lexicon.FILLERS) for word in others)


def is_of_the_usual_game(statement: Statement) -> bool:
    """Is it one plain figure, with no sign of a variant or a simulation?"""
    is_plain = statement.mention.value is not None and not statement.mention.worked
    return is_plain and is_at_blackjack(statement) and not statement.section_has(_OTHER_PLAY)


def words_for(statement: Statement) -> Mentions:
    """A figure's sentence, or its row without the cells that have other results."""
    sentence = statement.sentence
    if sentence.table is None:
        return [sentence.mentions[at] for at in sentence.own]
    words: list[Mention] = []
    cell: list[Mention] = []
    for word in sentence.mentions:
        cell.append(word)
        if word.is_a(Tag.END_OF_CELL):
            if statement.mention in cell or not any(map(_is_a_result, cell)):
                words += cell
            cell = []
    return words


def _is_a_result(word: Mention) -> bool:
    return word.is_a(Tag.PERCENT) or (word.is_a(Tag.AMOUNT) and "." in str(word))


def rules_in(words: Mentions) -> NamedRules:
    text = _ALWAYS_TAKEN.sub(",", " ".join(map(_as_text, words)).lower())
    choices: dict[HouseRule, list[str]] = {}
    for rule, choice, phrase in _PHRASES:
        text, count = re.subn(rf"(?<![\w.-])(?:{phrase})\b", ",", text)
        if count:
            choices.setdefault(rule, []).append(choice)
    return NamedRules(choices, text)


def _as_text(word: Mention) -> str:
    place = word.place
    if _is_a_result(word) or word.is_a(Tag.END_OF_CELL):
        return ","
    if word.is_a("h", "s") and place.text.startswith("17", place.end):
        return f"{word}17"
    return ":" if word.is_a(":") else str(word)


def in_words(choices: Choices) -> str:
    """The rules as `blackjack_edge` takes them, which is without the decks."""
    return " ".join(choices[rule] for rule in HouseRule if rule in choices and rule is not HouseRule.DECKS)
