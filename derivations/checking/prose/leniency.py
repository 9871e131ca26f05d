"""A false alarm is the worst fault. These are the grounds on which a mismatch is not called wrong."""

import re
from dataclasses import replace

from derivations.checking.prose.chains import WrittenChain
from derivations.checking.prose.steps import has_operation
from derivations.checking.verdicts import Ruling

_NOT_A_SUM = re.compile(
    r"\d{4} - \d\d - \d\d|\d\d?/\d\d?/(?:19|20)\d\d|\d\d? to [0-5]\d|\$[\d.]+(?: - |/)\$[\d.]+(?:/\$[\d.]+)?"
)
_A_PAIR = re.compile(
    r"\b(?:scores?|scored|won|lost|leads?|record|pages?|pp \.|blinds|stakes|split|version)\b[^.]{0,14}$"
)
_PROPORTION = re.compile(r"[\d.]+%|0?\.\d+|[\d.,]+ to [\d.]+")
_FRACTION = re.compile(r"[\d,.]+ ?/ ?([\d,.]+)")


def softened(ruling: Ruling, chain: WrittenChain, i: int) -> Ruling | None:
    """The ruling on step i, made `unchecked` if it may be a misreading, or None if there was no claim at all."""
    earlier, later = chain.steps[i - 1 : i + 1]
    a, b, relation = earlier.formula(), later.formula(), chain.relations[i - 1]
    if relation in ("or", "(") and not _restates(a, b, ruling.is_right, relation):
        return None
    if ruling.verdict != "wrong":
        return ruling
    unspaced = [step.formula() for step in (earlier, later) if not step.dashes]
    timed = [text for text in unspaced if " to " not in text or (" to " in a and " to " in b)]
    if any(_NOT_A_SUM.fullmatch(text) for text in timed) and not _PROPORTION.fullmatch(b.replace(" to ", "")):
        return None
    if i == 1 and _A_PAIR.search(chain.lead) and re.fullmatch(r"\$?\d+(?: - |/| to )\$?\d+", a):
        return None
    span = re.fullmatch(r"(\d+) - (\d+)", a)
    if span and not earlier.dashes and int(span[1]) < int(span[2]) and re.fullmatch(r"\+?[\d.]+%?|-[12]", b):
        return None  # `2-6 = +1` tags the cards from 2 to 6.
    plain = not has_operation(earlier) and not has_operation(later)
    if plain and not (_PROPORTION.fullmatch(a) and _PROPORTION.fullmatch(b)) and i == 1:
        return None  # `2 decks = 104 cards` is a table, not a sum.
    doubt = _doubt(chain, i)
    return (
        replace(ruling, verdict="unchecked", exact=None, note=f"{doubt}; as read, it {ruling.note}")
        if doubt
        else ruling
    )


def _restates(a: str, b: str, agrees: bool, relation: str) -> bool:
    """Is one number the other again, and not a choice (`1/2 or 3/4 pot`) or a remark (`$200 (100/200)`)?"""
    shares = [bool(_PROPORTION.fullmatch(text)) for text in (a, b)]
    if agrees:
        return a != b and (any(shares) or bool(re.search(r".[-+*/]", a + b)))
    if relation == "(" and all(text.startswith("$") for text in (a, b)) and re.search(r" \+ |\*", b):
        return True
    worked, printed = (b, a) if shares[0] else (a, b)
    if shares.count(True) != 1 or not re.search(r"/", worked):
        return False
    fraction = _FRACTION.fullmatch(worked)
    everyday = fraction is not None and len(fraction[1]) == 1
    return (
        not everyday
        or (relation == "(" and (" to " in printed or not worked.startswith("1/")))
        or bool(re.search(r"[1-9]\.\d|\.\d{3}", printed))
    )


def _doubt(chain: WrittenChain, i: int) -> str:
    earlier, later = chain.steps[i - 1 : i + 1]
    if (i == 1 and chain.doubtful_start) or (i == len(chain.steps) - 1 and chain.doubtful_end):
        return "part of this formula may not have been read"
    if (
        chain.relations[i - 1] != "("
        and earlier.units
        and (later.unit_words - earlier.unit_words or not has_operation(earlier))
    ):
        return "the two sides are in different units"
    if earlier.unit_words & {"k", "m", "million", "billion", "thousand", "c", "cent", "x"}:
        return "a word after a number may scale it"
    if earlier.asides or later.asides:
        return "the bracket may be a factor or a remark"
    if re.fullmatch(r"[\d.]+%? (?:-|to) [\d.]+%", later.formula()) and not later.dashes:
        return "the result may be a range"
    if (earlier.labelled or later.labelled) and re.search(
        r"\[\w*u[0-9a-f]{2}", earlier.formula() + later.formula()
    ):
        return "it rests on what a function means"
    return ""
