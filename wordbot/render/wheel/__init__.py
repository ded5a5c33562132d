"""Wheel's boards, as text and pictures."""
