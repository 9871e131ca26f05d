"""The exact EV of a round of blackjack, counted in integers for any shoe."""
