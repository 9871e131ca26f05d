"""The words around a stated figure that loosen it, or that put it beyond the checker's reach."""

from itertools import takewhile

from derivations.checking.finders.context import Context
from derivations.checking.finders.edges import CUT_SHORT
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Mentions, Tag, other_words
from derivations.checking.statements.sentences import Sentence
from derivations.checking.statements.situation import Statement
from derivations.checking.statements.workings import MAY_LACK_A_FACTOR

_ROUGHLY = Cues("SAID_ROUGHLY")
_HEDGED_AFTER = Cues("# HEDGES_AFTER")
_AT_LEAST, _AT_MOST = (
    Cues("LOWER_BOUNDS #", "# + )/,/./END_OF_CELL", "# or more/better/higher"),
    Cues("UPPER_BOUNDS #", "# or less"),
)
_OF_THE_TIME = Cues(
    "OF_THE_TIME", "all OF_THE_TIME", "HIT", "MISS", "win", "deal", "flop", "getting", "being"
)
_A_DIFFERENCE = Cues("# A_DIFFERENCE_AFTER", "A_DIFFERENCE_BEFORE #")
_NO_DIFFERENCE = Cues("# each time", "multiply/divide/given by #", "# vig/juice/overround")
_OTHER_GAME, _HOLDEM = Cues("OTHER_GAMES", "WHOLE + holdem"), Cues("HOLDEM")
_MISTAKE, _NOT_THE_MISTAKE = (
    Cues("MISTAKE"),
    Cues("NOT_THE_MISTAKE", "fix/reality/truth/fact/solution", "ERRORS_OF_MEASURING"),
)
_BELIEVED, _REPORTED = (
    Cues("BELIEVED", "many/some/most/people/players … think/say"),
    Cues("REPORTED", "i won/lost/ran"),
)
_RIGHTLY_THOUGHT = Cues(
    "correct/right/better/good thinking", "sportsbook/bookmaker/bookie/book/market think/believe"
)
_DENIED = Cues("not/t/never/instead-of/rather-than [get/need] [LOWER_BOUNDS] #")
_SUBTRACTED = Cues("- # )/=/+")
_EQUATED = Cues("=")
_IN_A_WHERE_CLAUSE = Cues("where … = #")
_BEFORE_ITS_RESULT = Cues("# [odds] →/:/= CHANCE/ODDS")
_OPENING_A_CASE, _BEFORE_A_COMMA = Cues(". at # ,"), Cues("# ,")
_WORDS_THAT_OPEN_A_CASE = 4
_LEFT_OF_AN_EQUATION = Cues("# = FORMULA")
_SEVERAL_OPPONENTS = Cues("multiway/multi-way/callers", "three/four way/handed … pot/equity/call/bluff")
_ADDING_UP = Cues("add/sum/total/round/go/bring up to #")
_LETTERED = Cues("a/b/c/d/e )/./END_OF_CELL")
_LEAST_MENTIONS_OF_A_GAME = 3
_LEAST_OPTIONS, _MOST_OPTIONS = 3, 6


def is_hedged(statement: Statement) -> bool:
    """Is it said to be rough, by its own words or by those that bring in its list or table?"""
    if statement.says(_HEDGED_AFTER):
        return True
    return _ROUGHLY.found_in(statement.clause, statement.sentence.lead_in)


def bound_before(statement: Statement) -> str:
    if statement.mention.is_a(Tag.ODDS) or statement.says(_ADDING_UP):
        return ""
    if statement.says(_AT_MOST):
        return "<="
    return ">=" if statement.says(_AT_LEAST) else ""


def is_a_share_of_something(statement: Statement) -> bool:
    """Is it like "35% of your stack", and unlike "35% of the time"?"""
    after = statement.after
    return (
        statement.mention.is_a(Tag.CHANCE)
        and bool(after)
        and after[0].is_a("of")
        and not _OF_THE_TIME.open(after[1:])
    )


def only_explains_a_symbol(statement: Statement) -> bool:
    """Is it the formula of a clause such as "where a = B/(P + B)"?"""
    return statement.mention.is_a(Tag.FORMULA) and statement.says(_IN_A_WHERE_CLAUSE)


def is_a_term(statement: Statement) -> bool:
    """Is it taken from a name, as in "MDF - 0.15 = …"? Elsewhere such a dash only parts a label from its figure."""
    return statement.says(_SUBTRACTED) and statement.sentence_has(_EQUATED)


def is_a_label(statement: Statement) -> bool:
    """Is it a given, as the first figure of "1.25 → 80%" or of "At 1.25, this is…" is?"""
    is_first = not other_words(statement.before) and not any(
        each.figure or each.meaning for each in statement.before
    )
    opens_a_case = statement.sentence.mentions[0].is_a("for", "at") and statement.says(_BEFORE_A_COMMA)
    if statement.says(_OPENING_A_CASE) or (opens_a_case and statement.at <= _WORDS_THAT_OPEN_A_CASE):
        return True
    return is_first and statement.sentence.table is None and statement.says(_BEFORE_ITS_RESULT)


