"""The program among pipes, signals, odd terminals and a compile cache that cannot be trusted."""

import os
import pty
import signal
import subprocess
import sys

EVPROOF = [sys.executable, "-m", "derivations"]
FLOP_ARGUMENTS = ["equity", "AhTh", "KK,88,33", "--board", "8h3hKc"]
FLOP = [*EVPROOF, *FLOP_ARGUMENTS]


def start(command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(command, stdout=stdout, stderr=stderr, env=os.environ | environment)


def ends_well(process):
    """Whether a run of FLOP prints the right equity, and no error."""
    out, err = process.communicate(timeout=300)
    return (process.returncode, b"23/90" in out, err) == (0, True, b"")


def test_a_public_module_can_be_the_first_thing_imported():
    assert start([sys.executable, "-c", "from derivations import play; play.dead(1)"]).wait() == 0


def test_a_closed_pipe():
    process = start([*EVPROOF, "shove"])
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_output_that_cannot_be_written():
    """A stream that is open only for reading fails as a full disk does, with an OSError."""
    with open(os.devnull) as read_only:
        process = start([*EVPROOF, "icm", "--stacks", "1,2", "--prizes", "1"], stdout=read_only)
    _, err = process.communicate()
    assert (process.returncode, err) == (2, b"evproof: cannot write the output: Bad file descriptor\n")


def test_progress_shows_on_a_terminal_and_ctrl_c_stops_the_work():
    ours, theirs = pty.openpty()
    process = start([*EVPROOF, "equity", *["random"] * 3, "--force"], stderr=theirs)
    os.close(theirs)
    shown = b""
    while b"counting showdowns" not in shown:
        shown += os.read(ours, 1000)
    process.send_signal(signal.SIGINT)
    out, _ = process.communicate(timeout=60)
    assert (out, process.returncode) == (b"", -signal.SIGINT)
    os.close(ours)


def test_a_terminal_that_is_not_utf_8():
    out, err = start([*EVPROOF, "check", "-c", "2 × 1/3 = 67%"], PYTHONIOENCODING="ascii").communicate()
    assert b"2/3 ~ 66.6667%" in out
    assert err == b""


def test_two_first_runs_at_once_and_then_a_damaged_cache(tmp_path):
    assert all(map(ends_well, [start(FLOP, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)]))
    # numba keeps compiled code in .nbc files, and an index of them in .nbi files.
    for file in tmp_path.rglob("*.nbc"):
        data = file.read_bytes()
        file.write_bytes(data[:2000] + bytes(500) + data[2500:])
    next(tmp_path.rglob("*.nbi")).write_bytes(b"cut short")
    assert ends_well(start(FLOP, NUMBA_CACHE_DIR=str(tmp_path)))
    mended = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.nbc")}
    assert mended
    assert ends_well(start(FLOP, NUMBA_CACHE_DIR=str(tmp_path)))
    assert mended == {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.nbc")}


def test_no_folder_takes_a_cache():
    """numba tries a folder by making a temporary file in it. Root may write anywhere, so that is made to fail."""
    script = (
        "import sys, tempfile\n"
        "def refuse(*_, **__): raise PermissionError\n"
        "tempfile.TemporaryFile = refuse\n"
        "from derivations.cli import main\n"
        "sys.exit(main())"
    )
    assert ends_well(start([sys.executable, "-c", script, *FLOP_ARGUMENTS]))
