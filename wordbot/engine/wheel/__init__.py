"""Wheel: call letters to fill in the board."""
