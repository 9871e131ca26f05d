"""A program that was written against a release keeps working."""

from pathlib import Path

import pytest
from released_surface import surface

import derivations

RECORDS = sorted((Path(__file__).parent / "released").glob("*.txt"))


def lost_since(record):
    return sorted(set(record.read_text("utf-8").splitlines()) - set(surface()))


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.stem)
def test_all_that_a_release_offered_is_still_there(record):
    assert lost_since(record) == []


def test_a_renamed_parameter_is_caught(monkeypatch):
    def check_file(file, form=None):
        """The same function, with its first parameter renamed."""

    monkeypatch.setattr(derivations, "check_file", check_file)
    assert lost_since(RECORDS[0]) == ["derivations.check_file(path at 0)", "derivations.check_file(path)"]
