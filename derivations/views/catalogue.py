"""The catalogue as a list, or as a page for each model."""

from dataclasses import dataclass
from typing import Any

from derivations import models
from derivations.algebra.pretty import pretty
from derivations.modelling.model import Model
from exact.page import Block, Heading, Paragraph, Shown, Table


@dataclass(frozen=True, repr=False)
class Catalogue(Shown):
    models: tuple[Model, ...]
    full: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"models": [_entry(model) for model in self.models]}

    def blocks(self) -> list[Block]:
        if self.full:
            made = "Each formula is derived by the engine. This page is the output of evproof models --full."
            pages = (block for model in self.models for block in model.blocks())
            return [Heading("The models", 1), Paragraph(made), *pages]
        rows = [(m.name, m.title, " ".join(s.name for s in m.symbols)) for m in self.models]
        return [
            Table(("model", "about", "symbols"), rows, "l"),
            Paragraph("See one with: evproof derive MODEL"),
        ]


def _entry(model: Model) -> dict[str, Any]:
    symbols = [
        {"name": s.name, "also": list(s.also), "meaning": s.meaning, "domain": s.domain.describe(s.name)}
        for s in model.symbols
    ]
    return {
        "name": model.name,
        "title": model.title,
        "symbols": symbols,
        "assumptions": list(model.assumptions),
        "formula": pretty(model.formula),
    }


def catalogue(full: bool = False) -> Catalogue:
    """Every model that comes with evproof: listed, or shown in `full`."""
    return Catalogue(tuple(map(models.model, models.names())), full)
