"""What a document has defined so far, and the equations that it has yet to solve."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import sympy as sp

from derivations.language.tree import Node
from derivations.modelling.scope import Scope

# After so many characters, a name may well mean something else.
FRESH = 2500


@dataclass(frozen=True)
class Definition:
    """`printed` is the rounded value that the author may carry on with. Only a `firm` one can make a claim wrong."""

    value: sp.Expr
    printed: sp.Expr
    at: int
    firm: bool


@dataclass(frozen=True)
class PosedEquation:
    """gap = 0. One that is `implied` is a formula for EV, which the author may go on to set to 0."""

    gap: sp.Expr
    line: int
    at: int
    implied: bool = False


@dataclass
class Memory:
    blank: Scope
    definitions: dict[str, Definition] = field(default_factory=dict)
    equations: list[PosedEquation] = field(default_factory=list)

    def scopes(self, *nodes: Node, also: Iterable[sp.Symbol] = ()) -> list[Scope]:
        """With the formulas defined, then with the numbers too, then with the numbers as printed."""
        wanted = {
            factor.name for node in nodes for name in node.name_nodes() for factor in self.blank.factors(name)
        }
        wanted |= {symbol.name for symbol in also}
        found: list[dict[str, sp.Expr]] = []
        for numbers, printed in ((False, False), (True, False), (True, True)):
            values = {
                name: value for name in wanted if (value := self.expanded(name, numbers, printed)) is not None
            }
            if values and values not in found:
                found.append(values)
        return [replace(self.blank, values=values) for values in found]

    def expanded(
        self, name: str, numbers: bool, printed: bool, inside: tuple[str, ...] = ()
    ) -> sp.Expr | None:
        known = self.definitions.get(name)
        if known is None or name in inside or len(inside) > 6 or not (numbers or known.value.free_symbols):
            return None
        value = known.printed if printed else known.value
        inner = {s: self.expanded(s.name, numbers, printed, (*inside, name)) for s in value.free_symbols}
        return value.xreplace({s: x for s, x in inner.items() if x is not None})

    def is_firm(self, name: str, at: int, inside: tuple[str, ...] = ()) -> bool:
        known = self.definitions.get(name)
        if known is None or not known.firm or at - known.at > FRESH or name in inside or len(inside) > 6:
            return False
        return all(self.is_firm(s.name, at, (*inside, name)) for s in known.value.free_symbols)

    def pose(self, equation: PosedEquation) -> None:
        self.equations = [equation, *self.equations[:5]]
