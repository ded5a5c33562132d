"""The computer as a player, at each skill."""
