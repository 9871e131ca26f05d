"""What the judge says about one step of a claim."""

from dataclasses import dataclass
from typing import Literal

from derivations.language.tree import Place

Verdict = Literal["exact", "rounded", "conditional", "wrong", "unchecked"]
VERDICTS: tuple[Verdict, ...] = ("exact", "rounded", "conditional", "wrong", "unchecked")
_WORST_LAST: tuple[Verdict, ...] = ("exact", "rounded", "conditional", "unchecked", "wrong")


@dataclass(frozen=True)
class Ruling:
    """`exact` is the right value or formula. `place` is the step that was judged, or the fault in it.

    An `aside` only adds its note to the other rulings on its line, if there are any.
    """

    verdict: Verdict
    place: Place
    exact: str | None = None
    note: str = ""
    aside: bool = False

    @property
    def right(self) -> bool:
        return self.verdict in ("exact", "rounded")

    @property
    def severity(self) -> int:
        return -1 if self.aside else _WORST_LAST.index(self.verdict)
