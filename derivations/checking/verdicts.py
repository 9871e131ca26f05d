"""What the judge says about one step of a claim."""

from dataclasses import dataclass
from typing import Literal

from derivations.language.tree import Place

Verdict = Literal["exact", "rounded", "conditional", "wrong", "unchecked"]
VERDICTS: tuple[Verdict, ...] = ("exact", "rounded", "conditional", "wrong", "unchecked")
_WORST_LAST: tuple[Verdict, ...] = ("exact", "rounded", "conditional", "unchecked", "wrong")


@dataclass(frozen=True)
class Ruling:
    """The verdict on one step of a claim, before it is tied to a line of a document.

    Attributes:
        verdict: One of the five.
        place: The step that was judged, or the fault in it.
        exact: The right value or formula.
        note: The reason, in words.
        aside: Whether it only adds a note. It decides its line's verdict only if it stands alone there.
    """

    verdict: Verdict
    place: Place
    exact: str | None = None
    note: str = ""
    aside: bool = False

    @property
    def is_right(self) -> bool:
        return self.verdict in ("exact", "rounded")

    @property
    def severity(self) -> int:
        """A number that is greater for a ruling that needs more attention."""
        return -1 if self.aside else _WORST_LAST.index(self.verdict)
