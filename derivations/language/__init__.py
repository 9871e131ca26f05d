"""Formulas as people write them: text to a tree, and the tree to a value or to LaTeX."""
