"""Read a LaTeX document."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from derivations.documents.builder import DocumentBuilder, StyledText
from derivations.documents.document import BULLET, CheckBlock, Document, Emphasis, PassageRole, Style
from derivations.documents.markup import latex_commands
from derivations.documents.markup.code_blocks import role_of_block
from derivations.documents.markup.latex_source import (
    VERBATIM_BLOCK,
    VERBATIM_TEXT,
    LatexSource,
    document_body,
)
from derivations.documents.markup.latex_tables import columns_spanned, marks_above_rows, tabular_rows
from derivations.documents.markup.mark_comments import MarkComment
from derivations.documents.markup.tex_macros import MacroExpander
from derivations.documents.markup.tex_tokens import MARK_COMMAND, TexStream, TexToken, source_of
from derivations.documents.mathematics import tex_symbols
from derivations.documents.mathematics.marked import marked_formula
from derivations.documents.mathematics.siunitx import SIUNITX_COMMANDS, spelled_out
from derivations.documents.mathematics.tex import formula_text
from exact.errors import LimitError

DEEPEST_TEXT = 30
# The arguments of an unknown command are part of it if they look like settings. Otherwise they are text.
_SETTINGS = re.compile(r"(?:\{[^{}$=\n]{0,30}\}){1,9}")
_LENGTH = re.compile(r" ?=? ?-?[\d.]+ ?(?:pt|em|ex|cm|mm|in)")
_OVERLAY = re.compile(r"<[\d+.,| -]+>|<(?:handout|beamer|presentation|article)[^<>]*>")
_FORMULA_ENDS = {r"\(": r"\)", r"\[": r"\]"}


def read(text: str, source: str, folder: Path | None = None) -> Document:
    r"""The document of a LaTeX file. Its \input commands may read from the given folder only."""
    tokens = MacroExpander().expanded(LatexSource(folder).tokens(text, Path(source)))
    builder = DocumentBuilder()
    _LatexText(document_body(tokens), builder).read()
    return builder.document()


class _LatexText:
    """Reads running text. Each method in `_TEXT_COMMANDS` acts on a token that was just taken."""

    def __init__(
        self, tokens: list[TexToken], builder: DocumentBuilder, depth: int = 0, list_depth: int = 0
    ) -> None:
        if depth > DEEPEST_TEXT:
            raise LimitError(
                f"the LaTeX is past the limit of {DEEPEST_TEXT} levels of lists, tables and footnotes"
            )
        self.stream = TexStream(tokens)
        self.builder = builder
        self.depth = depth
        self.list_depth = list_depth
        self.is_numbered = False
        self.items = 0
        # For each group or environment that is open, the emphasis that holds after it.
        self.emphasis_outside: list[Emphasis] = []

    def read(self) -> None:
        outside = self.builder.emphasis
        while self.stream:
            token = self.stream.take()
            _TEXT_COMMANDS.get(token.text, _LatexText.other)(self, token)
        self.builder.emphasis = outside

    def open_group(self, emphasis: Emphasis = Emphasis.NONE) -> None:
        self.emphasis_outside.append(self.builder.emphasis)
        self.builder.emphasis |= emphasis

    def close_group(self) -> None:
        if self.emphasis_outside:
            self.builder.emphasis = self.emphasis_outside.pop()

    def read_inner(self, tokens: list[TexToken]) -> None:
        _LatexText(tokens, self.builder, self.depth + 1, self.list_depth).read()

    def read_list(self, name: str) -> None:
        items = _LatexText(self.stream.environment(name), self.builder, self.depth + 1, self.list_depth + 1)
        items.is_numbered = name in latex_commands.NUMBERED_LISTS
        items.read()

    def read_passage(self, tokens: list[TexToken], role: PassageRole, level: int = 0) -> None:
        self.builder.start(role, level)
        self.read_inner(tokens)
        self.new_passage()

    def new_passage(self, token: TexToken | None = None) -> None:
        self.builder.start(
            PassageRole.LIST_ITEM if self.list_depth else PassageRole.PARAGRAPH, self.list_depth
        )

    def skip_options(self) -> None:
        self.stream.take_if("*")
        self.stream.take_matching(_OVERLAY)
        while self.stream.option() is not None:
            pass

    def other(self, token: TexToken) -> None:
        if token.text.isspace() and token.text.count("\n") > 1:
            self.new_passage()
        elif not token.is_command:
            self.builder.add(token.text, token.line)
        elif token.text in tex_symbols.SYMBOLS:
            self.builder.add_formula(formula_text([token]))
        else:
            settings = self.stream.take_matching(_SETTINGS)
            self.builder.add(token.text + settings, token.line, Style.UNKNOWN)
            if self.stream.peek() == "{" or self.stream.peek().isalnum():
                self.builder.add(" ", token.line)

    def mark(self, token: TexToken) -> None:
        self.builder.add_mark(MarkComment(token.comment, token.line))

    def add_marks_adrift(self, tokens: Iterable[TexToken]) -> None:
        """Keep the marks among tokens that are not read as text."""
        for token in tokens:
            if token.comment:
                self.builder.add_mark(MarkComment(token.comment, token.line, is_adrift=True))

    def group_start(self, token: TexToken) -> None:
        self.open_group()

    def group_end(self, token: TexToken) -> None:
        self.close_group()
        if token.text == "}" and self.stream.peek() == "{":
            self.builder.keep_apart()

    def emphasise_argument(self, token: TexToken) -> None:
        self.skip_options()
        if self.stream.take_if("{"):
            self.open_group(latex_commands.EMPHASIS_OF_ARGUMENT[token.text])

    def emphasise_the_rest(self, token: TexToken) -> None:
        self.skip_options()
        self.builder.emphasis |= latex_commands.EMPHASIS_OF_THE_REST[token.text]

    def end_emphasis(self, token: TexToken) -> None:
        self.skip_options()
        self.builder.emphasis &= ~latex_commands.EMPHASIS_THAT_ENDS[token.text]

    def character(self, token: TexToken) -> None:
        self.builder.add(latex_commands.CHARACTERS[token.text], token.line)

    def thin_space(self, token: TexToken) -> None:
        """Before three digits it only groups thousands."""
        if not re.match(r"\d{3}(?!\d)", self.stream.upcoming(4)):
            self.builder.add(" ", token.line)

    def ligature(self, token: TexToken) -> None:
        text = token.text
        while text + self.stream.peek() in latex_commands.LIGATURES and self.stream:
            text += self.stream.take().text
        self.builder.add(latex_commands.LIGATURES.get(text, text), token.line)

    def accent(self, token: TexToken) -> None:
        letter = " ".join(self.stream.name().lstrip("\\").split())
        accented = letter + latex_commands.ACCENTS[token.text] if letter else token.text[1]
        self.builder.add(unicodedata.normalize("NFC", accented), token.line)

    def new_line(self, token: TexToken) -> None:
        self.stream.take_if("*")
        self.stream.take_matching(tex_symbols.ROW_SPACING)
        self.builder.add("\n", token.line)

    def unseen(self, token: TexToken) -> None:
        count = latex_commands.UNSEEN_ARGUMENTS[token.text]
        self.skip_options()
        for _ in range(count):
            self.add_marks_adrift(self.stream.argument())
        if token.text == r"\hspace":
            self.builder.add(" ", token.line)
        elif count or token.text == r"\footnotemark":
            self.builder.keep_apart()

    def length(self, token: TexToken) -> None:
        self.stream.take_matching(_LENGTH)
        self.builder.keep_apart()

    def heading(self, token: TexToken) -> None:
        self.skip_options()
        self.read_passage(
            self.stream.argument(), PassageRole.HEADING, latex_commands.HEADING_LEVELS[token.text]
        )

    def item(self, token: TexToken) -> None:
        self.items += 1
        self.builder.start_item(max(1, self.list_depth), str(self.items) if self.is_numbered else BULLET)
        self.stream.take_matching(_OVERLAY)
        self.stream.skip_space()
        label = self.stream.option() or []
        if token.text == r"\bibitem":
            self.stream.argument()
        elif not re.fullmatch(r"\W*|\(?\w{1,2}[.)]|\$\\\w+\$", source_of(label)):
            self.read_inner(label)
            self.builder.add("\n", label[-1].line)

    def footnote(self, token: TexToken) -> None:
        self.skip_options()
        with self.builder.footnote():
            self.read_inner(self.stream.argument())

    def script(self, token: TexToken) -> None:
        tokens = self.stream.argument()
        if token.text == r"\textsubscript":
            self.builder.add("_", token.line)
            self.read_inner(tokens)
        elif source_of(tokens) in ("st", "nd", "rd", "th"):
            self.read_inner(tokens)
        else:
            self.read_inner([TexToken("^(", token.line), *tokens, TexToken(")", token.line)])
        self.builder.keep_apart()

    def formula(self, token: TexToken) -> None:
        is_display = token.text == r"\[" or (token.text == "$" and self.stream.take_if("$"))
        tokens, is_closed = self.stream.within_paragraph(_FORMULA_ENDS.get(token.text, "$"))
        if not is_closed and not any(part.text in ("$", *_FORMULA_ENDS) for part in tokens):
            # Most likely this is money, and the writer forgot its backslash.
            self.builder.add(token.text, token.line, Style.PROSE if token.text == "$" else Style.UNKNOWN)
            self.stream.put_back(tokens)
        elif is_display:
            if token.text == "$":
                self.stream.take_if("$")
            self.display(token, tokens)
        else:
            self.builder.add_formula(marked_formula(tokens))

    def display(self, opening: TexToken, tokens: list[TexToken]) -> None:
        ends_line = re.match(r"[ .,;]*(?:\n|\Z|\\|\$\$)", self.stream.upcoming(4))
        if opening.text == "$" and not (ends_line and self.builder.is_at_line_start):
            self.builder.add_formula(marked_formula(tokens))
        else:
            self.builder.add_display(marked_formula(tokens))

    def formula_in_text(self, token: TexToken) -> None:
        if token.text in SIUNITX_COMMANDS:
            tokens = spelled_out(token, self.stream)
        else:
            tokens = [token, *self.stream.groups_as_written()]
        self.builder.add_formula(marked_formula(tokens))

    def environment(self, token: TexToken) -> None:
        name = self.stream.name()
        if name.rstrip("*") in (*tex_symbols.DISPLAY_ENVIRONMENTS, "math"):
            opening = [
                token,
                TexToken("{", token.line),
                TexToken(name, token.line),
                TexToken("}", token.line),
            ]
            formula = marked_formula(opening + self.stream.environment(name))
            (self.builder.add_formula if name == "math" else self.builder.add_display)(formula)
            return
        self.skip_options()
        for _ in range(latex_commands.LAYOUT_ARGUMENTS.get(name, 0)):
            self.stream.argument()
        self.new_passage()
        if name in latex_commands.TABLES:
            self.table(self.stream.environment(name))
        elif name in latex_commands.LISTS:
            self.read_list(name)
        else:
            self.open_group(Emphasis.QUOTATION if name in latex_commands.QUOTATIONS else Emphasis.NONE)
            if name.endswith(("frame", "block")) and self.stream.peek() == "{":
                self.read_passage(self.stream.argument(), PassageRole.HEADING, 2 if name == "frame" else 3)
        self.new_passage()

    def environment_end(self, token: TexToken) -> None:
        self.stream.argument()
        self.close_group()
        self.new_passage()

    def table(self, body: list[TexToken]) -> None:
        rows = tabular_rows(body)
        if self.builder.in_cell:
            self.read_inner(body)
            return
        self.add_marks_adrift(marks_above_rows(body))
        with self.builder.table() as table:
            table.has_header = len(rows) > 1 and rows[1].is_under_rule
            for row in rows:
                table.rows.append([])
                for cell in row.cells:
                    with self.builder.cell(table, columns_spanned(cell)):
                        self.read_inner(cell)

    def verbatim_text(self, token: TexToken) -> None:
        self.builder.keep_apart()
        self.open_group(Emphasis.CODE)
        self.builder.add(" ".join(self.stream.name().split()), token.line)
        self.close_group()
        self.builder.keep_apart()

    def verbatim_block(self, token: TexToken) -> None:
        name, options, lines = self.stream.name(), self.stream.name(), self.stream.argument()
        text = source_of(lines).removesuffix("\n")
        if name == "check":
            self.builder.blocks.append(CheckBlock(token.line, text))
        elif name not in ("comment", "tikzpicture"):
            language = re.search(r"(?:language *= *\{?|\{)(\w+)", options)
            role = role_of_block(text, language[1] if language else "")
            self.builder.add_verbatim([StyledText(part.text, part.line) for part in lines], role)
        self.new_passage()


_TEXT_COMMANDS: dict[str, Callable[[_LatexText, TexToken], None]] = {
    **dict.fromkeys(latex_commands.UNSEEN_ARGUMENTS, _LatexText.unseen),
    **dict.fromkeys(latex_commands.EMPHASIS_OF_ARGUMENT, _LatexText.emphasise_argument),
    **dict.fromkeys(latex_commands.EMPHASIS_OF_THE_REST, _LatexText.emphasise_the_rest),
    **dict.fromkeys(latex_commands.EMPHASIS_THAT_ENDS, _LatexText.end_emphasis),
    **dict.fromkeys(latex_commands.CHARACTERS, _LatexText.character),
    **dict.fromkeys(latex_commands.ACCENTS, _LatexText.accent),
    **dict.fromkeys(latex_commands.LENGTHS, _LatexText.length),
    **dict.fromkeys(latex_commands.HEADING_LEVELS, _LatexText.heading),
    **dict.fromkeys(latex_commands.PASSAGE_ENDS, _LatexText.new_passage),
    **dict.fromkeys(("{", r"\begingroup", r"\bgroup"), _LatexText.group_start),
    **dict.fromkeys(("}", r"\endgroup", r"\egroup"), _LatexText.group_end),
    **dict.fromkeys("-`'", _LatexText.ligature),
    **dict.fromkeys(("$", *_FORMULA_ENDS), _LatexText.formula),
    **dict.fromkeys((r"\ensuremath", *tex_symbols.FRACTIONS, *SIUNITX_COMMANDS), _LatexText.formula_in_text),
    **dict.fromkeys((r"\item", r"\bibitem"), _LatexText.item),
    **dict.fromkeys(
        tex_symbols.commands("footnote footnotetext thanks marginpar caption"), _LatexText.footnote
    ),
    **dict.fromkeys((r"\textsuperscript", r"\textsubscript"), _LatexText.script),
    "\\\\": _LatexText.new_line,
    r"\,": _LatexText.thin_space,
    r"\begin": _LatexText.environment,
    r"\end": _LatexText.environment_end,
    MARK_COMMAND: _LatexText.mark,
    VERBATIM_TEXT: _LatexText.verbatim_text,
    VERBATIM_BLOCK: _LatexText.verbatim_block,
}
