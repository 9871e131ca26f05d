"""Time a four-way count before the flop on Dask workers of this machine, beside one local thread."""

from functools import partial

from distributed import Client, LocalCluster
from measuring import best_time, describe_machine, format_time, print_header, print_row

import exact
from exact import parallel

RANGES = ("AKs", "QQ+", "10%", "20%")
# A quick count on this flop loads the compiled code before anything is timed.
WARM_UP_BOARD = "2c7d9h"


def time_on_cluster(workers: int) -> float:
    """The seconds that the count takes on a new cluster of single-threaded workers."""
    cluster = LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with cluster, Client(cluster) as client:
        client.run(partial(exact.equity, *RANGES, board=WARM_UP_BOARD, workers=1))
        executor = client.get_executor(pure=False)
        return best_time(partial(exact.equity, *RANGES, executor=executor, workers=workers))


def main() -> None:
    print(describe_machine())
    exact.equity(*RANGES, board=WARM_UP_BOARD)
    print_header("Where", "Time", "Speed-up")
    local_time = best_time(partial(exact.equity, *RANGES, workers=1))
    print_row("One local thread", format_time(local_time), "1×")
    for workers in sorted({1, 2, parallel.cores()}):
        cluster_time = time_on_cluster(workers)
        noun = "worker" if workers == 1 else "workers"
        print_row(f"Dask, {workers} {noun}", format_time(cluster_time), f"{local_time / cluster_time:.2f}×")


if __name__ == "__main__":
    main()
