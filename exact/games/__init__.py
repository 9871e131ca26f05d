"""Zero-sum games of two players, in fractions: best responses, and equilibria that they prove."""
