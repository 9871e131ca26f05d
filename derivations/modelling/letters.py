"""Read letters that stand side by side, such as `FP`, as a product of names."""

from collections.abc import Callable, Iterator

from derivations.language.tree import Node

_LONGEST_PRODUCT = 8
# These stay one name, even in a formula that also uses each of their letters.
_WORDS = frozenset({"EV", "eq", "fe", "pot", "bet", "bb", "ev", "win", "hit", "cap"})


def lone_letters(*nodes: Node) -> frozenset[str]:
    """The one-letter names in some formulas, which longer runs of letters may be products of."""
    return frozenset(name for node in nodes for name in node.names() if len(name.rstrip("$")) == 1)


def factors_of(letters: str, is_name: Callable[[str], bool]) -> list[str]:
    """`CW` as C and W, if it is no name itself and there is just one way to cut it into names. Else as it is."""
    if not 1 < len(letters) <= _LONGEST_PRODUCT or letters in _WORDS or is_name(letters):
        return [letters]
    cuts = list(_cuts(letters, is_name))
    return cuts[0] if len(cuts) == 1 else [letters]


def _cuts(letters: str, is_name: Callable[[str], bool]) -> Iterator[list[str]]:
    """Every way to cut some letters into names."""
    if not letters:
        yield []
    for end in range(1, len(letters) + 1):
        if is_name(letters[:end]):
            for rest in _cuts(letters[end:], is_name):
                yield [letters[:end], *rest]
