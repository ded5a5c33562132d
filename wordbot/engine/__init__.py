"""The rules of every game: synchronous, pure and free of I/O."""
