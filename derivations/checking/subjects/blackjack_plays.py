"""The EV of standing, hitting, doubling or splitting with a named hand against a named upcard."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement, product

from derivations.checking.lexicon.listing import phrases
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import ONE_POINT, Computation, Standing, quantity
from derivations.checking.statements.situation import Statement, remembered
from derivations.checking.subjects.blackjack_rules import nearly
from derivations.checking.subjects.casino_games import decks_in_words
from derivations.checking.subjects.named_rules import HouseRule, is_of_the_usual_game, rules_in, words_for
from exact.blackjack.cards import ACE, RANKS, TEN
from exact.blackjack.dealer import EXTRA_FOR_A_SOFT_ACE, points

_RANK = r"(?:10|[2-9]|ten|ace|eight|nine)"
_RANKS = {"10": TEN, "ten": TEN, "ace": ACE, "a": ACE, "eight": "8", "nine": "9"}
_PLAY = re.compile(r"\b(stand|hit|doubl|split)\w*")
_MATCH_UP = re.compile(
    rf"\b(?:(?P<soft>soft )?(?P<total>1\d|20|[5-9])|(?P<pair>{_RANK}) ?s) (?:against|vs|versus|v)(?: \.)?"
    rf"(?: an?| the)?(?: dealer(?: s)?)? (?P<upcard>{_RANK}|a)\b"
)
_OF_A_PLAY = phrases(
    """blackjack ev expected expectation return loss lose win worth average hard pair down on with for in
    per unit bet stake original initial hand play game shoe dealer upcard up show player when if and to"""
)
_AN_EV = Cues("ev/expectation", "expected value/return/loss", "on average", "of [original/initial] bet/stake")
_WON_OR_LOST = Cues("lose/win #")
_LOST = Cues("lose/loss")


def _hands(play: str, named: re.Match[str]) -> list[str]:
    """The two cards that may be meant, the commonest first."""
    if named["pair"]:
        return [2 * _RANKS.get(named["pair"], named["pair"])]
    total = int(named["total"]) - (EXTRA_FOR_A_SOFT_ACE if named["soft"] else 0)
    hands = ("".join(cards) for cards in combinations_with_replacement(RANKS[::-1], 2))
    fitting = [
        hand for hand in hands if sum(map(points, hand)) == total and (ACE in hand) == bool(named["soft"])
    ]
    return [] if play == "split" else fitting


@remembered
def _decision(statement: Statement) -> tuple[str, list[str], str] | None:
    """The one play, the hands and the upcard that a figure's words name, if they say nothing else."""
    if statement.mention.is_a(Tag.WHOLE, Tag.MONEY) or not is_of_the_usual_game(statement):
        return None
    words = words_for(statement)
    if not _AN_EV.found_in(words) and not statement.says(_WON_OR_LOST):
        return None
    named = rules_in(words)
    plays, match_ups = set(_PLAY.findall(named.rest)), list(_MATCH_UP.finditer(named.rest))
    if len(plays) != 1 or len({each[0] for each in match_ups}) != 1:
        return None
    if not named._replace(rest=_PLAY.sub("", _MATCH_UP.sub("", named.rest))).says_only(_OF_A_PLAY):
        return None
    play, match_up = plays.pop().replace("doubl", "double"), match_ups[0]
    hands = _hands(play, match_up)
    return (play, hands, _RANKS.get(match_up["upcard"], match_up["upcard"])) if hands else None


@quantity("the EV", (Tag.PERCENT, Tag.NUMBER), Cues("#"), "the play", about=_decision, may_be_a_share=True)
def value_of_a_play(statement: Statement) -> Iterator[Computation]:
    """Without a word such as "EV", "loses 77%" may be how often the hand loses, and so is never wrong."""
    decision, words = _decision(statement), words_for(statement)
    assert decision
    play, hands, upcard = decision
    named = rules_in(words).settled
    sign = "-" if statement.value > 0 and _LOST.found_in(words) else ""
    is_the_only_figure = sum(word.is_a(Tag.PERCENT) or "." in str(word)[:-1] for word in words) == 1
    rules = ["s17", "h17"] if upcard in "A23456" else ["s17"]
    rules += ["no-das"] if play == "split" else []
    rules += ["no-hole-card"] if upcard in (ACE, TEN) else []
    shoes = [int(named[HouseRule.DECKS])] if HouseRule.DECKS in named else [6, 1]
    for decks, rule, hand in product(shoes, rules, hands):
        how = f"to {play} with {hand[0]},{hand[1]} against {upcard} ({decks_in_words(decks)}, {rule})"
        ev = Computation(f"{sign}blackjack_play_ev(play, hand, upcard, decks, rules)", how=how)
        ev = ev.given(play=play, hand=hand, upcard=upcard, decks=decks, rules=rule)
        yield ev.sure_if(is_the_only_figure and _AN_EV.found_in(words))
        yield nearly(ev, (5 if play == "split" else 2) * ONE_POINT)
        stake = 2 if play in ("double", "split") else 1
        for other in (f"{stake} + {ev.formula}", f"1 + {ev.formula}", f"{ev.formula}/{stake}"):
            how = "with the stake, or for each unit of a doubled stake"
            yield replace(ev.also(other, how, Standing.DOUBT), tolerance=ONE_POINT)
