"""Whether any spelling at all could satisfy a set of Lingo clues."""

from collections import Counter
from collections.abc import Sequence

from wordbot.engine.guessers.errors import Contradiction
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import required_letters
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN


def check_consistent(position: LingoPosition, language: Language = ENGLISH) -> None:
    """Raise `Contradiction` unless some string of letters satisfies all the clues together."""
    allowed = _letters_by_place(position, language)
    least = required_letters(position.clues)
    most = Counter(dict.fromkeys(language.alphabet, len(allowed)))
    for guess, status in position.clues:
        for letter, mark in zip(guess, status, strict=True):
            if mark == "-":
                most[letter] = min(most[letter], status.lower().count(letter))
    for letter in language.alphabet:
        fixed = allowed.count({letter})
        if max(least[letter], fixed) > most[letter]:
            raise Contradiction(
                "The clues disagree on how often {letter} occurs.", letter=letter.upper()
            )

    # If the required letters can all be placed, and the places can all be filled, then one
    # spelling does both (the Mendelsohn-Dulmage theorem).
    places_for = [
        [place for place, letters in enumerate(allowed) if letter in letters]
        for letter in least.elements()
    ]
    if not _can_match(places_for):
        found = ", ".join(sorted(least.elements())).upper()
        raise Contradiction(
            "The clues leave no way to place the letters found: {letters}.", letters=found
        )
    tiles = list(most.elements())
    tiles_for = [
        [tile for tile, letter in enumerate(tiles) if letter in letters] for letters in allowed
    ]
    if not _can_match(tiles_for):
        raise Contradiction("The clues rule out too many letters to fill the word.")


def _letters_by_place(position: LingoPosition, language: Language) -> list[set[str]]:
    allowed = [
        set(language.alphabet) if letter == HIDDEN else {letter} for letter in position.given
    ]
    for guess, status in position.clues:
        for place, (letter, mark) in enumerate(zip(guess, status, strict=True)):
            allowed[place] &= {letter} if mark.isupper() else set(language.alphabet) - {letter}
            if not allowed[place]:
                raise Contradiction("The clues disagree about letter {place}.", place=place + 1)
    return allowed


def _can_match(choices: Sequence[Sequence[int]]) -> bool:
    """Whether each chooser can have one of its choices to itself."""
    owners: dict[int, int] = {}

    def claim(chooser: int, tried: set[int]) -> bool:
        for choice in choices[chooser]:
            if choice not in tried:
                tried.add(choice)
                if choice not in owners or claim(owners[choice], tried):
                    owners[choice] = chooser
                    return True
        return False

    return all(claim(chooser, set()) for chooser in range(len(choices)))