def may_be_another_formula(statement: Statement) -> bool:
    """Is it for more than two players, or only the left side of an equation such as `(1 - c)P = cB`?"""
    if not statement.mention.is_a(Tag.FORMULA):
        return False
    is_named = any(word.is_a("=", "is") for word in statement.before[:1])
    return statement.sentence_has(_SEVERAL_OPPONENTS) or (
        statement.says(_LEFT_OF_AN_EQUATION) and not is_named
    )


def is_a_turn_of_speech(statement: Statement) -> bool:
    """Is it a share in words, such as "half"? People say that of much that is only near it."""
    return statement.mention.is_a(Tag.FRACTION) and not any(sign.isdigit() for sign in str(statement))


def is_a_difference(statement: Statement) -> bool:
    """Is it like "adds 4%" or "3% more"?"""
    return statement.says(_A_DIFFERENCE) and not statement.says(_NO_DIFFERENCE)


def is_about_another_game(statement: Statement) -> bool:
    if statement.topic_has(_OTHER_GAME):
        return True
    if statement.section_has(_OTHER_GAME) and not statement.section_has(_HOLDEM):
        return True
    article = statement.article
    others = article.count(_OTHER_GAME)
    if others < _LEAST_MENTIONS_OF_A_GAME or others <= article.count(_HOLDEM):
        return False
    # An article that turns to another game only near its end is about hold'em until then.
    first = next(number for number in range(len(article.sentences)) if article.has(_OTHER_GAME, number))
    return first <= statement.number or 2 * first < len(article.sentences)


def doubt_about(statement: Statement, is_arithmetic: bool = False) -> str:
    """Why a figure that no answer gives is still not called wrong, or nothing if there is no such doubt."""
    sentence, mention = statement.sentence, statement.mention
    place = mention.worked.place.through(mention.place) if mention.worked else mention.place
    is_a_mistake = (
        Context(place).offers_a_mistake
        or _is_a_quoted_mistake(statement)
        or _calls_it_a_mistake(sentence.lead_in)
    )
    is_denied = statement.says(_DENIED) and not mention.is_a(Tag.FORMULA)  # Not in P(not A) = 1 - P(A).
    if is_a_mistake or is_denied or (sentence.table and _calls_it_a_mistake(statement.clause)):
        return "the text may offer this as a mistake"
    is_believed = _BELIEVED.found_in(statement.before[::-1]) and not statement.sentence_has(_RIGHTLY_THOUGHT)
    if is_believed or sentence.mentions[-1].is_a("?"):
        return "the text may not assert this itself"
    if mention.is_a(MAY_LACK_A_FACTOR):
        return CUT_SHORT
    if is_arithmetic:
        return ""  # A wrong answer to a quiz, or a result that was observed, must still add up.
    if is_an_option(statement):
        return "this may be one of the answers that a quiz offers"
    if _REPORTED.found_in(sentence.mentions, sentence.lead_in):
        return "this may be a result that was observed, and not a calculation"
    return ""


def _is_a_listed_formula(statement: Statement) -> bool:
    """Is it a formula alone in an item of a list, soon after a question?"""
    sentence, number = statement.sentence, statement.number
    is_listed = bool(sentence.list_number) or _LETTERED.found_in(statement.before[::-1])
    earlier = statement.article.sentences[max(0, number - _MOST_OPTIONS) : number]
    is_alone = other_words([sentence.mentions[at] for at in sentence.own]) <= 1
    is_asked = any(each.mentions[-1].is_a("?") for each in earlier)
    return statement.mention.is_a(Tag.FORMULA) and is_listed and is_alone and is_asked


def is_an_option(statement: Statement) -> bool:
    """May it be an answer that a quiz offers, as the short lines after a question are?"""
    sentences = statement.article.sentences
    first = statement.number
    while first > 0 and statement.number - first < _MOST_OPTIONS and _may_be_an_option(sentences[first - 1]):
        first -= 1
    options = list(takewhile(_may_be_an_option, sentences[first : first + _MOST_OPTIONS]))
    is_asked = first > 0 and sentences[first - 1].mentions[-1].is_a("?")
    is_listed = is_asked and len(options) >= _LEAST_OPTIONS and statement.number < first + len(options)
    return is_listed or _is_a_listed_formula(statement) or _is_one_of_several_values(statement)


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


def _is_a_quoted_mistake(statement: Statement) -> bool:
    """Does it stand inside quotation marks, in a sentence about a mistake?"""
    place = statement.mention.place
    marks_before = sum(map(place.text[statement.sentence.start : place.start].count, '"“”'))
    return marks_before % 2 == 1 and statement.sentence_has(_MISTAKE)


def _calls_it_a_mistake(label: Mentions) -> bool:
    return _MISTAKE.found_in(label) and not _NOT_THE_MISTAKE.found_in(label)
