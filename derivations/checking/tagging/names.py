"""Tell the names in formulas from the words of the sentence.

A name is a symbol such as `p`, a phrase such as `Current Pot`, or a label such as `Pr(no overcard)`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from derivations.checking import lexicon
from derivations.checking.lexicon.listing import phrases
from derivations.checking.tagging.conventions import Conventions, looks_like_a_symbol
from derivations.checking.tagging.words import OPERATORS, Gap, Sort, Word, Words
from derivations.documents.document import Style
from derivations.language.tree import Place
from derivations.modelling.letters import factors_of

_MOST_WORDS_IN_A_NAME = 6
_MOST_LETTERS_SIDE_BY_SIDE = 3
_ALSO_WORDS = ("a", "A", "I")
_SHARES_AND_PRICES = phrases("american chance commission decimal edge implied odds prob probability rtp")
_SIGNS_BEFORE = OPERATORS | {Sort.RELATION, Sort.OPEN, Sort.ROOT, Sort.DOTS}
_SIGNS_AFTER = OPERATORS | {Sort.RELATION, Sort.CLOSE, Sort.POSTFIX, Sort.DOTS}


def with_names(words: Words, conventions: Conventions) -> Words:
    """The words, in which a NAME is now an operand of a formula, and other words are ENGLISH."""
    done, at = Words(), 0
    while at < len(words):
        word, end = words[at], at + 1
        if word.kind is not Sort.NAME:
            done.append(word)
        elif word.style is Style.MATH:
            done += _as_factors(word, conventions)
        else:
            while _continues_a_phrase(words.at(end)):
                end += 1
            for part in _as_names_and_english(words, at, end):
                done += _as_factors(part, conventions) if part.kind is Sort.NAME else [part]
        at = end
    return done


def _continues_a_phrase(word: Word) -> bool:
    return word.kind is Sort.NAME and word.style is not Style.MATH and word.gap is Gap.SPACE


def _as_names_and_english(words: Words, start: int, end: int) -> list[Word]:
    """A run of words, of which those at either end are names if a sign of a formula is beside them."""
    run, before, after = words[start:end], words.at(start - 1), words.at(end)
    follows_sign = _follows_sign(before, run[0], words.at(start - 2)) or _is_taken_from_one(words, start, end)
    precedes_sign = _precedes_sign(run, after, words.at(end + 1), follows_sign)
    if follows_sign and precedes_sign and len(run) <= _MOST_WORDS_IN_A_NAME:
        if all(looks_like_a_symbol(word.text) for word in run):
            return run
        if _is_one_phrase(run, before, after):
            return [_as_one_name(run)]
    head = _length_of_name(run) if follows_sign and not _is_article(run) else 0
    tail = _length_of_name(run[head:][::-1]) if precedes_sign else 0
    english = [replace(word, kind=Sort.ENGLISH) for word in run[head : len(run) - tail]]
    first = [_as_one_name(run[:head])] if head else []
    last = [_as_one_name(run[len(run) - tail :])] if tail else []
    return first + english + last


def _is_taken_from_one(words: Words, start: int, end: int) -> bool:
    """Is a run of words the name in `= 1 - house edge` or in `1/decimal odds`, where the sign is no punctuation?"""
    before, whole, sign = (words.at(start - steps) for steps in (3, 2, 1))
    is_in_a_formula = sign.text == "/" or (sign.text == "-" and before.kind in (Sort.OPEN, Sort.RELATION))
    is_a_term = any(word.text.lower() in _SHARES_AND_PRICES for word in words[start:end][:3])
    return whole.text in ("1", "100", "100%") and is_in_a_formula and is_a_term and sign.is_on_the_same_line


def _is_one_phrase(run: Sequence[Word], before: Word, after: Word) -> bool:
    """Are the words between two signs one name, and not the end of one formula and the start of the next?"""
    texts = [word.text.lower() for word in run]
    if lexicon.SMALL_WORDS.issuperset(texts) or lexicon.CLAUSE_WORDS.intersection((texts[0], texts[-1])):
        return False
    is_between_relations = before.kind is Sort.RELATION and after.kind is Sort.RELATION
    is_lettered = len(run) > 1 and texts[-2] in _SHARES_AND_PRICES and run[-1].text in ("A", "B", "C")
    ends_in_a_symbol = looks_like_a_symbol(run[-1].text) and not is_lettered
    return len(run) == 1 or not (is_between_relations or ends_in_a_symbol)


def _follows_sign(before: Word, first: Word, second_before: Word) -> bool:
    """Does a run of words go on from a formula?"""
    if first.gap is Gap.PASSAGE or _is_punctuation_before(first, before, second_before):
        return False
    if before.kind in (Sort.NUMBER, Sort.CLOSE, Sort.POSTFIX):
        return first.touches or (looks_like_a_symbol(first.text) and first.gap is Gap.SPACE)
    if before.kind is Sort.COMMA:
        return looks_like_a_symbol(first.text)
    return before.kind in _SIGNS_BEFORE or _are_typeset_together(before, first)


def _is_punctuation_before(word: Word, sign: Word, before_sign: Word) -> bool:
    """As in `10-handed`, `hit/miss` and `= 19% - terrible odds`."""
    if _may_be_a_symbol(word):
        return False
    if sign.touches and word.touches:
        return sign.text in ("-", "/")
    is_after_a_name = before_sign.kind is Sort.NAME and before_sign.text.lower() not in lexicon.SMALL_WORDS
    is_dash = sign.text == "-" and not sign.touches and not word.touches
    return is_dash and not is_after_a_name and before_sign.kind is not Sort.CLOSE


def _precedes_sign(run: Sequence[Word], after: Word, second_after: Word, follows_sign: bool) -> bool:
    """Does a formula go on from a run of words?"""
    if after.gap is Gap.PASSAGE:
        return False
    if after.kind is Sort.ADD and not after.touches:
        if after.text == "-" and second_after.is_typeset and not after.is_typeset:
            return False  # The dash belongs to the sentence.
        return follows_sign or _is_a_first_term(run, after, second_after)
    if after.kind is Sort.COMMA and follows_sign:
        return True
    return (
        after.kind in _SIGNS_AFTER
        or (
            after.kind is Sort.OPEN
            and (after.touches or ("_" in run[-1].text and looks_like_a_symbol(second_after.text)))
        )
        or _are_typeset_together(run[-1], after)
    )


def _is_a_first_term(run: Sequence[Word], sign: Word, after_sign: Word) -> bool:
    """`pot - 10` starts a sum. `we net -10` and `Flush draw - 9/47` do not."""
    last = run[-1]
    is_symbol = looks_like_a_symbol(last.text) or (len(run) == 1 and _may_be_a_symbol(last))
    if after_sign.touches:
        return is_symbol and last.text not in _ALSO_WORDS
    is_net_odds = after_sign.text == "1" and any(word.text.lower() == "decimal" for word in run[-2:])
    return is_symbol or sign.text == "+" or after_sign.kind is Sort.NAME or is_net_odds


def _are_typeset_together(first: Word, second: Word) -> bool:
    return first.is_typeset and second.is_typeset and second.is_on_the_same_line


def _may_be_a_symbol(word: Word) -> bool:
    return looks_like_a_symbol(word.text) or word.text.lower() in lexicon.QUANTITIES


def _is_article(run: Sequence[Word]) -> bool:
    """`a` and `I` are symbols, unless a word that is not a clause's follows."""
    return len(run) > 1 and run[0].text in _ALSO_WORDS and run[1].text.lower() not in lexicon.CLAUSE_WORDS


