"""The lexer, the evaluator, the suggestions and the manual all follow from one declaration."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from derivations import InputError, check, derive
from derivations.functions.declaring import claim_function, counting_function
from derivations.language import grammar, registry, tokens
from derivations.language.registry import Gives, functions
from derivations.views.function_table import function_table

MANUAL = (Path(__file__).parents[3] / "docs" / "claims.md").read_text("utf-8")
CLAIM_ABOUT = {Gives.VALUE: "{0} = {0}", Gives.HANDS: "combos({0}) > 0", Gives.PROOF: "{0}"}


@pytest.mark.parametrize("function", functions().values(), ids=functions())
def test_the_example_works(function):
    (finding,) = check(CLAIM_ABOUT[function.gives].format(function.example))
    assert finding.verdict == "exact"
    assert grammar.parse(function.example).function == function.name
    assert function.meaning.endswith(".")


@pytest.mark.parametrize("name", [name for name in functions() if len(name) > 3])
def test_a_mistyped_name_is_corrected(name):
    with pytest.raises(InputError, match=f"did you mean '{name}'"):
        check(f"{name}q(1, 2) = 1")


@pytest.mark.parametrize("gives", Gives)
def test_the_manual_has_the_declared_table(gives):
    assert f"\n\n{function_table(gives)}\n\n" in MANUAL + "\n", (
        "run python -m derivations.views.function_table"
    )


def test_a_formula_may_call_what_a_claim_may():
    assert derive('2*formula("bluff")', at="pot=3, bet=1, fe=1/2").value == 2


def test_arguments_go_by_name_in_any_order():
    assert check("log(base=2, x=8) = 3")[0].verdict == "exact"
    with pytest.raises(InputError, match=re.escape("does not fit log(x, [base])")):
        check("log(8, x=2) = 3")


def test_a_claim_has_no_value():
    with pytest.raises(InputError, match="a claim by itself"):
        check("increasing(x, x) = 1")


def forget_the_functions():
    for cached in (registry.functions, tokens.function_names, grammar.parse_list):
        cached.cache_clear()


@pytest.fixture
def room_to_declare(monkeypatch):
    functions()
    monkeypatch.setattr(registry, "_declared", dict(registry._declared))
    forget_the_functions()
    yield
    forget_the_functions()


def test_one_declaration_is_enough(room_to_declare):
    @claim_function("twice(3)")
    def twice(site, x):
        """Double its argument."""
        return 2 * site.evaluate(x)

    @counting_function('share_of("AKs", 1326)')
    def share_of(hand: str, hands=1326):
        """The length of a text, as a share."""
        return Fraction(len(hand), hands)

    assert [found.verdict for found in check("twice (1 + x) = 2 + 2x", 'share_of("AKs", 6) = 1/2')] == [
        "exact"
    ] * 2
    assert (
        '| `share_of("AKs", 1326)` | hand, [hands] | The length of a text, as a share. |'
        in function_table(Gives.VALUE)
    )
    with pytest.raises(InputError, match="did you mean 'twice'"):
        check("twise(1, 2) = 1")


def test_a_count_of_one_number_is_a_call_and_no_product(room_to_declare):
    @counting_function("rule_of_four(9)")
    def rule_of_four(outs):
        """Four percent for each out."""
        return outs * Fraction(4, 100)

    assert check("rule_of_four(9) = 36%")[0].verdict == "exact"


def test_a_name_cannot_be_declared_twice(room_to_declare):
    claim_function("sqrt(4)")(lambda site, x: 0)
    with pytest.raises(ValueError, match="sqrt, which is declared already"):
        functions()
