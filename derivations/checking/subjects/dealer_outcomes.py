"""How the dealer's hand ends at blackjack, by upcard and overall."""

import re
from collections.abc import Iterator
from itertools import product

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mentions, Tag, other_words
from derivations.checking.statements.quantities import ONE_POINT, Computation, quantity
from derivations.checking.statements.situation import Statement, remembered
from derivations.checking.subjects.blackjack_rules import (
    BUST,
    USUAL_DECKS,
    decks_named,
    is_a_share_of_other_things,
    may_be_a_chance_of_cards,
    nearly,
    ranks_in,
    titles_of,
)
from derivations.checking.subjects.casino_games import decks_in_words, named_in, own_words
from exact.blackjack.cards import ACE, TEN

_STANDS = "stand"
_ENDS_WITH = "end/finish/make/reach/get/land/final/total [up] [with/on/at/to] [total/hand]"
_TOTALS = ("17", "18", "19", "20", "21")
_OUTCOMES = {
    _STANDS: Cues(
        f"not/t/no/without/avoid/fail-to/escape {BUST}",
        "make/complete [pat/standing] hand",
        "made hand",
        "survive",
    ),
    "bust": Cues(BUST, "22 +"),
    "natural": Cues("have/get/make/hold/deal/turn-over natural/blackjack", "dealer natural/blackjack"),
    **{total: Cues(f"{_ENDS_WITH} {total}") for total in _TOTALS},
}
_LABELS = {**{total: Cues(total) for total in _TOTALS}, "natural": Cues("natural/blackjack/bj")}
_IN_WORDS = {_STANDS: "does not bust", "bust": "busts", "natural": "has a natural"}
_DEALER = Cues("dealer/upcard/up-card")
_PLAYER = Cues("you/your/player/we/i")
_FINAL_HAND = Cues("final/outcome/finish/end/result/distribution")
_ENDING = f"{BUST}/end/finish/make/reach/natural/blackjack"
_BEFORE_THE_DEALER = Cues("against/vs/facing dealer")
_OF_SOME_UPCARD = Cues(
    "show/upcard/up/weak/strong/low/high/small/stiff/bust-card/these/those/such/case/here/then"
)
_SHOWN = Cues(
    "show/upcard/card/dealer/with/on/against/vs/for/facing/holding WHOLE/ace/king/queen/jack/face",
    "WHOLE/ace/card up/upcard/showing/bust",
    "ace",
)
_OVERALL = Cues("overall/average/all-hands/all-upcards/across/any-upcard")
_MORE_IS_MEANT = Cues(
    "both/row/consecutive/twice/suited/hole/underneath/except/than/difference/neither/unless/card-bust/bust-card/may/account",
    "WHOLE [or] [more] cards",
    "WHOLE or higher/better/more/lower/less/above/below/worse",
    "WHOLE through/thru/to/-/+",
    "17/18/19/20/21 or/,/and 17/18/19/20/21",
    "at least/most 17/18/19/20/21",
    "next/third/one/first card",
    "HAND",
)
_DENIED = Cues("not/t/no/never")
_A_STIFF_HAND = Cues("12/13/14/15/16")
_SOFT_17_RULES = {
    "s17": re.compile(r"\bS17\b|\bstand\w* on (?:all|soft) 17", re.IGNORECASE),
    "h17": re.compile(r"\bH17\b|(?<!not )(?<!n.t )\bhit\w* (?:on |a )?soft 17", re.IGNORECASE),
}
_NEVER_A_SOFT_17 = frozenset("789T")
_MOST_WORDS_IN_A_LABEL = 2


def _labels(statement: Statement) -> list[Mentions]:
    """The header and the first cell that a figure stands at, or the words before it in a list."""
    sentence = statement.sentence
    if sentence.table:
        return [statement.header, sentence.cell(0)]
    before = [sentence.mentions[at] for at in sentence.own if at < statement.at]
    return [before] if sentence.list_number and other_words(before) <= _MOST_WORDS_IN_A_LABEL else []


