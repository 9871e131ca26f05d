"""A figure's own words, taken in any order: whether they are all of a wager, and which of its figures they name."""

from itertools import groupby, pairwise, takewhile

from derivations.checking.lexicon.wagers import EXPECTING, PARTING, WINNING
from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mention, Mentions, Tag
from derivations.checking.statements.prices import is_a_price, is_unread_odds
from derivations.checking.statements.situation import Statement, remembered

WAGER_TALK = Cues("OF_ANY_WAGER")
_SENTENCES_BACK, _SENTENCES_TO_A_TEAM = 2, 6
_SIDES = ("favourite", "underdog", "home", "away", "draw")
_ON_A_STAKE = Cues("# on/for/from/per")
_POINTS_BACK = Cues("this/that/these/so/thus/therefore/here/you/your")
_IN_GENERAL = Cues("typical/typically/usually/most/any/generally/suppose/assume/another/other/instead")
_NO_NAME = Cues("OF_ANY_WAGER/DAYS/kelly/criterion/bankroll/true/fair/full/example/solution/note")
_AFTER_A_SUBJECT = Cues("is/have/need/will/should/must/can/at/MONEYLINE", ": OF_ANY_WAGER")
_BEFORE_AN_OPPONENT = Cues("against/vs/over/beat/host/face/visit/play/at/with")


@remembered
def adjoining_words(figure: Statement) -> Mentions:
    """The words around a figure, as far as a comma, a bracket or a conjunction."""

    def is_its_own(word: Mention) -> bool:
        return word in figure.clause and not word.is_a(Tag.END_OF_CELL, *PARTING)

    before, after = takewhile(is_its_own, figure.before), takewhile(is_its_own, figure.after)
    return [*reversed(list(before)), figure.mention, *after]


def names_only(figure: Statement, names: frozenset[str]) -> bool:
    """Has a figure one of some names among its own words, and no word that is foreign to a wager?"""
    words = adjoining_words(figure)
    return any(word.is_a(*names) for word in words) and not words_beyond(words, WAGER_TALK)


def is_won(amount: Statement) -> bool:
    """Do its words make an amount what a bet brings in? In "$200 would bring $300", they do so only of the second."""
    rest = takewhile(lambda word: not word.is_a(*PARTING), amount.after)
    may_be_a_stake = any(word.is_a(Tag.MONEY) for word in rest) and not amount.says(_ON_A_STAKE)
    so_far = [word for word in amount.before if not str(word).istitle()]
    if may_be_a_stake or (words_beyond(so_far, WAGER_TALK) and not amount.in_sentence(is_a_price)):
        return False
    return names_only(amount, WINNING) and not names_only(amount, EXPECTING)


def has_another_owner(figure: Statement) -> bool:
    """Does a sentence with no other figure start on a subject of its own, as "The casino's edge is 5%" does?"""
    sentence = figure.sentence
    if sentence.table or any(word.figure or word.is_a(":", "=") for word in figure.before):
        return False
    return not _POINTS_BACK.open(sentence.mentions) and bool(words_beyond(figure.before, WAGER_TALK))


def side_names(figure: Statement) -> set[str]:
    """What the clause of a figure may call a side: "Leeds", the "B" of "Team B", or a word such as "underdog"."""
    names = {side for word in figure.clause for side in _SIDES if word.is_a(side)}
    for before, word in pairwise([figure.mention, *figure.clause]):
        if str(word).istitle() and (words_beyond([word], WAGER_TALK) or before.is_a("team")):
            names.add(str(word))
    return names


def names_the_side_of(given: Statement, figure: Statement) -> bool:
    """Do the words of a figure name the side that a given was for, and nothing else that a wager has not?"""
    shared = side_names(given) & side_names(figure)
    others = [word for word in figure.phrase if str(word) not in shared]
    return bool(shared) and not words_beyond(others, WAGER_TALK) and not figure.sentence_has(_IN_GENERAL)


def _teams_in(words: Mentions, opens_a_sentence: bool = True) -> list[set[str]]:
    """The runs of words with capitals, but for those that name an opponent, a ground or a bookmaker."""
    teams = []
    # Any word has a capital at the start of a sentence, so "Leeds need" has a name and "Divide by" has none.
    starts_with_its_subject = _AFTER_A_SUBJECT.open(words[1:3]) or words_beyond(words[1:2], _NO_NAME) > 0
    is_a_name = [str(word)[:1].isupper() and words_beyond([word], _NO_NAME) > 0 for word in words]
    for is_named, run in groupby(range(len(words)), key=is_a_name.__getitem__):
        places = list(run)
        only_opens_it = opens_a_sentence and places == [0] and not starts_with_its_subject
        has_a_price = any(word.is_a(Tag.MONEYLINE, Tag.NUMBER) for word in words[places[-1] + 1 :][:1])
        is_an_opponent = is_named and not has_a_price and _BEFORE_AN_OPPONENT.open(words[: places[0]][::-1])
        if is_named and not only_opens_it and not is_an_opponent:
            teams.append({str(words[at]).lower() for at in places})
    return teams


@remembered
def _teams_of(figure: Statement) -> list[set[str]]:
    """The team that was named last before a figure, and any that its clause goes on to name."""
    so_far = figure.sentence.mentions[: figure.at + 1]
    words_after = [word for word in adjoining_words(figure) if word in figure.after]
    after = _teams_in(words_after, opens_a_sentence=False)
    earlier = figure.article.sentences[max(0, figure.number - _SENTENCES_TO_A_TEAM) : figure.number]
    stretches = [each.mentions for each in earlier if each.example == figure.sentence.example and not after]
    before = [team for words in (*stretches, so_far) for team in _teams_in(words)]
    return before[-1:] + after


def is_for_another_team(given: Statement, figure: Statement) -> bool:
    """Are both about teams, and about different ones? A name may be shortened, as "Leeds United" is to "Leeds"."""
    if given.sentence.table or figure.sentence.table:
        return False
    its, own = _teams_of(given), _teams_of(figure)
    return bool(its and own) and not any(one <= other or other <= one for one in its for other in own)


def goes_on_from(given: Statement, figure: Statement) -> bool:
    """Does a figure come soon after a given, as a result in the words of a wager and not as a supposition?"""
    if (
        figure.number - given.number > _SENTENCES_BACK
        or figure.sentence.table
        or figure.sentence_has(_IN_GENERAL)
    ):
        return False
    since = range(given.number + 1, figure.number + 1)
    if given.sentence.passage is not figure.sentence.passage or any(
        figure.article.found(is_unread_odds, number) for number in since
    ):
        return False
    since_a_comma = takewhile(lambda word: not word.is_a(","), figure.before)
    is_supposed = any(word.is_a("if", "when") for word in since_a_comma)
    return not is_supposed and not words_beyond(adjoining_words(figure), WAGER_TALK)
