"""A formula as it was written. Each node knows its place in the text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from exact.errors import InputError, LimitError, pointing


@dataclass(frozen=True)
class Place:
    text: str = ""
    start: int = 0
    end: int = 0

    def __str__(self) -> str:
        return self.text[self.start : self.end]

    def through(self, last: "Place") -> "Place":
        return Place(self.text, self.start, last.end)


class FormulaError(InputError):
    """Bad input at a known place in a formula."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(pointing(cause, place.text, place.start, place.end))
        self.cause, self.place = cause, place

    def __reduce__(self) -> tuple[type["FormulaError"], tuple[str, Place]]:
        return type(self), (self.cause, self.place)


class FormulaLimitError(FormulaError, LimitError):
    """A limit that is passed at a known place in a formula."""


@dataclass(frozen=True)
class Node:
    place: Place = field(compare=False, repr=False)

    @property
    def parts(self) -> tuple["Node", ...]:
        return ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def named(self) -> list["Name"]:
        return [node for node in self.walk() if isinstance(node, Name)]

    def names(self) -> list[str]:
        return list(dict.fromkeys(node.name for node in self.named()))


@dataclass(frozen=True)
class Number(Node):
    """`unit` is the value of one in the last printed place: 1/1000 for 0.305 and for 30.5%."""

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
    name: str


@dataclass(frozen=True)
class Quote(Node):
    text: str


@dataclass(frozen=True)
class Unary(Node):
    """`operator` is one of - + ! % or ( for a bracketed part."""

    operator: str
    operand: Node

    @property
    def parts(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(frozen=True)
class Series(Node):
    """Operands with an operator between each two. Flat, so that a long sum is not a deep tree."""

    operands: tuple[Node, ...]
    operators: tuple[str, ...]

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.operands


class Sum(Series):
    """Joined by + and -."""


class Product(Series):
    """Joined by *, / and the empty operator of `2B`."""


class Power(Series):
    """A base and an exponent."""


class Odds(Series):
    """`a to b`, which stands for a/b."""


class Span(Series):
    """`a..b`, the range of a sum."""


class Chain(Series):
    """Joined by = ≈ < <= > >= and !=."""


@dataclass(frozen=True)
class Call(Node):
    function: str
    arguments: tuple[Node, ...]

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.arguments


def bare(node: Node) -> Node:
    """The node without brackets around it."""
    while isinstance(node, Unary) and node.operator == "(":
        node = node.operand
    return node


def binding(node: Node) -> tuple[Name, Node] | None:
    """The two sides of `name = value`."""
    if isinstance(node, Chain) and node.operators == ("=",) and isinstance(node.operands[0], Name):
        return node.operands[0], node.operands[1]
    return None
