"""Judging claims, in the claim language and in running text."""
