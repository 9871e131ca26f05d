"""What the program does for the shells and consoles of Windows and macOS."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

import exact
from derivations import check
from derivations.cli import streams

RANGE = "QQ+,\r\nAKs:0.5,\r\nA♥Q♥\r\n"
COMMANDS = [
    "equity JJ RANGE --board 8h3hKc",
    "outs JhTh --board 8h3hKc --vs RANGE",
    "hits RANGE --board 8h3hKc",
    "icm --stacks 48,26,20 --prizes 65,35 --caller 2 --shover 1 --vs RANGE --hand JJ",
    "icm --stacks 48,26,20 --prizes 65,35 --caller 2 --shover 1 --vs JJ --hand RANGE",
]


def with_range(command, text):
    return [text if word == "RANGE" else word for word in command.split()]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_range_in_a_file_is_read_as_if_typed(evproof, tmp_path, command, encoding):
    file = tmp_path / "my range.txt"
    file.write_bytes(RANGE.encode(encoding))
    typed = evproof(*with_range(command, "QQ+, AKs:0.5, A♥Q♥"), "--json").json
    assert evproof(*with_range(command, f"@{file}"), "--json").json == typed


@pytest.mark.parametrize("command", COMMANDS)
def test_a_long_range_does_not_fill_the_page(evproof, tmp_path, command):
    file = tmp_path / "export.txt"
    file.write_text(",".join(f"{hand}:0.5" for hand in exact.hand_range("random")))
    assert evproof(*with_range(command, f"@{file}")).out.count(":0.5") < 10


def test_a_file_that_holds_no_range_is_refused(refusal, tmp_path):
    (tmp_path / "empty.txt").write_text("\n")
    assert "is empty" in refusal("equity", "AA", f"@{tmp_path / 'empty.txt'}")
    (tmp_path / "typo.txt").write_text("AA,XY")
    assert "typo.txt': unknown item 'XY'" in refusal("equity", "AA", f"@{tmp_path / 'typo.txt'}")
    assert "cannot read" in refusal("equity", "AA", f"@{tmp_path / 'missing.txt'}")
    assert "needs the name of a file" in refusal("equity", "AA", "@")


def test_a_document_cannot_name_a_file(tmp_path):
    (tmp_path / "range.txt").write_text("KK")
    with pytest.raises(exact.InputError, match="cannot read the range"):
        check(f'equity("AA", "@{tmp_path / "range.txt"}") = 82%')


def test_patterns_are_expanded(evproof, refusal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("drafts [old]").mkdir()
    Path("folder.md").mkdir()
    for name in ("b.md", "a.md", "c.txt", "drafts [old]/d.md"):
        Path(name).write_text("1/4 = 25%")

    def sources(*patterns):
        return [finding["source"] for finding in evproof("check", *patterns, "--json").json["findings"]]

    assert sources("*.md") == sources("a.md", "*.md") == ["a.md", "b.md"]
    assert sources("drafts [old]/?.md") == ["drafts [old]/d.md"]
    assert "no file matches '*.tex'" in refusal("check", "*.tex")


def test_a_match_is_not_written_over(refusal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.md").write_text("1/4 = 25%")
    assert "will not write over" in refusal("check", "*.md", "--report", "a.md")


def test_redirected_output_is_utf_8_whatever_the_locale():
    old_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    command = [sys.executable, "-m", "derivations", "calc", "1/3"]
    assert "≈ 0.333333" in subprocess.check_output(command, env=os.environ | old_locale).decode("utf-8")


@pytest.mark.parametrize(("platform", "calls"), [("win32", 1), ("linux", 0)])
def test_colour_is_turned_on_in_a_windows_console(monkeypatch, platform, calls):
    made = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: made.append(True))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform=platform))
    streams.enable_colour()
    assert len(made) == calls


@pytest.mark.parametrize(("machine", "takes_the_newest"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_gets_a_numba_that_has_wheels(machine, takes_the_newest):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    needed = [each for each in map(Requirement, project["dependencies"]) if each.name == "numba"]
    applying = [each for each in needed if not each.marker or each.marker.evaluate(mac)]
    assert all("0.62.1" in each.specifier for each in applying)
    assert all("0.63.0" in each.specifier for each in applying) == takes_the_newest
