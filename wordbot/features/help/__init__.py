"""`/wordbot help`."""
