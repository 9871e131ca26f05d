"""The manual's Python reference, made from the docstrings.

`python -m derivations.views.python_reference` prints it.
"""

import inspect
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from types import ModuleType
from typing import Any

import derivations
import exact
from derivations.algebra.signs import Proof
from derivations.checking.findings import Finding
from derivations.modelling import play
from derivations.modelling.answer import Solution
from derivations.modelling.cells import Cell
from exact.blackjack.ratings import Rating
from exact.holdem.shares import Player
from exact.holdem.shove_numbers import Shove
from exact.page import Shown
from exact.page.blocks import anchor

_PACKAGES = (derivations, exact)
# No listed function returns these itself, but a user meets them inside its result.
_PARTS_OF_RESULTS = (Cell, Finding, Player, Proof, Rating, Shove, Solution)
_RESULTS = "Results"
_SHARED = "Methods that results share"
_EXPORTS = ("to_json", "to_csv")
_SECTION = re.compile(r"(?:Args|Attributes):\n")
_INTRODUCTION = """\
# Python reference

This page describes the public names of the packages `derivations` and `exact`, and the results that they return.
It is made from the docstrings by `python -m derivations.views.python_reference > docs/python.md`.

The examples assume that their names have been imported, as with `from exact import equity`. An amount or a chance may
be given as an int, a `Fraction`, or text such as `"35%"` or `"1/3"`. Bad input raises `InputError`.
[Conventions](conventions.md) explains the words that are used here, such as combo, class, tag, slug and packet."""
_SHARED_INTRODUCTION = """\
A result prints as the page that its command would show, and in a notebook it is displayed as that page.
Where a result has them, `to_json()` gives what `--json` prints, as a dictionary, and `to_csv()` gives its table
as CSV text."""


def python_reference() -> str:
    """The whole page, in Markdown."""
    groups = {f"The package {package.__name__}": _public_names(package) for package in _PACKAGES}
    groups[_RESULTS] = {result.__name__: result for result in _result_classes()}
    headings = {thing: _heading(name, thing) for group in groups.values() for name, thing in group.items()}
    links = {thing.__name__: anchor(title) for thing, title in headings.items() if inspect.isclass(thing)}

    parts = [_INTRODUCTION, "## Index"]
    for title, group in groups.items():
        parts += [f"**[{title}](#{anchor(title)})**", _index(group)]
    parts += [f"## {_SHARED}", _SHARED_INTRODUCTION, _member_list(Shown)]
    for title, group in groups.items():
        parts.append(f"## {title}")
        for name, thing in group.items():
            parts += [
                f"### {_heading(name, thing)}",
                *_entry(name, thing, links, is_public=title != _RESULTS),
            ]
    return "\n\n".join(parts)


def _public_names(package: ModuleType) -> dict[str, Any]:
    return {f"{package.__name__}.{name}": getattr(package, name) for name in package.__all__}


def _result_classes() -> list[type]:
    """The project's classes that public functions return, apart from those that are public names themselves."""
    public = [thing for package in _PACKAGES for thing in _public_names(package).values()]
    found: set[type] = set(_PARTS_OF_RESULTS)
    for function in filter(inspect.isfunction, public):
        for name in re.findall(r"\w+", _returned(function)):
            returned = function.__globals__.get(name)
            if _is_our_class(returned) and returned not in public:
                found.add(function.__globals__[name])
    return sorted(found, key=lambda result: result.__name__)


def _is_our_class(thing: object) -> bool:
    return inspect.isclass(thing) and thing.__module__.startswith(("derivations.", "exact."))


def _members(owner: type | ModuleType) -> dict[str, Any]:
    """A class's public methods and properties, without those that results share; or the moves of `play`."""
    if isinstance(owner, ModuleType):
        functions = inspect.getmembers(owner, inspect.isfunction)
        kinds_of_move = (play.Move, play.Branch, play.Option)
        return {name: move for name, move in functions if move.__annotations__["return"] in kinds_of_move}
    shared = () if owner is Shown else (*vars(Shown), *_EXPORTS)
    found = {}
    for base in filter(_is_our_class, reversed(owner.__mro__)):
        for name, member in vars(base).items():
            is_code = inspect.isfunction(member) or isinstance(member, property | cached_property)
            if is_code and not name.startswith("_") and name not in shared:
                found[name] = member
    return found


