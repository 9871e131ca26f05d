"""Plays in which two players decide: their equilibria as formulas, with a proof for each region of the symbols."""
