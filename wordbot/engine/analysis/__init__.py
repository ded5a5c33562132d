"""How well each move of a finished game was played."""
