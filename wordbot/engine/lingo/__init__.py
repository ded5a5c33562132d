"""Lingo: guess whole words, and learn which letters are right."""
