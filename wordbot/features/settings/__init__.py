"""A server's settings, and the language of its words and messages."""
