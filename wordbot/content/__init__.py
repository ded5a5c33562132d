"""Reads word lists, puzzles and uploads into engine values."""
