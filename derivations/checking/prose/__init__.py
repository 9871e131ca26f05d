"""Find the mathematics in running text, work out what it asserts, and judge it."""
