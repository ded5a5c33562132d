"""The options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.words.languages import languages
from wordbot.i18n import N_, _, one_of
from wordbot.terminal.errors import fail


def number(flag: str, least: int, most: int | None, purpose: str) -> Any:
    """A whole-number option that gives the same sentence for 0, -1 and `five`."""
    complaint = (
        N_("{flag} must be a whole number from {least} to {most}, not {typed}.")
        if most
        else N_("{flag} must be a whole number of {least} or more, not {typed}.")
    )

    def parse(text: str) -> int:
        try:
            if least <= (value := int(text)) <= (most or value):
                return value
        except ValueError:
            pass
        fail(_(complaint, flag=flag, least=least, most=most, typed=repr(text)))

    return typer.Option(flag, parser=parse, metavar="N", help=purpose)


def choice(
    flag: str,
    values: Iterable[str | int],
    complaint: str = N_("{flag} must be {values}, not {typed}."),
) -> dict[str, Any]:
    """Settings for a parameter that takes one of `values`, in any case."""

    allowed = {str(value): value for value in values}

    def parse(text: str) -> str | int:
        if text.lower() not in allowed:
            fail(_(complaint, flag=flag, values=one_of(allowed), typed=repr(text)))
        return allowed[text.lower()]

    return {"parser": parse, "metavar": "|".join(allowed)}


def _word_file(purpose: str) -> Any:
    def parse(text: str) -> Path:
        try:
            return Path(text).expanduser()
        except RuntimeError:
            fail(_("Cannot read {file}: there is no such home folder.", file=text))

    return typer.Option(parser=parse, metavar="FILE", help=purpose)


Dictionary = Annotated[Path | None, _word_file(N_("Valid words. Default: WORDBOT_DICTIONARY."))]
Secrets = Annotated[Path | None, _word_file(N_("Words to pick from. Default: WORDBOT_SECRETS."))]
LanguageCode = Annotated[
    str | None,
    typer.Option(
        help=N_("The language of the words. Default: WORDBOT_LANGUAGE, or en."),
        **choice("--language", languages()),
    ),
]
LingoLength = Annotated[
    int | None,
    number("--length", LINGO_LENGTH.least, LINGO_LENGTH.most, str(LINGO_LENGTH.description)),
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        "--players",
        "-p",
        metavar="NAME",
        help=N_("A guesser. Repeat it, or use commas."),
    ),
]
PickerName = Annotated[
    str | None, typer.Option(metavar="NAME", help=N_("A person who types the secret, unseen."))
]
Hard = Annotated[
    bool, typer.Option("--hard", help=N_("Lingo guesses must use every letter found."))
]
Seed = Annotated[int | None, number("--seed", 0, None, N_("Makes the game repeatable."))]
Analyse = Annotated[
    bool, typer.Option("--analyse", "--analyze", help=N_("Afterwards, explain each move."))
]
Fast = Annotated[bool, typer.Option("--fast", help=N_("No pause before a computer's move."))]