def _outcomes_in(words: Mentions) -> list[str]:
    named = named_in(words, _OUTCOMES)
    return [outcome for outcome in named if outcome != "bust" or _STANDS not in named]


def _labelled_outcomes(label: Mentions) -> list[str]:
    """In a label, a total needs no verb."""
    is_bare = other_words(label) <= 1 and not any(word.is_a("soft", "s", "h") for word in label)
    return _outcomes_in(label) or (named_in(label, _LABELS) if is_bare else [])


@remembered
def _outcome(statement: Statement) -> str | None:
    """The one outcome that the nearest words name."""
    sentence = statement.sentence
    found = [_labelled_outcomes(label) for label in _labels(statement)]
    if sentence.table is None:
        found.append(_outcomes_in(statement.clause))
    if _adds_only_an_upcard(statement):
        earlier = () if sentence.table else sentence.mentions[: statement.at]
        found += map(_outcomes_in, (earlier, *titles_of(statement)))
    named = next(filter(None, found), [])
    return named[0] if len(named) == 1 else None


_NO_NEW_SUBJECT = Cues(
    "PROBABILITY/dealer/show/upcard/up/card/ace/king/queen/jack/face/deck/time/rate/versus/vs/compare",
    "rise/fall/drop/climb/jump/single/double/overall/average/s/h/soft/hit/stand/but",
)


def _adds_only_an_upcard(statement: Statement) -> bool:
    """Is it like "and 17% with an ace", which leaves the outcome to earlier words?"""
    words = statement.header if statement.sentence.table else statement.clause
    return not words_beyond(words, _NO_NEW_SUBJECT)


def _is_the_players_hand(words: Mentions) -> bool:
    """Is the player named later than the dealer, before the first word for an outcome?"""
    starts = [at for cues in _OUTCOMES.values() for at in cues.starts_in(words)]
    before = words[: min(starts) + 1] if starts else words
    facing = {at + 1 + words[at + 1].is_filler for at in _BEFORE_THE_DEALER.starts_in(before)}
    dealer = max(set(_DEALER.starts_in(before)) - facing, default=-1)
    return max(_PLAYER.starts_in(before), default=-1) > dealer


def _is_about_the_dealer(statement: Statement) -> bool:
    if not may_be_a_chance_of_cards(statement) or _outcome(statement) is None:
        return False
    words = statement.header if statement.sentence.table else statement.clause
    if _is_the_players_hand(words):
        return False
    if _DEALER.found_in(own_words(statement) if statement.sentence.table else statement.sentence.mentions):
        return True
    return _DEALER.found_in(*titles_of(statement)) or _is_a_table_of_outcomes(statement)


def _is_a_table_of_outcomes(statement: Statement) -> bool:
    """Are its table's headers the dealer's totals and a bust, and no others?"""
    headers = list(statement.sentence.headers.values())[1:]
    return all(map(_labelled_outcomes, headers)) and len(headers) > len(_TOTALS)


def _ranks_shown(words: Mentions) -> list[str]:
    """The ranks in some words, unless they are only numbers, as in "Table 2"."""
    return ranks_in(words) if _SHOWN.found_in(words) else []


def _upcards(statement: Statement) -> list[str]:
    """The upcards that the nearest words name."""
    sentence = statement.sentence
    is_by_decks = any(word.is_a("deck") for word in sentence.headers.get(0, ()))
    labels = [statement.header] if is_by_decks else _labels(statement)
    has_a_later_chance = any(word.is_proportion for word in statement.after)
    shared = sentence.mentions[: statement.at] if has_a_later_chance else sentence.mentions
    stretches = [] if sentence.table else [statement.clause, shared]
    found = [*map(ranks_in, labels), *map(_ranks_shown, [*stretches, *titles_of(statement)[-2:]])]
    return next(filter(None, found), [])


