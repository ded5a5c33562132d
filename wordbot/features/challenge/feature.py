from wordbot.engine.challenge import TARGET, LingoChallenge, WheelChallenge
from wordbot.features.challenge import commands
from wordbot.features.challenge.presenter import LingoChallengePresenter, WheelChallengePresenter
from wordbot.features.feature import Feature, Topic
from wordbot.i18n import Message

_HELP = Topic(
    "challenge",
    Message("Challenge"),
    [
        Message("DM me one word, or use `/challenge` to play in front of a channel. I never peek."),
        Message(
            "You win if I make {target} misses at Wheel, or need more than {target} guesses "
            "at Lingo.",
            target=TARGET,
        ),
        Message(
            "At the end you see par, which is what a familiar word of that length usually "
            "costs me, and how yours ranks among them."
        ),
        Message(
            "If you beat me by DM, `/challenge replay:True` plays that word again in a server, "
            "for its stumpers board."
        ),
    ],
    position=10,
)

CHALLENGE = Feature(
    commands=lambda: [commands.challenge_command()],
    controls=[commands],
    is_for_playing=True,
    presenters={
        LingoChallenge.name: LingoChallengePresenter,
        WheelChallenge.name: WheelChallengePresenter,
    },
    help_line=Message("`/challenge`, or DM me a word: I do the guessing."),
    help_topics=[_HELP],
)
