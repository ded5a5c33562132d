"""The path of a move: lock, play, commit. With deadlines, computers and what has been shown."""
