"""The challenge at Wheel."""

from wordbot.engine.challenge import TARGET, ChallengeRules
from wordbot.engine.options import LENGTH, SKILL
from wordbot.engine.prompt import Prompt
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.classic import ClassicWheel, Wheel
from wordbot.engine.wheel.position import WheelPrompt
from wordbot.i18n import Message


class WheelChallenge(ChallengeRules[Wheel], ClassicWheel):
    name = "wheel-stumpers"
    title = Message("Wheel challenge")
    options = (LENGTH, SKILL)
    effort_to_stump = TARGET

    def prompt(self, contest: Wheel, seating: Seating, player: int, skill: Skill) -> Prompt:
        # A challenge is there to be watched, so it goes letter by letter to the end.
        return WheelPrompt(player, skill, contest.position, may_solve=False)
