"""Follow a play with decisions down every deal and option, and keep track of what each player knows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import equal
from derivations.modelling import moves as kinds
from derivations.modelling.accounting import after_move, refuse_faulty_chances, settle, win_or_lose
from derivations.modelling.games.game import SEATS, DecisionPoint, Ending, GameTree, HigherHand
from derivations.modelling.moves import HERO, VILLAIN, Move, no_move
from derivations.modelling.play import flattened, repeated
from derivations.modelling.play_checks import refuse_faulty_play
from derivations.modelling.pots import HandSoFar
from exact.errors import InputError, LimitError, quoted
from exact.games.sequence_form import Decision

MOST_DECISIONS = 5_000
MOST_ENDINGS = 200_000
MOST_FORKS = 100  # On the way to one ending.
_SPLIT_POT = kinds.Split({HERO: sp.S.Half, VILLAIN: sp.S.Half})


def has_decisions(moves: Sequence[Move]) -> bool:
    """Is a play a game, which has to be solved and not just added up?"""
    return any(isinstance(move, kinds.GameMove) for move in kinds.every_move(moves))


def game_of(moves: Sequence[Move], given: Sequence[Condition] = ()) -> GameTree:
    """The game that a play defines, if its symbols satisfy `given`. A faulty play raises InputError."""
    refuse_faulty_play(moves)
    builder = _Builder()
    builder.follow(_Situation(_Accounts(HandSoFar(given).seating(VILLAIN))), tuple(moves))
    return builder.game()


class _Accounts:
    """The accounts at one point of the betting. Deals that lead to the same betting share them, to save time."""

    def __init__(self, hand: HandSoFar) -> None:
        self.hand = hand
        self._next: dict[Move | str, _Accounts] = {}
        self._payoffs: dict[str, tuple[sp.Expr, sp.Expr]] = {}

    def inside(self, label: str) -> "_Accounts":
        """The same accounts, inside a branch or an option."""
        if label not in self._next:
            self._next[label] = _Accounts(replace(self.hand, path=(*self.hand.path, label)))
        return self._next[label]

    def after(self, move: kinds.Stake | kinds.Bet | kinds.Fold) -> "_Accounts":
        """The accounts after chips go in, or after a fold."""
        if move not in self._next:
            self.refuse_strangers(move.player or HERO)
            self._next[move] = _Accounts(after_move(self.hand, move))
        return self._next[move]

    def payoffs(self, end: kinds.Win | kinds.Split) -> tuple[sp.Expr, sp.Expr]:
        """Hero's gain, and the sum of both players' gains."""
        key = "split" if end is _SPLIT_POT else repr(end)
        if key not in self._payoffs:
            payoffs = settle(self.hand, end).payoffs
            self.refuse_strangers(*payoffs)
            self._payoffs[key] = payoffs[HERO], sp.expand(payoffs[HERO] + payoffs[VILLAIN])
        return self._payoffs[key]

    def refuse_strangers(self, *players: str) -> None:
        for player in players:
            if player not in SEATS:
                raise self.hand.fault(
                    f"a game has two players, 'hero' and 'villain', and no {quoted(player)}"
                )


class _Seen(NamedTuple):
    """Something that happened: a hand dealt to one player, or a branch or an option that both saw."""

    label: str
    dealt_to: str | None = None
    chosen_by: str | None = None


class _Situation(NamedTuple):
    """Where a hand stands, with all that is hidden from the players."""

    accounts: _Accounts
    chance: sp.Expr = sp.S.One
    events: tuple[_Seen, ...] = ()
    sequences: tuple[int, int] = (0, 0)
    higher: HigherHand | None = None

    def hand_of(self, player: str) -> str:
        """What a player was dealt last."""
        for event in reversed(self.events):
            if event.dealt_to == player:
                return event.label
        if self.higher:
            raise self.accounts.hand.fault(
                "uniform hands have no names; use best_hand_wins() with nothing in it"
            )
        raise self.accounts.hand.fault(f"{player} has been dealt no hand; deal one with deals or deals_cards")


class _Builder:
    """Gathers the decisions and the endings of a play."""

    def __init__(self) -> None:
        # For each player, the decision and the labels of its options, by all that the player has seen there.
        self._decisions: list[dict[tuple[_Seen, ...], tuple[Decision, tuple[str, ...]]]] = [{}, {}]
        self._sequences = [1, 1]
        self._endings: list[Ending] = []
        self._stakes: sp.Expr | None = None

    def follow(self, at: _Situation, moves: tuple[Move, ...]) -> None:
        """Follow the moves that remain to every ending."""
        if len(at.events) > MOST_FORKS:
            raise LimitError(f"a hand of a game may have {MOST_FORKS} deals, branches and decisions")
        for index, move in enumerate(moves):
            if not isinstance(move, kinds.Stake | kinds.Bet | kinds.Fold):
                self._fork_or_end(at, move, moves[index + 1 :])
                return
            at = at._replace(accounts=at.accounts.after(move))
            if isinstance(move, kinds.Fold):
                self._end(at, kinds.Win(tuple(at.accounts.hand.live)))
                return
        raise at.accounts.hand.fault(
            "it never says who wins; end it with folds, wins, showdown or best_hand_wins"
        )

    def _fork_or_end(self, at: _Situation, move: Move, later: tuple[Move, ...]) -> None:
        match move:
            case kinds.Decides():
                self._decide(at, move, later)
            case kinds.PrivateDeal():
                self._deal(at, move, later)
            case kinds.UniformDeal():
                self._deal_uniform(at, later)
            case kinds.Either():
                self._branch(at, move.branches, later)
            case kinds.Showdown():
                self._branch(at, win_or_lose(at.accounts.hand, move.equity), ())
            case kinds.DependingOnHands():
                chosen = flattened([move.moves_for(at.hand_of(HERO), at.hand_of(VILLAIN))])
                self.follow(at, chosen + later)
            case kinds.BestHandWins():
                self._end(at, _comparison(at, move.best_first))
            case kinds.Win() | kinds.Split():
                self._end(at, move)
            case kinds.Rake():
                raise at.accounts.hand.fault(
                    "a rake takes from both players, and only zero-sum games are solved"
                )
            case _:
                raise at.accounts.hand.fault(no_move(move))

    def _branch(self, at: _Situation, branches: Sequence[kinds.Branch], later: tuple[Move, ...]) -> None:
        refuse_faulty_chances(at.accounts.hand, [(branch.label, branch.chance) for branch in branches])
        if label := repeated(branch.label for branch in branches):
            raise at.accounts.hand.fault(
                f"two branches are called {quoted(label)}, so no player could tell them apart"
            )
        for branch in branches:
            if branch.chance != 0:
                events = (*at.events, _Seen(branch.label))
                there = at._replace(
                    accounts=at.accounts.inside(branch.label), chance=at.chance * branch.chance, events=events
                )
                self.follow(there, branch.moves + later)

    def _deal(self, at: _Situation, deal: kinds.PrivateDeal, later: tuple[Move, ...]) -> None:
        if at.higher:
            raise at.accounts.hand.fault("after deals_uniform, no other hand can be dealt")
        labelled = [(" against ".join(hands.values()), chance) for hands, chance in deal.ways]
        refuse_faulty_chances(at.accounts.hand, labelled)
        for hands, chance in deal.ways:
            at.accounts.refuse_strangers(*hands)
            if chance != 0:
                dealt = [_Seen(hand, dealt_to=player) for player, hand in hands.items()]
                self.follow(at._replace(chance=at.chance * chance, events=(*at.events, *dealt)), later)

    def _deal_uniform(self, at: _Situation, later: tuple[Move, ...]) -> None:
        if at.events or at.higher:
            raise at.accounts.hand.fault(
                "deals_uniform comes once, before any other deal, branch or decision"
            )
        for higher in HigherHand:
            self.follow(at._replace(higher=higher), later)

    def _decide(self, at: _Situation, choice: kinds.Decides, later: tuple[Move, ...]) -> None:
        at.accounts.refuse_strangers(choice.player)
        seat = SEATS.index(choice.player)
        seen = tuple(event for event in at.events if event.dealt_to in (None, choice.player))
        labels = tuple(option.label for option in choice.options)
        if seen not in self._decisions[seat]:
            self._decisions[seat][seen] = self._new_decision(seat, at.sequences[seat], len(labels)), labels
        decision, first_labels = self._decisions[seat][seen]
        if labels != first_labels:
            raise at.accounts.hand.fault(
                f"the options of {choice.player} depend on a hand that {choice.player} cannot see"
            )
        for sequence, option in zip(decision.options, choice.options, strict=True):
            heros, villains = at.sequences
            there = at._replace(
                accounts=at.accounts.inside(option.label),
                events=(*at.events, _Seen(option.label, chosen_by=choice.player)),
                sequences=(sequence, villains) if choice.player == HERO else (heros, sequence),
            )
            self.follow(there, option.moves + later)

    def _new_decision(self, seat: int, parent: int, options: int) -> Decision:
        if sum(map(len, self._decisions)) == MOST_DECISIONS:
            raise LimitError(f"a game may have {MOST_DECISIONS:,} decisions, and this one has more")
        first = self._sequences[seat]
        self._sequences[seat] += options
        return Decision(parent, tuple(range(first, first + options)))

    def _end(self, at: _Situation, end: kinds.Win | kinds.Split) -> None:
        if len(self._endings) == MOST_ENDINGS:
            raise LimitError(f"a game may end in {MOST_ENDINGS:,} ways, and this one ends in more")
        payoff, stakes = at.accounts.payoffs(end)
        if self._stakes is None:
            self._stakes = stakes
        if not equal(stakes, self._stakes, at.accounts.hand.given):
            raise at.accounts.hand.fault(
                f"the players' gains add up to {pretty(stakes)}, but elsewhere to {pretty(self._stakes)}; "
                "only zero-sum games are solved, so put dead and posted before the first deal or decision"
            )
        self._endings.append(Ending(at.sequences, at.chance, payoff, at.higher))

    def game(self) -> GameTree:
        """The game, once every ending has been followed."""
        heros, villains = ([decision for decision, _ in found.values()] for found in self._decisions)
        return GameTree((heros, villains), (self._spots(0), self._spots(1)), self._endings, self._stakes)

    def _spots(self, seat: int) -> list[DecisionPoint]:
        found = self._decisions[seat]
        has_several_hands = len({event for seen in found for event in seen if event.dealt_to}) > 1
        spots = []
        for seen, (_, labels) in found.items():
            hand = tuple(event.label for event in seen if event.dealt_to and has_several_hands)
            history = tuple(event.label for event in seen if not event.dealt_to)
            spots.append(DecisionPoint(SEATS[seat], hand, history, labels))
        return spots


def _comparison(at: _Situation, best_first: Sequence[str]) -> kinds.Win | kinds.Split:
    """Who wins when the hands are shown."""
    if at.higher and not best_first:
        winner = at.higher.value
    else:
        heros, villains = at.hand_of(HERO), at.hand_of(VILLAIN)
        for hand in (heros, villains):
            if hand not in best_first:
                raise InputError(f"the play fails: best_hand_wins does not list the hand {quoted(hand)}")
        if heros == villains:
            return _SPLIT_POT
        winner = HERO if best_first.index(heros) < best_first.index(villains) else VILLAIN
    # An uncalled part of a bet is a pot for one player, so the loser need not be named.
    return kinds.Win((winner,))
