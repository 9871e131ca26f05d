"""The program among pipes, signals, odd terminals and a compile cache that cannot be trusted."""

import os
import signal
import stat
import subprocess
import sys

import pytest

from derivations import InputError
from derivations.views import saving

pty = pytest.importorskip("pty")
EVPROOF = [sys.executable, "-m", "derivations"]
FLOP = [*EVPROOF, "equity", "AhTh", "KK,88,33", "--board", "8h3hKc"]


def start(command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(command, stdout=stdout, stderr=stderr, env=os.environ | environment)


def ends_well(process):
    out, err = process.communicate(timeout=300)
    return (process.returncode, b"23/90" in out, err) == (0, True, b"")


def test_a_closed_pipe():
    process = start([*EVPROOF, "shove"])
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        process = start([*EVPROOF, "icm", "--stacks", "1,2", "--prizes", "1"], stdout=full)
    assert process.communicate()[1] == b"evproof: cannot write the output: No space left on device\n"


def test_progress_shows_on_a_terminal_and_ctrl_c_stops_the_work():
    ours, theirs = pty.openpty()
    process = start([*EVPROOF, "equity", *["random"] * 3, "--force"], stderr=theirs)
    os.close(theirs)
    shown = b""
    while b"counting showdowns" not in shown:
        shown += os.read(ours, 1000)
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60)[0], process.returncode) == (b"", -signal.SIGINT)
    os.close(ours)


def test_a_terminal_that_is_not_utf_8():
    out, err = start([*EVPROOF, "check", "-c", "2 × 1/3 = 67%"], PYTHONIOENCODING="ascii").communicate()
    assert (b"2/3 ~ 66.6667%" in out, err) == (True, b"")


def test_two_first_runs_at_once_and_then_a_damaged_cache(tmp_path):
    assert all(map(ends_well, [start(FLOP, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)]))
    for file in tmp_path.rglob("*.nbc"):
        data = file.read_bytes()
        file.write_bytes(data[:2000] + bytes(500) + data[2500:])
    next(tmp_path.rglob("*.nbi")).write_bytes(b"cut short")
    assert ends_well(start(FLOP, NUMBA_CACHE_DIR=str(tmp_path)))
    mended = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.nbc")}
    assert ends_well(start(FLOP, NUMBA_CACHE_DIR=str(tmp_path)))
    assert mended == {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.nbc")} != {}


def test_no_folder_takes_a_cache():
    """numba tries a folder by making a temporary file in it. Root may write anywhere, so that is made to fail."""
    script = (
        "import sys, tempfile\n"
        "def refuse(*_, **__): raise PermissionError\n"
        "tempfile.TemporaryFile = refuse\n"
        "from derivations.cli import main\n"
        "sys.exit(main())"
    )
    assert ends_well(start([sys.executable, "-c", script, *FLOP[3:]]))


def test_an_input_is_never_written_over(refusal, tmp_path):
    post, link = tmp_path / "post.md", tmp_path / "link.md"
    post.write_text("1 + 1 = 2")
    link.symlink_to(post)
    for target in (post, link):
        assert "will not write over" in refusal("check", post, "--report", target)
    assert post.read_text() == "1 + 1 = 2"


def test_a_file_is_written_whole_or_not_at_all(tmp_path, monkeypatch):
    old = tmp_path / "table.csv"
    old.write_text("old")
    old.chmod(0o640)

    def fill_up(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space"):
        patch.setattr("pathlib.Path.write_bytes", fill_up)
        saving.write(old, "new")
    assert (old.read_text(), list(tmp_path.iterdir())) == ("old", [old])
    saving.write(old, "new")
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == ("new", 0o640)


def test_no_csv_cell_is_a_spreadsheet_formula(evproof):
    rows = evproof("table", "x/3", "--vary", "x=-1,-3", "--csv", "-").out.splitlines()
    assert rows[1:] == ["-1,-0.333333333333333,'-1/3,", "-3,-1,-1,"]
