"""Moves that are typed in a server's chat."""
