"""Small shoes against a dealer of real cards, written here with no help from the product.

The hole card is dealt before the player acts, and the hands of a split are played out one after another.
"""

import random
from fractions import Fraction as F
from functools import cache

import pytest

import exact
from exact import InputError

RANKS = "A23456789T"


def total(cards):
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


def draws(shoe):
    """Each card that may come next, its chance and the shoe after it. A shoe that has run out fails the test."""
    assert sum(shoe)
    for card, count in enumerate(shoe, 1):
        if count:
            yield card, F(count, sum(shoe)), gone(shoe, card)


def gone(shoe, *cards):
    return tuple(count - cards.count(card) for card, count in enumerate(shoe, 1))


def held(*cards):
    return tuple(sorted(cards))


class Table:
    """One upcard. The strategy is the best for `shoe`, unless a chart is given."""

    def __init__(self, shoe, upcard, chart=None, **rules):
        self.shoe, self.upcard, self.chart = gone(shoe, upcard), upcard, chart
        self.rules = {"h17": False, "das": True, "split_to": 4, "pays": F(3, 2), "hole_card": True, **rules}
        for name in ("settle", "go_on", "ev", "choice"):
            setattr(self, name, cache(getattr(self, name)))

    def settle(self, done, dealer, shoe):
        """The gain of finished hands, each a total and a bet."""
        points = total(dealer)
        if points == 21 and len(dealer) == 2:
            return -sum(bet for _, bet in done)
        hits_soft = self.rules["h17"] and points == 17 and sum(dealer) == 7
        if any(own <= 21 for own, _ in done) and (points < 17 or hits_soft):
            return sum(p * self.settle(done, held(*dealer, card), rest) for card, p, rest in draws(shoe))
        return sum(-bet if own > 21 or own < points <= 21 else bet * (own != points) for own, bet in done)

    def go_on(self, hand, play, waiting, done, hole, shoe):
        """The gain when a hand makes a play, or its usual one. `waiting` is the split rank and how many hands wait."""
        rank, count = waiting
        if len(hand) == 1:
            return sum(
                p * self.go_on(held(*hand, card), None, waiting, done, hole, rest)
                for card, p, rest in draws(shoe)
            )
        play = play or self.usual_play(hand, rank, len(done) + 1 + count)
        if play == "split":
            return self.go_on(hand[:1], None, (hand[0], count + 1), done, hole, shoe)
        if play == "surrender":
            return -1 if total((self.upcard, hole)) == 21 else F(-1, 2)
        if play == "stand":
            return self.finish(total(hand), 1, waiting, done, hole, shoe)
        if play == "double":
            return sum(
                p * self.finish(total((*hand, card)), 2, waiting, done, hole, rest)
                for card, p, rest in draws(shoe)
            )
        return sum(
            p * self.go_on(held(*hand, card), None, waiting, done, hole, rest)
            for card, p, rest in draws(shoe)
        )

    def finish(self, points, bet, waiting, done, hole, shoe):
        rank, count = waiting
        done = held(*done, (min(max(points, 16), 22), bet))
        if count:
            return self.go_on((rank,), None, (rank, count - 1), done, hole, shoe)
        return self.settle(done, held(self.upcard, hole), shoe)

    def usual_play(self, hand, split_rank, hands):
        if total(hand) > 21:
            return "stand"
        may_resplit = hands < self.rules["split_to"] and (split_rank != 1 or self.rules.get("resplit_aces"))
        if split_rank and hand == (split_rank, split_rank) and may_resplit:
            return "split"
        if split_rank == 1 or hand == (1, 10):
            return "stand"
        plays = ["stand", "hit"]
        if len(hand) == 2 and (not split_rank or self.rules["das"]):
            plays.append("double")
        if len(hand) == 2 and not split_rank:
            plays += ["surrender"] if self.rules.get("surrender") else []
            plays += ["split"] if hand[0] == hand[1] and self.rules["split_to"] > 1 else []
        return self.choice(hand, tuple(plays))

    def choice(self, hand, plays):
        if self.chart is None:
            return max(plays, key=lambda play: self.ev(hand, play, self.shoe))
        if "split" in plays:
            cells = self.chart["pair"][RANKS[hand[0] - 1] * 2]
        else:
            cells = self.chart["soft" if total(hand) != sum(hand) else "hard"][str(total(hand))]
        names = {"S": "stand", "H": "hit", "D": "double", "R": "surrender", "P": "split"}
        wanted = [names[letter] for letter in cells[RANKS[self.upcard - 1]].upper()]
        return next(play for play in wanted if play in plays)

    def ev(self, hand, play, shoe):
        """The gain of a play, and of the first bet where the peek ends the round."""
        gain = 0
        for hole, p, rest in draws(gone(shoe, *hand)):
            has_natural = total((self.upcard, hole)) == 21
            if hand == (1, 10):
                gain += 0 if has_natural else p * self.rules["pays"]
            elif has_natural and self.rules["hole_card"]:
                gain -= p
            else:
                gain += p * self.go_on(hand, play, (0, 0), (), hole, rest)
        return gain


