"""Write out a TeX formula on one line."""

from collections.abc import Callable, Iterator

from derivations.documents.builder import StyledText
from derivations.documents.document import Style
from derivations.documents.markup.tex_tokens import TexStream, TexToken, source_of, tokens_on_line
from derivations.documents.mathematics import constructs, tex_symbols
from derivations.documents.mathematics.atoms import BLANKS, AtomKind, MathAtom, atom_of, neighbour, trimmed
from derivations.documents.mathematics.notation import function_opening, written
from derivations.documents.mathematics.siunitx import SIUNITX_COMMANDS, spelled_out
from derivations.documents.mathematics.tex_numbers import number_atom
from derivations.documents.mathematics.tex_scripts import add_subscript, add_superscript
from derivations.documents.mathematics.tex_words import shown_in_words, unknown_markup, with_words_joined

DEEPEST_NESTING = 40
_INFIXES = {r"\over": constructs.fraction, r"\choose": constructs.binomial, r"\atop": constructs.stack}
# A word after one of these would be taken for a unit.
_VALUES_BEFORE_A_UNIT = {AtomKind.NUMBER, AtomKind.CLOSE, AtomKind.FRACTION, AtomKind.POWER, AtomKind.CALL}
_ENDS_A_TERM = {AtomKind.SIGN, AtomKind.RELATION, AtomKind.PUNCTUATION, AtomKind.WIDE_GAP, AtomKind.NEW_ROW}
_DRAWINGS = ("xy", "tikzcd", "picture", "pspicture")
_BRACKET_DEPTHS = {AtomKind.OPEN: 1, AtomKind.CLOSE: -1}


class _NestedTooDeeply(Exception):
    """A formula has more levels than DEEPEST_NESTING."""


def formula_text(tokens: list[TexToken]) -> list[StyledText]:
    r"""A formula whose macros are expanded, in calculator notation.

    >>> pieces = formula_text(tokens_on_line(r"\frac{\binom{4}{2}}{1{,}326} \approx 0.45\%", 1))
    >>> "".join(piece.text for piece in pieces)
    'C(4, 2)/1,326 ≈ 0.45%'
    """
    single_tokens = []
    for token in tokens:
        if token.text.isspace():
            single_tokens.append(TexToken(" ", token.line))
        elif token.is_command or len(token.text) == 1:
            single_tokens.append(token)
        else:
            single_tokens += [TexToken(character, token.line) for character in token.text]
    try:
        return written(_TexFormula(single_tokens, depth=0).row())
    except _NestedTooDeeply:
        return [StyledText(token.text, token.line, Style.UNKNOWN) for token in single_tokens]


def _relations_in(atoms: list[MathAtom]) -> Iterator[int]:
    """Where the relation signs are that no brackets enclose."""
    depth = 0
    for at, atom in enumerate(atoms):
        depth += _BRACKET_DEPTHS.get(atom.kind, 0)
        if atom.kind is AtomKind.RELATION and depth <= 0:
            yield at


