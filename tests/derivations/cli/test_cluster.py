"""Against a real Dask cluster of worker processes on loopback."""

import logging
import os
import signal
import socket

from distributed import Client, LocalCluster

import exact
from derivations import track_table
from exact import progress

RANGES = ("AKs,QQ", "12%", "20%:0.5,TT")
SHOE = {"decks": 2, "slug": 3, "slug_count": -2, "packet": 24, "system": "rapc"}


def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": logging.CRITICAL}
    return LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options)


def test_a_cluster_gives_the_same_fractions_even_when_a_worker_is_killed(evproof):
    local = exact.equity(*RANGES, stacks="10,10,5")
    with cluster() as workers, Client(workers) as client:
        address = workers.scheduler_address
        shown = evproof("equity", *RANGES, "--board", "Ks9d4d", "--scheduler", address, "--json").json
        assert shown == exact.equity(*RANGES, board="Ks9d4d").to_json()
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in SHOE.items()]
        shown = evproof("track", "--table", *flags, "--scheduler", address, "--json").json
        assert shown == track_table(**SHOE).to_json()

        victims = [min(client.run(os.getpid).values())]

        def kill_midway(news):
            if victims and news.startswith("counting"):
                os.kill(victims.pop(), signal.SIGKILL)

        with progress.heard_by(kill_midway):
            remote = exact.equity(*RANGES, stacks="10,10,5", executor=client.get_executor(), workers=2)
        assert not victims
        assert (remote.equities, remote.evs) == (local.equities, local.evs)


def test_a_scheduler_that_does_not_answer(refusal):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "cannot reach" in refusal(
            "equity", "AA", "KK", "--scheduler", f"127.0.0.1:{unused.getsockname()[1]}"
        )


def test_without_the_extra(refusal, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert ".[cluster]" in refusal("equity", "AA", "KK", "--scheduler", "127.0.0.1:1")
