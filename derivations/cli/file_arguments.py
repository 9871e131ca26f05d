"""Arguments that name files: a range in `@FILE`, and patterns such as `*.md`.

Only the command line reads files this way. A document or a Python caller that writes `@FILE` gets no file.
"""

import glob
import os
from collections.abc import Iterable

from exact.errors import InputError

_FILE_MARK = "@"


def range_text(argument: str) -> str:
    """A range as it was typed, or the text of the file that `@FILE` names."""
    if not argument.startswith(_FILE_MARK):
        return argument
    from derivations.documents.reading import read
    from exact.holdem.ranges import hand_range

    # A shell leaves the tilde of @~/range.txt alone, since it does not start the word.
    path = os.path.expanduser(argument.removeprefix(_FILE_MARK))
    if not path:
        raise InputError("@ needs the name of a file that holds a range, as in @button.txt")
    text = " ".join(read(path).split())
    if not text:
        raise InputError(f"'{path}' is empty; it should hold a range such as QQ+,AKs")
    try:
        hand_range(text)
    except InputError as fault:
        raise InputError(f"in '{path}': {fault}") from None
    return text


def expanded(paths: Iterable[str]) -> list[str]:
    """Some paths, with each pattern replaced by the files that match it, and no path twice.

    The shells of Windows leave patterns to the program.
    """
    files = []
    for path in paths:
        if os.path.exists(path) or not ("*" in path or "?" in path):
            files.append(path)
            continue
        # Brackets are common in the names of files, and mean nothing to those shells.
        matches = glob.glob(path.replace("[", "[[]"), recursive=True)
        matching_files = sorted(match for match in matches if os.path.isfile(match))
        if not matching_files:
            raise InputError(f"no file matches '{path}'")
        files += matching_files
    return list(dict.fromkeys(files))