def round_ev(shoe, dealt_from=None, **rules):
    """The EV of a round that is dealt from one shoe, with the strategy of another."""
    ev = 0
    for upcard, p, rest in draws(dealt_from or shoe):
        table = Table(shoe, upcard, **rules)
        for first, q, after_first in draws(rest):
            ev += sum(
                p * q * r * table.ev(held(first, second), None, rest) for second, r, _ in draws(after_first)
            )
    return ev


def random_game(seed):
    seeded = random.Random(seed)
    ranks = {*seeded.sample([1, 1, 3, 4, 5, 6, 7, 8, 9], 2), seeded.choice([7, 8, 9]), 10}
    shoe = tuple(seeded.randint(3, 5) + 8 * (card == 10) if card in ranks else 0 for card in range(1, 11))
    switches = {
        name: seeded.random() < 0.5 for name in ("h17", "das", "resplit_aces", "surrender", "hole_card")
    }
    return shoe, {**switches, "split_to": seeded.choice([2, 3, 4]), "pays": seeded.choice([F(3, 2), F(6, 5)])}


@pytest.mark.parametrize("seed", range(12))
def test_a_round_is_worth_what_dealing_it_gives(seed):
    shoe, rules = random_game(seed)
    assert exact.blackjack_round(shoe=shoe, **rules).ev == round_ev(shoe, **rules)


@pytest.mark.parametrize("seed", range(20, 26))
def test_each_play_of_each_pair(seed):
    shoe, rules = random_game(seed)
    cards = [card for card, count in enumerate(shoe, 1) if count]
    upcard = random.Random(seed).choice(cards)
    table = Table(shoe, upcard, **rules)
    for card in cards:
        found = exact.blackjack_hand(RANKS[card - 1] * 2, RANKS[upcard - 1], shoe=shoe, **rules)
        left = gone(table.shoe, card, card)
        peeked = sum(p for hole, p, _ in draws(left) if total((upcard, hole)) == 21) * rules["hole_card"]
        for play in ("stand", "hit", "double", "split"):
            assert getattr(found, play) * (1 - peeked) - peeked == table.ev((card, card), play, table.shoe)


@pytest.mark.parametrize("seed", range(30, 32))
def test_removal_holds_the_strategy(seed):
    shoe, rules = random_game(seed)
    rules["split_to"] = 2
    found = exact.removal_effects(shoe=shoe, **rules)
    for rank, effect in found.removal.items():
        assert found.ev + effect == round_ev(shoe, gone(shoe, RANKS.index(rank) + 1), **rules)


@pytest.mark.parametrize("seed", range(40, 45))
def test_the_chart_is_worth_what_following_its_letters_gives(seed):
    shoe, rules = random_game(seed)
    found = exact.blackjack_round(shoe=shoe, **rules)
    assert found.chart_ev == round_ev(shoe, chart=found.chart, **rules) <= found.ev


def test_a_planted_rule_is_caught():
    shoe = (2, 0, 0, 0, 0, 4, 0, 5, 0, 10)
    assert exact.blackjack_round(shoe=shoe).ev == round_ev(shoe)
    assert exact.blackjack_round(shoe=shoe).ev != round_ev(shoe, split_to=3)
    assert exact.blackjack_round(shoe=shoe).ev != round_ev(shoe, h17=True)


@pytest.mark.parametrize("seed", range(25))
def test_a_tiny_shoe_is_refused_or_lasts(seed):
    seeded = random.Random(seed)
    cards = [seeded.choice([1, 2, 5, 6, 7, 8, 8, 9, 10, 10, 10]) for _ in range(seeded.randint(9, 13))]
    shoe = tuple(cards.count(card) for card in range(1, 11))
    try:
        found = exact.blackjack_round(shoe=shoe, split_to=2).ev
    except InputError as refusal:
        assert "could run out" in str(refusal)
    else:
        assert found == round_ev(shoe, split_to=2)
