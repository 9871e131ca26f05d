"""The catalogue of models, as a list or as a page for each model."""

from dataclasses import dataclass
from typing import Any

from derivations.algebra.pretty import pretty
from derivations.algebra.symbols import Variable
from derivations.modelling.model import Model
from derivations.models import model as find_model
from derivations.models import module_of, names, names_in_use
from exact.page import Block, Bullets, Heading, HeadingLink, Paragraph, Shown, Table, Text


@dataclass(frozen=True, repr=False)
class Catalogue(Shown):
    """The models that can be named.

    Attributes:
        models: Those of the catalogue in the order of their names, and then the user's own.
        full: Whether the page derives each model, or only lists them.
    """

    models: tuple[Model, ...]
    full: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"models": [_model_json(model) for model in self.models]}

    def blocks(self) -> list[Block]:
        return self._derivations() if self.full else self._list()

    def _derivations(self) -> list[Block]:
        about = (
            "A model is a situation in a game, from which evproof derives formulas. This page gives each model's "
            "assumptions, symbols and results, and is the output of evproof models --full."
        )
        origin = (
            "A line is marked as derived if it comes from a play's outcomes or from solving an equation, and as "
            "stated if the model writes it down."
        )
        index: list[Text] = []
        sections: list[Block] = []
        for model in self.models:
            section = model.blocks()
            title = next(block.text for block in section if isinstance(block, Heading))
            index.append((HeadingLink(model.name, title), f": {_what_it_answers(model)}"))
            sections += section
        return [Heading("The models", 1), Paragraph(about), Bullets(index), Paragraph(origin), *sections]

    def _list(self) -> list[Block]:
        rows = []
        for model in self.models:
            symbols = " ".join(symbol.name for symbol in model.symbols)
            rows.append((model.name, model.title, symbols))
        return [
            Table(("model", "about", "symbols"), rows, "l"),
            Paragraph("See one with: evproof derive MODEL"),
        ]


def _what_it_answers(model: Model) -> str:
    """The first line of the docstring of the model's file in the catalogue, or the title of a user's own model."""
    if model.name not in names():
        return model.title
    docstring = module_of(model.name).__doc__
    return (docstring or model.title).splitlines()[0]


def _model_json(model: Model) -> dict[str, Any]:
    return {
        "name": model.name,
        "title": model.title,
        "symbols": [_symbol_json(symbol) for symbol in model.symbols],
        "assumptions": list(model.assumptions),
        "formula": pretty(model.formula),
        "origins": model.origins,
    }


def _symbol_json(symbol: Variable) -> dict[str, Any]:
    return {
        "name": symbol.name,
        "also": list(symbol.also),
        "meaning": symbol.meaning,
        "domain": symbol.domain.describe(symbol.name),
    }


def catalogue(full: bool = False) -> Catalogue:
    """Every model that comes with evproof, and then any that `using_models` has brought in.

    Args:
        full: Show each model's derivation, and not only its name, title and symbols.

    >>> catalogue().models[0].title
    'The AKQ game'
    """
    return Catalogue(tuple(find_model(name) for name in names_in_use()), full)
