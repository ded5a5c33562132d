"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordbot.engine.guessers.skill import Skill
from wordbot.engine.options import MAX_COMPUTERS, MAX_LINGO_LENGTH, MAX_WHEEL_LENGTH, MIN_LENGTH
from wordbot.terminal.errors import fail


def number(flag: str, least: int, most: int | None, purpose: str) -> Any:
    """A whole-number option that gives the same sentence for 0, -1 and `five`."""
    span = f"from {least} to {most}" if most else f"of {least} or more"

    def parse(text: str) -> int:
        try:
            if least <= (value := int(text)) <= (most or value):
                return value
        except ValueError:
            pass
        fail(f"{flag} must be a whole number {span}, not {text!r}.")

    return typer.Option(flag, parser=parse, metavar="N", help=purpose)


def _word_file(purpose: str) -> Any:
    # The loader names what is wrong with a file better than a bare "not readable" does.
    return typer.Option(metavar="FILE", readable=False, help=purpose)


Dictionary = Annotated[Path | None, _word_file("Valid words. Default: WORDBOT_DICTIONARY.")]
Secrets = Annotated[Path | None, _word_file("Words to pick from. Default: WORDBOT_SECRETS.")]
LingoLength = Annotated[
    int | None, number("--length", MIN_LENGTH, MAX_LINGO_LENGTH, "Letters in the word (default 5).")
]
WheelLength = Annotated[
    int | None, number("--length", MIN_LENGTH, MAX_WHEEL_LENGTH, "Letters in the word.")
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player", "--players", "-p", metavar="NAME", help="A guesser. Repeat it, or use commas."
    ),
]
PickerName = Annotated[
    str | None, typer.Option(metavar="NAME", help="A person who types the secret, unseen.")
]
Bots = Annotated[int, number("--bots", 0, MAX_COMPUTERS, "Computer players.")]
BotSkill = Annotated[Skill, typer.Option(case_sensitive=False, help="How well computers play.")]
Hard = Annotated[bool, typer.Option("--hard", help="Lingo guesses must use every letter found.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Makes the game repeatable.")]
Fast = Annotated[bool, typer.Option("--fast", help="No pause before a computer's move.")]
