import re
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest

from derivations import audit
from derivations.audits import auditing
from derivations.checking.rounding import printed_number
from derivations.checking.script import DIRECTIVE, Script
from derivations.documents import markdown
from derivations.language import tree
from derivations.language.grammar import parse
from exact.numbers import exact_text, fixed

WRONG = {
    "holdem-ev": "L13a L15b L15c L15e L87a L105a L131c L131b L161b L171b L197c L225a",
    "pot-odds": "L27b L27d L67a",
    "shuffle-tracking": "L31a L93a",
}
CONDITIONAL = {
    "holdem-ev": "L15a L37b L37c L131d L135b L153a L153b L153c L159a L157a L181b L195b L197a L197b L233a",
    "pot-odds": "L26a L46b L47a L47b L60c L67c",
    "shuffle-tracking": "L45a L51a",
}


@pytest.mark.parametrize("name", WRONG)
def test_verdicts(name):
    findings = audit(name)

    def labels(verdict):
        return {finding.label.split()[0] for finding in findings if finding.verdict == verdict}

    assert {f.note for f in findings if f.verdict == "unchecked"} <= {"words give nothing to compute"}
    assert labels("wrong") == set(WRONG[name].split())
    assert labels("conditional") == set(CONDITIONAL[name].split())


def test_the_errata_page_lists_every_wrong_claim():
    sections = (Path(__file__).parents[3] / "docs" / "errata.md").read_text("utf-8").split("\n## ")[1:]
    for name, section in zip(WRONG, sections, strict=False):
        assert set(re.findall(r"L\d+[a-z]", section)) == set(WRONG[name].split())


def test_errors_of_the_model_get_the_right_value():
    right = {f.label.split()[0]: f.exact for f in reversed(audit("holdem-ev")) if f.verdict == "wrong"}
    assert (right["L161b"], right["L171b"], right["L225a"]) == ("10", "173/50", "1330/3")
    assert "37627528516/10438520169" in {finding.exact for finding in audit("holdem-ev")}
    assert right["L15b"] == "1 + bet"


def claims_in_their_setting(name):
    script = Script()
    for block in markdown.read((files("derivations") / "audits" / f"{name}.md").read_text("utf-8")).blocks:
        for line in block.lines:
            text = line[1].split("#")[0].strip()
            if directive := DIRECTIVE.fullmatch(text):
                script.direct(*directive.groups())
            elif text:
                yield text, replace(script, unstated=list(script.unstated), labels=set())
        script.end_block()


def changed(number, units):
    """The number's text, moved by some units of its last place."""
    unit = number.unit or 1
    scale = 100 if number.is_percentage else 1
    value, places = (number.value + units * unit) * scale, len(str((unit * scale).denominator)) - 1
    return f"({fixed(value, places) if number.unit else exact_text(value)}{'%' * number.is_percentage})"


@pytest.mark.parametrize("name", auditing.names())
def test_changing_any_right_number_makes_the_claim_wrong(name):
    """Each printed result moves by two units, up and down, and so does each number in a printed formula.

    Beside other decimals, whose rounding may absorb two units, a number is doubled instead.
    """
    tried, missed = 0, []
    for text, script in claims_in_their_setting(name):
        claim = parse(text)
        right = all(ruling.verdict not in ("wrong", "unchecked") for ruling in script.judge(text))
        if not right or not isinstance(claim, tree.Chain) or set(claim.operators) != {"="}:
            continue
        for step in claim.operands[1:]:
            result = printed_number(step)
            numbers = [node for node in step.walk() if isinstance(node, tree.Number)]
            for number in numbers[:1] if result else numbers:
                slack = any(other.is_decimal and other is not number for other in numbers)
                far = int(number.value / (number.unit or 1)) + 2
                for units in (2, -2, 7) if result else (far,) if slack else (2,):
                    mutant = text[: number.place.start] + changed(number, units) + text[number.place.end :]
                    tried += 1
                    if not any(ruling.verdict == "wrong" for ruling in script.judge(mutant)):
                        missed.append(mutant)
    assert tried > 50
    # The terms past 12 of the article's sums are 0, so a larger upper end changes nothing.
    assert [mutant for mutant in missed if "..(14)" not in mutant] == []


def test_reports(evproof, tmp_path):
    for name, formula in (("report.html", "<mfrac>"), ("report.md", r"\frac")):
        assert evproof("audit", "shuffle-tracking", "--report", tmp_path / name).status == 0
        report = (tmp_path / name).read_text("utf-8")
        assert "Errata" in report
        assert formula in report
    assert "evproof table outs-chart" in audit("pot-odds").to_report()
