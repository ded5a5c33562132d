"""Channels that always have a word to guess."""
