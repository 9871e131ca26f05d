"""Word files, which the tests put together from their XML."""

import io
import random
import sys
import zipfile
from contextlib import suppress

import pytest

from derivations.documents.document import Emphasis, PassageRole
from derivations.documents.markup import word_package
from derivations.documents.opening import documents_in_file
from exact.errors import InputError, LimitError

NAMESPACES = 'xmlns:w="urn:word" xmlns:m="urn:math"'


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def docx(body, **other_parts):
    parts = {"document": f"<w:body>{body}</w:body>", **other_parts}
    return archive(
        {f"word/{name}.xml": f"<w:{name} {NAMESPACES}>{xml}</w:{name}>" for name, xml in parts.items()}
    )


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def construct(tag, properties="", **parts):
    inside = "".join(f"<m:{name}>{xml}</m:{name}>" for name, xml in parts.items())
    return f"<m:{tag}><m:{tag}Pr>{properties}</m:{tag}Pr>{inside}</m:{tag}>"


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "draft.docx").write_bytes(data)
        (document,) = documents_in_file(tmp_path / "draft.docx")
        return document

    return read


def test_paragraphs_are_numbered_and_have_roles(read):
    body = (
        paragraph(run("Draws"), properties='<w:pStyle w:val="Titre2"/>')
        + paragraph()
        + paragraph(run("one"), properties='<w:numPr><w:ilvl w:val="1"/><w:numId w:val="3"/></w:numPr>')
        + paragraph(f"<m:oMathPara><m:oMath>{math('x=1')}</m:oMath></m:oMathPara>")
        + paragraph(run("import os"), properties='<w:pStyle w:val="SourceCode"/>')
    )
    document = read(docx(body, styles='<w:style w:styleId="Titre2"><w:name w:val="heading 2"/></w:style>'))
    assert [(document.line_at(p.start), p.role, p.level, document.text_of(p)) for p in document.passages] == [
        (1, PassageRole.HEADING, 2, "Draws"),
        (3, PassageRole.LIST_ITEM, 2, "one"),
        (4, PassageRole.DISPLAY, 0, "x=1"),
        (5, PassageRole.PROGRAM, 0, "import os"),
    ]


def test_runs_changes_and_footnotes(read):
    raised = '<w:vertAlign w:val="superscript"/>'
    body = paragraph(
        run("1"),
        run("9", "<w:b/>"),
        '<w:r><w:footnoteReference w:id="2"/></w:r>',
        '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>',
        run("2") + run("1", raised) + run("0", raised) + run(" = "),
        run("5", "<w:strike/>") + "<w:del><w:r><w:delText>6</w:delText></w:r></w:del>",
        f"<w:ins>{run('7')}</w:ins><w:r><w:instrText>PAGE</w:instrText></w:r>",
    )
    document = read(docx(body, footnotes=f'<w:footnote w:id="2">{paragraph(run("A note."))}</w:footnote>'))
    assert document.text == "19×2^(10) = 7\n\nA note."
    assert {run.line for run in document.runs} == {1}


def test_a_row_of_a_table_is_one_line(read):
    def cell(text, properties=""):
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(run(text))}</w:tc>"

    header = cell("outs", '<w:gridSpan w:val="2"/>') + cell("odds")
    table = f"<w:tbl><w:tr>{header}</w:tr><w:tr>{cell('9')}{cell('')}{cell('4')}</w:tr></w:tbl>"
    document = read(docx(table + paragraph(run("After."))))
    (table,) = document.tables
    cells = [[document.text_of(cell) for cell in row] for row in (table.header, *table.rows)]
    assert cells == [["outs", "", "odds"], ["9", "", "4"]]
    assert [document.line_at(document.text.index(part)) for part in ("odds", "4", "After")] == [1, 2, 3]


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (construct("f", num=math("B"), den=math("P+2B")) + math("≈20%"), "B/(P+2B)≈20%"),
        (
            construct("d", e=construct("f", '<m:type m:val="noBar"/>', num=math("52"), den=math("2"))),
            "C(52, 2)",
        ),
        (construct("sSup", e=construct("d", e=math("1-p")), sup=math("10")), "(1-p)^10"),
        (
            construct("sSub", e=math("E"), sub=math("call")) + construct("rad", deg="", e=math("x")),
            "E_call sqrt(x)",
        ),
        (
            construct("nary", '<m:chr m:val="∑"/>', sub=math("i=1"), sup=math("4"), e=math("i")),
            "sum(i, i=1..4)",
        ),
        (construct("d", '<m:begChr m:val="|"/><m:endChr m:val="|"/>', e=math("x")), "abs(x)"),
        (
            construct("func", fName='<m:r><m:rPr><m:sty m:val="p"/></m:rPr><m:t>ln</m:t></m:r>', e=math("x")),
            "ln x",
        ),
        (construct("acc", e=math("p")), "p_hat"),
        (f"<m:eqArr><m:e>{math('a&amp;=$1')}</m:e><m:e>{math('&amp;=2')}</m:e></m:eqArr>", "a=$1\n=2"),
        (construct("novel", e=math("1")), r"\novel{1}"),
    ],
)
def test_equations(read, xml, text):
    assert read(docx(paragraph(f"<m:oMath>{xml}</m:oMath>"))).text == text


def test_standard_input_is_known_by_its_content(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(docx(paragraph(run("Hello"))))))
    assert documents_in_file("-")[0].text == "Hello"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (docx("")[:60], "damaged"),
        (docx("<w:p>"), "damaged"),
        (docx("<w:p>" * 200 + "</w:p>" * 200), "limit"),
        (archive({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "document type"),
        (archive({"content.xml": "<a/>"}), "OpenDocument"),
        (archive({"notes.txt": "a"}), "not a Word file"),
        (b"\xd0\xcf\x11\xe0", "old Word file"),
        (b"%PDF-1.7", "pdftotext -layout"),
        (b"{\\rtf1", "save it as .docx"),
        (b"Only text.", "not a Word file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_cannot_be_read(read, data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_unpacking_is_limited(read, monkeypatch):
    monkeypatch.setattr(word_package, "MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(LimitError, match="unpacked"):
        read(docx(" " * 2000))


def test_changed_bytes_give_a_document_or_an_input_error(read):
    whole, chance = docx(paragraph(run("9/47"))), random.Random(1)
    for _ in range(300):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(InputError):
            read(bytes(data))


def test_emphasis_and_quotations_are_kept(read):
    runs = run("a"), run("b", "<w:b/>"), run("c", '<w:b w:val="0"/><w:i/>')
    document = read(docx(paragraph(run("q"), properties='<w:pStyle w:val="Quote"/>') + paragraph(*runs)))
    emphases = [document.emphasis_at(document.text.index(letter)) for letter in "qabc"]
    assert emphases == [Emphasis.QUOTATION, Emphasis.NONE, Emphasis.BOLD, Emphasis.ITALIC]


@pytest.mark.parametrize(("style", "emphasis"), [("Strong", Emphasis.BOLD), ("VerbatimChar", Emphasis.CODE)])
def test_a_character_style_gives_emphasis(read, style, emphasis):
    assert read(docx(paragraph(run("a", f'<w:rStyle w:val="{style}"/>')))).emphasis_at(0) == emphasis
