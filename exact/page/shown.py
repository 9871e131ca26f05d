"""The base class of every result that can be shown."""

from abc import ABC, abstractmethod

from exact.page import html, latex, markdown, terminal
from exact.page.blocks import Block


class Shown(ABC):
    """A result that reads well in a terminal, a notebook and a document.

    A subclass lists its blocks, and every format follows from them. One that a command prints also has `to_json`.
    """

    @abstractmethod
    def blocks(self) -> list[Block]:
        """The parts of this result's page, from the top down."""

    def to_text(self) -> str:
        """The page as aligned plain text."""
        return terminal.write(self.blocks())

    def to_markdown(self) -> str:
        """The page as Markdown, with formulas marked as GitHub needs them."""
        return markdown.write(self.blocks())

    def to_jupyter(self) -> str:
        """The page as Markdown, with formulas between plain dollar signs, as Jupyter needs them."""
        return markdown.write(self.blocks(), jupyter=True)

    def to_latex(self) -> str:
        """The page as a fragment of LaTeX, which needs amsmath."""
        return latex.write(self.blocks())

    def to_html(self) -> str:
        """The page as a fragment of HTML, with formulas in MathML."""
        return html.write(self.blocks())

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str | None:
        """The page as Jupyter shows it."""
        return html.write(self.blocks(), typeset=False)


class ShownWithFormulas(Shown):
    """A result that a notebook shows as Markdown, so that its formulas are typeset."""

    def _repr_html_(self) -> None:
        """None, as a notebook would prefer HTML to the Markdown."""

    def _repr_markdown_(self) -> str:
        return self.to_jupyter()
