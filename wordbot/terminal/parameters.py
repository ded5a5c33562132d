"""The options that several commands share."""

from enum import StrEnum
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


def choice(name: str, values: type[StrEnum]) -> dict[str, Any]:
    """Settings for a parameter that takes one of `values`, in any case."""

    def parse(text: str) -> StrEnum:
        try:
            return values(text.lower())
        except ValueError:
            fail(f"{name} must be {' or '.join(values)}, not {text!r}.")

    return {"parser": parse, "metavar": "|".join(values)}


def _word_file(purpose: str) -> Any:
    def parse(text: str) -> Path:
        try:
            return Path(text).expanduser()
        except RuntimeError:
            fail(f"Cannot read {text}: there is no such home folder.")

    return typer.Option(parser=parse, metavar="FILE", help=purpose)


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
BotSkill = Annotated[
    Skill | None,
    typer.Option(
        help="How well computers play: normal, or in a challenge best.", **choice("--skill", Skill)
    ),
]
Hard = Annotated[bool, typer.Option("--hard", help="Lingo guesses must use every letter found.")]
Seed = Annotated[int | None, number("--seed", 0, None, "Makes the game repeatable.")]
Fast = Annotated[bool, typer.Option("--fast", help="No pause before a computer's move.")]
