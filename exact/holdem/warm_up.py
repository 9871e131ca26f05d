"""Compile every kernel now, and not on first use: `python -m exact.holdem.warm_up`."""

from exact.holdem.equities import equity

if __name__ == "__main__":
    equity("AhKh", "QsQc", board="2c7d9h")  # Counted deal by deal.
    equity("random", "random", board="2c7d9h")  # Counted board by board.
    equity("random", "random", sample=2)
