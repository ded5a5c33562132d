"""`wordbot solve` and `wordbot bench`: the Lingo and Wheel guessers by themselves."""
