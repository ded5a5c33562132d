"""Turns boards into pictures and text."""
