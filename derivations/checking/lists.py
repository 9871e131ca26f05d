"""Rule on a claim that sets a list of hands against a range."""

from derivations.algebra.conditions import MIRRORED
from derivations.checking.verdicts import Ruling
from derivations.functions.arithmetic import words
from derivations.functions.counting import counted
from derivations.functions.holdem import HAND_LISTS, combos_in, hand_list
from derivations.language.tree import Call, FormulaError, Node
from derivations.modelling.scope import Scope
from exact.holdem.cards import listed


def is_list(node: Node) -> bool:
    return isinstance(node, Call) and node.function in HAND_LISTS


def compare(left: Node, relation: str, right: Node, scope: Scope) -> Ruling:
    """`=` claims that the printed list is right and complete, `>=` only the first and `<=` only the second."""
    if not is_list(left):
        left, relation, right = right, MIRRORED.get(relation, relation), left
    assert isinstance(left, Call)
    if relation not in ("=", ">=", "<="):
        raise FormulaError("compare lists of hands with =, >= (holds all of) or <= (holds only)", right.place)
    actual = hand_list(left, scope)
    text = words(right) if scope.text(right) is None else str(scope.text(right))
    printed = counted(left, lambda: combos_in(text)) & actual.possible
    faults = {
        "the list leaves out": actual.combos - printed if relation != ">=" else frozenset(),
        "the list wrongly holds": printed - actual.combos if relation != "<=" else frozenset(),
    }
    notes = [
        f"{fault} {', '.join(listed(combos, actual.possible))} ({len(combos)} combo{'s' * (len(combos) > 1)})"
        for fault, combos in faults.items()
        if combos
    ]
    exact = ",".join(listed(actual.combos, actual.possible))
    summary = f"{len(actual.combos)} of {len(actual.possible)} combos in all"
    return Ruling("wrong" if notes else "exact", right.place, exact, "; ".join(notes) or summary)
