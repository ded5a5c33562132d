"""The challenge: a person picks the word, and wins if the computer struggles to find it."""

from typing import TypeVar

from wordbot.engine.contest import Contest, Ending, Outcome
from wordbot.engine.definition import Carries, Definition
from wordbot.engine.lingo.classic import HARD, ClassicLingo, Lingo
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.options import LENGTH, SKILL, Kind, Mode, Options
from wordbot.engine.prompt import Prompt
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.classic import ClassicWheel, Wheel
from wordbot.engine.wheel.position import WheelPrompt
from wordbot.i18n import Message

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


class LingoChallenge(ChallengeRules[Lingo], ClassicLingo):
    """Its word must be listed, since the computer guesses only listed words."""

    name = "lingo-stumpers"
    title = Message("Lingo challenge")
    options = (LINGO_LENGTH, HARD, SKILL)
    effort_to_stump = TARGET + 1


class WheelChallenge(ChallengeRules[Wheel], ClassicWheel):
    name = "wheel-stumpers"
    title = Message("Wheel challenge")
    options = (LENGTH, SKILL)
    effort_to_stump = TARGET

    def prompt(self, contest: Wheel, seating: Seating, player: int, skill: Skill) -> Prompt:
        # A challenge is there to be watched, so it goes letter by letter to the end.
        return WheelPrompt(player, skill, contest.position, may_solve=False)
