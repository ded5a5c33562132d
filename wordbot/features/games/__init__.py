"""The commands, controls and screens of each game."""
