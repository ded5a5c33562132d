"""`wordbot play`: a command for each kind of game, built from its options, and the challenge."""

from collections.abc import Callable
from dataclasses import replace
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

import typer

from wordbot.engine.challenge import USUAL_CHALLENGE
from wordbot.engine.definition import Definition
from wordbot.engine.option_types import Choice, Number, NumberChoice, Option, Switch, TryLimit
from wordbot.engine.options import LANGUAGE, LENGTH, PACE, PACK, PICKER, TURNS, Kind, Mode, Options
from wordbot.engine.registry import (
    definitions,
    kinds,
    start_options,
    unused_options,
    usual_definition,
)
from wordbot.engine.skill import Skill
from wordbot.i18n import N_, Message, _
from wordbot.terminal.errors import clean_exit, fail, refuse_options
from wordbot.terminal.parameters import (
    Analyse,
    Dictionary,
    Fast,
    Hard,
    LanguageCode,
    PickerName,
    Players,
    Secrets,
    Seed,
    choice,
    number,
)

_CHALLENGE_HELP = N_("Pick a word, and watch the computer guess it.")
_DISCORD_ONLY = (TURNS.name, PACE.name, PACK.name)
STRATEGY_KIND = Kind.WHEEL
"""The game that `--strategy` plays."""
_TABLE_PARAMETERS: dict[str, tuple[Any, object]] = {
    "player": (Players, None),
    "dictionary": (Dictionary, None),
    "secrets": (Secrets, None),
    "seed": (Seed, None),
    "fast": (Fast, False),
    "analyse": (Analyse, False),
}


def game_commands() -> dict[str, Any]:
    games = {str(kind): _game_command(usual_definition(kind)) for kind in kinds()}
    return games | {"challenge": _command(challenge, _CHALLENGE_HELP)}


def _game_command(usual: Definition[Any]) -> Any:
    description = usual.description or Message("Play {game}.", game=usual.title)
    return _command(_play_command(usual), str(description), usual.kind)


def _command(function: Callable[..., None], purpose: str, name: str | None = None) -> Any:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, help=purpose)(function)
    return typer.main.get_command(app)


def _play_command(usual: Definition[Any]) -> Callable[..., None]:
    offered = [option for option in start_options(usual.kind) if option.name not in _DISCORD_ONLY]

    def command(
        player: list[str] | None,
        dictionary: Path | None,
        secrets: Path | None,
        seed: int | None,
        fast: bool,
        analyse: bool,
        picker: str | None = None,
        language: str | None = None,
        **given: Any,
    ) -> None:
        # By identity, since 0 == False.
        chosen = {name: v for name, v in given.items() if v is not None and v is not False}
        for option in offered:
            if isinstance(option, TryLimit) and chosen.get(option.name) == 0:
                chosen[option.name] = None
        options = replace(usual.defaults, **chosen)
        unused = {name: name in chosen for name in unused_options(options)}
        refuse_options(f"--rules {options.rules}", **unused)
        request = {"players": player or (), "picker": picker, "seed": seed, "fast": fast}
        _play(options, (dictionary, secrets, language), analyse, **request)

    # Typer reads a command's options from its signature.
    parameters = {option.name: _parameter(option) for option in offered} | _TABLE_PARAMETERS
    command.__annotations__ = {name: annotation for name, (annotation, _d) in parameters.items()}
    command.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
            for name, (annotation, default) in parameters.items()
        ]
    )
    return command


def _parameter(option: Option[Any]) -> tuple[Any, object]:
    """An option's annotation and default."""
    flag, purpose = f"--{option.name.replace('_', '-')}", str(option.description)
    if option.name == LANGUAGE.name:
        return LanguageCode, None
    if option is PICKER:
        return PickerName, None
    if isinstance(option, Choice):
        return Annotated[
            str | None, typer.Option(help=purpose, **choice(flag, option.values))
        ], None
    if isinstance(option, NumberChoice):
        settings = choice(flag, option.values)
        return Annotated[int | None, typer.Option(help=purpose, **settings)], None
    if isinstance(option, Number):
        # Tries are capped only so that a game fits a Discord message.
        most = None if isinstance(option, TryLimit) else option.most
        return Annotated[int | None, number(flag, option.least, most, purpose)], None
    if isinstance(option, Switch):
        return Annotated[bool, typer.Option(flag, help=purpose)], False
    return Annotated[str | None, typer.Option(flag, metavar="NAME", help=purpose)], None


def challenge(
    word: Annotated[
        str | None, typer.Argument(help=N_("Your secret. Asked for if left out."))
    ] = None,
    game: Annotated[
        str,
        typer.Option(
            help=N_("Whole words, or letters."), **choice("--game", kinds(Mode.CHALLENGE))
        ),
    ] = USUAL_CHALLENGE,
    skill: Annotated[
        Skill | None,
        typer.Option(
            help=N_("How well the computer plays (default: best)."), **choice("--skill", Skill)
        ),
    ] = None,
    strategy: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help=N_("A Wheel strategy, such as revealed, in place of a skill.")
        ),
    ] = None,
    unlisted: Annotated[
        bool, typer.Option("--unlisted", help=N_("Accept a Wheel word that the dictionary lacks."))
    ] = False,
    length: Annotated[
        int | None, number("--length", LENGTH.least, LENGTH.most, N_("Letters in the word."))
    ] = None,
    hard: Hard = False,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    seed: Seed = None,
    fast: Fast = False,
    analyse: Analyse = False,
    language: LanguageCode = None,
) -> None:
    (definition,) = definitions(Kind(game), Mode.CHALLENGE)
    options = replace(definition.defaults, length=length, own={"hard": hard})
    refuse_options(
        f"--game {game}",
        strategy=strategy and options.kind is not STRATEGY_KIND,
        unlisted=unlisted and not definition.takes_unlisted_words,
        hard=hard and "hard" not in options.declared,
    )
    if strategy is not None:
        refuse_options("--strategy", skill=skill)
    if (length or 0) > options.max_length:
        title = usual_definition(options.kind).title
        fail(_("--length can be at most {most} in {game}.", most=options.max_length, game=title))
    request = {"word": word, "strategy": strategy, "unlisted_ok": unlisted}
    options = replace(options, skill=skill or options.skill)
    _play(options, (dictionary, secrets, language), analyse, seed=seed, fast=fast, **request)


def _play(
    options: Options,
    words: tuple[Path | None, Path | None, str | None],
    analyse: bool,
    **request: Any,
) -> None:
    with clean_exit():
        from wordbot.terminal.console import Terminal
        from wordbot.terminal.starting import Request, sit_down
        from wordbot.terminal.word_files import WordFiles

        lexicon = WordFiles(*words).lexicon()
        terminal = Terminal()
        session = sit_down(Request(options, **request), lexicon, terminal)
        session.run()
        if analyse:
            session.commentary.analysis(session.game, lexicon, session.tries)
        elif session.game.can_be_analysed and terminal.console.is_terminal:
            terminal.say(_("Next time, add --analyse to have each move explained."), style="dim")
