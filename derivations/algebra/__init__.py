"""Symbols, intervals, the prover and the solver. Nothing here knows of any game."""
