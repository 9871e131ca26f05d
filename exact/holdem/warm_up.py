"""Compile every kernel now, and not on first use: `python -m exact.holdem.warm_up`."""

from dataclasses import replace

from exact.holdem.routes.each_board import by_sweep_of_three, by_sweep_of_two
from exact.holdem.routes.each_deal import by_deal
from exact.holdem.routes.sampler import Sampler
from exact.holdem.spot import spot

if __name__ == "__main__":
    job = spot(["AK", "KK", "QQ"], board="2c7d9h", dead="", ranking=1).job
    for counter in (by_deal, by_sweep_of_two, by_sweep_of_three, Sampler(samples=2, seed=0)):
        counter(job, 0, 1)
    # A side pot has its own sweep, and so has a swept player who is counted by hand.
    by_sweep_of_two(replace(job, contenders=0b110))
    by_sweep_of_two(replace(job, by_hand=True))
