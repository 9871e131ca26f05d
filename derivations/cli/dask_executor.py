"""An executor on a Dask cluster, whose failures are raised as InputError. Importing it needs Dask."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, ParamSpec

from distributed import Client, KilledWorker

from exact.errors import InputError, quoted
from exact.installation import installed_version, run_with_version
from exact.parallel import ResultT

P = ParamSpec("P")

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 30
# Dask starts a worker again when it dies, so a cluster with none is given some time.
_SECONDS_WITHOUT_WORKERS = 15.0
_SECONDS_BETWEEN_LOOKS = 0.5
_LONGEST_DETAIL = 200


@contextmanager
def connected(address: str) -> Iterator["ClusterExecutor"]:
    """An executor on the cluster at an address, once that is known to have workers and this same evproof."""
    name = f"the Dask cluster at {quoted(address)}"
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT)
    except (OSError, ValueError, TypeError) as error:  # Dask raises the last two for a malformed address.
        raise InputError(f"cannot reach {name}: {error}") from None
    with client:
        executor = ClusterExecutor(client, name)
        try:
            yield executor
        finally:
            executor.shutdown()


class ClusterExecutor(Executor):
    """Dask's own executor, under watch. By itself, that one would wait for ever once its last worker had died.

    Attributes:
        threads: How many threads the workers had at the start.
    """

    def __init__(self, client: Any, name: str) -> None:
        self._client = client
        self._name = name
        try:
            self.threads = self._count_threads()
            if not self.threads:
                raise InputError(f"{name} has no workers; start some with 'dask worker'")
            self._check_versions()
        except OSError:
            raise self._scheduler_lost() from None
        # With pure=False, Dask does not hash each part to look for a result that it already has.
        self._executor = client.get_executor(pure=False)
        self._unfinished: set[Future[Any]] = set()
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, work: Callable[P, ResultT], /, *args: P.args, **kwargs: P.kwargs) -> Future[ResultT]:
        """Send work to the cluster. It carries the version, since a worker may join after the first check."""
        if self._client.status != "running":
            raise self._scheduler_lost()
        remote = self._executor.submit(run_with_version, installed_version(), partial(work, *args, **kwargs))
        future: Future[ResultT] = Future()
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        remote.add_done_callback(partial(self._pass_on, future))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop watching. Work that is left ends when the client is closed."""
        self._closed.set()

    def _count_threads(self) -> int:
        return sum(self._client.nthreads(callback_timeout=_SECONDS_TO_ANSWER).values())

    def _check_versions(self) -> None:
        """Refuse a cluster that lacks this evproof anywhere. The scheduler needs it to unpack each part."""
        try:
            answer = self._client.run_on_scheduler(installed_version)
        except ImportError as error:
            answer = error
        self._check_version("the scheduler", answer)
        for address, answer in self._client.run(installed_version, on_error="return").items():
            self._check_version(f"the worker {quoted(address)}", answer)

    def _check_version(self, machine: str, answer: str | Exception) -> None:
        """Refuse a machine, unless its answer to `installed_version` is the same as here."""
        if answer == installed_version() or isinstance(answer, OSError):  # A worker may have just left.
            return
        if isinstance(answer, str):
            found = f"evproof {answer}"
        elif "No module named 'exact'" in str(answer):  # Dask keeps only the text of a worker's exception.
            found = "no evproof"
        else:
            found = "another version of evproof"
        raise InputError(
            f"{machine} of {self._name} has {found}; install evproof {installed_version()} there, and restart it"
        )

    def _pass_on(self, future: Future[ResultT], remote: Future[ResultT]) -> None:
        """Give a future the outcome of Dask's. An exception that is not the cluster's fault stays as it is."""
        error = CancelledError() if remote.cancelled() else remote.exception()
        with suppress(InvalidStateError):  # It has been cancelled, or the watch has failed it.
            if error is None:
                future.set_result(remote.result())
            else:
                future.set_exception(self._explained(error))

    def _explained(self, error: BaseException) -> BaseException:
        """The InputError for a failure of the cluster, or else the same exception."""
        if isinstance(error, KilledWorker):
            return InputError(f"the workers of {self._name} keep dying; see their logs")
        if isinstance(error, CancelledError):
            return InputError(f"{self._name} dropped the job; see whether its scheduler is still running")
        if isinstance(error, ImportError):
            return InputError(
                f"a worker of {self._name} lacks evproof or a package that it needs: {quoted(error, _LONGEST_DETAIL)}"
            )
        return error

    def _scheduler_lost(self) -> InputError:
        return InputError(f"{self._name} no longer answers; see whether its scheduler is still running")

    def _watch(self) -> None:
        """Until shutdown, fail all unfinished work whenever the cluster has long been unable to do any."""
        last_able = time.monotonic()
        while not self._closed.wait(_SECONDS_BETWEEN_LOOKS):
            trouble = self._trouble()
            if trouble is None:
                last_able = time.monotonic()
            elif time.monotonic() - last_able > _SECONDS_WITHOUT_WORKERS:
                for future in self._unfinished.copy():
                    with suppress(InvalidStateError):  # It has just finished.
                        future.set_exception(trouble)

    def _trouble(self) -> Exception | None:
        """Why the cluster can do no work at this moment, or None if it can."""
        try:
            if self._count_threads():
                return None
        except Exception as error:  # What Dask raises depends on how far the client has closed.
            if isinstance(error, OSError) or self._client.status != "running":
                return self._scheduler_lost()
            return error
        return InputError(f"all workers of {self._name} have died or left; start some with 'dask worker'")
