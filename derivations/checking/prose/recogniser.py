"""Recognise one step of a formula in running text, and say where it ends."""

import re
from itertools import pairwise

from derivations.checking.prose.steps import Step
from derivations.checking.prose.words import Habits, Word
from derivations.language.tokens import function_names

_DEEPEST = 60
_SPOKEN = {"times": "*", "plus": "+", "minus": "-", "x": "*", "X": "*"}
_SPOKEN_PAIRS = {("divided", "by"): "/", ("multiplied", "by"): "*", ("out", "of"): "/"}
_NEVER_A_UNIT = frozenset(
    "a an and are as at be but by equals for from if in is it of on or over so than that the then to vs was when "  # noqa: SIM905
    "where which while with plus minus times divided multiplied out x per".split()
)
_SUFFIXES = ("bb", "bbs", "sb", "k", "m", "c", "x", "st", "nd", "rd", "th", "nl", "pts", "chips", "outs")
_CALLS = (function_names() - {"Pr", "Prob", "Var", "Cov", "at", "formula", "solve", "diff", "root"}) | {"C"}
_BINOMIALS = {"comb", "combin", "choose", "ncr", "binomial", "combination"}
_OPERATORS_OF_CHANCE = {"Pr", "Prob", "Var", "Cov", "SD", "E", "EV", "var"}


def _in_a_name(text: str) -> str:
    return re.sub(r"\W", lambda sign: "" if sign[0] == "'" else f"u{ord(sign[0]):x}", text)


