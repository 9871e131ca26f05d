"""Follow a play down every branch, and prove that no chance and no chip goes missing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import equal, proved
from derivations.modelling import play
from derivations.modelling.moves import (
    HERO,
    Bet,
    Branch,
    Either,
    Fold,
    Move,
    Rake,
    Showdown,
    Split,
    Stake,
    Win,
    no_move,
)
from derivations.modelling.play_checks import refuse_faulty_play
from derivations.modelling.pots import HandSoFar, pots_of, rake_of, shares_of


@dataclass(frozen=True)
class Outcome:
    """One way in which a play can end.

    Attributes:
        label: The branches that lead to it, in words.
        chance: How likely it is.
        pots: The size of the main pot, and then of each side pot.
        payoff: Hero's net gain, compared with folding when the play begins.
        payoffs: The same for every player, by name.
    """

    label: str
    chance: sp.Expr
    pots: tuple[sp.Expr, ...]
    payoff: sp.Expr
    payoffs: Mapping[str, sp.Expr] = field(default_factory=dict, compare=False)


def outcomes(moves: Sequence[Move], given: Sequence[Condition] = ()) -> tuple[Outcome, ...]:
    """Every way in which a play can end, if its symbols satisfy `given`. A faulty play raises InputError."""
    refuse_faulty_play(moves)
    return tuple(_follow(HandSoFar(given), tuple(moves)))


def expected_gain(ways: Sequence[Outcome]) -> sp.Expr:
    """Hero's EV over some outcomes: each chance times its gain."""
    return sp.Add(*(way.chance * way.payoff for way in ways))


def _follow(hand: HandSoFar, moves: tuple[Move, ...]) -> Iterator[Outcome]:
    """The outcomes of the moves that remain."""
    for at, move in enumerate(moves):
        later_moves = moves[at + 1 :]
        if isinstance(move, Either):
            yield from _follow_branches(hand, move.branches, later_moves)
            return
        if isinstance(move, Showdown):
            yield from _follow_branches(hand, win_or_lose(hand, move.equity), ())
            return
        if isinstance(move, Win | Split):
            yield settle(hand, move)
            return
        hand = after_move(hand, move)
        if isinstance(move, Fold) and len(hand.live) == 1 and not later_moves:
            yield settle(hand, Win(tuple(hand.live)))
            return
    raise hand.fault("it never says who wins; end it with folds, wins, splits or showdown")


def _follow_branches(
    hand: HandSoFar, branches: Sequence[Branch], later_moves: tuple[Move, ...]
) -> Iterator[Outcome]:
    refuse_faulty_chances(hand, [(branch.label, branch.chance) for branch in branches])
    for branch in branches:
        taken = replace(hand, path=(*hand.path, branch.label), chance=hand.chance * branch.chance)
        yield from _follow(taken, branch.moves + later_moves)


def refuse_faulty_chances(hand: HandSoFar, chances: Sequence[tuple[str, sp.Expr]]) -> None:
    """Refuse the chances of some labelled events, unless they are proved to be at least 0 and to sum to 1."""
    total = sp.Add(*(chance for _, chance in chances))
    if not equal(total, sp.S.One, hand.given):
        raise hand.fault(f"the chances sum to {pretty(total)}, not 1")
    for label, chance in chances:
        if not proved(Condition(chance, ">="), hand.given):
            raise hand.fault(f"the chance {pretty(chance)} of '{label}' can be below 0")


def win_or_lose(hand: HandSoFar, equity: sp.Expr) -> list[Branch]:
    """A showdown as two branches. If the play has named no opponent, there is one called villain."""
    opponents = [player for player in hand.live if player != HERO] or ["villain"]
    return [
        play.branch("hero wins", equity, play.wins(HERO, *opponents)),
        play.branch("hero loses", 1 - equity, play.wins(*opponents, HERO)),
    ]


def after_move(hand: HandSoFar, move: Move) -> HandSoFar:
    """The hand after a move that does not end it."""
    if isinstance(move, Rake):
        if hand.rake is not None:
            raise hand.fault("raked is given twice, and only the last would count; give one share for both")
        return replace(hand, rake=move)
    if not isinstance(move, Stake | Bet | Fold):
        raise hand.fault(no_move(move))
    if move.player in hand.folded:
        raise hand.fault(f"{move.player} has already folded")
    if move.player:
        hand = hand.seating(move.player)
    if isinstance(move, Fold):
        return replace(hand, folded=hand.folded | {move.player})
    if isinstance(move, Stake):
        hand = _charged(hand, move.player, move.amount, sunk=False)
        return replace(hand, unmatched=hand.unmatched + move.amount)
    return _after_bet(hand, move)


def _after_bet(hand: HandSoFar, bet: Bet) -> HandSoFar:
    already_in = hand.bets[bet.player]
    added = bet.amount
    if added is None:
        largest_bet = hand.ascending(hand.bets.values())[-1]
        added = largest_bet - already_in
    if bet.player in hand.all_in and not equal(added, sp.S.Zero, hand.given):
        raise hand.fault(f"{bet.player} is all in, and cannot put in {pretty(added)} more")
    hand = _charged(hand, bet.player, added, bet.sunk)
    if bet.all_in:
        hand = replace(hand, all_in=hand.all_in | {bet.player})
    return replace(hand, bets={**hand.bets, bet.player: already_in + added})


def _charged(hand: HandSoFar, player: str | None, amount: sp.Expr, sunk: bool) -> HandSoFar:
    """The hand with an amount counted against the player who puts it in, unless it is sunk."""
    if not proved(Condition(amount, ">="), hand.given):
        raise hand.fault(f"{player or 'the pot'} puts in {pretty(amount)}, which can be below 0")
    if player and not sunk:
        return replace(hand, spent={**hand.spent, player: hand.spent.get(player, 0) + amount})
    return hand


def settle(hand: HandSoFar, end: Win | Split) -> Outcome:
    """Pay out the pots."""
    winners = end.order if isinstance(end, Win) else tuple(end.shares)
    hand = hand.seating(*winners)
    if folded_winners := hand.folded.intersection(winners):
        raise hand.fault(f"{min(folded_winners)} has folded and cannot win")
    main_pot, *side_pots = pots = pots_of(hand)
    rake = rake_of(pots, hand.rake)
    winnings = dict.fromkeys(hand.bets, sp.S.Zero)
    for pot in [main_pot._replace(size=main_pot.size - rake), *side_pots]:
        for player, share in shares_of(pot, end).items():
            winnings[player] += share * pot.size
    paid_out = sp.Add(rake, *winnings.values())
    if not equal(paid_out, hand.chips, hand.given):
        raise hand.fault(
            f"chips are not conserved: {pretty(hand.chips)} go in and {pretty(paid_out)} come out"
        )
    label = ", ".join(hand.path) or "always"
    payoffs = {player: won - hand.spent.get(player, 0) for player, won in winnings.items()}
    return Outcome(label, hand.chance, tuple(pot.size for pot in pots), payoffs[HERO], payoffs)
