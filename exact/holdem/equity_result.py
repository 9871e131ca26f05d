"""What `equity` returns."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.holdem import equity_page
from exact.holdem.cards import card_names
from exact.holdem.pots import Pot, Stakes
from exact.holdem.routes.sampler import Sampler
from exact.holdem.shares import Player, Share
from exact.holdem.spot import Spot
from exact.numbers import exact_text
from exact.page import Block, Bullets, Shown


@dataclass(frozen=True, repr=False)
class Equity(Shown):
    """How each player fares at showdown.

    Attributes:
        spot: The cards in play.
        players: Each player's result, in the order of the ranges.
        stakes: The stacks and pots, if any money was given.
        hands: The result of each of the first player's combos, best first, if they were asked for.
        sampler: The sample that was taken, if the result is an estimate.
        expanded: Whether to spell out each range.
    """

    spot: Spot
    players: tuple[Player, ...]
    stakes: Stakes | None
    hands: Mapping[str, Share] | None
    sampler: Sampler | None
    expanded: bool = False

    @property
    def equities(self) -> tuple[Fraction, ...]:
        """Each player's mean share of the pot."""
        return tuple(player.equity for player in self.players)

    @property
    def evs(self) -> tuple[Fraction | None, ...]:
        """Each player's mean net gain against folding now, or None for each if no money was given."""
        return tuple(player.ev for player in self.players)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then the side pots."""
        return self.stakes.pots if self.stakes else ()

    def to_json(self) -> dict[str, Any]:
        result: dict[str, Any] = {
            "board": card_names(self.spot.board),
            "dead": card_names(self.spot.dead),
            "players": [self._player_json(seat) for seat in range(len(self.players))],
            "pots": [{"size": exact_text(pot.size), "players": list(pot.players)} for pot in self.pots],
            "notes": self.spot.notes,
            "estimate": {"samples": self.sampler.samples, "seed": self.sampler.seed}
            if self.sampler
            else None,
        }
        if self.hands is not None:
            result["hands"] = [
                {"hand": hand, "chance": exact_text(share.chance), **share.to_json()}
                for hand, share in self.hands.items()
            ]
        return result

    def _player_json(self, seat: int) -> dict[str, Any]:
        player = self.players[seat]
        result = {"range": player.range.text, "combos": player.combos, **player.to_json()}
        if self.stakes:
            result["uncalled"] = exact_text(self.stakes.uncalled[seat])
        if player.shows:
            best_five, category = player.shows
            result |= {"best_five": best_five.split(), "category": category}
        if self.expanded:
            weights = self.spot.live[seat].combos
            result["expansion"] = {hand: exact_text(weight) for hand, weight in weights.items()}
        return result

    def blocks(self) -> list[Block]:
        header = equity_page.share_header(self.stakes, self.sampler)
        blocks = [
            equity_page.title(self.spot, self.sampler),
            *equity_page.player_tables(self.players, header),
        ]
        if self.stakes:
            blocks += equity_page.money(self.stakes)
        if self.hands is not None:
            blocks.append(equity_page.hand_table(self.hands, header))
        if self.expanded:
            blocks += equity_page.expansions(self.spot)
        if self.spot.notes:
            blocks.append(Bullets(self.spot.notes))
        return blocks
