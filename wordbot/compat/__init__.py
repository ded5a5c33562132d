"""Keeps what earlier releases exported working. Nothing else in the project uses it."""
