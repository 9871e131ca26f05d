"""The lexicon's files share one namespace, in which a list could hide another unseen."""

import pytest

from derivations.checking import lexicon
from derivations.checking.lexicon import cards, mathematics, statements, wagers


@pytest.mark.parametrize("part", [cards, mathematics, statements, wagers])
def test_no_list_is_hidden_by_another_of_its_name(part):
    lists = {name: words for name, words in vars(part).items() if name.isupper() and name[0] != "_"}
    assert [name for name, words in lists.items() if getattr(lexicon, name) != words] == []
