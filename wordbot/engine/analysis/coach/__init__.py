"""Grades each move against the best familiar one, and says why."""
