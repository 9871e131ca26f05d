"""The small language in which a subject says which words ask for a figure.

    need/require … # equity      `#` is the figure, `/` gives choices, and `…` is a few more words
    # to break-even              a hyphen joins the words of a phrase
    NEED [pot] odds #            capitals name a set of the lexicon or a Tag, and brackets what may be left out

A word stands for all its forms, so `need` matches "needed". Small words such as "the" and "is" are stepped over.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from derivations.checking import lexicon
from derivations.checking.statements.mentions import Mention, Mentions, Tag, other_words

_LONGEST_GAP = 7
_MOST_FILLERS = 14
_GAP = "…"


@dataclass(frozen=True)
class _CueSlot:
    """One place in a cue, with the words and phrases that may fill it."""

    words: frozenset[str]
    phrases: tuple[tuple[str, ...], ...]
    is_optional: bool = False
    is_gap: bool = False

    @cached_property
    def first_words(self) -> frozenset[str]:
        return self.words | {phrase[0] for phrase in self.phrases}

    def backwards(self) -> "_CueSlot":
        return _CueSlot(
            self.words, tuple(phrase[::-1] for phrase in self.phrases), self.is_optional, self.is_gap
        )

    def ends(self, mentions: Mentions, at: int) -> Iterator[int]:
        """Where each word or phrase of the slot that starts at a mention ends."""
        if at >= len(mentions) or self.first_words.isdisjoint(mentions[at].senses):
            return
        for phrase in self.phrases:
            run = mentions[at : at + len(phrase)]
            if len(run) == len(phrase) and all(map(Mention.is_a, run, phrase)):
                yield at + len(phrase)
        if not self.words.isdisjoint(mentions[at].senses):
            yield at + 1


def _slots(text: str) -> list[_CueSlot]:
    parts = re.findall(r"\[(.*?)\]|(\S+)", text)
    return [
        _slot(word, bool(optional)) for optional, required in parts for word in (optional or required).split()
    ]


@cache
def _slot(text: str, is_optional: bool) -> _CueSlot:
    if text == _GAP:
        return _CueSlot(frozenset(), (), is_optional=True, is_gap=True)
    choices = [text] if text == "/" else [choice or "/" for choice in text.replace("//", "/").split("/")]
    phrases = [phrase for choice in choices for phrase in _phrases_of(choice)]
    words = frozenset(phrase[0] for phrase in phrases if len(phrase) == 1)
    return _CueSlot(words, tuple(phrase for phrase in phrases if len(phrase) > 1), is_optional)


def _phrases_of(choice: str) -> list[tuple[str, ...]]:
    if choice.isupper() and "-" not in choice and choice not in Tag.__members__:
        return [tuple(phrase.split()) for phrase in sorted(getattr(lexicon, choice))]
    return [(choice,) if choice == "-" else tuple(choice.split("-"))]


def _fewest_skipped(slots: Sequence[_CueSlot], mentions: Mentions, at: int) -> int | None:
    """How many words the gaps must take for some slots to match from a mention on, or None if they cannot."""
    if not slots:
        return 0
    slot, rest = slots[0], slots[1:]
    if slot.is_gap:
        return _across_a_gap(rest, mentions, at)
    counts = [_fewest_skipped(rest, mentions, at)] if slot.is_optional else []
    for start in range(at, min(at + _MOST_FILLERS, len(mentions))):
        counts += [_fewest_skipped(rest, mentions, end) for end in slot.ends(mentions, start)]
        if not mentions[start].is_filler and not mentions[start].is_a(Tag.ASIDE):
            break
    return min((count for count in counts if count is not None), default=None)


def _across_a_gap(slots: Sequence[_CueSlot], mentions: Mentions, at: int) -> int | None:
    """A gap never takes in another chance or other odds, as the words beyond are about that."""
    skipped = 0
    for start in range(at, len(mentions)):
        further = _fewest_skipped(slots, mentions, start)
        if further is not None:
            return skipped + further
        mention = mentions[start]
        skipped += not mention.is_filler
        if mention.is_proportion or mention.is_a(Tag.END_OF_CELL, ";") or skipped > _LONGEST_GAP:
            break
    return None


@dataclass(frozen=True)
class _Cue:
    """The slots before a figure, from the figure outwards, and those after it."""

    before: tuple[_CueSlot, ...]
    after: tuple[_CueSlot, ...]

    @cached_property
    def _required(self) -> list[frozenset[str]]:
        return [slot.first_words for slot in self.before + self.after if not slot.is_optional]

    def may_match(self, senses: frozenset[str]) -> bool:
        """A quick test, by the senses of a whole sentence."""
        return not any(map(senses.isdisjoint, self._required))


class Cues:
    """Some cues, any of which will do. Those without a `#` are looked for anywhere in a stretch of words."""

    def __init__(self, *texts: str) -> None:
        self.texts = texts

    def __or__(self, other: "Cues") -> "Cues":
        return Cues(*self.texts, *other.texts)

    @cached_property
    def _cues(self) -> list[_Cue]:
        cues = []
        for text in self.texts:
            before, _, after = text.rpartition("#")
            outwards = tuple(slot.backwards() for slot in reversed(_slots(before)))
            cues.append(_Cue(outwards, tuple(_slots(after))))
        return cues

    def may_match(self, senses: frozenset[str]) -> bool:
        """A quick test, by the senses of a whole sentence."""
        return any(cue.may_match(senses) for cue in self._cues)

    def distance(self, before: Mentions, after: Mentions, senses: frozenset[str]) -> int | None:
        """The fewest words that any cue has to skip around a figure, or None if none matches.

        Args:
            before: The mentions before the figure, the nearest first.
            after: Those after it.
            senses: The senses of them all.
        """
        distances = []
        for cue in self._cues:
            if cue.may_match(senses):
                left, right = _fewest_skipped(cue.before, before, 0), _fewest_skipped(cue.after, after, 0)
                if left is not None and right is not None:
                    distances.append(left + right)
        return min(distances, default=None)

    def starts_in(self, mentions: Mentions) -> Iterator[int]:
        """The index of each mention at which one of the cues starts."""
        senses = senses_in(mentions)
        cues = [cue.after for cue in self._cues if cue.may_match(senses)]
        for at, mention in enumerate(mentions if cues else ()):
            if any(
                not slots[0].first_words.isdisjoint(mention.senses)
                and _fewest_skipped(slots, mentions, at) is not None
                for slots in cues
            ):
                yield at

    def found_in(self, *stretches: Mentions) -> bool:
        return any(next(self.starts_in(mentions), None) is not None for mentions in stretches)

    def open(self, mentions: Mentions) -> bool:
        """Do some mentions start with one of the cues?"""
        return any(_fewest_skipped(cue.after, mentions, 0) is not None for cue in self._cues)


def words_beyond(words: Mentions, usual: Cues) -> int:
    """How many words of substance are not among the usual ones. Each might change what a figure is about."""
    return other_words([word for word in words if not usual.open([word])])


def senses_in(mentions: Iterable[Mention]) -> frozenset[str]:
    return frozenset().union(*(mention.senses for mention in mentions))
