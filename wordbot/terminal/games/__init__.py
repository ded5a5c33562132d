"""Each game at the keyboard: its board as lines of text, its prompt, and how it reads a move."""
