"""What the judge says about one step of a claim."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

import sympy as sp

from derivations.checking.claims import Reading
from derivations.checking.premises import Premises
from derivations.language.tree import Place

Verdict = Literal["exact", "rounded", "conditional", "wrong", "unchecked"]
VERDICTS: tuple[Verdict, ...] = ("exact", "rounded", "conditional", "wrong", "unchecked")
_WORST_LAST: tuple[Verdict, ...] = ("exact", "rounded", "conditional", "unchecked", "wrong")


class EarlierResult(NamedTuple):
    """A number that was printed as a result, and the value that it was rounded from."""

    printed: Fraction
    value: sp.Expr
    claim: str  # The line of the claim language that it came from.


class Restatement(NamedTuple):
    """What it takes to judge a step of a `check` block again by itself."""

    premises: Premises
    claim: Place  # The whole claim that the step belongs to.
    step: str  # The step alone, with what it is worked out from.
    is_plain_sum: bool = False


@dataclass(frozen=True)
class Ruling:
    """The verdict on one step of a claim, before it is tied to a line of a document.

    Attributes:
        verdict: One of the five.
        place: The step that was judged, or the fault in it.
        exact: The right value or formula.
        note: The reason, in words.
        reading: The reading that decided it, if one did.
        value: The right value or formula, for further work.
        slip: The known mistake of the model that gives a wrong figure, if one does.
        results_used: The earlier results that numbers in the claim stood for.
        set_aside: The part of the note that names the counterexamples which the claim leaves out of account.
        rests_on_words: Whether it is `conditional` only because of `unstated` words.
        stands_in_for: What the claim only illustrates, if it is a stand-in.
        restatement: For a claim in the claim language, its premises and its text.
    """

    verdict: Verdict
    place: Place
    exact: str | None = None
    note: str = ""
    reading: Reading | None = None
    value: sp.Expr | None = None
    slip: str = ""
    results_used: tuple[EarlierResult, ...] = ()
    set_aside: str = ""
    rests_on_words: bool = False
    stands_in_for: str = ""
    restatement: Restatement | None = None

    @property
    def is_right(self) -> bool:
        return self.verdict in ("exact", "rounded")

    @property
    def severity(self) -> int:
        """A number that is greater for a ruling that needs more attention."""
        return _WORST_LAST.index(self.verdict)

    def in_doubt(self, doubt: str) -> "Ruling":
        """What is left of a `wrong` where the text may not say what it seems to."""
        return Ruling("unchecked", self.place, note=f"{doubt}; as it is read: {self.note}")


def joined_notes(*notes: str) -> str:
    """Some notes as one, without those that are empty or said already."""
    return "; ".join(dict.fromkeys(note for note in notes if note))
