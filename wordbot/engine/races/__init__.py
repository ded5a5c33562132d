"""Games that everyone plays at once."""
