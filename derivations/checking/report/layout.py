"""Lay out a Document as HTML, with its headings, lists, tables and `check` blocks."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence

from derivations.checking.findings import Finding
from derivations.checking.report.remarks import MarkedText, Remark, range_in_line, range_in_text
from derivations.documents.document import CheckBlock, Document, DocumentTable, Emphasis, Passage, PassageRole

# A line end in prose that is most likely there only to suit the writer's editor.
_WRAPPED_LINE_END = re.compile(
    r"""
      (?: (?<=[^\n]{50}) | (?<=,) ) \n (?=[a-z])    # After 50 characters or a comma, and before a small letter.
    | (?<=[^\n]{49}[a-z,.;]) \n (?![-−=≈+\n])       # After 50 characters of words, unless a sum goes on below.
    """,
    re.VERBOSE,
)
_SET_APART = {
    PassageRole.DISPLAY: '<div class="display">{}</div>',
    PassageRole.PREFORMATTED: "<pre>{}</pre>",
    PassageRole.PROGRAM: "<pre>{}</pre>",
}
_LOWEST_HEADING = 6
_LONGEST_UNBROKEN_CELL = 24


def document_html(document: Document, remarks: Sequence[Remark]) -> str:
    """A document with its remarks, each of which is shown somewhere."""
    in_text, elsewhere = [], defaultdict(list)
    for remark in remarks:
        offsets = range_in_text(remark.about, document)
        if document.text[offsets.start : offsets.stop].strip():
            in_text.append((remark, offsets))
        else:
            elsewhere[remark.about.line].append(remark)
    waiting = deque(_inserts(document.blocks, elsewhere))
    parts, lists = [], _OpenLists()
    text = MarkedText(_unwrapped(document), in_text, document.emphasis_at)
    for passage, content in _passages(document, text):
        while waiting and document.runs and waiting[0][0] < document.line_at(passage.start):
            parts += [lists.close(), waiting.popleft()[1]]
        parts += [lists.enter(passage) if passage.role is PassageRole.LIST_ITEM else lists.close(), content]
    return "\n".join(filter(None, [*parts, lists.close(), *(insert for _, insert in waiting)]))


def _inserts(
    blocks: Sequence[CheckBlock], remarks_by_line: Mapping[int, list[Remark]]
) -> list[tuple[int, str]]:
    """What goes between the passages, by its line in the file: each block, and each remark that has no figure."""
    inserts, in_blocks = [], set[Remark]()
    for block in blocks:
        verdicts = dict(_verdicts_in(block, remarks_by_line))
        in_blocks.update(remark for remark, _ in verdicts.values())
        inserts.append((block.first_line, _check_block(block, verdicts)))
    for line, on_the_line in remarks_by_line.items():
        left_over = [remark for remark in on_the_line if remark not in in_blocks]
        inserts += [(line, f"<p{remark.anchor}>{remark.note(quoting=True)}</p>") for remark in left_over]
    return sorted(inserts, key=lambda insert: insert[0])


def _unwrapped(document: Document) -> str:
    """The document's text, with a space for each line end that the page should choose for itself."""
    characters = list(document.text)
    for passage in document.passages:
        if passage.role not in _SET_APART:
            for line_end in _WRAPPED_LINE_END.finditer(document.text, passage.start, passage.end):
                characters[line_end.start()] = " "
    return "".join(characters)


def _passages(document: Document, text: MarkedText) -> Iterator[tuple[Passage, str]]:
    """Each passage with its HTML. A whole table comes with its first cell."""
    tables = {(table.header or table.rows[0])[0]: table for table in document.tables}
    for passage in document.passages:
        if passage in tables:
            yield passage, _table(tables[passage], text)
        elif passage.role is PassageRole.HEADING:
            tag = f"h{min(max(passage.level, 1), _LOWEST_HEADING)}"
            yield passage, f"<{tag}>{text.html(passage.start, passage.end)}</{tag}>{text.take_notes()}"
        elif passage.role is not PassageRole.TABLE_CELL:
            content = _SET_APART.get(passage.role, "<p>{}</p>").format(_lines(passage, text))
            if Emphasis.QUOTATION in document.emphasis_at(passage.start):
                content = f"<blockquote>{content}</blockquote>"
            yield passage, content


