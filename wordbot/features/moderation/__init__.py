"""`/wordbot-mod`, and what a server keeps out of its games."""
