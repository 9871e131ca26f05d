"""Make a sentence of each row of a table, in which every cell comes with the words that say what it is."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from derivations.checking import lexicon
from derivations.checking.statements.cues import Cues, senses_in
from derivations.checking.statements.mentions import Mention, Mentions, Tag
from derivations.checking.statements.printed_figures import in_the_unit_of_its_column
from derivations.checking.statements.sentences import Sentence
from derivations.documents.document import Document, DocumentTable, Passage, PassageRole
from derivations.documents.markup.aligned_columns import aligned_length, cells_of
from derivations.language import building
from derivations.language.tree import Place

_MOST_MENTIONS_IN_A_CELL = 80
_MOST_COLUMNS = 30
_END_OF_CELL = Mention(Place(), frozenset({Tag.END_OF_CELL}))
_COLON = Mention(Place(), frozenset({":"}))
_ALSO_CASES = frozenset({"win", "lose", "total", "example", "hand"})
_A_BET_OF_THE_POT = Cues("pot size")
_OF_BET_SIZES = re.compile("bet|siz", re.IGNORECASE)
_UNITS_OF_A_COLUMN = {
    "to 1": re.compile(r"(?<![\d.])(?:to|:)[ -]?1\b|\b(?:card|turn|river) odds|odds against", re.IGNORECASE),
    "1 in": re.compile(r"\b(?:1|one) in\b", re.IGNORECASE),
    "%": re.compile(r"(?<![\d ])%|^%|(?<!\d) %|\bpercent", re.IGNORECASE),
}
MentionsOf = Callable[[Passage], Mentions]


def rows_of(document: Document, table: DocumentTable, mentions_of: MentionsOf) -> Iterator[Sentence]:
    """A sentence for each row, or for each column if the table runs across the page."""
    table = _upright(table, mentions_of)
    headers = dict(enumerate(map(mentions_of, table.header)))
    for row in table.rows:
        if row:
            yield replace(_row(document, table, row[:_MOST_COLUMNS], mentions_of), headers=headers)


def typed_tables(document: Document, passage: Passage) -> Iterator[DocumentTable]:
    """The tables that are typed in columns inside preformatted text or a displayed array."""
    if passage.role not in (PassageRole.PREFORMATTED, PassageRole.DISPLAY):
        return
    lines = document.text_of(passage).split("\n")
    starts = list(accumulate((len(line) + 1 for line in lines), initial=passage.start))
    at = 0
    while at < len(lines):
        length = aligned_length(lines, at)
        rows = [
            tuple(
                Passage(PassageRole.TABLE_CELL, starts[line] + start, starts[line] + end)
                for start, end in cells_of(lines[line])
            )
            for line in range(at, at + length)
        ]
        if length:
            yield DocumentTable(rows[0], tuple(row for row in rows[1:] if row))
        at += length or 1


def _upright(table: DocumentTable, mentions_of: MentionsOf) -> DocumentTable:
    """The table with its headers on top, where it has them down the side."""
    rows = [table.header, *table.rows] if table.header else list(table.rows)
    if len(rows) < 2 or len(rows[0]) < 3 or any(len(row) != len(rows[0]) for row in rows):
        return table
    top, side = [mentions_of(cell) for cell in rows[0][1:]], [mentions_of(row[0]) for row in rows]
    has_figures_on_top = len(top) > 2 and all(map(_is_a_figure, top))
    has_figures_inside = all(_is_a_figure(mentions_of(row[1])) for row in rows[1:])
    is_a_comparison = has_figures_inside and _compares_cases(top, side[1:])
    if any(map(_is_a_figure, side)) or not (has_figures_on_top or is_a_comparison):
        return table
    header, *columns = zip(*rows, strict=True)
    return DocumentTable(header, tuple(columns))


def _compares_cases(top: Sequence[Mentions], labels: Sequence[Mentions]) -> bool:
    """Does each row name another quantity, while the columns only name cases, such as "Home" and "Away"?"""
    named = [senses_in(label) & lexicon.NAMES_OF_QUANTITIES for label in labels]
    has_figures = any(mention.figure or mention.meaning for label in labels for mention in label)
    if len(named) < 2 or not all(named) or len(set(named)) < len(named) or has_figures:
        return False
    return not any(senses_in(cell) & lexicon.NAMES_OF_QUANTITIES - _ALSO_CASES for cell in top)


def _is_a_figure(cell: Mentions) -> bool:
    return 0 < len(cell) <= 2 and cell[0].figure is not None


def _row(
    document: Document, table: DocumentTable, row: Sequence[Passage], mentions_of: MentionsOf
) -> Sentence:
    """Each cell is read as "the row's label, the column's header: the cell"."""
    label = mentions_of(row[0])[:_MOST_MENTIONS_IN_A_CELL]
    if any(mention.figure and not mention.is_a(Tag.HAND, Tag.SIZE) for mention in label):
        label = ()
    mentions: list[Mention] = []
    own: dict[int, int | None] = {}
    for column, cell in enumerate(row):
        header = table.header[column] if column < len(table.header) else None
        contents = mentions_of(cell)[:_MOST_MENTIONS_IN_A_CELL]
        if column:
            mentions += label
        if header and (words := mentions_of(header)):
            mentions += [*words[:_MOST_MENTIONS_IN_A_CELL], _COLON]
        if (
            header
            and _OF_BET_SIZES.search(document.text_of(header))
            and _A_BET_OF_THE_POT.open(contents)
            and len(contents) == 2
        ):
            contents = contents[:1]
        if header and sum(not mention.is_filler for mention in contents) == 1:
            contents = [_in_the_unit_of(document.text_of(header), mention) for mention in contents]
        own |= dict.fromkeys(range(len(mentions), len(mentions) + len(contents)), column)
        mentions += [*contents, _END_OF_CELL]
    return Sentence(mentions, own, row[0].start, row[-1].end, row[0], table)


def _in_the_unit_of(header: str, mention: Mention) -> Mention:
    if str(mention).lower() == "pot" and _OF_BET_SIZES.search(header):
        return replace(mention, senses=frozenset({Tag.SIZE}), figure=building.ONE)
    for unit, pattern in _UNITS_OF_A_COLUMN.items():
        if pattern.search(header):
            return in_the_unit_of_its_column(mention, unit)
    return mention
