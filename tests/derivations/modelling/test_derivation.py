from fractions import Fraction as F

from derivations import derive, model, table


def test_python_function_is_exact():
    solved = derive("implied-odds", "F$")
    namespace = {}
    exec(solved.to_python(), namespace)
    point = {"pot": 1, "call": 0.5, "hit": 0.2, "win": 0.75, "called": 0.1}
    assert namespace["break_even_future"](**point) == solved.to_function()(**point) == F(83, 4)


def test_every_format_shows_the_solution():
    solved = model("all-in-call").solve("eq")
    fraction = r"\frac{\mathit{bet}}{2\,\mathit{bet} + \mathit{pot}}"
    for text in (solved._repr_latex_(), solved._repr_markdown_(), solved.to_latex(), solved.to_markdown()):
        assert fraction in text
    assert "<mfrac>" in solved.to_html()


def test_table_cells_match_single_derivations():
    grid = table("small-blind-open", {"R": "1,3", "eq": "0:1:1/4"}, "fe")
    for cell in grid.cells:
        alone = derive("small-blind-open", "fe", at=dict(zip(("R", "eq"), cell.point, strict=True)))
        assert [s.value for s in alone.solutions] == ([] if cell.value is None else [cell.number])
    assert {cell.note for cell in grid.cells} == {">", "always"}


def test_rounding_is_printed_as_written_and_exported_with_its_meaning():
    rounded = derive("2*round(x)")
    namespace = {}
    exec(rounded.to_python(), namespace)
    assert rounded.to_json()["formula"] == "2*round(x)"
    for x, expected in {"2.5": 6, "-2.5": -6, "0.4": 0, "-1.6": -4}.items():
        assert namespace["ev"](x) == rounded.to_function()(x) == expected
