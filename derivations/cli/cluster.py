"""Run a command's work on a Dask cluster."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from exact.errors import InputError, need, quoted

_SECONDS_TO_CONNECT = 5


@contextmanager
def workplace(options: Namespace) -> Iterator[dict[str, Any]]:
    """The `executor` and `workers` arguments for the cluster that --scheduler names, or for this machine.

    A failure of the cluster, on connecting or inside the block, is raised as InputError.
    """
    if not options.scheduler:
        yield {"workers": getattr(options, "workers", None)}
        return
    need("distributed", "cluster", "--scheduler")
    from distributed import Client, KilledWorker

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    cluster = f"the Dask cluster at {quoted(options.scheduler)}"
    try:
        client = Client(options.scheduler, timeout=_SECONDS_TO_CONNECT)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach {cluster}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise InputError(f"{cluster} has no workers; start some with 'dask worker'")
        try:
            # With pure=False, Dask does not hash each part to look for a result that it already has.
            yield {"executor": client.get_executor(pure=False), "workers": threads}
        except (OSError, CancelledError, KilledWorker, ImportError) as error:
            raise InputError(
                f"{cluster} could not finish; does each worker have evproof? ({error!r})"
            ) from None
