"""Dask clusters on loopback that lack evproof, have another one, or die."""

import logging
import operator
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

import exact
from derivations.cli import dask_executor
from exact import InputError, progress

NO_EVPROOF = """
class Missing:
    def find_spec(name, *_):
        if name in ("exact", "derivations"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
sys.meta_path.insert(0, Missing)
"""
OLDER_EVPROOF = "sys.modules['exact.installation'] = None"
ANOTHER_RELEASE = """
import importlib.metadata as metadata
real = metadata.version
metadata.version = lambda name: "9.9" if name == "evproof" else real(name)
"""
SMALL_JOB = ["equity", "AKs", "QQ", "--board", "Ks9d4d", "--scheduler"]
LONG_JOB = ["equity", "AKs", "QQ+", "10%", "20%", "--force", "--scheduler"]


class Cluster:
    """A scheduler and its workers, each a process that runs some code of the test's before Dask starts."""

    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.workers = []

    def start_scheduler(self, preamble=""):
        file = self.folder / "scheduler.json"
        ports = ["--port", "0", "--no-dashboard"]
        self.scheduler = self._start(preamble, "scheduler", *ports, "--scheduler-file", file)
        with Client(scheduler_file=str(file), timeout=300) as client:
            self.address = client.scheduler.address

    def start_worker(self, preamble=""):
        options = ["--no-nanny", "--no-dashboard", "--nthreads", "1"]
        self.workers.append(self._start(preamble, "worker", self.address, *options))
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(sum(worker.poll() is None for worker in self.workers), timeout=300)

    def _start(self, preamble, role, *arguments):
        script = f"import sys\n{preamble}\nfrom distributed.cli.dask_{role} import main\nmain()"
        loopback = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-c", script, *map(str, arguments), *loopback]
        process = self.stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        self.stack.callback(process.kill)
        return process


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setattr(dask_executor, "_SECONDS_WITHOUT_WORKERS", 0)
    with ExitStack() as stack:
        yield Cluster(tmp_path, stack)


def kill(process):
    process.kill()
    process.wait()


def test_a_scheduler_without_workers_or_evproof(cluster, refusal):
    cluster.start_scheduler(NO_EVPROOF)
    assert "has no workers" in refusal(*SMALL_JOB, cluster.address)
    cluster.start_worker()
    message = refusal(*SMALL_JOB, cluster.address)
    assert message.startswith("evproof: the scheduler of")
    assert "has no evproof; install evproof" in message


@pytest.mark.parametrize(
    ("preamble", "found"),
    [
        (NO_EVPROOF, "has no evproof"),
        (OLDER_EVPROOF, "has another version of evproof"),
        (ANOTHER_RELEASE, "has evproof 9.9"),
    ],
    ids=["none", "older", "another release"],
)
def test_a_worker_without_this_evproof(cluster, refusal, preamble, found):
    cluster.start_scheduler()
    cluster.start_worker(preamble)
    message = refusal(*SMALL_JOB, cluster.address)
    assert message.startswith("evproof: the worker 'tcp://127.0.0.1:")
    assert found in message


@pytest.mark.parametrize("has_evproof", [True, False])
def test_a_worker_that_joins_later_is_held_to_the_same_code(cluster, tmp_path, monkeypatch, has_evproof):
    monkeypatch.setattr(dask_executor, "_SECONDS_WITHOUT_WORKERS", 300)
    copy = tmp_path / "exact"
    shutil.copytree(Path(exact.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__"))
    with (copy / "draws.py").open("a") as source:
        source.write("MOST_CARDS = 1\n")
    cluster.start_scheduler()
    cluster.start_worker()
    with dask_executor.connected(cluster.address) as executor:
        kill(cluster.workers[0])
        cluster.start_worker(f"sys.path.insert(0, {str(tmp_path)!r})" if has_evproof else NO_EVPROOF)
        message = "a worker has evproof"
        if not has_evproof:  # Dask ends a worker that cannot unpack its part.
            monkeypatch.setattr(dask_executor, "_SECONDS_WITHOUT_WORKERS", 0)
            message = "have died or left"
        with pytest.raises(InputError, match=message):
            executor.submit(abs, -1).result()


def test_a_bug_on_a_worker_is_not_blamed_on_the_cluster(cluster):
    cluster.start_scheduler()
    cluster.start_worker()
    with dask_executor.connected(cluster.address) as executor, pytest.raises(ZeroDivisionError):
        executor.submit(operator.truediv, 1, 0).result()


@pytest.mark.parametrize(
    ("victim", "message"), [("worker", "have died or left"), ("scheduler", "its scheduler")]
)
def test_a_death_midway(cluster, refusal, monkeypatch, caplog, victim, message):
    monkeypatch.setattr(logging.getLogger("distributed"), "handlers", [caplog.handler])
    cluster.start_scheduler()
    cluster.start_worker()

    def kill_midway(news):
        if news.startswith("counting"):
            kill(cluster.workers[0] if victim == "worker" else cluster.scheduler)

    with progress.heard_by(kill_midway):
        assert message in refusal(*LONG_JOB, cluster.address)
    assert "Traceback" not in caplog.text
