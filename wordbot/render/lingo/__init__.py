"""Lingo's boards, as text and pictures."""
