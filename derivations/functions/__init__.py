"""The functions that a formula may call. Each is declared once, in a module of this package."""