class _TexFormula:
    """Reads one group of a formula. Each method in `_COMMANDS` gives the atoms for a token just taken."""

    def __init__(self, tokens: list[TexToken], depth: int) -> None:
        if depth > DEEPEST_NESTING:
            raise _NestedTooDeeply
        self.stream = TexStream(tokens)
        self.depth = depth
        self.atoms: list[MathAtom] = []

    def row(self) -> list[MathAtom]:
        while self.stream:
            token = self.stream.take()
            if token.text in _INFIXES:
                return self.infix(token)
            self.read(token)
        return self.atoms

    def infix(self, token: TexToken) -> list[MathAtom]:
        r"""TeX sets `a \over b = c` with the = under the bar. Whoever leaves out the braces means a/b = c."""
        rest = self.rest()
        start = max((at + 1 for at in _relations_in(self.atoms)), default=0)
        end = min(_relations_in(rest), default=len(rest))
        construct = _INFIXES[token.text](self.atoms[start:], rest[:end], token.line)
        space = atom_of(AtomKind.SPACE, " ", token.line)
        return (
            [*self.atoms[:start], space, construct, space, *rest[end:]]
            if start or rest[end:]
            else [construct]
        )

    def read(self, token: TexToken) -> None:
        if token.text == "^":
            add_superscript(self.atoms, self.argument(), token.line)
        elif token.text == "_":
            add_subscript(self.atoms, self.argument(), token.line)
        else:
            self.atoms += _COMMANDS.get(token.text, _TexFormula.symbol)(self, token)

    def inner(self, tokens: list[TexToken]) -> list[MathAtom]:
        return _TexFormula(tokens, self.depth + 1).row()

    def argument(self) -> list[MathAtom]:
        self.stream.skip_space()
        if self.stream.peek() in _COMMANDS and self.stream.peek() not in ("{", "}"):
            # A command with arguments of its own, as in x_\text{a}.
            return self.inner([self.stream.take(), *self.stream.groups_as_written()])
        return self.inner(self.stream.argument())

    def rest(self) -> list[MathAtom]:
        return self.inner(self.stream.rest())

    def symbol(self, token: TexToken) -> list[MathAtom]:
        text, line = token.text, token.line
        if text.isdecimal() or (text == "." and self.stream.peek().isdecimal() and not self.after_point()):
            return [number_atom(token, self.stream)]
        if text in tex_symbols.SYMBOLS:
            return [atom_of(*tex_symbols.SYMBOLS[text], line)]
        if text in tex_symbols.FUNCTION_BRACKETS:
            return [function_opening(tex_symbols.FUNCTION_BRACKETS[text], line)]
        if token.is_command:
            return [unknown_markup([token, *self.stream.groups_as_written()])]
        if text.isspace():
            return [atom_of(AtomKind.SPACE, " ", line)]
        return [atom_of(AtomKind.LETTER if text.isalpha() else AtomKind.PUNCTUATION, text, line)]

    def after_point(self) -> bool:
        return bool(self.atoms) and self.atoms[-1].text == "."

    def group(self, token: TexToken) -> list[MathAtom]:
        tokens = self.stream.until("}")
        atoms = self.inner(tokens)
        if self.stream.peek_past_space() == "^":
            return constructs.base_of_power(atoms, token.line)
        is_argument = bool(self.atoms) and self.atoms[-1].kind in (AtomKind.FUNCTION, AtomKind.DIVIDE)
        if is_argument or (tokens and tokens[0].text == r"\color"):
            return constructs.marked(atoms)
        return atoms

    def layout(self, token: TexToken) -> list[MathAtom]:
        return []

    def unseen(self, token: TexToken) -> list[MathAtom]:
        self.stream.take_if("*")
        self.stream.option()
        self.stream.argument()
        return [atom_of(AtomKind.SPACE, " ", token.line)] if token.text.endswith("space") else []

    def bracket_size(self, token: TexToken) -> list[MathAtom]:
        self.stream.skip_space()
        self.stream.take_if(".")
        return []

    def new_row(self, token: TexToken) -> list[MathAtom]:
        self.stream.take_if("*")
        self.stream.take_matching(tex_symbols.ROW_SPACING)
        return [atom_of(AtomKind.NEW_ROW, "\n", token.line)]

    def negation(self, token: TexToken) -> list[MathAtom]:
        if self.stream.peek_past_space() == "=":
            self.stream.argument()
            return [atom_of(AtomKind.RELATION, "≠", token.line)]
        return [unknown_markup([token, *self.stream.argument()])]

    def font(self, token: TexToken) -> list[MathAtom]:
        return self.argument()

    def upright_font(self, token: TexToken) -> list[MathAtom]:
        self.stream.take_if("*")
        return constructs.upright(self.rest() if token.text == r"\rm" else self.argument())

    def italic_name(self, token: TexToken) -> list[MathAtom]:
        r"""Units are set upright, so the one word in `2\,\mathit{bet}` is a symbol, which is multiplied."""
        atoms = self.upright_font(token)
        follows_a_value = neighbour(self.atoms, len(self.atoms), -1).kind in _VALUES_BEFORE_A_UNIT
        if follows_a_value and [atom.kind for atom in atoms] == [AtomKind.WORDS]:
            return [atom_of(AtomKind.TIMES, " * ", token.line), *atoms]
        return atoms

    def text(self, token: TexToken) -> list[MathAtom]:
        tokens = self.stream.argument()
        if not any(part.text.isalpha() for part in tokens):
            return self.inner(tokens)
        atoms: list[MathAtom] = []
        stream = TexStream(tokens)
        has_formulas = source_of(tokens).replace(r"\$", "").count("$") % 2 == 0
        while stream:
            part = stream.take()
            if part.text == "$" and has_formulas:
                atoms += self.inner(stream.until("$"))
            else:
                atoms += shown_in_words(part, stream)
        return with_words_joined(atoms)

    def intertext(self, token: TexToken) -> list[MathAtom]:
        new_row = atom_of(AtomKind.NEW_ROW, "\n", token.line)
        return [new_row, *self.text(token), new_row]

    def mark(self, token: TexToken) -> list[MathAtom]:
        self.stream.option()
        if token.text in (r"\textcolor", r"\colorbox"):
            self.stream.argument()
        atoms = constructs.marked(self.argument())
        if token.text in tex_symbols.BRACES:
            self.limits()
        return atoms

    def stacked_on(self, token: TexToken) -> list[MathAtom]:
        self.stream.argument()
        return constructs.marked(self.argument())

    def fraction(self, token: TexToken) -> list[MathAtom]:
        return [constructs.fraction(self.argument(), self.argument(), token.line)]

    def binomial(self, token: TexToken) -> list[MathAtom]:
        return [constructs.binomial(self.argument(), self.argument(), token.line)]

    def root(self, token: TexToken) -> list[MathAtom]:
        degree = self.inner(self.stream.option() or [])
        return constructs.root(self.argument(), degree, token.line)

    def accent(self, token: TexToken) -> list[MathAtom]:
        tokens = self.stream.argument()
        atoms = constructs.upright(trimmed(self.inner(tokens))) if len(tokens) > 1 else self.inner(tokens)
        if len(atoms) == 1 and atoms[0].kind in (AtomKind.LETTER, AtomKind.NAME, AtomKind.WORDS):
            return [constructs.with_suffix(atoms[0], tex_symbols.ACCENTS[token.text])]
        return [unknown_markup([token, TexToken("{", token.line), *tokens, TexToken("}", token.line)])]

    def scripts_before(self, token: TexToken) -> list[MathAtom]:
        r"""`\tensor[_{52}]C{_2}` and `\prescript{52}{}C_2` are spelt out as `{}_{52}C_2` and `{}^{52}C_2`."""
        if token.text == r"\tensor":
            return self.inner(
                [*(self.stream.option() or []), *self.stream.argument(), *self.stream.argument()]
            )
        atoms: list[MathAtom] = []
        add_superscript(atoms, self.argument(), token.line)
        add_subscript(atoms, self.argument(), token.line)
        return atoms

    def quantity(self, token: TexToken) -> list[MathAtom]:
        return self.inner(spelled_out(token, self.stream))

    def limits(self) -> dict[str, list[TexToken]]:
        """Take what is set below (`_`) and above (`^`) a sign."""
        limits = {}
        while self.stream.peek_past_space() in ("_", "^", r"\limits", r"\nolimits"):
            self.stream.skip_space()
            mark = self.stream.take().text
            if mark in ("_", "^"):
                limits[mark] = self.stream.argument()
                if source_of(limits[mark]) in _COMMANDS:
                    limits[mark] += self.stream.groups_as_written()
        return limits

    def series(self, token: TexToken) -> list[MathAtom]:
        """A sum takes the rest of its term."""
        limits = self.limits()
        if "=" not in source_of(limits.get("_", [])) or "^" not in limits:
            scripts = "".join(f"{mark}{{{source_of(limit)}}}" for mark, limit in limits.items())
            return [unknown_markup([token, *tokens_on_line(scripts, token.line)])]
        term, ending = self.term()
        return [
            constructs.series(term, self.inner(limits["_"]), self.inner(limits["^"]), token.line),
            *ending,
        ]

    def term(self) -> tuple[list[MathAtom], list[MathAtom]]:
        """Read as far as the end of a term. Give the term, and what was read after it."""
        reader = _TexFormula([], self.depth + 1)
        reader.stream = self.stream
        atoms, seen, depth, last = reader.atoms, 0, 0, AtomKind.TIMES
        while self.stream and self.stream.peek() not in _INFIXES:
            reader.read(self.stream.take())
            for index in range(seen, len(atoms)):
                kind = atoms[index].kind
                depth += _BRACKET_DEPTHS.get(kind, 0)
                if depth < 0 or (depth == 0 and kind in _ENDS_A_TERM and last is not AtomKind.TIMES):
                    end = index - 1 if atoms[index - 1].kind in BLANKS else index
                    return atoms[:end], atoms[end:]
                if kind not in BLANKS:
                    last = kind
            seen = len(atoms)
        return atoms, []

    def environment(self, token: TexToken) -> list[MathAtom]:
        name = self.stream.name()
        tokens = self.stream.environment(name)
        if name in _DRAWINGS:
            return []
        body = TexStream(tokens)
        for _ in range(tex_symbols.ROW_ENVIRONMENTS.get(name.rstrip("*"), 0)):
            body.option()
            body.argument()
        atoms = trimmed(self.inner(body.rest()))
        is_bracketed = name == "pmatrix" or "(" in [atom.text for atom in trimmed(self.atoms[-2:])[-1:]]
        if is_bracketed and (column := constructs.column_of_two(atoms)):
            return constructs.in_brackets([column], token.line) if name == "pmatrix" else [column]
        if name.rstrip("*") in tex_symbols.ROW_ENVIRONMENTS:
            return atoms
        begin = atom_of(AtomKind.UNKNOWN, rf"\begin{{{name}}}", token.line)
        return [begin, *atoms, atom_of(AtomKind.UNKNOWN, rf"\end{{{name}}}", (tokens or [token])[-1].line)]


