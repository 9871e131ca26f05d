"""Hold'em in the formula language: equities, outs, and lists of hands."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import sympy as sp

import exact
from derivations.algebra.rationals import sympy_number
from derivations.functions.arithmetic import words
from derivations.functions.counting import counted, plain_arguments
from derivations.language import tree
from derivations.language.evaluate import StandIns
from derivations.language.tree import Call, FormulaError
from derivations.modelling.scope import Scope, ScopedFunction
from exact.errors import InputError, quoted
from exact.holdem.cards import NAMES, cards_of
from exact.numbers import rational, whole

if TYPE_CHECKING:
    from exact.holdem.equity_result import Equity

Arguments = dict[str, Any]


@lru_cache(maxsize=64)
def _equity(ranges: tuple[str, ...], **options: Any) -> "Equity":
    """Kept, because a document asks for one player's share after another."""
    return exact.equity(*ranges, **options)


def _of_a_showdown(
    answer: Callable[["Equity", int], Fraction | None], by_hand: bool = False
) -> ScopedFunction:
    def function(call: Call, scope: Scope, _: StandIns) -> sp.Expr:
        named = tuple(argument for argument in call.arguments if tree.binding(argument))
        ranges = tuple(scope.text(a) or words(a) for a in call.arguments if not tree.binding(a))
        keys = ("board", "dead", "ranking", *(() if by_hand else ("player", "stacks", "pot", "posted")))
        options = plain_arguments(Call(call.place, call.function, named), scope, (), keys)

        def count() -> Fraction:
            player = whole(options.pop("player", 1), "player", 1)
            if player > len(ranges):
                raise InputError(f"there is no player {player}")
            value = answer(_equity(ranges, by_hand=by_hand, **dict(sorted(options.items()))), player - 1)
            if value is None:
                raise InputError('an EV needs the stacks, as in stacks="10,10,5"')
            return value

        return sympy_number(counted(call, count))

    return function


def _counting(answer: Callable[[Arguments], Fraction | int], required: str, optional: str) -> ScopedFunction:
    def function(call: Call, scope: Scope, _: StandIns) -> sp.Expr:
        given = _texts(call, scope, required, optional)
        return sympy_number(counted(call, lambda: answer(given)))

    return function


def _texts(call: Call, scope: Scope, required: str, optional: str) -> Arguments:
    given = plain_arguments(call, scope, required.split(), optional.split())
    return dict.fromkeys(optional.split(), "") | {name: str(value) for name, value in given.items()}


def _out_cards(given: Arguments) -> list[int]:
    from exact.holdem import hand_lists

    hand, board = hand_lists.hand_and_board(given["hand"], given["board"], (3, 4))
    making = given.get("making") and hand_lists.category_named(given["making"])
    gone, ranks = (
        hand + board + cards_of(given["dead"], "dead cards"),
        given.get("of", "").upper().replace("10", "T"),
    )
    if set(ranks) - {name[0] for name in NAMES}:
        raise InputError(f'cannot read the ranks {quoted(ranks)}; write them as in of="AK"')
    made = {card: hand_lists.improvement(hand, board, card) for card in range(52) if card not in gone}
    return [
        c
        for c, kind in made.items()
        if kind and making in (kind, "", None) and NAMES[c][0] in (ranks or NAMES[c])
    ]


def _nut_outs(given: Arguments) -> int:
    return sum(
        not exact.beats(given["hand"], f"{given['board']} {NAMES[card]}") for card in _out_cards(given)
    )


def _discounted_outs(given: Arguments) -> Fraction:
    return exact.outs(given["hand"], given["board"], given["vs"] or "random", dead=given["dead"]).discounted


def _widest_range(given: Arguments) -> Fraction:
    from exact.holdem.thresholds import widest_range

    return widest_range(given["vs"], rational(given["equity"], "equity"), given["ranking"] or 1)


def _combos(given: Arguments) -> int:
    from exact.holdem.hand_lists import live_combos

    live = live_combos(cards_of(f"{given['board']} {given['dead']}", "board and dead cards"))
    return len(exact.hand_range(given["range"], given["ranking"] or 1).weights.keys() & set(live))


@dataclass(frozen=True)
class HandList:
    """Some combos out of those that are `possible`. A list that is set against it is read among those only."""

    combos: frozenset[int]
    possible: frozenset[int]


def combos_in(text: str) -> frozenset[int]:
    return frozenset(exact.hand_range(text).weights if text.strip() else ())


def _beats(given: Arguments) -> tuple[list[int], tuple[int, ...]]:
    from exact.holdem import hand_lists

    hand, board = hand_lists.hand_and_board(given["hand"], given["board"], (3, 4, 5))
    return hand_lists.ahead_of(hand, board), hand + board


def _hands_making(given: Arguments) -> tuple[list[int], tuple[int, ...]]:
    from exact.holdem import evaluator, hand_lists

    board = cards_of(given["board"], "board")
    if not 3 <= len(board) <= 5:
        raise InputError("the board needs 3, 4 or 5 cards here")
    least = 4096 * evaluator.CATEGORIES.index(hand_lists.category_named(given["kind"]))
    return hand_lists.at_least(least, board, ()), board


HAND_LISTS = {"beats": (_beats, "hand board"), "hands_making": (_hands_making, "kind board")}


def hand_list(call: Call, scope: Scope) -> HandList:
    find, required = HAND_LISTS[call.function]
    given = _texts(call, scope, required, "dead among without")

    def count() -> HandList:
        from exact.holdem.hand_lists import live_combos

        combos, seen = find(given)
        possible = combos_in(given["among"] or "random") - combos_in(given["without"])
        possible = possible.intersection(live_combos(list({*seen, *cards_of(given["dead"], "dead cards")})))
        return HandList(possible.intersection(combos), possible)

    return counted(call, count)


def _combos_or_listed(call: Call, scope: Scope, stand_ins: StandIns) -> sp.Expr:
    first = call.arguments[0]
    if isinstance(first, Call) and first.function in HAND_LISTS and len(call.arguments) == 1:
        return sp.Integer(len(hand_list(first, scope).combos))
    return _counting(_combos, "range", "board dead ranking")(call, scope, stand_ins)


def _no_number(call: Call, *_: object) -> sp.Expr:
    raise FormulaError(
        "this is a list of hands; compare it with a range, or count it with combos(…)", call.place
    )


HOLDEM: dict[str, ScopedFunction] = {
    "equity": _of_a_showdown(lambda result, player: result.equities[player]),
    "all_in_ev": _of_a_showdown(lambda result, player: result.evs[player]),
    "worst_equity": _of_a_showdown(
        lambda result, _: min(s.equity for s in (result.hands or {}).values()), True
    ),
    "outs": _counting(lambda given: len(_out_cards(given)), "hand board", "making of dead"),
    "nut_outs": _counting(_nut_outs, "hand board", "dead"),
    "discounted_outs": _counting(_discounted_outs, "hand board", "vs dead"),
    "widest_range": _counting(_widest_range, "vs equity", "ranking"),
    "combos": _combos_or_listed,
} | dict.fromkeys(HAND_LISTS, _no_number)
