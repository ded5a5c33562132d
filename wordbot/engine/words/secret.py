"""A word or phrase that keeps out of `repr`, and so out of logs and tracebacks."""

from dataclasses import dataclass

from wordbot.engine.words.spelling import tiles_of

HIDDEN = "_"
"""Stands for a letter that is not yet showing."""


@dataclass(frozen=True, repr=False)
class SecretWord:
    text: str

    def match(self, letter: str) -> list[int]:
        """The places where `letter` stands."""
        return [place for place, character in enumerate(self.text) if character == letter]

    def is_spelt(self, solution: str) -> bool:
        """Only the letters count, and an ampersand may be left out or written as a word."""
        spellings = (self.text, self.text.replace("&", "and"))
        return tiles_of(solution) in map(tiles_of, spellings)

    @property
    def is_phrase(self) -> bool:
        """This is public: a board shows spaces and punctuation from the start."""
        return not self.text.isalpha()

    def __len__(self) -> int:
        return len(self.text)

    def __repr__(self) -> str:
        return "<secret>"
