"""The manual's examples are run: `console` blocks as commands, `pycon` blocks as doctests."""

import doctest
import re
import shlex
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from exact.page.blocks import anchor

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def fenced(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text("utf-8"))


COMMANDS = [
    example.partition("\n")[::2]
    for page in PAGES
    for block in fenced(page, "console")
    for example in re.split(r"(?m)^\$ evproof ", block.replace("\\\n", ""))[1:]
]
# A `$ cat NAME` at the start of a block shows a file that the commands after it read.
FILES = dict(
    found
    for page in PAGES
    for block in fenced(page, "console")
    for found in re.findall(r"(?s)\A\$ cat (\S+)\n(.*?)(?=\$ evproof )", block)
)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command[:50] for command, _ in COMMANDS])
def test_commands(evproof, command, shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    result = evproof(*shlex.split(command, comments=True))
    assert result.status < 2 or shown.startswith("evproof:"), result.err
    printed = (result.out + result.err).strip()
    assert doctest.OutputChecker().check_output(shown.strip() or "...", printed, FLAGS), printed


@pytest.mark.parametrize(
    "page", [page for page in PAGES if fenced(page, "pycon")], ids=lambda page: page.name
)
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(fenced(page, "pycon")), {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    broken = []
    for file, name in re.findall(r"\]\((?!http)([^)#\s]+\.\w+)?(?:#([^)\s]+))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        if not target.exists() or (name and name not in anchors(target)):
            broken.append(f"{file}#{name}")
    assert broken == []


@cache
def anchors(page):
    """The names by which GitHub lets a link find the headings of a page. A repeated name gets a number."""
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1$", "", page.read_text("utf-8"))
    counts = Counter(map(anchor, re.findall(r"(?m)^#+ (.*)", prose)))
    return {*counts, *(f"{name}-{n}" for name, count in counts.items() for n in range(1, count))}
