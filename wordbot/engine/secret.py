"""A word or phrase that keeps out of `repr`, and so out of logs and tracebacks."""

from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class SecretWord:
    text: str

    def match(self, letter: str) -> list[int]:
        """The places where `letter` stands."""
        return [place for place, character in enumerate(self.text) if character == letter]

    def __len__(self) -> int:
        return len(self.text)

    def __repr__(self) -> str:
        return "<secret>"
