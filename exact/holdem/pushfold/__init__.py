"""Heads-up push/fold: the small blind moves all in or folds, and the big blind calls or folds."""
