"""What chips are worth in a tournament."""
