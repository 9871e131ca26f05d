"""Find the chains of steps in a text: those joined by signs, and those joined by words or brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from derivations.checking.prose.recogniser import Recogniser
from derivations.checking.prose.steps import Step, has_operation, is_numeric
from derivations.checking.prose.words import Habits, Word, words_of

_MOST_STEPS = 200
_RELATIONS = {"==": "=", "≤": "<=", "≥": ">=", **dict.fromkeys(("~", "~=", "=~", "≅", "≃"), "≈")}
_ABOUT = r"(?:about |approximately |approx \. |approx |roughly |around |nearly |almost |just over |just under |~ |≈ )"
_EQUALS = re.compile(rf"(?:, )?(?:which |that )?(?:equals |is equal to )({_ABOUT})?")
_OR = re.compile(
    rf"(?:, )?(?:or |which is |which are |that is , |that is |i \. e \. , |i \. e \. |is (?={_ABOUT}))({_ABOUT})?"
)
_HEDGED = re.compile(_ABOUT)
_BEFORE_A_BRACKET = re.compile(
    r"(?:(?:of|the|time|against|improving|hitting|chance|equity|odds|probability) )*"
)
_CHANGES_A_NUMBER = re.compile(
    r"(?:^| )(?:(?:half|third|quarter|root|square|log|factorial|average|mean|inverse|reciprocal|\d+|%) of"
    r"|twice|double|half|times|minus|plus|negative|over|per|mod|log|ln|sqrt|choose|(?:divided|multiplied) by) $"
)
_SCALES = (
    "k",
    "m",
    "million",
    "billion",
    "thousand",
    "hundred",
    "cent",
    "dozen",
    "squared",
    "factorial",
    "th",
    "rd",
)


@dataclass
class WrittenChain:
    """A relation is a sign, `or` for words that may only offer a choice, or `(` for a bracketed aside.

    `lead` is the few words before the chain. A doubtful end may have cut the formula short.
    """

    steps: list[Step]
    spans: list[tuple[int, int]]
    relations: list[str] = field(default_factory=list)
    lead: str = ""
    doubtful_start: bool = False
    doubtful_end: bool = False
    trails_into_words: bool = False
    unbalanced: tuple[int, int] | None = None
    unread: tuple[int, int] | None = None

    @property
    def span(self) -> tuple[int, int]:
        marks = [*self.spans, *filter(None, (self.unbalanced, self.unread))]
        return min(start for start, _ in marks), max(end for _, end in marks)


def chains(text: str, habits: Habits) -> Iterator[WrittenChain]:
    # "multiply a by b" becomes "a * b" in place, so that offsets stay true.
    spoken = r"\b([Mm]ultiply|[Dd]ivide)(\s+\$?[\d./]+%?\s+)by(?=\s+\$?[\d.])"
    text = re.sub(spoken, lambda m: f"{m[1]}{m[2]}{'* ' if m[1][0] in 'Mm' else '÷ '}", text)
    return _Finder(words_of(text), habits).chains()


class _Finder:
    def __init__(self, words: list[Word], habits: Habits) -> None:
        self.words, self.recogniser = words, Recogniser(words, habits)

    def phrase(self, start: int, stop: int) -> str:
        """Some words in lower case, each with a space after it, within one paragraph."""
        text = ""
        for i, word in enumerate(self.words[max(start, 0) : stop]):
            text += ("¶ " if word.gap == 3 and i else "") + word.text.lower() + " "
        return text

    def span(self, step: Step) -> tuple[int, int]:
        """Without a last word that may be the sentence going on."""
        last = step.last - (len(step.parts) - 1 in step.units and self.words[step.last].gap > 0)
        return self.words[step.first].start, self.words[last].end

    def chains(self) -> Iterator[WrittenChain]:
        at = covered = 0
        while at < len(self.words) - 4:
            word = self.words[at]
            plain_word = (
                word.kind == "name" == self.words[at + 1].kind and self.words[at + 1].text not in "xX"
            )
            step = None if plain_word else self.recogniser.step(at)
            if step is None:
                if (
                    word.kind == "relation"
                    and word.text in "=≈"
                    and at >= covered
                    and (chain := self.headless(at))
                ):
                    yield chain
                    at = covered = chain.steps[-1].last
                at += 1
                continue
            chain = self.extended(WrittenChain([step], [self.span(step)]))
            if chain.relations or chain.unread:
                yield self.bounded(chain)
                covered = chain.steps[-1].last + 2
            at = chain.steps[-1].last + 1

    def headless(self, at: int) -> WrittenChain | None:
        """An equals sign after something that is no formula. What follows it is a chain of its own."""
        step = self.recogniser.step(at + 1)
        before = self.words[at - 1]
        if step is None or not (before.kind in ("close", "postfix", "number") or self.words[at].gap > 1):
            return None
        label = Step(at, at, ["unnamed[step]"], labelled=True)
        chain = self.extended(
            WrittenChain([label, step], [(self.words[at].start,) * 2, self.span(step)], ["="])
        )
        if (
            before.kind == "close"
            and at - 1 not in self.recogniser.partner
            and self.words[at - 2].kind != "name"
        ):
            chain.unbalanced = (before.start, before.end)
        return self.bounded(chain)

    def extended(self, chain: WrittenChain) -> WrittenChain:
        while True:
            self.split_aside(chain)
            if len(chain.steps) == _MOST_STEPS:
                chain.unread = chain.spans[-1]
                return chain
            at = chain.steps[-1].last + 1
            relation, first = self.relation(at, chain)
            step = self.recogniser.step(first) if relation else None
            if relation in ("=", "≈") and step is None and self.looks_mathematical(first):
                chain.unread = (self.words[first].start, self.words[self.end_of_line(first)].end)
            worded = self.words[at].kind != "relation"
            if not relation or step is None or (worded and not is_numeric(step)):
                return chain
            if relation.startswith("(") and self.words[step.last + 1].kind != "close":
                return chain
            chain.steps.append(step)
            chain.spans.append(
                (self.span(step)[0], self.words[step.last + 1].end) if relation == "(" else self.span(step)
            )
            chain.relations.append(relation)

    def split_aside(self, chain: WrittenChain) -> None:
        """`19% (9/47)` is a number and where it comes from, unless more of a formula follows."""
        step = chain.steps[-1]
        opening = self.recogniser.partner.get(step.last, 0)
        ends = step.asides and self.words[step.last + 1].kind != "relation" and self.words[opening].gap == 1
        if not ends or not re.fullmatch(
            r"-?\$?[\d.,/]+%?(?: to [\d.]+)?", step.formula(stop=step.asides[-1])
        ):
            return
        aside = self.recogniser.step(opening + 1)
        whole_result = chain.relations and step.formula(stop=step.asides[-1]).replace(".", "").isdecimal()
        if aside and is_numeric(aside) and not (whole_result and re.search(r" [-+] ", aside.formula())):
            step.cut(step.asides[-1])
            step.last = opening - 1
            chain.spans[-1] = self.span(step)

    def relation(self, at: int, chain: WrittenChain) -> tuple[str, int]:
        """The relation that starts here, if any, and the place of the step after it."""
        word = self.words[at]
        if word.kind == "relation":
            relation = _RELATIONS.get(word.text, word.text)
            hedge = _HEDGED.match(self.phrase(at + 1, at + 4)) if relation == "=" else None
            if (word.gap == 3 and relation not in "=≈") or (
                word.text == "~" and not has_operation(chain.steps[-1])
            ):
                return "", at
            if word.gap == 3 and not has_operation(chain.steps[-1]) and not chain.relations:
                return "", at
            return ("≈", at + 1 + hedge[0].count(" ")) if hedge else (relation, at + 1)
        if not is_numeric(chain.steps[-1]) or word.gap == 3:
            return "", at
        phrase = self.phrase(at, at + 8)
        for pattern, relation in ((_EQUALS, "="), (_OR, "or")):
            if match := pattern.match(phrase):
                return "≈" if match[1] and relation == "=" else relation, at + match[0].count(" ")
        between = _BEFORE_A_BRACKET.match(phrase)
        opening = at + (between[0].count(" ") if between else 0)
        if self.words[opening].text == "(" and 0 < self.words[opening].gap < 3:
            hedge = re.match(rf"(?:or |= )?{_ABOUT}?", self.phrase(opening + 1, opening + 5))
            return "(", opening + 1 + (hedge[0].count(" ") if hedge else 0)
        return "", at

    def end_of_line(self, at: int) -> int:
        last = at
        while last < at + 40 and self.words[last + 1].gap < 2:
            last += 1
        return last

    def looks_mathematical(self, at: int) -> bool:
        word = self.words[at + (self.words[at].text in "+-")]
        rest = self.words[at : self.end_of_line(at) + 1]
        opens = word.kind in ("command", "open") or word.text in ("∑", "∫", "∏", "|", "Σ")
        return opens and word.gap < 3 and any(w.kind in ("operator", "command") for w in rest)

    def bounded(self, chain: WrittenChain) -> WrittenChain:
        first, last = chain.steps[0].first, chain.steps[-1].last
        start, before, after = self.words[first], self.words[first - 1], self.words[last + 1]
        partner = self.recogniser.partner
        chain.lead = "" if start.gap == 3 else self.phrase(first - 5, first).rpartition("¶ ")[2]
        if start.gap < 3 and first:
            unknown_sign = before.kind in ("operator", "command") or before.text in (
                "…",
                "...",
                "|",
                "∑",
                "∫",
                "_",
                "\\",
            )
            touching = not start.gap and before.kind in ("name", "number", "close", "postfix")
            glued = (
                not start.gap
                and before.text in (".", ",", "'", ":")
                and self.words[first - 2].kind == "number"
            )
            beside = (
                start.gap == 1
                and start.start == before.end + 1
                and (
                    before.kind in ("number", "postfix") or (before.kind == "close" and start.kind != "name")
                )
            )
            chain.doubtful_start = bool(
                unknown_sign or touching or glued or beside or _CHANGES_A_NUMBER.search(chain.lead)
            )
            if (
                before.kind == "operator"
                and self.words[first - 2].kind == "name"
                and before.gap
                and before.text == "-"
            ):
                chain.doubtful_start = start.kind == "name"  # A dash after a title.
        if after.gap < 3:
            following = self.words[last + 2]
            dangling = after.kind == "operator" and following.kind != "name" and following.gap < 3
            ranged = (
                after.text in ("to", "or", "in", "and")
                and following.kind == "number"
                and len(chain.relations) == 1
            )
            unknown_sign = after.kind == "command" or after.text in ("…", "...", "|", "/", "*", "^")
            touching = not after.gap and after.kind in ("name", "number", "open")
            touching |= (
                after.text in ".'"
                and not after.gap + following.gap
                and following.kind in ("command", "number")
            )
            chain.doubtful_end = (
                dangling
                or (unknown_sign and after.text not in ("…", "..."))
                or touching
                or (ranged and after.text == "in")
            )
            chain.trails_into_words = after.kind == "name" and after.gap == 1
        chain.doubtful_end |= bool(chain.steps[-1].unit_words & set(_SCALES))

        strays = [step.unbalanced for step in chain.steps if step.unbalanced is not None]
        if after.kind == "close" and last + 1 not in partner and not after.gap:
            strays.append(last + 1)
        if before.kind == "open" and first - 1 not in partner and start.gap < 2 and first:
            strays.append(first - 1)
        if before.kind == "operator" and self.words[first - 2].kind == "close" and first - 2 not in partner:
            strays.append(first - 2)
        if (
            start.kind == "operator"
            and before.kind == "close"
            and first - 1 not in partner
            and not before.gap
        ):
            strays.append(first - 1)
        if chain.unread and (opening := last + 2 + (self.words[last + 2].text in "+-")) not in partner:
            strays += [opening] * (self.words[opening].kind == "open")
        if strays and (chain.unread or any(map(has_operation, chain.steps))):
            chain.unbalanced = (self.words[strays[0]].start, self.words[strays[0]].end)
            chain.unread = (chain.unbalanced[0], self.words[self.end_of_line(strays[0])].end)
        return chain
