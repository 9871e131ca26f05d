"""Derive or tabulate a model that is given by its name, or a user's own formula."""
