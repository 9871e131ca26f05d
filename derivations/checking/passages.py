"""Text that remembers which line of the user's file each part of it came from."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from derivations.checking.findings import Finding
from derivations.checking.verdicts import Ruling


@dataclass(frozen=True)
class Passage:
    """From offset `starts[i]` on, the text comes from line `lines[i]`."""

    text: str
    starts: tuple[int, ...]
    lines: tuple[int, ...]

    @classmethod
    def of(cls, pieces: Iterable[tuple[int, str]], glue: str = " ") -> "Passage":
        """Join pieces of text, each with its line."""
        texts, starts, lines, at = [], [], [], 0
        for line, text in pieces:
            texts.append(text)
            starts.append(at)
            lines.append(line)
            at += len(text) + len(glue)
        return cls(glue.join(texts), tuple(starts), tuple(lines))

    def line_at(self, offset: int) -> int:
        return self.lines[max(0, bisect_right(self.starts, offset) - 1)]

    def findings(self, source: str, rulings: Sequence[Ruling], label: str = "") -> Iterator[Finding]:
        """One finding a line: the worst of the rulings on the steps that begin there."""
        for line, on_line in groupby(rulings, key=lambda ruling: self.line_at(ruling.place.start)):
            ruled = list(on_line)
            worst = max(ruled, key=lambda ruling: ruling.severity)
            notes = dict.fromkeys(r.note for r in ruled if (r.verdict == worst.verdict or r.aside) and r.note)
            mark = (worst.place.start, worst.place.end)
            yield Finding(source, line, self.text, worst.verdict, worst.exact, "; ".join(notes), mark, label)
