"""Compiled kernels are not trusted once a file that they copy from has changed."""

import ast
from pathlib import Path

from exact.holdem.kernels import compiling


def test_a_seal_depends_on_the_sources(tmp_path, monkeypatch):
    machine_code = tmp_path / "kernel.nbc"
    machine_code.write_bytes(b"compiled")
    seal, checksum = compiling._seal(machine_code), compiling._sources_checksum()
    monkeypatch.setattr(compiling, "_sources_checksum", lambda: checksum ^ 1)
    assert compiling._seal(machine_code) != seal


def test_kernels_take_values_only_from_watched_files():
    allowed = (
        "exact.holdem.kernels",
        "exact.holdem.cards",
        "exact.holdem.arrays",
    )  # The last has only types.
    for path in Path(compiling.__file__).parent.glob("*.py"):
        if path.name == "compiling.py":
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("exact"):
                assert node.module.startswith(allowed), path
