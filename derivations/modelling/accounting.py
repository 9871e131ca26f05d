"""Follow a play down every branch, keep the pot, and prove that no chance and no chip goes missing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cmp_to_key

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import equal, proved
from derivations.modelling import play
from derivations.modelling.play import HERO, Move
from exact.errors import InputError

_NOTHING = sp.S.Zero


@dataclass(frozen=True)
class Outcome:
    """`payoff` is hero's net gain, against folding when the play begins. The main pot comes first."""

    label: str
    chance: sp.Expr
    pots: tuple[sp.Expr, ...]
    payoff: sp.Expr


@dataclass(frozen=True)
class _Hand:
    path: tuple[str, ...] = ()
    chance: sp.Expr = sp.S.One
    unmatched: sp.Expr = _NOTHING
    bets: Mapping[str, sp.Expr] = field(default_factory=lambda: {HERO: _NOTHING})
    hero_spent: sp.Expr = _NOTHING
    folded: frozenset[str] = frozenset()
    all_in: frozenset[str] = frozenset()
    rake: play.Rake | None = None

    @property
    def live(self) -> list[str]:
        return [player for player in self.bets if player not in self.folded]

    def seating(self, *players: str) -> "_Hand":
        return replace(self, bets={**self.bets, **{p: self.bets.get(p, _NOTHING) for p in players}})

    def fault(self, cause: str) -> InputError:
        where = f" where {', '.join(self.path)}" if self.path else ""
        return InputError(f"the play fails{where}: {cause}")


def outcomes(moves: Sequence[Move], given: Sequence[Condition] = ()) -> tuple[Outcome, ...]:
    return tuple(_Dealer(given).follow(_Hand(), tuple(moves)))


