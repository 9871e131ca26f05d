"""From the moves of a play to its EV, and from there to derivations and tables."""
