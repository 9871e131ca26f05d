"""The two kinds of symbol that most models are written in."""

from derivations.algebra.symbols import Variable, symbol


def amount(name: str, meaning: str = "", *, positive: bool = False, also: str = "") -> Variable:
    """A symbol for a number of chips, which is at least 0.

    Args:
        name: What formulas call it.
        meaning: What it stands for, in words.
        positive: Whether 0 is ruled out too.
        also: Other spellings of the name, separated by spaces.
    """
    if positive:
        return symbol(name, meaning, above=0, unit="chips", also=also)
    return symbol(name, meaning, least=0, unit="chips", also=also)


def chance(name: str, meaning: str = "", *, also: str = "") -> Variable:
    """A symbol for a probability or a share, from 0 to 1.

    Args:
        name: What formulas call it.
        meaning: What it stands for, in words.
        also: Other spellings of the name, separated by spaces.
    """
    return symbol(name, meaning, least=0, most=1, also=also)
