"""The function that brings in the result of a model of the catalogue."""

import sympy as sp

from derivations import models
from derivations.functions.declaring import claim_function
from derivations.language.tree import Node, quoted_text
from derivations.modelling.scope import CallSite


@claim_function('formula("same-range-call")')
def formula(site: CallSite, model: Node) -> sp.Expr:
    """Another model's result. Its symbols take what their names mean here, without that model's domains."""
    other = models.model(quoted_text(model))
    value, needs = site.scope.value_of_line(other.lines[other.result], site.place)
    site.require(needs, "division by zero at these values")
    return value
