"""Read the published tables in `data/`. Each starts with comments that credit its source."""

import csv
from pathlib import Path


def published_rows(name):
    """The rows of a table, each as a dictionary by heading."""
    lines = (Path(__file__).parent / "data" / name).read_text("utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))