_COMMANDS: dict[str, Callable[[_TexFormula, TexToken], list[MathAtom]]] = {
    "{": _TexFormula.group,
    "\\\\": _TexFormula.new_row,
    r"\not": _TexFormula.negation,
    r"\sqrt": _TexFormula.root,
    r"\begin": _TexFormula.environment,
    **dict.fromkeys((r"\tensor", r"\prescript"), _TexFormula.scripts_before),
    **dict.fromkeys((r"\sum", "∑"), _TexFormula.series),
    **dict.fromkeys((r"\intertext", r"\shortintertext"), _TexFormula.intertext),
    **dict.fromkeys((r"\stackrel", r"\overset", r"\underset"), _TexFormula.stacked_on),
    **dict.fromkeys(tex_symbols.LAYOUT, _TexFormula.layout),
    **dict.fromkeys(tex_symbols.UNSEEN, _TexFormula.unseen),
    **dict.fromkeys(tex_symbols.BRACKET_SIZES, _TexFormula.bracket_size),
    **dict.fromkeys(tex_symbols.FONTS, _TexFormula.font),
    **dict.fromkeys((*tex_symbols.UPRIGHT_FONTS, r"\rm"), _TexFormula.upright_font),
    r"\mathit": _TexFormula.italic_name,
    **dict.fromkeys(tex_symbols.TEXT_FONTS, _TexFormula.text),
    **dict.fromkeys((*tex_symbols.MARKS, *tex_symbols.BRACES, r"\textcolor", r"\colorbox"), _TexFormula.mark),
    **dict.fromkeys(tex_symbols.FRACTIONS, _TexFormula.fraction),
    **dict.fromkeys(tex_symbols.BINOMIALS, _TexFormula.binomial),
    **dict.fromkeys(tex_symbols.ACCENTS, _TexFormula.accent),
    **dict.fromkeys(SIUNITX_COMMANDS, _TexFormula.quantity),
}
