"""Finding a word from Lingo's clues."""
