"""The functions that a formula may call.

Each is declared once, with a decorator from `declaring`. Every module of this package is loaded, so a new
function needs no entry anywhere else.
"""
