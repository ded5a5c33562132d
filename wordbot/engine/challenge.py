"""The challenge: a person picks the word, and wins if the computer struggles to find it."""

from typing import TypeVar

from wordbot.engine.contest import Contest, Ending, Outcome
from wordbot.engine.definition import Carries, Definition
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.skill import Skill

C = TypeVar("C", bound=Contest)

USUAL_CHALLENGE = Kind.WHEEL
"""The game of a challenge that names none."""
TARGET = 6
"""A challenger wins if the computer needs more Lingo guesses, or makes this many Wheel misses."""


class ChallengeRules(Definition[C]):
    """Mixed in before the definition of the game that the computer plays."""

    mode = Mode.CHALLENGE
    has_lobby = False
    carries = Carries.NOTHING
    computer_only = True
    belongs_to_starter = True
    counts_guesses = False
    ranks_words = True
    effort_to_stump: int

    @property
    def defaults(self) -> Options:
        return Options(*self.key, skill=Skill.BEST)

    def decided(self, contest: C) -> Outcome | None:
        """At the target with the word still unfound, the computer concedes if it cannot play on."""
        return Outcome(Ending.GAVE_UP) if (self.effort(contest) or 0) >= TARGET else None

    def has_won(self, contest: C, outcome: Outcome, player: int) -> bool:
        gave_up = outcome.ending is Ending.GAVE_UP
        return gave_up or (self.effort(contest) or 0) >= self.effort_to_stump
