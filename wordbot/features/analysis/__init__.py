"""The coach's review of a finished game."""
