"""Finding a word or a phrase by its letters."""
