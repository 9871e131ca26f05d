"""The bundled audits: their verdicts, their reports, and that they notice a changed number."""

import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import Path

import pytest

from derivations import audit, check, check_text
from derivations.audits.auditing import audit_names
from derivations.checking.figures import printed_number, significant_digits
from derivations.checking.script import DIRECTIVE, Script
from derivations.documents.opening import documents_in_text
from derivations.language import tree
from derivations.language.grammar import parse
from exact.numbers import exact_text, fixed

WRONG = {
    "holdem-ev": "L13a L15b L15c L15e L87a L105a L131b L161b L171b L197c L225a",
    "pot-odds": "L27b L27d L67a",
    "shuffle-tracking": "L31a L93a",
}
CONDITIONAL = {
    "holdem-ev": "L15a L37b L37c L131d L135b L153a L153b L153c L159a L157a L181b L195b L197a L197b L233a",
    "pot-odds": "L26a L46b L47a L47b L60c L67c",
    "shuffle-tracking": "L45a L51a",
}
STAND_INS = {
    "holdem-ev": "L5a L37c L101c L135a L193c L233a",
    "pot-odds": "L27i L47b L67c",
    "shuffle-tracking": "L19c L45a L51a",
}
# These hold on a part of the domain, or on a condition that is written as a formula.
COMPUTED_CONDITIONS = {"L135b", "L157a", "L181b", "L195b", "L197a", "L197b", "L51a"}

audited = cache(audit)


def claim_number(finding):
    return finding.label.split()[0]


@pytest.mark.parametrize("name", WRONG)
def test_verdicts(name):
    findings = audited(name)

    def labels(verdict):
        return {claim_number(finding) for finding in findings if finding.verdict == verdict}

    reasons_unchecked = {finding.note for finding in findings if finding.verdict == "unchecked"}
    assert reasons_unchecked <= {"words give nothing to compute"}
    assert labels("wrong") == set(WRONG[name].split())
    assert labels("conditional") == set(CONDITIONAL[name].split())


def test_the_errata_page_lists_every_wrong_claim():
    sections = (Path(__file__).parents[3] / "docs" / "errata.md").read_text("utf-8").split("\n## ")[1:]
    for name, section in zip(WRONG, sections, strict=False):
        assert set(re.findall(r"L\d+[a-z]", section)) == set(WRONG[name].split())


def test_errors_of_the_model_get_the_right_value():
    findings = audited("holdem-ev")
    corrections = {}
    for finding in findings:
        if finding.verdict == "wrong":
            corrections.setdefault(claim_number(finding), finding.exact)
    assert corrections["L15b"] == "1 + bet"
    assert corrections["L161b"] == "10"
    assert corrections["L171b"] == "173/50"
    assert corrections["L225a"] == "1330/3"
    assert "37627528516/10438520169" in {finding.exact for finding in findings}


def finding_on(name, number):
    return next(finding for finding in audited(name) if claim_number(finding) == number)


def test_the_remark_on_units():
    assert finding_on("holdem-ev", "L131c").verdict == "exact"
    (least_equity,) = check("model small-blind-open", "let R = 5/2, fe = 55%", "least_eq = 1/9")
    assert least_equity.verdict == "exact"


@pytest.mark.parametrize("name", audit_names())
def test_what_proves_less_is_counted_apart(name):
    findings = audited(name)
    stand_ins = [finding for finding in findings if finding.stands_in_for]
    on_words = [finding for finding in findings if finding.rests_on_words]
    assert set(map(claim_number, stand_ins)) == set(STAND_INS[name].split())
    assert set(map(claim_number, on_words)) == set(CONDITIONAL[name].split()) - COMPUTED_CONDITIONS
    printed = findings.to_json()
    assert (printed["stand_ins"], printed["conditional_on_words"]) == (len(stand_ins), len(on_words))


def test_counterexamples_that_are_set_aside_are_named():
    assert "(48 combos) would refute it, if not set aside by without=" in finding_on("pot-odds", "L60c").note
    assert all(hand in finding_on("pot-odds", "L67c").note for hand in ("Q8", "T8", "99", "KJ"))
    assert all(hand in finding_on("pot-odds", "L47b").note for hand in ("AA", "KK", "among="))


def test_the_page_shows_each_claim_with_its_setting():
    page = audited("holdem-ev").with_every_claim().to_markdown()
    (row,) = [line for line in page.splitlines() if line.startswith("| L79a")]
    assert r"given $`\mathit{eq} > 50\%`$" in row
    assert "where eq > 50%" in row
    errata = page.partition("# Errata")[2]
    assert "Judged in the model all-in-call, given" in errata


@pytest.mark.parametrize("name", audit_names())
def test_each_finding_is_the_same_when_its_reading_is_pasted_into_a_block(name):
    for finding in audited(name):
        block = "\n".join(["```check", *(finding.read_as or [finding.text]), "```"])
        again = check_text(block, form="markdown")[-1]
        assert (again.verdict, again.exact) == (finding.verdict, finding.exact), block


def copy_of(script):
    """A script that can judge claims and leave no trace in the original."""
    judge = replace(script.the_judge, results=list(script.the_judge.results))
    return replace(script, unstated=list(script.unstated), labels=set(script.labels), the_judge=judge)


def right_claims_in_their_setting(name):
    """Each claim of an audit that holds, with the script as it stands just before that claim."""
    script = Script()
    document = (files("derivations") / "audits" / f"{name}.md").read_text("utf-8")
    for block in documents_in_text(document, name, "markdown")[0].blocks:
        for _, line in block.lines:
            text = line.split("#")[0].strip()
            directive = DIRECTIVE.fullmatch(text)
            if directive:
                script.obey(*directive.groups())
            elif text:
                before = copy_of(script)
                if not verdicts(script, text) & {"wrong", "unchecked"}:
                    yield text, before
        script.end_block()


