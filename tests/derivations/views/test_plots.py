"""Pictures of results, from the command line and from Python."""

from itertools import cycle

import pytest

from derivations import derive, plot, table

COMMANDS = [
    "derive all-in-call --solve bet --at pot=380,eq=35%",
    "derive semi-bluff --at pot=1,bet=1",
    "table least-fold-equity",
    "table calling-range",
    "table F$*x --vary F$=-1,1 --vary x=1,2",
    "equity AKs 15%",
    "equity 5% 15% --by-hand",
    "outs AhTh --board 8h3hKc",
    "shove AA KK",
    "track --decks 2 --slug 5 --slug-count -2 --packet 20",
    "track --decks 2 --slug 5 --slug-count -2 --packet 20 --table",
]
FIRST_BYTES = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}


@pytest.mark.parametrize(("command", "kind"), list(zip(COMMANDS, cycle(FIRST_BYTES))))
def test_each_command_draws(evproof, tmp_path, command, kind):
    assert evproof(*command.split(), "--plot", tmp_path / f"a.{kind}").status == 0
    assert (tmp_path / f"a.{kind}").read_bytes().startswith(FIRST_BYTES[kind])


def test_a_curve_holds_the_derived_values_and_names_its_units():
    (axes,) = plot(table("all-in-call", {"bet": "1,2"}, "eq", at="pot=1")).axes
    xs, ys = axes.lines[0].get_data()
    assert list(ys) == pytest.approx([100 * x / (1 + 2 * x) for x in xs])
    assert axes.get_xlabel().endswith("(pots)")
    assert axes.get_ylabel().endswith("(%)")


def test_a_heat_map_has_its_zero_line():
    assert [text.get_text() for text in plot(derive("bluff", at="pot=1")).axes[0].texts] == ["EV = 0"]


def test_without_the_extra_it_says_how_to_get_it(refusal, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert 'pip install ".[plot]"' in refusal("shove", "--plot", "a.png")
