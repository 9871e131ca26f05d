"""One mention in its sentence, and the givens that the example in hand has supplied."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, wraps
from itertools import takewhile
from typing import Any, TypeVar

from derivations.checking import lexicon
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Mention, Mentions, Tag
from derivations.checking.statements.sentences import Sentence
from derivations.language.tree import Node

# After so many characters, a text has probably gone on to another example without saying so.
_REACH_OF_A_GIVEN = 1500


@dataclass(frozen=True, eq=False)
class Role:
    """The part that a mention plays in an example, such as the pot or the number of outs.

    Attributes:
        forms: The tags of which it must have one.
        cues: The words that give it the role. Without any, its tag is enough.
        unless: Words that take the role away.
    """

    forms: Sequence[Tag]
    cues: Cues | None = None
    unless: Cues | None = None

    def __call__(self, statement: "Statement") -> bool:
        if not statement.mention.is_a(*self.forms) or (self.cues and not statement.says(self.cues)):
            return False
        return not (self.unless and statement.says(self.unless))


ANY_FIGURE = Role((Tag.AMOUNT, Tag.CHANCE, Tag.ODDS, Tag.MULTIPLE, Tag.SIZE))
ANY_CHANCE, ANY_PERCENTAGE = Role((Tag.CHANCE,)), Role((Tag.PERCENT,))
ANY_MONEY, ANY_WHOLE = Role((Tag.MONEY,)), Role((Tag.WHOLE,))

Remembered = TypeVar("Remembered")
Test = Callable[["Statement"], bool]


def remembered(function: Callable[["Statement"], Remembered]) -> Callable[["Statement"], Remembered]:
    """Keep what a function says of each statement, for as long as its document is being checked."""

    @wraps(function)
    def looked_up(statement: "Statement") -> Remembered:
        known = statement.article.remembered
        if (function, statement) not in known:
            known[function, statement] = function(statement)
        found: Remembered = known[function, statement]
        return found

    return looked_up


@dataclass
class Prose:
    """The sentences of one document, with what has been looked up in them.

    Attributes:
        sentences: Those of the document, in order.
        sums: The sums that it leaves without a result, by where they start.
    """

    sentences: Sequence[Sentence]
    sums: Mapping[int, Node]
    remembered: dict[tuple[object, "Statement"], Any] = field(default_factory=dict)
    _statements: dict[int, list["Statement"]] = field(default_factory=dict)
    _found: dict[tuple[Test, int], list["Statement"]] = field(default_factory=dict)
    _counts: dict[Cues, int] = field(default_factory=dict)

    def statements(self, number: int) -> list["Statement"]:
        """One for each mention of a sentence."""
        if number not in self._statements:
            indices = range(len(self.sentences[number].mentions))
            self._statements[number] = [Statement(self, number, at) for at in indices]
        return self._statements[number]

    def found(self, test: Test, number: int) -> list["Statement"]:
        """The figures, cards and names in a sentence that pass a test."""
        if (test, number) not in self._found:
            self._found[test, number] = [
                each
                for each in self.statements(number)
                if (each.mention.figure or each.mention.meaning) and test(each)
            ]
        return self._found[test, number]

    def has(self, cues: Cues, number: int) -> bool:
        """Has one of its sentences some words?"""
        sentence = self.sentences[number]
        return cues.may_match(sentence.senses) and cues.found_in(sentence.mentions)

    def count(self, cues: Cues) -> int:
        """How many of its sentences have some words."""
        if cues not in self._counts:
            self._counts[cues] = sum(self.has(cues, number) for number in range(len(self.sentences)))
        return self._counts[cues]


@dataclass(frozen=True, eq=False)
class Statement:
    """A mention, with the words and the example around it.

    Attributes:
        article: The document.
        number: That of its sentence.
        at: Its index in the sentence.
    """

    article: Prose
    number: int
    at: int

    def __str__(self) -> str:
        return str(self.mention)

    @property
    def sentence(self) -> Sentence:
        return self.article.sentences[self.number]

    @cached_property
    def mention(self) -> Mention:
        return self.sentence.mentions[self.at]

    @property
    def value(self) -> Fraction:
        """The number that its figure stands for. It is 0 for a range or a sum, and for what is no figure."""
        return self.mention.value or Fraction(0)

    @property
    def position(self) -> tuple[int, int]:
        """What orders statements as the text does."""
        return self.number, self.at

    # Its own words

    @cached_property
    def before(self) -> Mentions:
        """The mentions before it in its sentence, the nearest first."""
        return self.sentence.mentions[: self.at][::-1]

    @cached_property
    def after(self) -> Mentions:
        return self.sentence.mentions[self.at + 1 :]

    def distance_to(self, cues: Cues) -> int | None:
        return cues.distance(self.before, self.after, self.sentence.senses)

    def says(self, cues: Cues) -> bool:
        """Does one of some cues match around it?"""
        return self.distance_to(cues) is not None

    @cached_property
    def _reach(self) -> range:
        return range(
            self.at - self._length_of_own(self.before), self.at + 1 + self._length_of_own(self.after)
        )

    @cached_property
    def clause(self) -> Mentions:
        """The part of its sentence that is about it, and not about another figure of its kind."""
        return self.sentence.mentions[self._reach.start : self._reach.stop]

    @cached_property
    def phrase(self) -> Mentions:
        """Its clause, without what the sentence goes on to, or has finished with."""
        before = takewhile(
            lambda word: not word.is_a(*lexicon.STARTING_A_THOUGHT),
            self.before[: self.at - self._reach.start],
        )
        after = takewhile(
            lambda word: not word.is_a(*lexicon.ENDING_A_THOUGHT),
            self.after[: self._reach.stop - self.at - 1],
        )
        return [*reversed(list(before)), self.mention, *after]

    @property
    def header(self) -> Mentions:
        """The header of its column, if it is in a table."""
        column = self.sentence.own.get(self.at)
        return () if column is None else self.sentence.headers.get(column, ())

    @property
    def own_cell(self) -> Mentions:
        """All that its cell holds, if it is in a table."""
        column = self.sentence.own.get(self.at)
        return () if column is None else self.sentence.cell(column)

    def _length_of_own(self, outwards: Mentions) -> int:
        for length, mention in enumerate(outwards):
            if mention.is_a(Tag.END_OF_CELL):
                return length
            if self._is_of_its_kind(mention):
                return _length_before_a_separator(outwards[:length], is_forwards=outwards is self.after)
        return len(outwards)

    def _is_of_its_kind(self, other: Mention) -> bool:
        if self.mention.is_proportion:
            return other.is_proportion
        return other.is_a(Tag.AMOUNT) and not other.is_a(Tag.HAND) and str(other)[-1:].isdigit()

    # The words around

    def sentence_has(self, cues: Cues) -> bool:
        return self.article.has(cues, self.number)

    def topic_has(self, cues: Cues) -> bool:
        """Are some words in its sentence, in what brings in its list, or in the nearest heading?"""
        sentence = self.sentence
        return self.sentence_has(cues) or cues.found_in(sentence.lead_in, *sentence.headings[:1])

    def section_has(self, cues: Cues) -> bool:
        """Are they in its topic, in any heading above, or earlier in its example?"""
        is_earlier = any(self.article.has(cues, number) for number in self._earlier_sentences)
        return is_earlier or self.topic_has(cues) or cues.found_in(*self.sentence.headings)

    def words_since(self, earlier: "Statement") -> Iterator[Mentions]:
        """The sentences from that of an earlier statement to its own."""
        numbers = [number for number in self._earlier_sentences if number >= earlier.number]
        return (self.article.sentences[number].mentions for number in (*numbers, self.number))

    def words_after(self, earlier: "Statement") -> Mentions:
        """The words between an earlier statement and itself."""
        sentences = self.article.sentences[earlier.number : self.number + 1]
        words = [word for sentence in sentences for word in sentence.mentions]
        return words[earlier.at + 1 : len(words) - len(self.after) - 1]

    # Givens

    @cached_property
    def _earlier_sentences(self) -> list[int]:
        """The numbers of the sentences before it in its example, the latest first."""
        numbers = []
        for number in range(self.number - 1, -1, -1):
            other = self.article.sentences[number]
            if other.example != self.sentence.example or self.sentence.start - other.end > _REACH_OF_A_GIVEN:
                break
            if not other.is_a_case_of_its_own:
                numbers.append(number)
        return numbers

    def is_in_reach_of(self, earlier: "Statement") -> bool:
        """Does an earlier statement belong to its example?"""
        return earlier.number == self.number or earlier.number in self._earlier_sentences

    def in_sentence(self, test: Test) -> list["Statement"]:
        """The other mentions of its sentence that pass a test. A row's label counts once."""
        found = {
            each.mention: each
            for each in self.article.found(test, self.number)[::-1]
            if each.mention is not self.mention
        }
        return sorted(found.values(), key=lambda each: each.at)

    def in_clause(self, test: Test) -> list["Statement"]:
        found = self.article.found(test, self.number)
        return [each for each in found if each.at in self._reach and each.mention is not self.mention]

    def earlier(self, test: Test) -> Iterator["Statement"]:
        """The mentions in the earlier sentences of its example that pass a test, the latest first."""
        for number in self._earlier_sentences:
            yield from reversed(self.article.found(test, number))

    def just_before(self, test: Test, sentences: int = 0) -> list["Statement"]:
        """The mentions that pass a test in its own sentence and in so many more before it, in the order of the text."""
        earlier = takewhile(lambda each: self.number - each.number <= sentences, self.earlier(test))
        return [*reversed(list(earlier)), *(each for each in self.in_sentence(test) if each.at < self.at)]

    def nearest(self, test: Test) -> "Statement | None":
        """The mention of its sentence that passes a test and goes with it, if that is clear."""
        if own := self.in_clause(test):
            before = [each for each in own if each.at < self.at]
            return before[-1] if before else own[0]
        others = self.in_sentence(test)
        if self.sentence.table:
            own_cells = [each for each in others if each.at in self.sentence.own]
            return own_cells[0] if own_cells else None
        before = [each for each in others if each.at < self.at]
        if before:
            return before[-1]
        return others[0] if len(others) == 1 else None

    def given(self, test: Test) -> "Statement | None":
        """The mention that passes a test in its own sentence, or else the latest in its example."""
        if self.in_sentence(test):
            return self.nearest(test)
        return next(self.earlier(test), None)


def _length_before_a_separator(outwards: Mentions, is_forwards: bool) -> int:
    """How many of the words between two figures go with the nearer. With nothing to part them, all do."""
    for separators in lexicon.SEPARATORS:
        found = [at for at, mention in enumerate(outwards) if mention.is_a(*separators)]
        if found:
            # Both figures must agree on the place, so it is the first separator in the order of the text.
            return found[0] if is_forwards else found[-1]
    return len(outwards)
