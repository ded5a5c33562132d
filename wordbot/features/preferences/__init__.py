"""`/wordbot preferences`."""
