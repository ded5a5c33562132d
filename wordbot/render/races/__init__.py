"""The races and the party: the card that everyone sees, and each player's own board."""
