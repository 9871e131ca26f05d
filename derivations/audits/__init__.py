"""The bundled audits, their tables, and what runs them."""
