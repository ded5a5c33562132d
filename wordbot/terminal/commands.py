"""`play`, `solve` and `bench`. Each imports what it needs, so that `wordbot` starts quickly."""

from functools import cached_property
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wordbot.engine.options import Kind
from wordbot.i18n import N_, _
from wordbot.terminal.errors import clean_exit, refuse_options
from wordbot.terminal.parameters import (
    Dictionary,
    Hard,
    LanguageCode,
    LingoLength,
    Secrets,
    choice,
    number,
)
from wordbot.terminal.solver import SOLVABLE


class _Games(TyperGroup):
    """Its commands are built when first needed, since that loads every registered game."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        del self.commands

    @cached_property
    def commands(self) -> dict[str, Any]:  # type: ignore[override]
        from wordbot.terminal.play_commands import game_commands

        return game_commands()


app = typer.Typer()
app.add_typer(
    typer.Typer(cls=_Games, no_args_is_help=True),
    name="play",
    help=N_("Play at the keyboard, with no Discord token."),
)


# A status such as ---a- looks like an option.
@app.command(
    help=N_("Find the best next move in a Lingo or Wheel position."),
    context_settings={"ignore_unknown_options": True},
)
def solve(
    position: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="POSITION",
            help=N_(
                "Lingo: guesses and statuses, as in gulag GU-a-. "
                "Wheel: the board and the letters tried, as in __at ef. Asked for if left out."
            ),
        ),
    ] = None,
    guessed: Annotated[str, typer.Option(metavar="LETTERS", help=N_("Wheel letters tried."))] = "",
    length: LingoLength = None,
    hard: Hard = False,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    language: LanguageCode = None,
) -> None:
    with clean_exit():
        from wordbot.terminal.console import Terminal
        from wordbot.terminal.solver.solving import Solver
        from wordbot.terminal.word_files import WordFiles

        lexicon = WordFiles(dictionary, secrets, language).lexicon()
        Solver(lexicon, Terminal(), length, hard, guessed).run(position or ())


@app.command(help=N_("Compare the computer's strategies on a word list."))
def bench(
    game: Annotated[
        str,  # given `Kind`, the help would offer a party too
        typer.Argument(
            help=N_("The game."),
            **choice("game", SOLVABLE, N_("The game must be {values}, not {typed}.")),
        ),
    ] = Kind.WHEEL,
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help=N_("Repeat it, or use commas. Default: all of the game's.")
        ),
    ] = None,
    dictionary: Dictionary = None,
    secrets: Secrets = None,
    length: Annotated[int | None, number("--length", 1, None, N_("Only words this long."))] = None,
    sample: Annotated[int | None, number("--sample", 1, None, N_("Play only this many."))] = None,
    seed: Annotated[int, number("--seed", 0, None, N_("Chooses the sample."))] = 0,
    hard: Hard = False,
    opener: Annotated[
        str | None, typer.Option(metavar="WORD", help=N_("Lingo's first guess."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print JSON, not a table."))] = False,
    language: LanguageCode = None,
) -> None:
    kind = Kind(game)
    if kind is Kind.WHEEL:
        refuse_options(_("Wheel"), hard=hard, opener=opener)
    with clean_exit():
        from wordbot.terminal.solver.bench import Bench, read_strategies
        from wordbot.terminal.word_files import WordFiles

        strategies = read_strategies(kind, strategy or ())
        files = WordFiles(dictionary, secrets, language)
        plan = Bench(
            kind, strategies, length, sample, seed, hard, opener, files.language_in_force()
        )
        plan.run(*files.unfiltered(), as_json=as_json)
