"""The grounds on which a claim that fails under every reading is `unchecked`, and not `wrong`."""

import re
from collections.abc import Callable
from itertools import pairwise

from derivations.checking import lexicon
from derivations.checking.figures import as_range, is_figure, is_plain_whole, printed_fraction, printed_number
from derivations.checking.finders import measures
from derivations.checking.finders.chains import Manner
from derivations.checking.finders.context import Wording
from derivations.checking.finders.edges import CUT_SHORT, may_be_cut_short
from derivations.checking.finders.links import Link
from derivations.checking.kinds import kind_of
from derivations.checking.rounding import allowances
from derivations.checking.tagging.words import Gap, Sort
from derivations.language import tree
from derivations.language.spelling import spelled

_REACH_OF_A_LEAD_IN = 80


def doubt_about(link: Link) -> str:
    """Why a link may not say what it seems to, or nothing if there is no such doubt."""
    return next(filter(None, (ground(link) for ground in _GROUNDS)), "")


def _offered_as_a_mistake(link: Link) -> str:
    return "the text may offer this as a mistake" if link.context.offers_a_mistake else ""


def _cut_short(link: Link) -> str:
    return CUT_SHORT if may_be_cut_short(link) else ""


def _other_arithmetic(link: Link) -> str:
    if link.context.sentence.has(lexicon.OTHER_ARITHMETIC):
        return "the sum may be in another base, or modulo some number"
    return ""


def _one_of_two_results(link: Link) -> str:
    """`… = 13 or 14 combos`."""
    following = link.following_join
    if following is None or following.manner is not Manner.OR or following.step.formula is None:
        return ""
    first, second = printed_number(link.stated), printed_number(following.step.formula)
    if first and second and kind_of(first) is kind_of(second):
        return "the result is given as one of two"
    return ""


def _follows_a_noun(link: Link) -> bool:
    before = link.chain.word_before
    is_a_noun = before.kind is Sort.ENGLISH and before.text.lower() not in lexicon.SMALL_WORDS
    return is_a_noun and link.opens_the_chain and link.earlier.words[0].is_on_the_same_line


def _bracket_as_a_remark(link: Link) -> str:
    """`Outs (9 + 6) = 54%`, `$100 (50%) + $50 = $150`."""
    is_all_in_brackets = tree.bare(link.source) is not link.source and not link.earlier.words[0].is_typeset
    if is_all_in_brackets and link.manner is Manner.SIGN and _follows_a_noun(link):
        return "the bracket may be a remark on the words before it"
    for before, word in (*pairwise(link.earlier.words), *pairwise(link.later.words)):
        is_an_amount = before.number is not None and (before.number.is_money or bool(before.unit))
        if is_an_amount and word.kind is Sort.OPEN and word.gap is Gap.SPACE and not word.is_typeset:
            return "the bracket may be a factor or a remark"
    return ""


def _number_as_a_label(link: Link) -> str:
    """`Bluff 2 = 0.3*90 = 27`, where the lexicon does not know the word for a title."""
    number = printed_number(link.source)
    if number is None or not is_plain_whole(number) or is_figure(link.stated) or not _follows_a_noun(link):
        return ""
    has_own_result = not link.is_last and link.chain.last.is_figure
    if has_own_result or (link.chain.word_before.text.istitle() and number.value < 10):
        return f"{link.source.place} may only be a label"
    return ""


def _new_sum_on_a_new_line(link: Link) -> str:
    """A line that starts with = after a result, and has a result of its own."""
    sign = link.chain.words.at(link.later.start - 1)
    is_after_result = not link.is_first and is_figure(link.source) and not is_figure(link.stated)
    if is_after_result and sign.gap > Gap.SPACE and not sign.is_typeset and not link.is_last:
        return "this line may start another sum"
    return ""


def _another_root_or_case(link: Link) -> str:
    """`x = (a + d)/2`, and below it `x = (a - d)/2`. Nobody works a formula out by only turning its signs."""
    if link.manner is not Manner.REPEATED_NAME:
        return ""
    first, second = (spelled(step).replace("-", "+").lstrip("+") for step in (link.source, link.stated))
    here = link.chain.place
    lead_in = Wording.of(here.text[max(0, here.start - _REACH_OF_A_LEAD_IN) : here.start].split(". ")[-1])
    if first == second or (lead_in.has(lexicon.SEVERAL_ANSWERS) and not is_figure(link.stated)):
        return "this line may give another root or another case"
    return ""


def _approximate_formula(link: Link) -> str:
    """No rule says how near `1 - (38/47)^2 ≈ 9*4/100` has to be."""
    is_a_result = is_figure(link.source) or allowances(as_range(link.stated) or link.stated, is_hedged=True)
    if link.relation == "≈" and not is_a_result and not printed_fraction(link.stated):
        return "one formula is only said to be near another"
    return ""


def _rough_number_in_a_formula(link: Link) -> str:
    """`~32% of 1326`, `61/~8000`. A hedge before a whole sum is the result's."""
    for step, formula in ((link.earlier, link.source), (link.later, link.stated)):
        if is_figure(formula) or as_range(formula):
            continue
        first, *rest = step.words
        starts_with_rough_share = first.is_hedged and first.number is not None and first.number.is_percentage
        if starts_with_rough_share or any(word.is_hedged for word in rest):
            return "a number in the formula is itself only rough"
    return ""


def _odds_in_a_formula(link: Link) -> str:
    for formula in (link.source, link.stated):
        inner = [node for part in tree.bare(formula).parts for node in part.walk()]
        if any(isinstance(node, tree.Odds) and node.operators == ("to",) for node in inner):
            return "the 'to' in the formula may give odds or a range"
    return ""


def _mixed_number_with_a_hyphen(link: Link) -> str:
    if re.match(r"\d{1,2}-(?:1/[2-4]|2/3|3/4) ", str(link.source.place)):
        return "the hyphen may join a whole number to its fraction"
    return ""


_GROUNDS: tuple[Callable[[Link], str], ...] = (
    _offered_as_a_mistake,
    _cut_short,
    _other_arithmetic,
    _one_of_two_results,
    measures.different_units,
    measures.rate_in_a_sum,
    measures.outs_with_cards_to_come,
    measures.result_as_a_new_unit,
    measures.amount_as_a_percentage,
    measures.words_that_change_a_number,
    measures.words_as_the_subject,
    measures.unit_as_a_factor,
    _bracket_as_a_remark,
    _number_as_a_label,
    _new_sum_on_a_new_line,
    _another_root_or_case,
    _approximate_formula,
    _rough_number_in_a_formula,
    _odds_in_a_formula,
    _mixed_number_with_a_hyphen,
)
