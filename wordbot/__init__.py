"""Lingo and Wheel word games for Discord and the terminal."""
