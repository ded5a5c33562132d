"""Each member's rating in a server, from races and parties between people."""
