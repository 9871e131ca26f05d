"""Whether a chain may have been cut short, by something at either end that was not read."""

from derivations.checking import lexicon
from derivations.checking.finders.chains import Manner, WrittenChain
from derivations.checking.finders.context import Context
from derivations.checking.finders.links import Link
from derivations.checking.finders.steps import Step
from derivations.checking.tagging.words import ENDS_OPERAND, OPERATORS, Gap, Sort, Word

CUT_SHORT = "part of this formula may not have been read"
_MARKS_INSIDE_A_NUMBER = (".", ",", "'")
_MARKS_BEFORE_A_LABEL = ("_", "\\", "§", "#", "@")


def follows_an_unread_operation(link: Link) -> bool:
    """Is something done to the first step, as in `twice 2 + 3 = 5`? Then the link is neither right nor wrong."""
    chain = link.chain
    if not link.opens_the_chain or chain.name:
        return False
    if chain.word_before.kind is Sort.ENGLISH and chain.first.words[0].is_on_the_same_line:
        return link.context.before.ends_with(lexicon.CHANGING_A_NUMBER)
    return _follows_an_operator(chain)


def may_be_cut_short(link: Link) -> bool:
    """May a step of the link be only a part of what the writer meant?"""
    if link.opens_the_chain and _may_start_earlier(link.chain):
        return True
    return link.later is link.chain.last and link.manner is not Manner.BRACKET and _may_end_later(link.chain)


def may_lack_a_factor(step: Step, after: Word) -> bool:
    """May a word that was not read as a symbol multiply a part of a formula, with no sign for that?

    Such are the last word of `eq*pot - (1 - eq) bet`, and the unit in `eq*(2 bet + pot) - bet`.
    """
    names = {word.text.lower() for word in step.words if word.kind is Sort.NAME}
    if any(unit in names for word in step.words for unit in word.unit):
        return True
    follows_a_bracket = step.words[-1].kind is Sort.CLOSE and after.gap is Gap.SPACE
    is_a_letter = after.kind is Sort.NAME and len(after.text) == 1
    may_be_a_symbol = is_a_letter or after.text.lower() in names | lexicon.QUANTITIES
    return bool(names) and follows_a_bracket and may_be_a_symbol


def _follows_an_operator(chain: WrittenChain) -> bool:
    before, second_before = chain.word_before, chain.words.at(chain.first.start - 2)
    is_dash = before.text == "-" and (second_before.kind is Sort.ENGLISH or before.gap > Gap.SPACE)
    return before.kind in OPERATORS and not is_dash


def _may_start_earlier(chain: WrittenChain) -> bool:
    first, before = chain.first.words[0], chain.word_before
    if _follows_an_operator(chain):
        return True
    if before.text == "" or not first.is_on_the_same_line:
        return False
    if first.touches and before.text in _MARKS_INSIDE_A_NUMBER + _MARKS_BEFORE_A_LABEL:
        return True
    if before.kind in ENDS_OPERAND | {Sort.CARDS} and _are_side_by_side(before, first):
        return not _is_a_word_of_the_sentence(before, first)
    # A sign with a space after it joins on to something, unless it is a dash after words.
    has_loose_sign = first.kind is Sort.ADD and not chain.first.words[1].touches
    is_dash = before.text == ":" or (first.text == "-" and before.kind is Sort.ENGLISH)
    return has_loose_sign and not is_dash


def _is_a_word_of_the_sentence(word: Word, first: Word) -> bool:
    """As in `implies a 1/4 = 25% chance`, and in prose before a formula that is typeset."""
    if word.kind is not Sort.NAME or word.is_typeset or first.touches or first.kind is Sort.ADD:
        return False
    return word.text == "a" or (word.is_phrase and first.is_typeset)


def _may_end_later(chain: WrittenChain) -> bool:
    last, after, second_after = chain.last.words[-1], chain.word_after, chain.words.at(chain.end + 1)
    if may_lack_a_factor(chain.last, after):
        return True
    if not after.is_on_the_same_line:
        return False
    if after.text == second_after.text == "/":
        return False  # A comment starts.
    if after.kind in OPERATORS:
        is_before_words = second_after.kind in (Sort.ENGLISH, Sort.NAME, Sort.MARK)
        return not (after.text in ("-", "*") and is_before_words)
    if after.kind is Sort.NUMBER:
        return _are_side_by_side(last, after)
    if after.text in _MARKS_INSIDE_A_NUMBER:
        return after.touches and second_after.touches and second_after.kind in (Sort.NUMBER, Sort.UNREADABLE)
    if after.kind is Sort.ENGLISH and not chain.last.is_figure:
        return Context(chain.last.place).after.first(1).has(lexicon.CHANGING_A_NUMBER - {"per"})
    return after.touches and after.kind in (Sort.OPEN, Sort.CARDS)


def _are_side_by_side(first: Word, second: Word) -> bool:
    return second.place.start - first.place.end <= len(" ")
