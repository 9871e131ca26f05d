"""Plots, sliders and the catalogue's page, and saving them to files."""
