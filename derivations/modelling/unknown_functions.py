"""Tell a function that evproof lacks, as in `F(-1.757)`, from a product, as in `eq(pot + bet)`."""

from collections.abc import Callable, Iterator

from derivations.language import tree
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import Scope


def refuse_unknown_functions(
    formula: Node, scope: Scope, is_a_symbol: Callable[[str], bool] | None = None
) -> None:
    """Refuse a formula in which a name is used as a function.

    That is a name which means nothing, never stands alone, and is followed by a bracket that a product would not
    need. Read as a product, it would make right claims wrong, and wrong ones such as `F(-x) = -F(x)` right.

    Args:
        formula: The formula or the claim. The values of the names in it are looked through too.
        scope: What names mean.
        is_a_symbol: Says of further names that they are known to be symbols.
    """
    nodes = [node for part in _with_its_values(formula, scope, set()) for node in part.walk()]
    brackets = {_start(node): node for node in nodes if isinstance(node, tree.Unary) and node.operator == "("}
    names = [node for node in nodes if isinstance(node, tree.Name)]
    standing_alone = {
        factor.name for name in names if _end(name) not in brackets for factor in scope.factors(name)
    }
    for name in names:
        bracket = brackets.get(_end(name))
        if bracket is None or _groups_terms_with_symbols(bracket) or not str(bracket.place).startswith("("):
            continue
        has_a_meaning = name.name in standing_alone or scope.knows(name.name) or len(scope.factors(name)) > 1
        # The manual makes C(x) a product.
        if not (has_a_meaning or name.name == "C" or (is_a_symbol and is_a_symbol(name.name))):
            cause = f"unknown function '{name.name}'; if it is a factor, write {name.name}*{bracket.place}"
            raise FormulaError(cause, name.place.through(bracket.place))


def _start(node: Node) -> tuple[str, int]:
    return node.place.text, node.place.start


def _end(node: Node) -> tuple[str, int]:
    return node.place.text, node.place.end


def _groups_terms_with_symbols(bracket: tree.Unary) -> bool:
    return isinstance(bracket.operand, tree.Sum) and bool(bracket.names())


def _with_its_values(formula: Node, scope: Scope, seen: set[str]) -> Iterator[Node]:
    """The formula, and each formula that was given as the value of a name in it."""
    yield formula
    for name in map(scope.canonical, formula.names()):
        value = scope.values.get(name)
        if isinstance(value, Node) and name not in seen:
            seen.add(name)
            yield from _with_its_values(value, scope, seen)
