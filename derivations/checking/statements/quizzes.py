"""The answers that a quiz offers, most of which are meant to be wrong."""

from itertools import takewhile

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag, other_words
from derivations.checking.statements.sentences import Sentence
from derivations.checking.statements.situation import Statement

_LETTERED = Cues("a/b/c/d/e )/./END_OF_CELL")
_LEAST_OPTIONS, _MOST_OPTIONS = 3, 6


def is_an_option(statement: Statement) -> bool:
    """May a figure or a formula be one of the answers to a question just before it?"""
    return (
        _is_a_listed_formula(statement)
        or _is_one_of_several_lines(statement)
        or _is_one_of_several_values(statement)
    )


def _is_a_listed_formula(statement: Statement) -> bool:
    """Is it a formula alone in an item of a list, soon after a question?"""
    sentence, number = statement.sentence, statement.number
    is_listed = bool(sentence.list_number) or _LETTERED.found_in(statement.before[::-1])
    if not is_listed or not statement.mention.is_a(Tag.FORMULA):
        return False
    earlier = statement.article.sentences[max(0, number - _MOST_OPTIONS) : number]
    is_alone = other_words([sentence.mentions[at] for at in sentence.own]) <= 1
    return is_alone and any(each.mentions[-1].is_a("?") for each in earlier)


def _is_one_of_several_lines(statement: Statement) -> bool:
    """Does it stand in one of several short lines after a question, which start with a letter or a figure?"""
    sentences = statement.article.sentences
    first = statement.number
    while first > 0 and statement.number - first < _MOST_OPTIONS and _may_be_an_option(sentences[first - 1]):
        first -= 1
    options = list(takewhile(_may_be_an_option, sentences[first : first + _MOST_OPTIONS]))
    is_asked = first > 0 and sentences[first - 1].mentions[-1].is_a("?")
    return is_asked and len(options) >= _LEAST_OPTIONS and statement.number < first + len(options)


def _is_one_of_several_values(statement: Statement) -> bool:
    """Do the lines after a question each give one name a value, as "SPR = 3" and "SPR = 6" do?"""
    sentences = statement.article.sentences
    name = [str(word) for word in statement.before[::-1]]

    def starts_alike(sentence: Sentence) -> bool:
        return [str(word) for word in sentence.mentions[: len(name)]] == name

    above = list(takewhile(starts_alike, reversed(sentences[: statement.number])))
    below = list(takewhile(starts_alike, sentences[statement.number :]))
    question = statement.number - len(above) - 1
    is_asked = bool(name) and question >= 0 and sentences[question].mentions[-1].is_a("?")
    return is_asked and len(above) + len(below) >= _LEAST_OPTIONS


def _may_be_an_option(sentence: Sentence) -> bool:
    if not sentence.own or sentence.mentions[-1].is_a("?"):
        return False
    opening = sentence.mentions[min(sentence.own) :]
    return _LETTERED.open(opening) or any(mention.figure for mention in opening[:2])
