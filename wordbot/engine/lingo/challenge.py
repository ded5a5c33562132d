"""The challenge at Lingo. Its word must be listed, since the computer guesses only listed words."""

from wordbot.engine.challenge import TARGET, ChallengeRules
from wordbot.engine.lingo.classic import HARD, LINGO_LENGTH, ClassicLingo, Lingo
from wordbot.engine.options import SKILL
from wordbot.i18n import Message


class LingoChallenge(ChallengeRules[Lingo], ClassicLingo):
    name = "lingo-stumpers"
    title = Message("Lingo challenge")
    options = (LINGO_LENGTH, HARD, SKILL)
    effort_to_stump = TARGET + 1
