"""The English that the finders know, as data. Everything is in lower case, and a phrase is typed with hyphens.

A hyphen in the text is read as a space, so `break-even` here also stands for "break even".
A cue may name any of these sets in capitals.
"""

from derivations.checking.lexicon.cards import *  # noqa: F403
from derivations.checking.lexicon.mathematics import *  # noqa: F403
from derivations.checking.lexicon.statements import *  # noqa: F403
from derivations.checking.lexicon.wagers import *  # noqa: F403
