"""The puzzle word: a long word, scrambled, whose letters move into place."""
