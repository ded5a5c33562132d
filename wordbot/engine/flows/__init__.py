"""How play passes among the players: seats, the lobby, and each `Flow`."""
