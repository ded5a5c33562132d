"""Someone who asks to be forgotten gets no second go at a secret that they played or picked."""

from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import Self


@dataclass(frozen=True)
class Forgotten:
    """Recognises a player without holding their id, which erasure removes from the game."""

    salt: str
    digest: str

    @classmethod
    def of(cls, player: int, rng: Random) -> Self:
        salt = rng.randbytes(16).hex()
        return cls(salt, _digest(salt, player))

    def matches(self, player: int) -> bool:
        return _digest(self.salt, player) == self.digest


def _digest(salt: str, player: int) -> str:
    return sha256(f"{salt}:{player}".encode()).hexdigest()
