"""How results are shown. A result lists its blocks once; each format has one writer for them."""

from exact.page.blocks import (
    Block,
    Bullets,
    Code,
    Equation,
    Equations,
    Heading,
    HeadingLink,
    Math,
    Paragraph,
    Table,
    Text,
    Toned,
)
from exact.page.shown import Shown

__all__ = [
    "Block",
    "Bullets",
    "Code",
    "Equation",
    "Equations",
    "Heading",
    "HeadingLink",
    "Math",
    "Paragraph",
    "Shown",
    "Table",
    "Text",
    "Toned",
]
