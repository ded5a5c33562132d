"""Finds the function that answers a prompt. A game can import this without loading NumPy."""

from functools import singledispatch
from random import Random
from typing import TYPE_CHECKING

from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.prompt import Prompt

if TYPE_CHECKING:
    from wordbot.engine.guessers.players.opponent import Opponent


@singledispatch
def decide(prompt: Prompt, opponent: "Opponent", rng: Random) -> Move | GiveUp:
    """Register with `@decide.register(ThePrompt)` in the module that defines the prompt.

    The worker imports that module when it receives one.
    """
    raise NotImplementedError(f"Nothing is registered to answer a {type(prompt).__name__}.")
