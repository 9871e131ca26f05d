"""A player faces a shove: where the chips go after a fold, a win, a tie and a loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exact.errors import InputError
from exact.holdem.pots import stakes
from exact.tournament.finishes import value_stacks


@dataclass(frozen=True)
class FacedShove:
    """One player is all in, another is to call or fold, and everyone else has folded.

    Attributes:
        stacks: What each player has left to bet, before the shove.
        posted: What each has put in already, beside the stack.
        pot: Dead money, which joins the main pot.
        prizes: The prize for each place, from first place down.
        caller: The index of the player who decides.
        shover: The index of the player who is all in.
    """

    stacks: tuple[Fraction, ...]
    posted: tuple[Fraction, ...]
    pot: Fraction
    prizes: tuple[Fraction, ...]
    caller: int
    shover: int

    def check(self) -> None:
        """Refuse a hand in which the caller has no choice, or which a third player cannot have left."""
        shove = self.stacks[self.shover] + self.posted[self.shover]
        for player, (stack, posted) in enumerate(zip(self.stacks, self.posted, strict=True)):
            if player == self.shover or not posted:
                continue
            if not stack:
                cause = f"player {player + 1} is all in by posting"
            elif posted >= shove:
                cause = f"player {player + 1} has posted as much as the shover has in all"
            else:
                continue
            if player == self.caller:
                raise InputError(f"{cause}, and has nothing to call; name a caller who can still fold")
            raise InputError(
                f"{cause}, and so is still in the hand; only a call between two players is valued, "
                "and chips that are dead go in the pot"
            )

    def after_fold(self) -> list[Fraction]:
        """Each player's chips once the caller has folded."""
        chips = list(self.stacks)
        chips[self.shover] += sum(self.posted) + self.pot
        return chips

    def after_showdown(self, *winners: int) -> list[Fraction]:
        """Each player's chips after a call, given the index of the better hand, or both indices for a tie."""
        bets = [Fraction(0)] * len(self.stacks)
        for player in (self.caller, self.shover):
            bets[player] = self.stacks[player]
        money = stakes(len(bets), bets, self.pot, self.posted)
        assert money is not None
        chips = [
            stack - bet + back for stack, bet, back in zip(self.stacks, bets, money.uncalled, strict=True)
        ]
        for pot in money.pots:
            # A folded blind that is bigger than all of the caller's chips makes a side pot for the shover alone.
            takers = [player for player in winners if player in pot.players] or [self.shover]
            for player in takers:
                chips[player] += pot.size / len(takers)
        return chips

    def worth(self, chips: Sequence[Fraction]) -> tuple[Fraction, Fraction]:
        """The caller's expected prize if the hand ends with these chips, and the most by which it is too low."""
        # Those who were out before the hand have the lowest places, below anyone who goes out in it.
        seated = [player for player in range(len(chips)) if self.stacks[player] or self.posted[player]]
        values, error = value_stacks([chips[player] for player in seated], self.prizes[: len(seated)])
        return values[seated.index(self.caller)], error