def _lines(passage: Passage, text: MarkedText) -> str:
    """The lines of a passage, with the note on each error under its own."""
    parts, start = [], passage.start
    for line in text.text[passage.start : passage.end].split("\n"):
        parts += [text.html(start, start + len(line)), text.take_notes() or "\n"]
        start += len(line) + 1
    return "".join(parts).removesuffix("\n")


def _table(table: DocumentTable, text: MarkedText) -> str:
    """A table in a box of its own, with the note on each error under its row."""
    columns = max(map(len, (table.header, *table.rows)))

    def row(cells: Sequence[Passage], tag: str) -> str:
        written = ""
        for cell in cells:
            attribute = ' class="long"' if cell.end - cell.start > _LONGEST_UNBROKEN_CELL else ""
            written += f"<{tag}{attribute}>{text.html(cell.start, cell.end)}</{tag}>"
        if notes := text.take_notes():
            return f'<tr>{written}</tr><tr class="notes"><td colspan="{columns}">{notes}</td></tr>'
        return f"<tr>{written}</tr>"

    head = f"<thead>{row(table.header, 'th')}</thead>" if table.header else ""
    body = "\n".join(row(cells, "td") for cells in table.rows)
    return f'<div class="scrolls"><table>{head}<tbody>{body}</tbody></table></div>'


def _verdicts_in(
    block: CheckBlock, remarks_by_line: Mapping[int, list[Remark]]
) -> Iterator[tuple[int, tuple[Remark, range]]]:
    """The number of each line of a block that has a verdict, with that remark and the characters to mark."""
    for number, line in block.lines:
        for remark in remarks_by_line.get(number, ()):
            about = remark.about
            if isinstance(about, Finding) and not about.mark_span and (offsets := range_in_line(about, line)):
                yield number, (remark, offsets)
                break


def _check_block(block: CheckBlock, verdicts: Mapping[int, tuple[Remark, range]]) -> str:
    """A block with the verdict on each of its lines."""
    parts = []
    for number, line in block.lines:
        verdict, text = "", MarkedText(line, ())
        if number in verdicts:
            remark, _ = verdicts[number]
            verdict = f'<small class="{remark.kind}">{remark.kind}</small>'
            text = MarkedText(line, [verdicts[number]])
        if line.strip():
            parts.append(f"<div><code>{text.html(0, len(line))}</code>{verdict}</div>{text.take_notes()}")
    return f'<div class="check">{"".join(parts)}</div>'


class _OpenLists:
    """The lists around the current passage, each known by the marker of its open item."""

    def __init__(self) -> None:
        self._markers: list[str] = []

    def close(self, depth: int = 0) -> str:
        """The end tags of the lists that are deeper than this."""
        closed, self._markers = self._markers[depth:], self._markers[:depth]
        return "".join("</li></ol>" if _number(marker) else "</li></ul>" for marker in reversed(closed))

    def enter(self, item: Passage) -> str:
        """The tags that lead to a passage of a list item."""
        depth, marker = max(item.level, 1), item.marker
        written = self.close(depth)
        # An item may go on after a formula or a table, which has closed the lists around it.
        while len(self._markers) < (depth - 1 if marker else depth):
            self._markers.append("")
            written += '<ul><li class="continued">'
        if not marker:
            return written
        previous = self._markers[-1] if len(self._markers) == depth else ""
        if previous and _list_tag(previous) == _list_tag(marker):
            written += "</li>"
        else:
            written += self.close(depth - 1) + _list_tag(marker)
        self._markers[depth - 1 :] = [marker]
        # In Markdown every item may be typed as "1.", and the list still counts on.
        return written + (
            f'<li value="{_number(marker)}">' if _number(marker) and marker != previous else "<li>"
        )


def _list_tag(marker: str) -> str:
    if not _number(marker):
        return "<ul>"
    return "<ol>" if marker.isdecimal() else '<ol type="a">'


def _number(marker: str) -> str:
    """An item's place in its list, in digits. It is empty for a bullet."""
    if re.fullmatch("[a-z]", marker):
        return str(ord(marker) - ord("a") + 1)
    return marker if marker.isdecimal() else ""
