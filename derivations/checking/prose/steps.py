"""One step of a formula, as it was found in running text."""

import re
from dataclasses import dataclass, field


@dataclass
class Step:
    """`parts` make up the formula. A part in `units` is a word after a number, which may not belong to it."""

    first: int
    last: int = 0
    parts: list[str] = field(default_factory=list)
    units: list[int] = field(default_factory=list)
    dashes: list[int] = field(default_factory=list)
    asides: list[int] = field(default_factory=list)
    commas: list[int] = field(default_factory=list)
    labelled: bool = False
    unbalanced: int | None = None

    def formula(self, start: int = 0, stop: int | None = None, units: bool = False) -> str:
        kept = (p for i, p in enumerate(self.parts[:stop]) if i >= start and (units or i not in self.units))
        return "".join(kept).strip()

    @property
    def unit_words(self) -> set[str]:
        return {self.parts[i].strip(" *").lower().removesuffix("s") for i in self.units}

    def cut(self, length: int) -> None:
        del self.parts[length:]
        for marks in (self.units, self.dashes, self.asides, self.commas):
            marks[:] = [i for i in marks if i < length]


def is_numeric(step: Step) -> bool:
    return not re.search(r"[^\W\d]", re.sub(r"C\(| to ", "", step.formula()))


def has_operation(step: Step) -> bool:
    return bool(re.search(r".[-+*/^!(]", step.formula()))
