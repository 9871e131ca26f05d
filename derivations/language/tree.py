"""A formula as it was written: a tree of nodes, each of which knows its place in the text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from exact.errors import InputError, LimitError, with_caret

EQUALS_SIGNS = frozenset({"=", "≈"})
SIDE_BY_SIDE = ""  # The operator between the factors of `2B`.


@dataclass(frozen=True)
class Place:
    """A stretch of a text. As a string it is the characters in that stretch."""

    text: str = ""
    start: int = 0
    end: int = 0

    @classmethod
    def all_of(cls, text: str) -> "Place":
        return cls(text, 0, len(text))

    def __str__(self) -> str:
        return self.text[self.start : self.end]

    def through(self, last: "Place") -> "Place":
        """From the start of this place to the end of `last`."""
        return Place(self.text, self.start, last.end)

    def gap_before(self, following: "Place") -> "Place":
        """What stands between this place and the following one."""
        return Place(self.text, self.end, following.start)


class FormulaError(InputError):
    """Bad input at a known place in a formula."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(with_caret(cause, place.text, place.start, place.end))
        self.cause, self.place = cause, place

    def __reduce__(self) -> tuple[type["FormulaError"], tuple[str, Place]]:
        return type(self), (self.cause, self.place)


class FormulaLimitError(FormulaError, LimitError):
    """A limit that is passed at a known place in a formula."""


class Refuted(FormulaError):
    """A proof that any claim about this part of a formula is false, as when an equation has no solution."""


@dataclass(frozen=True)
class Node:
    """A formula or a part of one. Two nodes are equal if they read the same, wherever they stand."""

    place: Place = field(compare=False, repr=False)

    @property
    def parts(self) -> tuple["Node", ...]:
        """The nodes directly inside this one."""
        return ()

    def walk(self) -> Iterator["Node"]:
        """This node and every node inside it, in the order of the text."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def name_nodes(self) -> list["Name"]:
        """Every use of a name inside this node."""
        return [node for node in self.walk() if isinstance(node, Name)]

    def names(self) -> list[str]:
        """The distinct names inside this node."""
        return list(dict.fromkeys(node.name for node in self.name_nodes()))


@dataclass(frozen=True)
class Numeral(Node):
    """A number as it was printed.

    Attributes:
        value: What it is worth.
        unit: What one in its last place is worth: 1/1000 for both 0.305 and 30.5%. It is 0 for a
            number such as 1½, which cannot have been rounded.
    """

    value: Fraction
    unit: Fraction

    @property
    def is_decimal(self) -> bool:
        return 0 < self.unit < 1

    @property
    def is_percentage(self) -> bool:
        return str(self.place).endswith("%")


@dataclass(frozen=True)
class Name(Node):
    """The name of a symbol or of a result."""

    name: str


@dataclass(frozen=True)
class Quote(Node):
    """Text in quotes."""

    text: str


@dataclass(frozen=True)
class Unary(Node):
    """One operand with a sign before it (- or +), a mark after it (! or %), or brackets around it ("(")."""

    operator: str
    operand: Node

    @property
    def parts(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(frozen=True)
class Series(Node):
    """Operands with an operator between each two. It is flat, so that a long sum is not a deep tree."""

    operands: tuple[Node, ...]
    operators: tuple[str, ...]

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.operands

    def after_the_first(self) -> Iterator[tuple[str, Node]]:
        """Each operand but the first, with the operator before it."""
        return zip(self.operators, self.operands[1:], strict=True)


class Sum(Series):
    """Terms that are joined by + and -."""


class Product(Series):
    """Factors that are joined by * and /, or stand side by side."""


class Power(Series):
    """A base and an exponent."""


class Odds(Series):
    """`a to b`, which stands for a/b."""


class Span(Series):
    """`a..b`, the numbers from a to b."""


class Chain(Series):
    """Formulas that are joined by the relations = ≈ < <= > >= and !=."""


@dataclass(frozen=True)
class FunctionCall(Node):
    """The name of a function, and its arguments."""

    function: str
    arguments: tuple[Node, ...]

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.arguments


class Binding(NamedTuple):
    """The two sides of `name = value`."""

    name: Name
    value: Node


def bare(node: Node) -> Node:
    """The node without the brackets around it."""
    while isinstance(node, Unary) and node.operator == "(":
        node = node.operand
    return node


def binding(node: Node) -> Binding | None:
    """The node as `name = value`, or None if it has another form."""
    if isinstance(node, Chain) and node.operators == ("=",) and isinstance(node.operands[0], Name):
        return Binding(node.operands[0], node.operands[1])
    return None


def quoted_text(node: Node) -> str:
    """The text of a node that has to be a quote."""
    if not isinstance(node, Quote):
        raise FormulaError('expected text in quotes, such as "AhKh"', node.place)
    return node.text
