"""A person picks the word, and the computer guesses."""
