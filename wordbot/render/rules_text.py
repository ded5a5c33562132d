"""The rules in a few lines, with the numbers taken from the engine."""

from wordbot.engine import lingo_show, wheel_round, wheel_show
from wordbot.engine.options import Kind, Options, Rules
from wordbot.render.narration import money

LINGO_KEY = (
    "Green square or CAPITAL: right place. Yellow disc or small letter: wrong place. "
    "Dash: not in the word."
)
HIGH_CONTRAST_LINGO_KEY = LINGO_KEY.replace("Green", "Orange").replace("Yellow", "Blue")

_RULES = {
    (Kind.LINGO, Rules.CLASSIC): (
        "Take turns guessing whole words. Each guess shows which letters are right.",
        "Whoever guesses the secret word wins.",
    ),
    (Kind.WHEEL, Rules.CLASSIC): (
        "Tap a letter. A hit keeps your turn; a miss or a wrong solution passes it.",
        "Whoever completes the word wins.",
    ),
    (Kind.WHEEL, Rules.SHOW): (
        "Spin, then call a consonant to earn the wedge for each one in the phrase.",
        f"Vowels cost {money(wheel_round.VOWEL_PRICE)}. A miss passes the turn, and Bankrupt "
        "takes this round's money.",
        f"Only the solver banks their money, at least {money(wheel_show.MINIMUM_BANK)}.",
        f"The leader plays a bonus round for {money(wheel_show.BONUS_PRIZE)}.",
    ),
    (Kind.LINGO, Rules.SHOW): (
        f"Your team has {lingo_show.ATTEMPTS} attempts at a word, with its first letter given. "
        "Then the other team may steal it.",
        f"A solved word draws {lingo_show.DRAWS} balls for your card. A red ball passes control.",
        f"A full line wins. After {lingo_show.MAX_WORDS} words, most words solved wins.",
    ),
}


def rules_text(options: Options) -> str:
    return "\n".join(f"- {line}" for line in _RULES[options.kind, options.rules])
