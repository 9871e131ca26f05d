"""Run a command's work on a Dask cluster."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from exact.errors import require_package


@contextmanager
def workplace(options: Namespace) -> Iterator[dict[str, Any]]:
    """The `executor` and `workers` arguments for the cluster that --scheduler names, or for this machine.

    A failure of the cluster, on connecting or inside the block, is raised as InputError.
    """
    if not options.scheduler:
        yield {"workers": getattr(options, "workers", None)}
        return
    require_package("distributed", "cluster", "--scheduler")
    from derivations.cli.dask_executor import connected

    for logger in ("distributed", "distributed.client"):  # Dask gives the second a level of its own.
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    with connected(options.scheduler) as executor:
        yield {"executor": executor, "workers": executor.threads}
