"""Tell a figure that is given again in another form from a choice, a remark or a row of a chart.

`3 to 1, or 25%` and `17% of the time (8/47)` are claims. `1/2 or 3/4 pot` and `2 decks = 104 cards` are not.
"""

from derivations.checking import lexicon
from derivations.checking.figures import (
    as_range,
    is_figure,
    is_proportion,
    joined_by_hyphens,
    printed_fraction,
    printed_number,
    significant_digits,
)
from derivations.checking.finders.chains import Manner
from derivations.checking.finders.context import Context, Wording
from derivations.checking.finders.links import Link
from derivations.checking.finders.steps import Step
from derivations.checking.kinds import Kind, divides, kind_of
from derivations.checking.tagging.words import Sort
from derivations.language import tree
from derivations.language.tree import EQUALS_SIGNS, Node


def why_no_restatement(link: Link) -> str:
    """The reason that two steps may not be meant as equal, or nothing if they are."""
    if link.relation not in EQUALS_SIGNS:
        return ""
    if is_figure(link.source) and is_figure(link.stated):
        return "" if _are_one_figure(link) else "it sets two figures side by side, with no sum"
    if link.manner.says_equal or _restates(link):
        return ""
    return "the second may be a choice or a remark, and not the first again"


def says_nothing(link: Link) -> bool:
    """Would it be empty praise to approve the link, as for `2 = 2` or `$100 (100bb)`?"""
    if not (is_figure(link.source) and is_figure(link.stated)):
        return False
    first, second = printed_number(link.source), printed_number(link.stated)
    if first is None or second is None:
        return link.source == link.stated
    if first.scale != second.scale or link.relation not in EQUALS_SIGNS:
        return False
    return first.value == second.value or not _may_round_further(link)


def is_everyday_fraction(step: Node) -> bool:
    """Is it a fraction such as 1/2 or 3/4, which is often a size or a choice?"""
    numbers = printed_fraction(step)
    return numbers is not None and max(number.value for number in numbers) < 10


def _may_round_further(link: Link) -> bool:
    """Is it like `19.1 ≈ 19`, or the last link of `9/47 = 0.191 = 0.19`?"""
    sign = link.chain.words.at(link.later.start - 1)
    only_hedges = sign.text == "≈" and not sign.touches and link.later.words[0].touches  # As in ~35% ~20%.
    return link.manner.says_equal and (not link.is_first or (link.join.relation == "≈" and not only_hedges))


def _are_one_figure(link: Link) -> bool:
    """Two figures are a claim if one rounds the other, or if both are proportions in different forms."""
    source, stated = link.source, link.stated
    if link.manner is Manner.THAT_IS and link.later.is_hedged and isinstance(stated, tree.Product):
        return True  # As in "2,598,960, or about 2.6 × 10^6".
    are_proportions = _is_a_proportion(source, link.earlier) and _is_a_proportion(stated, link.later)
    if _has_a_remark_in_its_bracket(link) or _is_the_edge_at_a_payout(link):
        return False
    if kind_of(source) is kind_of(stated) is Kind.ODDS and not link.manner.says_equal:
        return are_proportions and _reduces_odds(link)
    if kind_of(source) is Kind.ODDS and link.manner.says_equal:
        is_their_ratio = kind_of(stated) is Kind.BARE and not link.later.units
        return are_proportions or is_their_ratio
    if _form(source) != _form(stated):
        has_words_between = any(word.kind is Sort.ENGLISH for word in link.words_between)
        is_bare_remark = link.manner is Manner.BRACKET and has_words_between and kind_of(stated) is Kind.BARE
        return are_proportions and not is_bare_remark
    has_other_unit = bool(link.earlier.units) and link.earlier.units != link.later.units
    return _may_round_further(link) and (are_proportions or not has_other_unit)


def _is_the_edge_at_a_payout(link: Link) -> bool:
    """In `the house edge at 6:5 is 2%`, it is not the odds that are 2%."""
    is_said_to_be = kind_of(link.source) is Kind.ODDS and link.manner is Manner.COMES_TO
    return is_said_to_be and Context(link.source.place).before.has({"edge", "advantage", "rtp"})


def _reduces_odds(link: Link) -> bool:
    """`150:50 or 3:1` reduces odds, but `3:2 or 5:1` offers two prices."""
    is_usual_price = max(number.value for number in tree.numerals_in(link.source)) < 10
    if link.manner is Manner.OR and is_usual_price:
        return False
    return _is_to_one(link.stated) and not _is_to_one(link.source)


def _is_to_one(odds: Node) -> bool:
    return any(number.value == 1 for number in tree.numerals_in(odds))


def _has_a_remark_in_its_bracket(link: Link) -> bool:
    """In `35% (9/47 on the turn alone)`, the words may make the bracket say something else."""
    if link.manner is not Manner.BRACKET:
        return False
    after_the_step = link.chain.words[link.later.stop : link.join.end - 1]
    words = [*link.later.words[-1].unit, *(word.text.lower() for word in after_the_step)]
    if lexicon.PARTS_OF_A_PAYOUT.issuperset(words) and _breaks_down_an_amount(link):
        return False
    return not lexicon.HARMLESS_IN_A_BRACKET.union(lexicon.MEASURES).issuperset(words)


