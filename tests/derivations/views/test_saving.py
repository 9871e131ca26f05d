"""Writing files without losing what was there."""

import errno
import stat

import pytest

from derivations import InputError
from derivations.views import saving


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
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space"):
        patch.setattr("pathlib.Path.write_bytes", fill_up)
        saving.write(old, "new")
    assert (old.read_text(), list(tmp_path.iterdir())) == ("old", [old])
    saving.write(old, "new")
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == ("new", 0o640)
