"""What each play is worth with one hand against one upcard."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from exact.blackjack.cards import RANKS, read_cards
from exact.blackjack.play.best_play import PLAYS, AgainstUpcard, best_of
from exact.blackjack.play.hands import ALL_RANKS, PlayerHand, all_hands
from exact.blackjack.rules import table_rules
from exact.blackjack.setting import TableSetting, as_percentage
from exact.blackjack.shoe import MOST_DECKS, RankCounts, read_shoe, refuse_if_it_could_run_out
from exact.errors import InputError, quoted
from exact.numbers import Number, abbreviated, exact_text
from exact.page import Block, Paragraph, Shown, Table, Toned

_against = lru_cache(maxsize=20)(AgainstUpcard)


@dataclass(frozen=True, repr=False)
class BlackjackHand(TableSetting, Shown):
    """The EV of each play for one hand, for a first bet of 1 and with the best play afterwards.

    If the dealer peeks, the EVs assume that the dealer has no natural.

    Attributes:
        hand: The ranks of the player's cards.
        upcard: The rank of the dealer's.
        best: The name of the best play.
        stand, hit, double, surrender, split: The EV of that play, or None if it is not allowed.
    """

    hand: str
    upcard: str
    best: str
    stand: Fraction
    hit: Fraction | None = None
    double: Fraction | None = None
    surrender: Fraction | None = None
    split: Fraction | None = None

    @property
    def _evs(self) -> dict[str, Fraction | None]:
        return {play: getattr(self, play) for play in PLAYS}

    def to_json(self) -> dict[str, Any]:
        evs = {play: None if ev is None else exact_text(ev) for play, ev in self._evs.items()}
        return {**self.setting_json(), "hand": self.hand, "upcard": self.upcard, "best": self.best, **evs}

    def blocks(self) -> list[Block]:
        rows = [
            (play, as_percentage(ev), abbreviated(ev), Toned("best", "good") if play == self.best else "")
            for play, ev in self._evs.items()
            if ev is not None
        ]
        situation = f"{','.join(self.hand)} against {self.upcard}"
        if self.rules.hole_card and self.upcard in "AT":
            situation += ", given that the dealer has no natural"
        table = Table(("play", "EV", "exact", ""), rows, "lrrl")
        page: list[Block] = [Paragraph(self.title), Paragraph(f"{situation}:"), table]
        if self.split is not None and self.rules.split_to > 2:
            page.append(Paragraph("The split is repeated whenever that is allowed."))
        return page


def blackjack_hand(
    hand: str | Sequence[str],
    upcard: str | int,
    *,
    decks: Number | None = None,
    shoe: str | Iterable[Number] | None = None,
    **rules: Any,
) -> BlackjackHand:
    """The exact EV of each play for one hand.

    Args:
        hand: The player's cards, such as `6T` or `A,2,4`. They come out of the shoe, as does the upcard.
        upcard: The dealer's card.
        decks, shoe, **rules: As for `blackjack_round`.

    >>> blackjack_hand("6T", "T", decks=1).stand
    Fraction(-13073887, 24079275)
    """
    cards, table = read_shoe(decks, shoe), table_rules(**rules)
    if re.fullmatch(r"1[1-9]|2[01]", str(hand).strip()):
        raise InputError(f"name the cards of the hand and not their total {hand}, as in 6T or A,2,4")
    ranks, shown = _ranks(hand), _ranks(upcard)
    if len(shown) != 1:
        raise InputError(f"the upcard is one card, such as T or 6, not {quoted(upcard)}")
    held = _held(ranks, shown, cards)
    refuse_if_it_could_run_out(cards, table)
    against = _against(cards, RANKS.index(shown), table)
    stake = against.stake(held)
    if not stake:
        raise InputError(
            "with these cards gone, the dealer is sure to have a natural, so the hand is never played"
        )
    gains = against.best_gains(held)
    if held.is_natural:  # It is paid at once.
        gains = {"stand": gains["stand"]}
    evs = {play: Fraction(gain, stake) for play, gain in gains.items()}
    return BlackjackHand(cards, table, ranks, shown, best_of(gains), **evs)


def _ranks(cards: str | Sequence[str] | int) -> str:
    listed = cards if isinstance(cards, str) or not isinstance(cards, Iterable) else " ".join(map(str, cards))
    return "".join(card.rank for card in read_cards(str(listed), MOST_DECKS))


def _held(ranks: str, upcard: str, shoe: RankCounts) -> PlayerHand:
    """The hand of some ranks, if the shoe can deal it beside the upcard and it can still be played."""
    for rank, in_shoe in zip(RANKS, shoe, strict=True):
        if (needed := (ranks + upcard).count(rank)) > in_shoe:
            raise InputError(
                f"the hand and the upcard need {needed} of the rank {rank}, but the shoe has {in_shoe}"
            )
    if len(ranks) < 2:
        raise InputError("a hand is two cards or more, as in 6T or A,2,4")
    cards = tuple(ranks.count(RANKS[rank]) for rank in ALL_RANKS)
    if cards not in all_hands():
        raise InputError(f"the hand {','.join(ranks)} has bust, so there is nothing to play")
    return all_hands()[cards]