def moved(number, units):
    """The text of a number, moved by some units of its last place."""
    unit = number.unit or 1
    value = number.value + units * unit
    suffix = ""
    if number.is_percentage:
        value, unit, suffix = 100 * value, 100 * unit, "%"
    places = len(str(unit.denominator)) - 1
    digits = fixed(value, places) if number.unit else exact_text(value)
    return f"({digits}{suffix})"


def changes_to(step):
    """The numbers to change in one step of a claim, each with the units to move it by."""
    numbers = [node for node in step.walk() if isinstance(node, tree.Numeral)]
    if printed_number(step):
        for units in (2, -2, 7):
            yield numbers[0], units
        return
    for number in numbers:
        yield number, 2


def changed_claims(text):
    """Copies of a chain of equalities, each with one number after the first = changed."""
    claim = parse(text)
    if not isinstance(claim, tree.Chain) or set(claim.operators) != {"="}:
        return
    for step in claim.operands[1:]:
        for number, units in changes_to(step):
            yield text[: number.place.start] + moved(number, units) + text[number.place.end :]


def verdicts(script, text):
    return {ruling.verdict for ruling in script.judge(text)}


def may_be_rounded(number):
    """Does the manual let this number, inside a formula, stand for anything that rounds to it?"""
    return number.has_decimal_point and significant_digits(number) >= 3 and not number.is_money


def extremes(step, scope):
    """The least and the greatest value of a formula as its fine decimals range over what rounds to them."""
    decimals = [] if printed_number(step) else list(filter(may_be_rounded, tree.numerals_in(step)))
    values = []
    for signs in product((-1, 1), repeat=len(decimals)):
        ends = {
            id(number): replace(number, value=number.value + sign * number.unit / 2)
            for number, sign in zip(decimals, signs, strict=True)
        }
        values.append(scope.evaluate(tree.rewritten(step, lambda node, ends=ends: ends.get(id(node)))))
    return (min(values), max(values)) if all(value.is_Rational for value in values) else None


def agree_as_a_rounding(earlier, step, scope):
    """Can two steps agree by the rounding of their fine decimals, and of a result? The judge is not asked."""
    if not any(map(may_be_rounded, [*tree.numerals_in(earlier), *tree.numerals_in(step)])):
        return False
    source, stated = extremes(earlier, scope), extremes(step, scope)
    if result := printed_number(step):
        may_be_truncated = result.value > 0 and significant_digits(result) >= 2
        above = result.unit if may_be_truncated else result.unit / 2
        stated = (result.value - result.unit / 2, result.value + above)
    return bool(source and stated) and source[0] <= stated[1] and stated[0] <= source[1]


def is_a_rounding(text, scope):
    """Does each step of a chain agree with the one before, or with the first, once decimals are rounded?"""
    first, *steps = parse(text).operands
    return all(
        agree_as_a_rounding(before, step, scope) or agree_as_a_rounding(first, step, scope)
        for before, step in zip([first, *steps], steps, strict=False)
    )


@pytest.mark.parametrize("name", audit_names())
def test_changing_any_right_number_makes_the_claim_wrong_unless_it_is_a_rounding(name):
    tried = 0
    missed = []
    for text, script in right_claims_in_their_setting(name):
        for changed in changed_claims(text):
            tried += 1
            found = verdicts(copy_of(script), changed)
            if "wrong" not in found and not ("rounded" in found and is_a_rounding(changed, script.scope)):
                missed.append(changed)
    assert tried > 50
    # The terms past 12 of the article's sums are 0, so a larger upper end changes nothing.
    assert [changed for changed in missed if "..(14)" not in changed] == []


def test_reports(evproof, tmp_path):
    for name, formula in (("report.html", "<mfrac>"), ("report.md", r"\frac")):
        assert evproof("audit", "shuffle-tracking", "--report", tmp_path / name).status == 0
        report = (tmp_path / name).read_text("utf-8")
        assert "Errata" in report
        assert formula in report
    assert "evproof table outs-chart" in audit("pot-odds").to_report()


def test_right_claims_are_only_counted_unless_all_are_asked_for(evproof):
    findings = audited("shuffle-tracking")
    short, whole = findings.to_text(), evproof("audit", "shuffle-tracking", "--all").out
    assert "Of 50 claims, 2 are wrong" in short.partition("\n")[0]
    assert "The model nrs" in short
    labels_by_rightness = {True: set(), False: set()}
    for finding in findings:
        labels_by_rightness[finding.verdict in ("exact", "rounded")].add(claim_number(finding))
    right, others = labels_by_rightness[True], labels_by_rightness[False]
    assert set(re.findall(r"L\d+[a-z]", short)) == others
    assert set(re.findall(r"L\d+[a-z]", whole)) == right | others
    assert len(findings.to_json()["findings"]) == 50


def test_the_report_opens_on_its_result_and_every_link_leads_somewhere():
    page = audited("pot-odds").to_report()
    assert "<title>An audit of “Pot odds and outs”</title>" in page
    assert page.index("3 are wrong") < page.index('id="errata"') < page.index("The model odds")
    links, anchors = re.findall(r'href="#([^"]*)"', page), re.findall(r' id="([^"]*)"', page)
    assert len(links) > 5
    assert set(links) <= set(anchors)
    assert page.count("<table") == page.count('<div style="overflow-x:auto"><table')


def test_no_two_sections_share_a_heading():
    """A link finds a section by its heading."""
    headings = [section.heading.text for name in audit_names() for section in audited(name).sections]
    assert len(set(headings)) == len(headings)