def _length_of_name(run: Sequence[Word]) -> int:
    """How many of the first words make up a name. A symbol is a name by itself."""
    if run and looks_like_a_symbol(run[0].text):
        return 1
    length = 0
    for count, word in enumerate(run[:_MOST_WORDS_IN_A_NAME], 1):
        text = word.text.lower()
        if text not in lexicon.SMALL_WORDS and "'" not in text:
            length = count
        elif text not in lexicon.INSIDE_A_NAME or not length:
            break
    return length


def _as_one_name(run: Sequence[Word]) -> Word:
    if len(run) == 1 and "-" not in run[0].text and "'" not in run[0].text:
        return run[0]
    name = "_".join(re.sub(r"\W+", "_", word.text).strip("_") for word in run)
    name = name if name[:1].isalpha() else f"the_{name}"
    return replace(run[0].through(run[-1], Sort.NAME, name), is_phrase=True)


def _as_factors(word: Word, conventions: Conventions) -> Iterator[Word]:
    """The letters of `FP` one by one, if they are a product. Any other name comes in its usual spelling."""
    letters = _letters_of(word, conventions)
    if len(letters) == 1:
        is_phrase = word.is_phrase or not (looks_like_a_symbol(word.text) or word.style is Style.MATH)
        yield replace(word, text=conventions.spelling_of(word.text), is_phrase=is_phrase)
        return
    start, gap = word.place.start, word.gap
    for letter in letters:
        yield replace(word, text=letter, place=Place(word.place.text, start, start + len(letter)), gap=gap)
        start, gap = start + len(letter), Gap.NONE


def _letters_of(word: Word, conventions: Conventions) -> list[str]:
    name = word.text
    is_known = name.lower() in lexicon.QUANTITIES | lexicon.ARITHMETIC_FUNCTIONS | lexicon.OPERATORS_OF_CHANCE
    if word.is_phrase or word.style is Style.WORDS_IN_MATH or name in conventions.defined or is_known:
        return [name]
    letters = factors_of(name, conventions.letters.__contains__)
    is_short = name.isalpha() and len(name) <= _MOST_LETTERS_SIDE_BY_SIDE and not name.isupper()
    if len(letters) == 1 and word.style is Style.MATH and is_short:
        # TeX sets each letter as a symbol of its own.
        return factors_of(name, lambda part: len(part) == 1)
    return letters
