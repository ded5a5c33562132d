"""`wordbot solve` and `wordbot bench`: the Lingo and Wheel guessers by themselves."""

from wordbot.engine.options import Kind

SOLVABLE = (Kind.LINGO, Kind.WHEEL)