def _is_overall(statement: Statement) -> bool:
    """Is there no sign of an upcard that the text has in mind?"""
    if _OVERALL.found_in(own_words(statement)):
        return True
    sentence = statement.sentence
    earlier = statement.article.sentences[max(0, statement.number - 1) : statement.number]
    around = [*(each.mentions for each in earlier if not sentence.table), *sentence.headings[:1]]
    if any(map(_ranks_shown, around)) or ranks_in(own_words(statement)):
        return False
    if _OF_SOME_UPCARD.found_in(sentence.mentions, *titles_of(statement)):
        return False
    return sentence.table is None or any(map(_labelled_outcomes, _labels(statement)))


def _is_plain(statement: Statement, outcome: str, upcards: list[str]) -> bool:
    """Do its words ask for just this outcome, of a hand that has only its upcard?"""
    words = own_words(statement)
    if _MORE_IS_MEANT.found_in(words) or (outcome != _STANDS and _DENIED.found_in(statement.phrase)):
        return False
    if is_a_share_of_other_things(statement):
        return False
    if _A_STIFF_HAND.found_in(words) and not _PLAYER.found_in(words):
        return False
    if outcome in _TOTALS and not upcards and statement.sentence.list_number:
        return _FINAL_HAND.found_in(*titles_of(statement))
    return statement.mention.is_a(Tag.PERCENT, Tag.DECIMAL) and (bool(upcards) or _is_overall(statement))


def _rules(statement: Statement, outcome: str, upcard: str) -> list[str]:
    """The rules that may be meant, and that make a difference."""
    words = [] if statement.sentence.table else statement.clause
    text = str(words[0].place.through(words[-1].place)) if words else ""
    rules = [rule for rule, pattern in _SOFT_17_RULES.items() if pattern.search(text)] or list(_SOFT_17_RULES)
    if upcard in _NEVER_A_SOFT_17:
        rules = rules[:1]
    if outcome != "natural" and upcard in ("", ACE, TEN):
        rules += [f"{rule} peek" for rule in rules]
    return rules


def _formulas(outcome: str) -> Iterator[tuple[str, str]]:
    """Each formula for an outcome, with what the dealer is then said to do."""
    chance = 'dealer_chance("{}", upcard, decks, rules)'.format
    words = _IN_WORDS.get(outcome, f"ends with {outcome}")
    yield (f"1 - {chance('bust')}" if outcome == _STANDS else chance(outcome)), words
    if outcome == "21":
        yield f"{chance('21')} + {chance('natural')}", "ends with 21 or a natural"


def _setting(upcard: str, decks: int | None, rules: str) -> str:
    shown = {"": "", ACE: " showing an ace", TEN: " showing a ten", "8": " showing an 8"}
    shoe = decks_in_words(decks) if decks else "an infinite shoe"
    peek = ", after a peek" if "peek" in rules else ""
    return f"{shown.get(upcard, f' showing a {upcard}')} ({shoe}, {rules[:3].upper()}{peek})"


@quantity(
    "the chance that the dealer",
    (Tag.CHANCE,),
    Cues(f"{_ENDING} … #", f"# … {_ENDING}"),
    "the upcard",
    about=_is_about_the_dealer,
    hints=Cues("#"),
    may_be_a_share=True,
)
def dealers_outcome(statement: Statement) -> Iterator[Computation]:
    """A figure for several upcards at once may be any one's, or lie between them."""
    outcome, upcards = _outcome(statement), _upcards(statement)
    assert outcome
    is_sure = _is_plain(statement, outcome, upcards)
    leeway = 2 * ONE_POINT if len(upcards) > 1 else ONE_POINT / 2
    shoes = dict.fromkeys([*decks_named(statement), USUAL_DECKS[0], None, *USUAL_DECKS])
    for (formula, words), upcard, decks in product(_formulas(outcome), upcards or [""], shoes):
        for rules in _rules(statement, outcome, upcard):
            answer = Computation(formula, how=words + _setting(upcard, decks, rules))
            answer = answer.given(upcard=upcard, decks=decks or "infinite", rules=rules)
            yield answer.sure_if(is_sure)
            if decks in (1, None):
                yield nearly(answer, leeway)