def _heading(name: str, thing: object) -> str:
    # Anchors ignore case, so without the word `Model` and `model` would have the same one.
    return f"class {name}" if inspect.isclass(thing) else name


def _index(group: dict[str, Any]) -> str:
    """A linked line for each name, with the first sentence of its docstring."""
    lines = []
    for name, thing in group.items():
        summary = re.split(r"(?<=\.)\s", _docstring(thing))[0]
        lines.append(f"- [`{name.split('.')[-1]}`](#{anchor(_heading(name, thing))}): {_prose(summary)}")
    return "\n".join(lines)


def _entry(name: str, thing: Any, links: dict[str, str], is_public: bool) -> Iterator[str]:
    """The paragraphs on one function, class or module. A class that is not public is only met as a result."""
    is_made_by_users = is_public and inspect.isclass(thing) and not issubclass(thing, Exception)
    if inspect.isfunction(thing) or is_made_by_users:
        yield f"```python\n{name.split('.')[-1]}{_parameters(thing)}\n```"
    yield from _paragraphs(_docstring(thing))
    if inspect.isfunction(thing):
        yield f"It returns {_linked(_returned(thing), links)}."
        return
    if inspect.isclass(thing):
        for base in filter(_is_our_class, thing.__mro__[1:]):
            for section in filter(_SECTION.match, _docstring(base).split("\n\n")):
                yield from ("Inherited attributes:", _named_items(section))
        if issubclass(thing, Shown):
            exports = " and ".join(f"`{export}()`" for export in _EXPORTS if hasattr(thing, export))
            also = f", with {exports}" if exports else ""
            yield f"It has the [shared methods](#{anchor(_SHARED)}){also}."
    if _members(thing):
        yield "Methods and properties:" if inspect.isclass(thing) else "Functions:"
        yield _member_list(thing)


def _member_list(owner: type | ModuleType) -> str:
    items = []
    for name, member in _members(owner).items():
        parameters = _parameters(member) if inspect.isfunction(member) else ""
        described = "\n\n".join(_paragraphs(_docstring(member)))
        items.append(f"- `{name}{parameters}`: " + re.sub(r"\n(?=.)", "\n  ", described))
    return "\n".join(items)


def _docstring(thing: object) -> str:
    docstring = inspect.getdoc(thing)
    assert docstring, f"{thing} has no docstring"
    return docstring


def _parameters(function: Any) -> str:
    """The parameters in brackets, with their defaults. Their types are left to the docstring's words."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare)).replace("<factory>", "...")


def _returned(function: Any) -> str:
    """The type that a function returns, without the names of modules."""
    return re.sub(r"\w+\.|'", "", inspect.formatannotation(function.__annotations__["return"]))


def _linked(annotation: str, links: dict[str, str]) -> str:
    """A type in words, with a link to each class that this page describes."""
    choices = []
    for choice in annotation.split(" | "):
        name = choice.partition("[")[0]
        choices.append(f"[`{choice}`](#{links[name]})" if name in links else f"`{choice}`")
    return " or ".join(choices)


def _paragraphs(docstring: str) -> Iterator[str]:
    for paragraph in docstring.split("\n\n"):
        if paragraph.startswith(">>>"):
            yield f"```python\n{paragraph}\n```"
        elif _SECTION.match(paragraph):
            yield "Arguments:" if paragraph.startswith("Args") else "Attributes:"
            yield _named_items(paragraph)
        else:
            yield _prose(paragraph)


def _named_items(section: str) -> str:
    """The arguments or attributes of a docstring as a list. A line that is indented further continues its item."""
    items = [item.partition(": ") for item in re.split(r"\n {4}(?! )", section)[1:]]
    return "\n".join(f"- `{names}`: {_prose(meaning)}" for names, _, meaning in items)


def _prose(text: str) -> str:
    """Text on one line, in which only the code spans are markup."""
    return re.sub(r"(`[^`]*`)|[*<$]", lambda found: found[1] or "\\" + found[0], " ".join(text.split()))


if __name__ == "__main__":
    sys.stdout.buffer.write(f"{python_reference()}\n".encode())  # UTF-8, also where that is not the default.