def _breaks_down_an_amount(link: Link) -> bool:
    """As `$250 ($150 profit + $100 stake)` does. An amount that is one of the terms is not their total."""
    amount, terms = printed_number(link.source), tree.numerals_in(link.stated)
    if amount is None or not amount.is_money or not isinstance(link.stated, tree.Sum):
        return False
    return all(term.is_money and term.value != amount.value for term in terms)


def _bracket_is_what_a_verb_takes(link: Link) -> bool:
    """In `call $50 to win ($100 + $50)`, the bracket is what is won."""
    between = [*link.earlier.words[-1].unit, *(word.text.lower() for word in link.words_between)]
    is_an_amount = is_figure(link.source) and not is_proportion(link.source)
    return link.manner is Manner.BRACKET and is_an_amount and Wording(between).has(lexicon.TO_WIN)


def _is_a_proportion(figure: Node, step: Step) -> bool:
    """Not in `0.5 combos`, `90:10 range` or `1.4% more`."""
    if not is_proportion(figure):
        return False
    if kind_of(figure) is Kind.CHANCE:
        return not Context(figure.place).after.first(2).has(lexicon.RETURN_WORDS)
    counted = (
        lexicon.HAND_WORDS if kind_of(figure) is Kind.ODDS else lexicon.HAND_WORDS.union(lexicon.MEASURES)
    )
    return not any(Wording(unit).has(counted) for unit in step.units)


def _form(figure: Node) -> object:
    """What tells 20%, 0.2, $20, 1 in 5 and 4 to 1 apart."""
    number = printed_number(figure)
    return (number.is_percentage, number.is_money) if number else type(tree.bare(figure))


def _restates(link: Link) -> bool:
    """Words, a bracket or an arrow make a claim if one side is a sum, and the other could be its result."""
    if link.manner is Manner.REPEATED_NAME:
        return True
    if _has_a_remark_in_its_bracket(link) or _bracket_is_what_a_verb_takes(link):
        return False
    if (
        link.manner is Manner.ARROW
        and link.is_first
        and link.chain.joins[0].manner is Manner.ARROW
        and link.index > 1
    ):
        return False  # The arrows only list one stage after another.
    if is_figure(link.stated):
        return _could_be_its_result(link.stated, link.source, link) and not _is_only_part_of_a_subject(link)
    if printed_fraction(link.source) and printed_fraction(link.stated):
        is_reduced = link.manner in (Manner.COMES_TO, Manner.ARROW) and is_everyday_fraction(link.stated)
        return is_reduced and not is_everyday_fraction(link.source)
    if not is_figure(link.source):
        return link.manner is Manner.ARROW and not printed_fraction(link.source)
    if link.manner is Manner.COMES_TO or (
        link.manner is Manner.ARROW and kind_of(link.source) is not Kind.ODDS
    ):
        return False  # As in `the EV of 50 is 0.3*50`, and `100 → 100 + 50`.
    return _could_be_its_result(link.source, link.stated, link)


def _could_be_its_result(figure: Node, formula: Node, link: Link) -> bool:
    step = link.later if figure is link.stated else link.earlier
    if as_range(formula):
        return False
    if not _is_a_proportion(figure, step):
        return _could_be_an_amount_worked_out(figure, formula, link)
    if is_everyday_fraction(formula) and link.is_first and link.manner in (Manner.OR, Manner.ARROW):
        return any(significant_digits(number) > 2 for number in tree.numerals_in(figure))
    is_product = isinstance(tree.bare(formula), tree.Product) and kind_of(formula) is not Kind.AMOUNT
    return is_product or divides(formula) or kind_of(formula) is Kind.CHANCE


def _could_be_an_amount_worked_out(figure: Node, formula: Node, link: Link) -> bool:
    may_be_stakes = printed_fraction(formula) or joined_by_hyphens(formula)
    if may_be_stakes and not link.earlier.words[0].is_typeset and " " not in str(formula.place):
        return False  # As in `$200 (100/200)`.
    if (link.manner is Manner.OR and not link.later.is_hedged) or kind_of(figure) is Kind.CHANCE:
        return False
    # A bare number before a bracket may be a factor.
    return (
        figure is link.stated
        or kind_of(figure) is Kind.AMOUNT
        or bool(link.earlier.units or link.later.units)
    )


def _is_only_part_of_a_subject(link: Link) -> bool:
    """In `the chance with 9 + 3 is 45%`, it is not the sum that is 45%."""
    before = link.chain.word_before
    is_object = before.kind is Sort.ENGLISH and before.text.lower() in lexicon.PREPOSITIONS
    last = link.earlier.words[-1]
    has_own_noun = bool(last.unit) and last.touches  # As in `a 5bb/100 winner makes 5`.
    return link.manner is Manner.COMES_TO and link.opens_the_chain and (is_object or has_own_noun)