@dataclass(frozen=True)
class _Dealer:
    given: Sequence[Condition]

    def follow(self, hand: _Hand, moves: tuple[Move, ...]) -> Iterator[Outcome]:
        for at, move in enumerate(moves):
            match move:
                case play.Either(branches):
                    self.check_chances(hand, branches)
                    for way in branches:
                        taken = replace(hand, path=(*hand.path, way.label), chance=hand.chance * way.chance)
                        yield from self.follow(taken, way.moves + moves[at + 1 :])
                    return
                case play.Showdown(equity):
                    others = [player for player in hand.live if player != HERO] or ["villain"]
                    won = play.branch("hero wins", equity, play.wins(HERO, *others))
                    lost = play.branch("hero loses", 1 - equity, play.wins(*others, HERO))
                    yield from self.follow(hand, (play.either(won, lost),))
                    return
                case play.Win() | play.Split():
                    yield self.settle(hand, move)
                    return
                case _:
                    hand = self.after(hand, move)
                    if isinstance(move, play.Fold) and len(hand.live) == 1 and not moves[at + 1 :]:
                        yield self.settle(hand, play.Win(tuple(hand.live)))
                        return
        raise hand.fault("it never says who wins; end it with folds, wins, splits or showdown")

    def check_chances(self, hand: _Hand, branches: Sequence[play.Branch]) -> None:
        total = sp.Add(*(way.chance for way in branches))
        if not equal(total, sp.S.One, self.given):
            raise hand.fault(f"the chances sum to {pretty(total)}, not 1")
        for way in branches:
            if not proved(Condition(way.chance, ">="), self.given):
                raise hand.fault(f"the chance {pretty(way.chance)} of '{way.label}' can be below 0")

    def after(self, hand: _Hand, move: Move) -> _Hand:
        if isinstance(move, play.Rake):
            return replace(hand, rake=move)
        if not isinstance(move, play.Stake | play.Bet | play.Fold):
            raise hand.fault(f"{move!r} is no move")
        player = move.player
        if player in hand.folded:
            raise hand.fault(f"{player} has already folded")
        hand = hand.seating(player) if player else hand
        if isinstance(move, play.Fold):
            return replace(hand, folded=hand.folded | {move.player})
        added = move.amount
        if added is None:
            added = self.ascending(hand, list(hand.bets.values()))[-1] - hand.bets[str(player)]
        if not proved(Condition(added, ">="), self.given):
            raise hand.fault(f"{player or 'the pot'} puts in {pretty(added)}, which can be below 0")
        if player == HERO and not (isinstance(move, play.Bet) and move.sunk):
            hand = replace(hand, hero_spent=hand.hero_spent + added)
        if isinstance(move, play.Stake):
            return replace(hand, unmatched=hand.unmatched + added)
        all_in = hand.all_in | {move.player} if move.all_in else hand.all_in
        return replace(hand, bets={**hand.bets, move.player: hand.bets[move.player] + added}, all_in=all_in)

    def ascending(self, hand: _Hand, amounts: Sequence[sp.Expr]) -> list[sp.Expr]:
        """The distinct amounts, in an order that holds on the whole domain."""

        def compare(a: sp.Expr, b: sp.Expr) -> int:
            for order, relation in ((-1, "<="), (1, ">=")):
                if proved(Condition(a, relation, b), self.given):
                    return order
            raise hand.fault(f"either of {pretty(a)} and {pretty(b)} can be larger; add one to `requires`")

        return sorted({sp.expand(amount) for amount in amounts}, key=cmp_to_key(compare))

    def pots(self, hand: _Hand) -> list[tuple[sp.Expr, list[str]]]:
        """Each layer of the bets, with the live players who reached it. One alone in a layer takes it back."""
        if len(hand.live) == 1:
            return [(hand.unmatched + sp.Add(*hand.bets.values()), hand.live)]
        levels = self.ascending(hand, [hand.bets[player] for player in hand.live])
        reach = {player: levels.index(sp.expand(hand.bets[player])) for player in hand.live}
        for player, level in reach.items():
            if level < len(levels) - 1 and player not in hand.all_in:
                raise hand.fault(f"{player} has not matched the bet of {pretty(levels[-1])}")
        pots, below = [], _NOTHING
        for i, level in enumerate(levels):
            parts = [levels[min(i, reach[player])] for player in hand.live]
            parts += [self.ascending(hand, [hand.bets[player], level])[0] for player in hand.folded]
            through = hand.unmatched + sp.Add(*parts)
            pots.append((through - below, [player for player in hand.live if reach[player] >= i]))
            below = through
        return pots

    def settle(self, hand: _Hand, end: play.Win | play.Split) -> Outcome:
        named = end.order if isinstance(end, play.Win) else tuple(end.shares)
        hand = hand.seating(*named)
        if gone := hand.folded.intersection(named):
            raise hand.fault(f"{min(gone)} has folded and cannot win")
        pots = self.pots(hand)
        house = _NOTHING
        if hand.rake:
            house = hand.rake.share * sp.Add(*(size for size, _ in pots))
            house = house if hand.rake.cap is None else sp.Min(house, hand.rake.cap)
        taken = dict.fromkeys(hand.bets, _NOTHING)
        for i, (size, eligible) in enumerate(pots):
            takers = eligible if len(eligible) == 1 else [player for player in named if player in eligible]
            shared = isinstance(end, play.Split) and len(eligible) > 1
            for player in takers if shared else takers[:1]:
                share = end.shares[player] if shared and isinstance(end, play.Split) else 1
                taken[player] += share * (size if i else size - house)
        put_in = hand.unmatched + sp.Add(*hand.bets.values())
        if not equal(paid := sp.Add(house, *taken.values()), put_in, self.given):
            raise hand.fault(f"chips are not conserved: {pretty(put_in)} go in and {pretty(paid)} come out")
        sizes = tuple(size for size, _ in pots)
        return Outcome(", ".join(hand.path) or "always", hand.chance, sizes, taken[HERO] - hand.hero_spent)