class Recogniser:
    """Each method takes the place of a word, adds what it reads to the step, and returns the place after it."""

    def __init__(self, words: list[Word], habits: Habits) -> None:
        self.words, self.habits = words, habits
        self.partner: dict[int, int] = {}
        self.no_group: set[int] = set()
        opened: list[int] = []
        for at, word in enumerate(words):
            if word.gap == 3:
                opened.clear()
            if word.kind == "open":
                opened.append(at)
            elif word.kind == "close" and opened:
                self.partner[at] = opened.pop()
                self.partner[self.partner[at]] = at

    def step(self, at: int) -> Step | None:
        step = Step(at)
        end = self.expression(at, step, 0)
        if end is None:
            return None
        step.last = end - 1
        return step

    def attempt(self, at: int, step: Step, depth: int, *before: str) -> int | None:
        """An operand after some parts, or nothing at all."""
        length = len(step.parts)
        step.parts += before
        end = self.operand(at, step, depth) if self.words[at].gap < 3 else None
        if end is None:
            step.cut(length)
        return end

    def expression(self, at: int, step: Step, depth: int) -> int | None:
        end = self.operand(at, step, depth) if abs(depth) < _DEEPEST else None
        while end is not None and (further := self.continuation(end, step, depth)):
            end = further
        return end

    def continuation(self, at: int, step: Step, depth: int) -> int | None:
        before, word, after = self.words[at - 1 : at + 2]
        if word.gap == 3:
            return None
        numeric = before.kind != "name" or len(step.parts) - 1 in step.units
        if word.kind == "operator":
            return self.operation(at, step, depth)
        if word.kind == "postfix":
            exclaims = (
                word.text == "!"
                and not depth
                and after.kind not in ("operator", "relation", "open", "number")
            )
            if word.gap > (word.text == "%") or (
                exclaims and not "".join(step.parts[-2:-1]).strip().endswith(("/", "*"))
            ):
                return None
            step.parts.append(word.text)
            return at + 1
        if word.text in ("percent", "pct") and before.kind == "number":
            step.parts.append("%")
            return at + 1
        counts = after.kind in ("number", "open") or (after.text == "-" and not self.words[at + 2].gap)
        if (word.text, after.text) in _SPOKEN_PAIRS and numeric:
            return self.attempt(at + 2, step, depth, _SPOKEN_PAIRS[word.text, after.text])
        if word.text in _SPOKEN and (word.gap == 0) == (after.gap == 0) and not self.is_symbol(word, at):
            spoken = (numeric and counts) or (
                word.text in "xX"
                and word.gap
                and after.kind in ("name", "number", "open")
                and not {before.text.lower(), after.text} & _NEVER_A_UNIT
            )
            if spoken and (end := self.attempt(at + 1, step, depth, f" {_SPOKEN[word.text]} ")):
                return end
        if after.kind == "number" and (ratio := self.ratio(at, step, depth)):
            return self.attempt(at + 1, step, depth, ratio)
        return self.neighbour(at, step, depth)

    def is_symbol(self, word: Word, at: int) -> bool:
        """The x of `2x(1 + x)`, not of `2x(1 + 3)`."""
        nearby = pairwise(self.words[max(0, at - 12) : at + 12])
        return not word.gap and any(
            w.text == word.text and n.kind in ("operator", "close") for w, n in nearby
        )

    def ratio(self, at: int, step: Step, depth: int) -> str | None:
        before, word, after = self.words[at - 1 : at + 2]
        fraction = before.text == "%" or "".join(step.parts[-2:-1]) == "/"
        if word.text == "of" and fraction:
            return " * "
        if before.kind not in ("number", "close") or " to " in step.parts:
            return None
        if word.text == "to" or (word.text == ":" and bool(word.gap) == bool(after.gap)):
            return " to "
        return "/" if word.text == "in" and len(step.parts) == 1 and before.text == "1" else None

    def operation(self, at: int, step: Step, depth: int) -> int | None:
        before, word, after = self.words[at - 1 : at + 2]
        if word.text == "-" and after.text == "to" and not word.gap and self.words[at + 2].text == "-":
            return self.attempt(at + 3, step, depth, " to ")
        if after.kind == "name" and not depth and self.words[at + 2].text != "(":
            known = after.text in self.habits.symbols
            hyphen = word.text in "-/" and not word.gap and not after.gap and len(after.text) > 1
            sentence = word.text == "-" and self.words[at + 2].kind == "name" and self.words[at + 2].gap == 1
            sentence &= after.text in _NEVER_A_UNIT or not any(
                part in self.habits.symbols for part in step.parts
            )
            if (hyphen and not known) or (sentence and (not known or after.text in ("a", "I"))):
                return None
        # In "the count is -10", the word before is no part of the sum.
        signs = word.text in "+-" and word.gap and not after.gap and before.kind == "name"
        wordy = len(before.text) > 3 or before.text not in self.habits.symbols - {"a"}
        if signs and wordy and not depth and len(step.parts) == 1:
            return None
        if word.text == "-" and word.gap and not depth:
            step.dashes.append(len(step.parts))
        spaced = f" {word.text} " if word.text in "+-" or word.gap else word.text
        end = self.attempt(at + 1, step, depth, spaced)
        if end is None and after.kind == "open" and at + 1 not in self.partner and after.gap < 3:
            step.unbalanced = at + 1
        return end

    def neighbour(self, at: int, step: Step, depth: int) -> int | None:
        """Two operands side by side: a product, a unit, or the end of the formula."""
        before, word, after = self.words[at - 1 : at + 2]
        amount = before.kind == "number" or before.text == "%" or (before.kind == "close" and word.gap)
        if (
            step.asides
            and before.kind == "close"
            and not depth
            and after.kind not in ("operator", "relation")
        ):
            return None
        if word.kind == "name" and (amount or len(step.parts) - 1 in step.units) and word.gap < 2:
            called = after.text == "(" and not after.gap
            suffix = word.text.lower() in _SUFFIXES and (
                len(word.text) > 1 or word.text not in self.habits.symbols
            )
            if not called and (word.gap or suffix):
                goes_on = after.kind in ("operator", "relation", "close") or after.text in _SPOKEN
                if word.text.lower() in _NEVER_A_UNIT - {"x"} or not (amount or goes_on):
                    return None
                step.units.append(len(step.parts))
                step.parts.append("*" + word.text.replace("'", ""))
                return at + 1
        if (
            word.kind == "open"
            and word.gap == 1
            and (before.kind != "name" or before.text in self.habits.symbols)
        ):
            if not self.is_arithmetic(at):
                return None
            step.asides += [len(step.parts)] * (not depth)
            return self.attempt(at, step, depth, " ")
        touching = not word.gap and (
            word.kind in ("name", "open") or (word.kind == "number" and before.text in ")!")
        )
        if touching or (
            depth and word.kind == "name" and word.text in self.habits.symbols and before.kind != "name"
        ):
            return self.attempt(at, step, depth, "*" * (word.kind == "number"))
        return None

    def is_arithmetic(self, opening: int) -> bool:
        inside = self.words[opening + 1 : self.partner.get(opening, opening)]
        return any(word.kind in ("operator", "number") for word in inside[:200])

    def operand(self, at: int, step: Step, depth: int) -> int | None:
        word, after = self.words[at : at + 2]
        if word.text in ("+", "-", "√") and after.text not in ("+", "-", "√"):
            return self.attempt(at + 1, step, depth, word.text)
        if word.text == "$" and (after.kind == "open" or after.text == "-") and not after.gap:
            return self.attempt(at + 1, step, depth)
        if word.kind == "number":
            return self.number(at, step, depth)
        if word.kind == "open":
            return self.group(at, step, depth)
        if word.kind != "name" or "'" in word.text:
            return None
        if (
            after.kind == "open"
            and not after.gap
            and at + 1 in self.partner
            and (end := self.call(at, step, depth))
        ):
            return end
        step.parts.append(word.text)
        return at + 1

    def number(self, at: int, step: Step, depth: int) -> int:
        """A number with its commas, its spaces between thousands, or its fraction."""
        text, end, words = self.words[at].text, at + 1, self.words
        if choose := re.fullmatch(
            r"C(\d+)", words[end].text if text.isdecimal() and not words[end].gap else ""
        ):
            step.parts.append(f"C({text}, {choose[1]})")
            return end + 1
        if words[end].text == "choose" and words[end + 1].kind == "number":
            step.parts.append(f"C({text}, {words[end + 1].text})")
            return end + 2
        while (
            words[end].text == ","
            and not words[end].gap
            and words[end + 1].kind == "number"
            and not words[end + 1].gap
        ):
            if depth < 0 and not text.startswith("$"):
                break
            text, end = f"{text},{words[end + 1].text}", end + 2
        while (
            (step.parts or words[at - 1].kind == "relation")
            and words[end].gap == 1
            and words[end].start == words[end - 1].end + 1
            and re.fullmatch(r"[1-9]\d{0,2}(_\d{3})* \d{3}(\.\d+)?", f"{text} {words[end].text}")
            and words[end + 1].text != "/"
        ):
            text, end = f"{text}_{words[end].text}", end + 1
        text = text.replace("_", "")
        if "," in text or (
            self.habits.decimal_mark == "comma" and re.fullmatch(r"\$?[1-9]\d{0,2}\.\d{3}", text)
        ):
            step.commas.append(len(step.parts))
        top, slash, bottom = words[end : end + 3]
        digits = (
            text.isdecimal()
            and top.text.isdecimal()
            and bottom.text.isdecimal()
            and len(top.text) <= len(bottom.text) < 4
        )
        if (
            digits
            and slash.text == "/"
            and top.start == words[end - 1].end + 1
            and top.gap == 1
            and not slash.gap
            and not bottom.gap
        ):
            text, end = f"{text} {top.text}/{bottom.text}", end + 3
        step.parts.append(text)
        return end

    def group(self, at: int, step: Step, depth: int) -> int | None:
        if at not in self.partner or at in self.no_group:
            return None
        length = len(step.parts)
        step.parts.append("(")
        if self.expression(at + 1, step, abs(depth) + 1) != self.partner[at]:
            step.cut(length)
            self.no_group.add(at)
            return None
        step.parts.append(")")
        return self.partner[at] + 1

    def call(self, at: int, step: Step, depth: int) -> int | None:
        """A function such as C(47,2), or a label such as Pr(hit on turn), which stands for one unknown."""
        name, close = self.words[at].text, self.partner[at + 1]
        inside = self.words[at + 2 : close]
        name = (
            "C"
            if name.lower() in _BINOMIALS or name == "c"
            else name.lower()
            if name.lower() in _CALLS - {"c"}
            else name
        )
        listed = any(w.text == "," for w in inside)
        if name in _CALLS and (name != "C" or listed) and (end := self.arguments(name, at + 1, step, depth)):
            return end
        arithmetic = any(w.kind == "operator" for w in inside) and name not in _OPERATORS_OF_CHANCE
        if arithmetic and self.group(at + 1, Step(at), depth):
            return None
        label = "_".join(_in_a_name(word.text) for word in inside[:30] if word.text != ",").lower()
        step.parts.append(f"{name.partition('[')[0]}[{label or 'none'}]")
        step.labelled = True
        return close + 1

    def arguments(self, name: str, opening: int, step: Step, depth: int) -> int | None:
        """A negative depth tells `number` that a comma parts arguments."""
        length, at = len(step.parts), opening
        step.parts.append(name + "(")
        while abs(depth) < _DEEPEST and (end := self.expression(at + 1, step, -abs(depth) - 1)):
            at = end
            if at == self.partner[opening]:
                step.parts.append(")")
                return at + 1
            if self.words[at].text not in ((",", "=", "..") if name == "sum" else (",",)):
                break
            step.parts.append(self.words[at].text.replace(",", ", "))
        step.cut(length)
        return None
